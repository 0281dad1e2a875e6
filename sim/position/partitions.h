/* The partitions of n: counting them, listing them and drawing one at random. */
#pragma once

#include "sim/base/gmp64.h"
#include "sim/base/progress.h"
#include "sim/base/random.h"
#include "sim/position/position.h"

/* p(n), by Euler's pentagonal recurrence, in O(n^1.5) additions. */
void partitions_count(uint64_t cards, mpz_t count);
/* About log10 p(n), at once for any n (Hardy and Ramanujan). */
double partitions_magnitude(uint64_t cards);

/* Steps to the next partition in falling lexicographic order, which begins with one pile.
 * Returns false after the last, all ones. */
bool partitions_next(Position *position);

/* Uniform, by an exact method whose probabilities are held to 64 binary places, and the same on
 * every machine. Returns false if cancelled. */
bool partitions_sample(uint64_t cards, Random *random, const Progress *progress,
                       Position *position);
