/* The places in the staircase that have no card yet. */
#pragma once

#include "render/views/play/moment.h"

void holes_draw(const Moment *moment, DrawList *list);
/* One by one, whether or not they are shown. */
void holes_locate(const Moment *moment, Footprint *footprint);
/* Empty if the holes are not shown. */
Phrase holes_sentence(const Moment *moment);
