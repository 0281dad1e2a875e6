/* Drawing cubes. */
#pragma once

#include "render/parts/board/isometric.h"
#include "render/parts/board/palette.h"

/* Sorts them from the back to the front. */
void cubes_draw(DrawList *list, const Board *board, const Theme *theme, Cube *cubes, size_t count);
/* Only the faces that show; and where cubes are too small for that, coarser blocks. */
void cubes_draw_position(DrawList *list, const Board *board, const Palette *palette,
                         const Position *position);
