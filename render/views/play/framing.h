/* How much of the board the picture shows. It covers all that is still to come, so it only ever
 * closes in, and it does so slowly. A game of choices, whose future is open, only ever widens. */
#pragma once

#include "render/views/play/model.h"

/* A PlayedGame's `room`. Free it. */
Extent *framing_new(const Trace *trace);
Extent framing_at(const PlayedGame *played, double time);
/* For a rule with Diagonals: how far piles may still be from the staircase, up to its side. */
double framing_departure(const PlayedGame *played, double time);
