/* The things of the Graph view that a mark can name. Cycles are numbered from the largest basin. */
#pragma once

#include "render/views/view.h"

bool graph_locate(const Frame *frame, const Referent *referent, Footprint *footprint, Error *error);
bool graph_referent_at(const Frame *frame, Point point, Hit hit, size_t index, Referent *referent);
