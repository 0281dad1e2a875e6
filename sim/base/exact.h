/* Conveniences for GMP's integers and rationals. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "sim/base/gmp64.h"
#include "sim/base/text.h"

/* Declares a variable that is initialised here and cleared on leaving its scope. */
#define SCOPED(type, name, init, release)                                                          \
    __attribute__((cleanup(release))) type name; /* NOLINT(bugprone-macro-parentheses): a name */  \
    init
#define INTEGER(name) SCOPED(mpz_t, name, mpz_init(name), integer_release)
#define RATIONAL(name) SCOPED(mpq_t, name, mpq_init(name), rational_release)

static inline void integer_release(mpz_t *integer) {
    mpz_clear(*integer);
}

static inline void rational_release(mpq_t *rational) {
    mpq_clear(*rational);
}

/* Arrays of zeros. */
mpz_ptr integers_new(size_t count) __attribute__((returns_nonnull));
void integers_free(mpz_ptr integers, size_t count);
mpq_ptr rationals_new(size_t count) __attribute__((returns_nonnull));
void rationals_free(mpq_ptr rationals, size_t count);

/* The bit length of the absolute value; 0 for zero. */
int64_t integer_bits(mpz_srcptr integer);
/* Its length in words of 64 bits, whatever the size of GMP's limbs. */
int64_t integer_words(mpz_srcptr integer);
void integer_set_power_of_two(mpz_ptr integer, int64_t bits);

/* A result may be one of the operands. */
void rational_set_ratio(mpq_ptr result, mpz_srcptr numerator, mpz_srcptr denominator);
void rational_add_whole(mpq_ptr result, mpq_srcptr value, int64_t whole);
void rational_add_product(mpq_ptr sum, mpq_srcptr a, mpq_srcptr b);
void rational_scale(mpq_ptr result, mpq_srcptr value, int64_t numerator, uint64_t denominator);
/* 1 - value */
void rational_complement(mpq_ptr result, mpq_srcptr value);
void rational_power(mpq_ptr result, mpq_srcptr value, uint64_t exponent);
/* Rounds down to a multiple of 2^-bits. */
void rational_round(mpq_ptr value, int64_t bits);
/* log2 |value|, even if the value is outside the range of a double. */
double rational_log2(mpq_srcptr value);
/* Appends "2/9", or "3" for a whole number. */
void rational_write(Text *text, mpq_srcptr value);

/* Rough seconds for one operation on numbers of so many bits. Used to choose between methods and to
 * predict long jobs. They are formulas, not timings, so every machine makes the same choice. */
double cost_of_addition(double bits);
double cost_of_multiplication(double bits);
