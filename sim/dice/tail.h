/* Bounds on what the games that pass a cutoff add to each moment. */
#pragma once

#include "sim/dice/stream.h"

typedef struct {
    const Walk *walk;
    /* At `settled` or more, every distance is visited with at least half the density. */
    uint64_t settled;
    double decay; /* roughly, bits per distance by which the deviation from the density shrinks */
    bool proved;  /* otherwise the bounds are only estimates */
} Tail;

/* These return false if cancelled. */
bool tail_init(Tail *tail, const Walk *walk, const Progress *progress);
/* From a method's `terms` terms, bounds the binomial moments of the steps of the whole game. One
 * term is enough for the mean of a game that stops surely. `*bounded` is false if there is no upper
 * bound at this cutoff; the lower bounds hold all the same. `bits` limits the effort. */
bool tail_complete(const Tail *tail, const Partial *partial, int terms, int64_t bits,
                   Binomials *steps, bool *bounded, const Progress *progress);

/* Bounds the mean last step of the games that pass the cutoff. */
bool tail_last_step(const Tail *tail, mpz_srcptr cutoff, int64_t bits, Interval *given,
                    const Progress *progress);
/* Whether each gap past a cutoff narrows the bounds on the mean, by lemma C. */
bool tail_is_sharp(const Tail *tail);

/* Roughly log2 of what multiplies the chance of passing a cutoff near 2^cutoff_bits in the bound on
 * this moment. */
double tail_weight(const Tail *tail, double cutoff_bits, int moment);
