/* The coupon collector. By inclusion and exclusion over the faces still unseen, the chance of
 * needing more than t rolls is a sum of powers. */
#pragma once

#include "sim/base/progress.h"
#include "sim/dice/die.h"
#include "sim/dice/series.h"

/* The landing total is found from each set of faces in turn, so only for so many. */
enum { MOST_LANDING_FACES = 12 };

/* The sum of factor × (base / denominator)^t over terms whose bases differ and rise. */
typedef struct {
    mpz_t base, factor;
} PowerTerm;

typedef struct {
    PowerTerm *terms;
    size_t count, capacity;
} PowerSum;

void power_sum_clear(PowerSum *sum);

/* Refuses a die that has too many terms. */
bool collector_check(const Die *die, Error *error);
/* An upper bound on the number of terms. */
double collector_term_count(const Die *die);
/* The denominator is the die's total weight. These return false if cancelled. */
bool collector_survival(const Die *die, PowerSum *survival, const Progress *progress);

/* Exact, unless the terms are very many; then enclosed to about 2^-bits. */
bool collector_moments(const Die *die, int64_t bits, Binomials *rolls, const Progress *progress);
/* The mean of the face that completes the collection, likewise. */
bool collector_last_roll(const Die *die, int64_t bits, Interval *mean, const Progress *progress);
double collector_moments_cost(const Die *die, int64_t bits);

/* The exact mean rolls of the fastest and the slowest of some players. Returns false, within a
 * fraction of a second, if the fractions would be too long. */
bool collector_race(const Die *die, int players, mpq_ptr fastest, mpq_ptr slowest);
