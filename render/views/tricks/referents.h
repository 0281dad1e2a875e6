/* The things of the Tricks view that a mark can name. `card 2` counts from the top, and on through
 * a second packet; `card 2,3` is the third of the second packet; `pile 2` is that packet. */
#pragma once

#include "render/views/view.h"

bool tricks_locate(const Frame *frame, const Referent *referent, Footprint *footprint,
                   Error *error);
bool tricks_referent_at(const Frame *frame, Point point, Hit hit, size_t index, Referent *referent);
