/* Numbers that are not negative, with the digits of a double and a far wider range. A long double
 * would not do: on Apple silicon it is only a double. */
#pragma once

#include <math.h>

#include "sim/base/exact.h"

enum { BITS_A_SCALE = 256 };

/* digits × 2^(256 × scale). The digits are 0, or from 2^-128 up to 2^128. */
typedef struct {
    double digits;
    int scale;
} ScaledReal;

/* The digits may be up to one scale out of their range. */
static inline ScaledReal scaled_real_of(double digits, int scale) {
    if (digits >= 0x1p128)
        return (ScaledReal){digits * 0x1p-256, scale + 1};
    if (digits < 0x1p-128 && digits > 0)
        return (ScaledReal){digits * 0x1p256, scale - 1};
    return (ScaledReal){digits, scale};
}

/* Of a rational from 0 to 1. */
static inline ScaledReal scaled_real_of_chance(mpq_srcptr chance) {
    int64_t bits = integer_bits(mpq_denref(chance)) - integer_bits(mpq_numref(chance));
    int64_t scales = bits / BITS_A_SCALE;
    RATIONAL(digits);
    mpq_mul_2exp(digits, chance, gmp_count(scales * BITS_A_SCALE));
    return scaled_real_of(mpq_get_d(digits), (int)-scales);
}

static inline double scaled_real_value(ScaledReal a) {
    return ldexp(a.digits, a.scale * BITS_A_SCALE);
}

static inline ScaledReal scaled_real_add(ScaledReal a, ScaledReal b) {
    if (a.scale == b.scale)
        return scaled_real_of(a.digits + b.digits, a.scale);
    if (a.digits == 0 || b.digits == 0)
        return a.digits == 0 ? b : a;
    ScaledReal larger = a.scale > b.scale ? a : b, smaller = a.scale > b.scale ? b : a;
    double added = larger.scale - smaller.scale == 1 ? smaller.digits * 0x1p-256 : 0;
    return scaled_real_of(larger.digits + added, larger.scale);
}

static inline ScaledReal scaled_real_multiply(ScaledReal a, ScaledReal b) {
    return scaled_real_of(a.digits * b.digits, a.scale + b.scale);
}

static inline ScaledReal scaled_real_divide(ScaledReal a, ScaledReal b) {
    return scaled_real_of(a.digits / b.digits, a.scale - b.scale);
}
