/* A document set to a width, as a list of pieces. Lengths are in ems of the body text, from the top
 * left corner, so one layout serves every size with the same width in ems. */
#pragma once

#include "render/markup/runs.h"

typedef enum {
    PIECE_RUN,
    PIECE_BULLET,
    PIECE_NUMBER,
    PIECE_RULE,
    PIECE_QUOTE, /* this and the next are panels, behind the pieces that follow */
    PIECE_CODE,
} MarkupPieceKind;

typedef struct {
    MarkupPieceKind kind;
    Box box; /* a run is as high as its line */
    double baseline, size;
    size_t offset;   /* in the source: it shows when this byte does */
    size_t from, to; /* the characters of a run */
    size_t inside;   /* how many pieces a panel holds */
    double padding;  /* of a panel, below the last of them */
    unsigned number; /* of an item, or the depth of a bullet */
    bool quiet, leftward;
} MarkupPiece;

typedef struct {
    Shared shared;
    const MarkupDocument *document;
    MarkupPiece *pieces; /* in reading order */
    size_t count, capacity;
    Point size;
} MarkupLayout;

/* The document must have been measured. Release the result with shared_release. */
MarkupLayout *markup_layout_new(const MarkupDocument *document, const MarkupStyle *style,
                                double width);
void markup_layout_draw(DrawList *list, Point corner, const MarkupLayout *layout,
                        const MarkupStyle *style, Reveal reveal);
