/* The parts of the system's fonts that a page's pictures use, since a browser will not lend its own
 * to the viewer. */
#pragma once

#include "render/draw/list.h"

typedef struct FontSubset FontSubset;

/* Zeroed, it is empty. It lasts no longer than the fonts of the lists that it is given. */
typedef struct {
    FontSubset *subsets; /* the best match first */
    size_t count, capacity;
} FontSubsets;

void font_subsets_clear(FontSubsets *fonts);
void font_subsets_add(FontSubsets *fonts, const DrawList *list);
/* Appends the font file with this index. Returns whether it stands in for bold letters. */
bool font_subsets_write(const FontSubsets *fonts, size_t index, Text *file);
