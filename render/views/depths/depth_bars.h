/* How many starts lie at each depth, with the game's own place among them. */
#pragma once

#include "render/views/depths/model.h"

void depth_bars_draw(const Frame *frame, DrawList *list, Box box);
void depth_bars_draw_callout(const Frame *frame, DrawList *list, const Gesture *gesture);

/* `bar 3` is the one that counts the starts of depth 3. */
bool depth_bars_locate(const Frame *frame, Box box, const Referent *referent, Footprint *footprint,
                       Error *error);
