/* Between slots and the stage, in any arrangement. */
#pragma once

#include "render/parts/board/board.h"

/* The card in a slot, or the area that a cube covers. */
Tile board_slot_tile(const Board *board, Slot slot);
/* The slot on top of the pile under a point, or of a new pile just past the last. */
Slot board_drop_slot(const Board *board, const Position *position, Point on_stage);
