/* Piles, layers, diagonals, holes and spares: sets that each position has of its own. */
#pragma once

#include "render/views/play/moment.h"

/* Fails if the set is neither in this position, nor in the next, nor in that of `since`. */
bool card_set_locate(const Moment *moment, const Referent *referent, Footprint *footprint,
                     Error *error);
