/* Sizing and placing a board on the stage. */
#pragma once

#include "render/parts/board/board.h"

/* Centres the extent in `area`, as large as fits, with at most `largest` from card to card. */
Board board_arrange(ZoneLayout zones, Pose pose, Extent extent, Box area, double largest);
Board board_through_camera(Board board, Camera camera, Box area);
