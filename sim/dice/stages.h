/* Two computations kept stage by stage, so that they can be animated. */
#pragma once

#include "sim/dice/tail.h"

/* Where the total is after each roll, for the totals from the start on. */
typedef struct {
    size_t rolls, width;
    /* A row of `width` for each of 0 .. rolls: the chance of arriving there on that roll. What
     * arrives on a target stops, except before the first roll. */
    double *arrivals;
} Spreading;

/* Returns false if cancelled. Either way the spreading must be cleared. */
bool spreading_find(Spreading *spreading, const Walk *walk, size_t rolls, size_t width,
                    const Progress *progress);
void spreading_clear(Spreading *spreading);

enum { BOUND_DECIMALS = 15 };

/* The bounds on the mean that a sweep gives when it is cut off at a total. */
typedef struct {
    uint64_t total;
    double low, high, width;        /* the last two are infinite if there is no upper bound */
    Phrase low_digits, high_digits; /* rounded outward */
} Cutoff;

typedef struct {
    Cutoff *cutoffs;
    size_t count, capacity;
} CutoffList;

/* There are no cutoffs for a collector, a steady walk or one that may escape. Returns false if
 * cancelled. Either way the list must be cleared. */
bool cutoff_list_find(CutoffList *cutoff_list, const Tail *tail, const Progress *progress);
void cutoff_list_clear(CutoffList *cutoff_list);
