/* What the cards of each arrangement lie on: cells, trays, a round table, a corner. */
#pragma once

#include "render/parts/board/board.h"

/* Goes under the cards. A track has travelled `pan` cells since the move began. */
void backdrop_draw(DrawList *list, const Board *board, const Theme *theme, double pan);

/* Names the zones, numbers the holes and gives the sizes of the hands, which have this opacity. */
void backdrop_label(DrawList *list, const Board *board, const Frame *frame,
                    const Position *position, double opacity);
/* The part of `area` that is left for the cards once the labels have their room. */
Box backdrop_remaining_area(const Frame *frame, Arrangement arrangement, Box area);
