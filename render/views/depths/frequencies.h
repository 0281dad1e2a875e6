/* For a random rule: the stationary distribution beside the frequencies of one long game. */
#pragma once

#include "render/views/depths/model.h"

/* With its headline. */
void frequencies_draw(const Frame *frame, DrawList *list);
void frequencies_draw_callout(const Frame *frame, DrawList *list, const Gesture *gesture);

/* In the cache, until that is next used. */
const Position *frequencies_position(const Frame *frame, uint32_t number);

/* `bar 3` is that of the third likeliest position, and a position is its diagram. */
bool frequencies_locate(const Frame *frame, const Referent *referent, Footprint *footprint,
                        Error *error);
bool frequencies_referent_at(const Frame *frame, Point point, Referent *referent);
