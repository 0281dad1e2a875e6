/* The game's cycle as a ring of diagrams, and the tail that leads into it. */
#pragma once

#include "render/views/cycles/layout.h"

void cycles_draw_ring(const Frame *frame, const CyclesLayout *layout, DrawList *list);
/* Turns the ring by hand, and lets it settle on a whole move. */
void cycles_drag_ring(const Frame *frame, const CyclesLayout *layout, const Gesture *gesture,
                      Reaction *reaction);
/* Whether there is room to write the piles under each diagram of the ring. */
bool cycles_labels_fit(const Frame *frame);

/* Adds nothing if the position is not in sight. */
void cycles_locate_position(const Frame *frame, const CyclesLayout *layout, const Position *wanted,
                            Footprint *footprint);
