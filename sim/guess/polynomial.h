/* Polynomials in n, as arrays of whole numbers with the constant first. */
#pragma once

#include "sim/guess/terms.h"

/* slope·n + constant, in lowest terms */
typedef struct {
    int64_t slope, constant;
} LinearFactor;

/* The count without the zeros at the end. */
size_t polynomial_length(mpz_srcptr numbers, size_t count);
void polynomial_at(mpz_ptr value, mpz_srcptr numbers, size_t count, int64_t n);
/* Changes nothing, and returns false, unless the factor divides it. */
bool polynomial_divide(mpz_ptr numbers, size_t count, LinearFactor factor);

/* Finds the polynomial of least degree through the terms, if it has at most `most` numbers, and
 * returns how many it has, or 0. It is `numbers`, which has room for `most`, over `denominator`. */
size_t polynomial_fit(mpz_ptr numbers, mpz_ptr denominator, size_t most, const Terms *terms);
