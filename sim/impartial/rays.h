/* The rays on which saliquant's values fall. An odd pile has 2g + 1 = n. For an even one,
 * n − 2g − 1 is an odd divisor of n as far as has been computed, so (2g + 1)/n is one of 1/2, 3/4,
 * 5/6 and so on. That is not proved. */
#pragma once

#include "sim/impartial/impartial.h"

/* Ray k has (2g + 1)/n = (2k − 1)/2k, but ray 0 has 1. */
#define NO_RAY UINT32_MAX

uint32_t ray_of(uint32_t pile, uint32_t value);
/* (2g + 1)/n */
double ray_ratio(uint32_t ray);
/* "3/4" */
Phrase ray_name(uint32_t ray);

enum { COUNTED_RAYS = 8 };

typedef struct {
    uint32_t on[COUNTED_RAYS];
    uint32_t on_none;
} RayCounts;

/* Of the piles from 1 to `up_to`, which the solver covers. */
RayCounts ray_counts(const Solver *solver, uint32_t up_to);
