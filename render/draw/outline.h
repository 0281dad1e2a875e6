/* Items as plain geometry: their bounds, their outlines, and paths cut down to what can be seen. */
#pragma once

#include "render/draw/list.h"

/* The tile that covers the same points as an ITEM_TILE, ITEM_DISC or ITEM_LINE. */
Tile item_tile(const Item *item);
/* Includes the control points. */
Box path_bounds(const PathStep *steps, size_t count);
/* The bounds of all that the item paints, ignoring clips. */
Box item_bounds(const DrawList *list, const Item *item);
/* The bounds of all that the list paints within `page`. It has no area if that is nothing. */
Box draw_bounds(const DrawList *list, Box page);

bool box_encloses(Box outer, Box inner);

/* Adds the outline of a glyph to the open path; `origin` is the glyph's own. */
void path_glyph(DrawList *list, const Glyph *glyph, Point origin, double size);
/* Adds an ITEM_TEXT of `source` as items that are all ITEM_FILL. */
void draw_text_outlines(DrawList *list, const DrawList *source, const Item *item);
/* Adds a copy of a path with all that lies outside `limit` clamped to its edge, so that no back end
 * meets a huge number. Inside `limit` it has the same course and the same winding. */
void path_within(DrawList *list, const PathStep *steps, size_t count, Box limit);
