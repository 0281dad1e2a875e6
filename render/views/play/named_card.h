/* A card that a mark names by its pile and level at one time, and follows from there. */
#pragma once

#include "render/views/play/moment.h"

/* The phase of the move after which things named at this fraction of it are counted: in a row of
 * piles the nearest, so that they are named as they are seen. */
size_t naming_phase(const Moment *moment, const Move *move, double fraction);

/* What the card of this number is called at the moment's own time, as `card 2,3`. */
Referent named_card_referent(const Moment *moment, uint64_t number);
bool named_card_locate(const Moment *moment, const Referent *referent, Footprint *footprint,
                       Error *error);
