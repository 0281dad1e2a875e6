/* The walk with no targets. U(n), the series of the steps taken to visit the distance n, is
 * A λ^n + E(n), where A and λ are series with rational terms and the deviation E dies away.
 * The constant terms say that the chance of a visit tends to the density. */
#pragma once

#include "sim/dice/stream.h"

typedef struct {
    const Walk *walk;
    int terms;
    Series amplitude; /* A */
    Series growth;    /* λ - 1 */
    /* (λ - 1)^i in whole numbers over one denominator. */
    mpz_ptr powers;
    mpz_t denominator;
} Renewal;

void renewal_init(Renewal *renewal, const Walk *walk, int terms);
void renewal_clear(Renewal *renewal);

/* Multiplies a series in fixed point by λ^distance, rounding each term once. */
void renewal_advance(const Renewal *renewal, mpz_ptr series, mpz_srcptr distance);
/* result = A × series, rounding each term once. */
void renewal_amplify(const Renewal *renewal, mpz_ptr result, mpz_srcptr series);

/* Starts a stream whose next value is E(1), in units of 2^-bits. */
void renewal_start_deviation(const Renewal *renewal, Stream *stream, int64_t bits);

/* Bounds |chance of a visit - density| at every distance from `*distance` on. It stops early, and
 * lowers `*distance`, once the bound is below 2^-bits. Returns false if cancelled. */
bool renewal_bound(const Walk *walk, uint64_t *distance, int64_t bits, mpq_ptr bound,
                   const Progress *progress);
