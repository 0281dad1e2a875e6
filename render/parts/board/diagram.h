/* A position at rest, in as much detail as its size allows. */
#pragma once

#include "render/parts/board/palette.h"

/* Cards while they can be told apart, and then the outline, in bands of colour. */
void diagram_draw(DrawList *list, const Board *board, const Palette *palette,
                  const Position *position);

/* The same, fitted to `box` with piles upright. Diagrams given one `extent` share a scale; with
 * a zeroed one the position fills the box. Returns the part of the box that it covers. */
Box diagram_draw_in(DrawList *list, const Theme *theme, const Rule *rule, const Position *position,
                    Extent extent, Box box);
