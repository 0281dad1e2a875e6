/* The first-passage method, for polynomial and geometric targets. It finds the chance of stopping
 * on each target from those of the targets shortly before, and never walks the gaps between. */
#pragma once

#include "sim/dice/stream.h"

/* Covers the first `count` reachable targets, with `terms` terms of the series. Rounding costs
 * about 2^-bits in each result. Returns false if cancelled. */
bool passage_run(const Walk *walk, int terms, uint64_t count, long bits, Partial *partial,
                 const Progress *progress);

/* The expected seconds, if the deviation E (renewal.h) shrinks by `decay` bits per unit of
 * distance. */
double passage_cost(const Walk *walk, int terms, uint64_t count, long bits, double decay);
