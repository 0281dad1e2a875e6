/* The things of the Cycles view that a mark can name. Cycles are numbered as the gallery lists
 * them. */
#pragma once

#include "render/views/view.h"

bool cycles_locate(const Frame *frame, const Referent *referent, Footprint *footprint,
                   Error *error);
bool cycles_referent_at(const Frame *frame, Point point, Hit hit, size_t index, Referent *referent);
