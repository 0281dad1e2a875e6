#include "sim/base/exact.h"

#include <math.h>

#include "sim/base/memory.h"

mpz_ptr integers_new(size_t count) {
    mpz_ptr integers = memory_new(count, sizeof *integers);
    for (size_t i = 0; i < count; i++)
        mpz_init(&integers[i]);
    return integers;
}

void integers_free(mpz_ptr integers, size_t count) {
    for (size_t i = 0; integers && i < count; i++)
        mpz_clear(&integers[i]);
    free(integers);
}

mpq_ptr rationals_new(size_t count) {
    mpq_ptr rationals = memory_new(count, sizeof *rationals);
    for (size_t i = 0; i < count; i++)
        mpq_init(&rationals[i]);
    return rationals;
}

void rationals_free(mpq_ptr rationals, size_t count) {
    for (size_t i = 0; rationals && i < count; i++)
        mpq_clear(&rationals[i]);
    free(rationals);
}

int64_t integer_bits(mpz_srcptr integer) {
    return mpz_sgn(integer) ? (int64_t)mpz_sizeinbase(integer, 2) : 0;
}

int64_t integer_words(mpz_srcptr integer) {
    return (int64_t)((mpz_size(integer) + LIMBS_IN_64_BITS - 1) / LIMBS_IN_64_BITS);
}

void integer_set_power_of_two(mpz_ptr integer, int64_t bits) {
    mpz_set_u64(integer, 0);
    mpz_setbit(integer, gmp_count(bits));
}

void rational_set_ratio(mpq_ptr result, mpz_srcptr numerator, mpz_srcptr denominator) {
    mpq_set_num(result, numerator);
    mpq_set_den(result, denominator);
    mpq_canonicalize(result);
}

void rational_add_whole(mpq_ptr result, mpq_srcptr value, int64_t whole) {
    RATIONAL(term);
    mpq_set_i64(term, whole, 1);
    mpq_add(result, value, term);
}

void rational_add_product(mpq_ptr sum, mpq_srcptr a, mpq_srcptr b) {
    RATIONAL(product);
    mpq_mul(product, a, b);
    mpq_add(sum, sum, product);
}

void rational_scale(mpq_ptr result, mpq_srcptr value, int64_t numerator, uint64_t denominator) {
    RATIONAL(factor);
    mpq_set_i64(factor, numerator, denominator);
    mpq_canonicalize(factor);
    mpq_mul(result, value, factor);
}

void rational_complement(mpq_ptr result, mpq_srcptr value) {
    mpq_set(result, value);
    mpz_sub(mpq_numref(result), mpq_denref(result), mpq_numref(result));
}

void rational_power(mpq_ptr result, mpq_srcptr value, uint64_t exponent) {
    mpz_pow_u64(mpq_numref(result), mpq_numref(value), exponent);
    mpz_pow_u64(mpq_denref(result), mpq_denref(value), exponent);
}

void rational_round(mpq_ptr value, int64_t bits) {
    mpz_mul_2exp(mpq_numref(value), mpq_numref(value), gmp_count(bits));
    mpz_fdiv_q(mpq_numref(value), mpq_numref(value), mpq_denref(value));
    mpz_set_u64(mpq_denref(value), 1);
    mpq_div_2exp(value, value, gmp_count(bits));
}

double rational_log2(mpq_srcptr value) {
    int64_t above, below;
    double ratio = integer_frexp(mpq_numref(value), &above);
    ratio /= integer_frexp(mpq_denref(value), &below);
    return log2(fabs(ratio)) + (double)(above - below);
}

void rational_write(Text *text, mpq_srcptr value) {
    size_t digits = mpz_sizeinbase(mpq_numref(value), 10) + mpz_sizeinbase(mpq_denref(value), 10);
    char *written = memory_new(digits + 3, 1);
    text_append(text, mpq_get_str(written, 10, value));
    free(written);
}

double cost_of_addition(double bits) {
    return 1e-9 * (12 + 0.6 * bits / 64);
}

double cost_of_multiplication(double bits) {
    return 1e-9 * (40 + 3 * pow(bits / 64, 1.5));
}
