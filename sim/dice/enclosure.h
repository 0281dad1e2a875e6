/* Bounds on the binomial moments of the number of rolls, by whichever method suits the walk. */
#pragma once

#include "sim/dice/tail.h"

typedef enum {
    METHOD_CHEAPEST,
    METHOD_EXACT, /* a formula, a linear system, or a sweep in whole numbers */
    METHOD_SWEEP,
    METHOD_PASSAGE,
} Method;

typedef struct {
    Method method;
    int highest;    /* moment */
    int terms;      /* how many terms of the series are computed */
    int64_t bits;   /* the width aimed at is 2^-bits */
    int64_t depth;  /* a sweep stops when the chance of going on is 2^-depth */
    uint64_t count; /* the first-passage method covers so many terms of the walk's sequence */
    double seconds;
} Plan;

/* For the moments up to `highest`, which must be finite, or for the chance of a hit and the mean
 * given one. METHOD_EXACT suits every walk but an endless one with no cycle, METHOD_SWEEP one with
 * a barrier, an escape or no end, and METHOD_PASSAGE an endless one on sequences. With `highest` 0
 * it plans for the last step. */
Plan enclosure_plan(const Tail *tail, Method method, int highest, int64_t bits);
/* Whether the plan is the linear system of residues.h. */
bool enclosure_solves_cycle(const Walk *walk, const Plan *plan);

/* Returns false if cancelled. The planned width is not guaranteed: if the result is too wide, or
 * `*bounded` is false, plan again with more bits. */
bool enclosure_run(const Tail *tail, const Plan *plan, Binomials *rolls, bool *bounded,
                   const Progress *progress);
/* The mean last step of a game that surely stops, on a total. Returns false if cancelled. */
bool enclosure_run_last_step(const Tail *tail, const Plan *plan, Interval *last_step,
                             const Progress *progress);
