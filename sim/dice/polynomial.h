/* A polynomial that is whole at every whole n. */
#pragma once

#include "sim/base/error.h"
#include "sim/base/exact.h"

enum { HIGHEST_DEGREE = 10 };

/* Zeroed, there is none. */
typedef struct {
    int degree;
    mpz_ptr numerators; /* of n^0 .. n^degree */
    uint64_t denominator;
    /* The least s ≥ 0 such that every coefficient of P(s + x) is 0 or has the leading one's sign.
     * If that is positive, P is non-negative, rising and convex from s on. */
    uint64_t shift;
} Polynomial;

/* From the coefficients of n^0 .. n^HIGHEST_DEGREE. Refuses a constant, one that is not always
 * whole, and one whose shift is very large. Either way the polynomial must be cleared. */
bool polynomial_init(Polynomial *polynomial, mpq_srcptr coefficients, Error *error);
void polynomial_clear(Polynomial *polynomial);

bool polynomial_equal(const Polynomial *a, const Polynomial *b);
bool polynomial_rises(const Polynomial *polynomial);
void polynomial_value(const Polynomial *polynomial, mpz_srcptr n, mpz_ptr value);

/* The first n of 1, 2, … that is not below the shift. */
uint64_t polynomial_first_index(const Polynomial *polynomial);
/* The least n from there on whose value is above `total`, for a polynomial that rises. */
void polynomial_index_above(const Polynomial *polynomial, mpz_srcptr total, mpz_ptr n);
/* A period of the values modulo `modulus`, or 0 if none is found up to `longest`. */
uint64_t polynomial_period(const Polynomial *polynomial, uint64_t modulus, uint64_t longest);
