/* Single numbers as people type them, read the same under every locale. */
#pragma once

#include <stdint.h>

#include "sim/base/error.h"

/* In lowest terms, with a positive denominator. */
typedef struct {
    int64_t numerator, denominator;
} Fraction;

static inline double fraction_real(Fraction fraction) {
    return (double)fraction.numerator / (double)fraction.denominator;
}

uint64_t number_gcd(uint64_t a, uint64_t b);

/* 1275, 1,275, 1_275, 1 275, 1e6, 2.5e3, 10^6, -3 */
bool number_read_whole(const char *text, int64_t *whole, Error *error);
/* 0.5, 0,5, 1/2, 50%, 5e-1, exactly. "1,000" is refused: it could be one or a thousand. */
bool number_read_fraction(const char *text, Fraction *fraction, Error *error);
/* The same forms, with any number of digits. */
bool number_read_real(const char *text, double *real, Error *error);
