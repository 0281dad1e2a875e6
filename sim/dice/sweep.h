/* The sweep: pushes probability, and its moments, forward over the distances one by one. Its time
 * is linear in the distance and its memory constant. */
#pragma once

#include "sim/dice/stream.h"

typedef struct {
    Stream stream;
    Sieve sieve;
    uint64_t distance;           /* the last one swept */
    mpz_t unit;                  /* stands for 1 */
    mpz_t stopped[SERIES_TERMS]; /* summed over the targets so far */
    mpz_t landing;               /* likewise, mass × distance */
    mpz_t mass;                  /* the probability that stopped on the latest target */
    bool follows_last_step;
    Stream lengths;
    mpz_t last_step; /* summed over the targets so far, mass × the step that landed */
} Sweep;

/* With a `unit` from sweep_exact_unit nothing is ever rounded. */
void sweep_init(Sweep *sweep, const Walk *walk, int terms, mpz_srcptr unit);
/* Also sums the last step. Call it before the first. */
void sweep_follow_last_step(Sweep *sweep);
void sweep_clear(Sweep *sweep);

/* A unit with which the sweep is exact at every distance up to `reach`. */
void sweep_exact_unit(const Walk *walk, uint64_t reach, mpz_ptr unit);
double sweep_exact_bits(const Walk *walk, double reach);

/* Sweeps one more distance, and returns whether that is a target. */
bool sweep_step(Sweep *sweep);
/* The same, but takes the walks that arrive and do not stop out of the sweep, and adds their series
 * to `taken`. */
void sweep_step_and_take(Sweep *sweep, mpz_ptr taken);
/* Goes on to `reach`, or until the chance of not having stopped is below 2^-depth, if `depth` is
 * not 0. Returns false if cancelled. */
bool sweep_run(Sweep *sweep, uint64_t reach, int64_t depth, const Progress *progress);

void sweep_read(const Sweep *sweep, Partial *partial);
/* E[last step; stopped] */
void sweep_read_last_step(const Sweep *sweep, Interval *last_step);
