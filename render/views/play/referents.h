/* The things of the Play view that a mark can name. Among games side by side, a mark is on that
 * thing in each game that has it. */
#pragma once

#include "render/views/view.h"

bool play_locate(const Frame *frame, const Referent *referent, Footprint *footprint, Error *error);
bool play_referent_at(const Frame *frame, Point point, Hit hit, size_t index, Referent *referent);
