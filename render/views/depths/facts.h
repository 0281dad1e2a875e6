/* Computed depths beside what is published about them. */
#pragma once

#include "render/views/depths/model.h"

/* The greatest depth against the number of cards. */
void facts_draw_trend(const Frame *frame, DrawList *list, Box box);
/* `total 7` is its point for seven cards. */
bool facts_locate(const Frame *frame, Box box, const Referent *referent, Footprint *footprint,
                  Error *error);
void facts_draw_callout(const Frame *frame, DrawList *list, const Gesture *gesture);

/* The first level sizes beside their limits. */
double facts_levels_height(const Frame *frame, double width);
void facts_draw_levels(const Frame *frame, DrawList *list, Box box);
