/* GMP with 64-bit numbers. GMP's own calls take and give a `long`, which has only 32 bits on
 * Windows and in WebAssembly. Each mpz_ or mpq_ function here is GMP's of that name, with u64 for
 * ui and i64 for si. Where a `long` has 64 bits it compiles to just that call. */
#pragma once

#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

#include "sim/base/memory.h"

enum { LIMBS_IN_64_BITS = 64 / GMP_NUMB_BITS };

typedef struct {
    mpz_t integer;
    mp_limb_t limbs[LIMBS_IN_64_BITS];
} StackInteger;

static inline mpz_srcptr stack_integer_init(StackInteger *room, uint64_t value) {
    for (int i = 0; i < LIMBS_IN_64_BITS; i++)
        room->limbs[i] = (mp_limb_t)(value >> i * GMP_NUMB_BITS);
    return mpz_roinit_n(room->integer, room->limbs, LIMBS_IN_64_BITS);
}

/* A uint64_t as an operand of any of GMP's functions. It lasts until the end of the block. */
#define MPZ_OF(value) stack_integer_init(&(StackInteger){.limbs = {0}}, value)

static inline bool fits_ulong(uint64_t value) {
    return (unsigned long)value == value;
}

/* An exponent or a count of bits. One that GMP cannot take asks for a number of over 2^32 bits. */
static inline unsigned long gmp_count(uint64_t count) {
    if (!fits_ulong(count))
        memory_exhausted();
    return (unsigned long)count;
}

static inline uint64_t magnitude_of(int64_t value) {
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

static inline bool mpz_fits_u64(mpz_srcptr integer) {
    return mpz_sgn(integer) >= 0 && mpz_size(integer) <= LIMBS_IN_64_BITS;
}

/* The lowest 64 bits of the absolute value. */
static inline uint64_t mpz_get_u64(mpz_srcptr integer) {
    uint64_t value = 0;
    for (int i = 0; i < LIMBS_IN_64_BITS; i++)
        value |= (uint64_t)mpz_getlimbn(integer, i) << i * GMP_NUMB_BITS;
    return value;
}

static inline int64_t mpz_get_i64(mpz_srcptr integer) {
    return (int64_t)(mpz_sgn(integer) < 0 ? -mpz_get_u64(integer) : mpz_get_u64(integer));
}

static inline void mpz_set_u64(mpz_ptr result, uint64_t value) {
    if (fits_ulong(value))
        mpz_set_ui(result, (unsigned long)value);
    else
        mpz_set(result, MPZ_OF(value));
}

static inline void mpz_init_set_u64(mpz_ptr result, uint64_t value) {
    mpz_init(result);
    mpz_set_u64(result, value);
}

static inline void mpz_set_i64(mpz_ptr result, int64_t value) {
    mpz_set_u64(result, magnitude_of(value));
    if (value < 0)
        mpz_neg(result, result);
}

static inline void mpq_set_u64(mpq_ptr result, uint64_t numerator, uint64_t denominator) {
    mpz_set_u64(mpq_numref(result), numerator);
    mpz_set_u64(mpq_denref(result), numerator ? denominator : 1);
}

static inline void mpq_set_i64(mpq_ptr result, int64_t numerator, uint64_t denominator) {
    mpz_set_i64(mpq_numref(result), numerator);
    mpz_set_u64(mpq_denref(result), numerator ? denominator : 1);
}

static inline int mpz_cmp_u64(mpz_srcptr a, uint64_t b) {
    return fits_ulong(b) ? mpz_cmp_ui(a, (unsigned long)b) : mpz_cmp(a, MPZ_OF(b));
}

/* Whether it is 1 or -1. */
static inline bool integer_is_unit(mpz_srcptr integer) {
    return mpz_size(integer) == 1 && mpz_getlimbn(integer, 0) == 1;
}

/* Defines mpz_OPERATION_u64(result, a, b). */
#define DEFINE_WITH_U64(operation)                                                                 \
    static inline void mpz_##operation##_u64(mpz_ptr result, mpz_srcptr a, uint64_t b) {           \
        if (fits_ulong(b))                                                                         \
            mpz_##operation##_ui(result, a, (unsigned long)b);                                     \
        else                                                                                       \
            mpz_##operation(result, a, MPZ_OF(b));                                                 \
    }
DEFINE_WITH_U64(add)
DEFINE_WITH_U64(sub)
DEFINE_WITH_U64(mul)
DEFINE_WITH_U64(addmul)
DEFINE_WITH_U64(submul)
DEFINE_WITH_U64(divexact)
#undef DEFINE_WITH_U64

static inline void mpz_mul_i64(mpz_ptr result, mpz_srcptr a, int64_t b) {
    mpz_mul_u64(result, a, magnitude_of(b));
    if (b < 0)
        mpz_neg(result, result);
}

/* a modulo b */
uint64_t mpz_fdiv_u64(mpz_srcptr a, uint64_t b);
/* Returns the size of the remainder. */
uint64_t mpz_tdiv_q_u64(mpz_ptr quotient, mpz_srcptr a, uint64_t b);

void mpz_pow_u64(mpz_ptr result, mpz_srcptr base, uint64_t exponent);
void mpz_bin_u64(mpz_ptr result, mpz_srcptr n, uint64_t k);
void integer_set_power(mpz_ptr result, uint64_t base, uint64_t exponent);
void integer_set_binomial(mpz_ptr result, uint64_t n, uint64_t k);
void integer_set_factorial(mpz_ptr result, uint64_t n);
void integer_set_fibonacci(mpz_ptr result, uint64_t n);
void integer_set_lucas(mpz_ptr result, uint64_t n);

/* Like frexp: the integer is about the result times 2^exponent. */
double integer_frexp(mpz_srcptr integer, int64_t *exponent);
