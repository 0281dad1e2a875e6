/* What the parts of the layout share. Each sets its block at `y`, moves `y` down past it, and
 * returns the width that it needed. */
#pragma once

#include "render/markup/layout.h"

typedef struct {
    RunReader reader;
    MarkupLayout *layout;
    double y;
} MarkupSetter;

/* Where and how a block is set. */
typedef struct {
    double left, width;
    double size, line_height; /* the second is a multiple of the first */
    Align align;
    bool quiet;    /* in the dim colour */
    bool balanced; /* a few lines are made about equally long */
    unsigned list_depth;
} TextColumn;

/* Returns its index. */
size_t typeset_piece(MarkupSetter *setter, MarkupPiece piece);

double typeset_paragraph(MarkupSetter *setter, const MarkupBlock *block, TextColumn column);
/* At size 1: its longest word, and its longest line if nothing is wrapped. */
double paragraph_least_width(const MarkupDocument *document, const MarkupBlock *block);
double paragraph_natural_width(MarkupSetter *setter, const MarkupBlock *block);

double typeset_table(MarkupSetter *setter, const MarkupBlock *table, TextColumn column);
