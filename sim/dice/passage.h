/* The first-passage method, for polynomial and geometric targets. It finds the chance of stopping
 * on each target from those of the targets shortly before, and never walks the gaps between. */
#pragma once

#include "sim/dice/stream.h"

/* Covers the targets up to the `count`th term of the walk's sequence, with `terms` terms of the
 * series. Rounding costs about 2^-bits in each result. These return false if cancelled. */
bool passage_run(const Walk *walk, int terms, uint64_t count, int64_t bits, Partial *partial,
                 const Progress *progress);
/* The same with one term, and also E[last step; stopped]. */
bool passage_run_last_step(const Walk *walk, uint64_t count, int64_t bits, Partial *partial,
                           Interval *last_step, const Progress *progress);
/* The chance of stopping at each of `count` targets, whose distances rise. */
bool passage_run_landings(const Walk *walk, const uint64_t *distances, size_t count, int64_t bits,
                          Interval *chances, const Progress *progress);

/* The expected seconds, if the deviation E (renewal.h) shrinks by `decay` bits per unit of
 * distance. */
double passage_cost(const Walk *walk, int terms, uint64_t count, int64_t bits, double decay);
