/* The places in the staircase that have no card yet. */
#pragma once

#include "render/views/play/moment.h"

void holes_draw(const Moment *moment, DrawList *list);
/* Empty if the holes are not shown. */
Phrase holes_sentence(const Moment *moment);
