#include "sim/statistics/mean.h"

#include <math.h>

#include "sim/base/exact.h"
#include "sim/statistics/query.h"

/* An inexact mean this much smaller than its values is only what rounding left of zero. */
static const double ROUNDING = 1e-14;

static void set_fraction(mpq_ptr rational, int64_t numerator, int64_t denominator) {
    mpz_set_i64(mpq_numref(rational), numerator);
    mpz_set_i64(mpq_denref(rational), denominator);
    mpq_canonicalize(rational);
}

void mean_clear(Mean *mean) {
    if (mean->large)
        rationals_free(mean->large, 1);
    *mean = (Mean){0};
}

static void get_rational(const Mean *mean, mpq_ptr rational) {
    if (mean->large)
        mpq_set(rational, mean->large);
    else
        set_fraction(rational, mean->number.numerator, mean->number.denominator);
}

int mean_compare(const Mean *a, const Mean *b) {
    ScriptNumber x = a->number, y = b->number;
    if (!mean_is_exact(a) || !mean_is_exact(b))
        return (x.real > y.real) - (x.real < y.real);
    int64_t left, right;
    if (!a->large && !b->large && !__builtin_mul_overflow(x.numerator, y.denominator, &left) &&
        !__builtin_mul_overflow(y.numerator, x.denominator, &right))
        return (left > right) - (left < right);
    RATIONAL(first);
    RATIONAL(second);
    get_rational(a, first);
    get_rational(b, second);
    return mpq_cmp(first, second);
}

void mean_write(Text *text, const Mean *mean) {
    if (mean->large)
        rational_write(text, mean->large);
    else
        text_append(text, value_plain(mean->number).text);
}

void mean_sum_init(MeanSum *sum, uint64_t count) {
    *sum = (MeanSum){count, .is_exact = true, .is_whole = true};
    mpq_inits(sum->rest, sum->term, NULL);
}

void mean_sum_clear(MeanSum *sum) {
    mpq_clears(sum->rest, sum->term, NULL);
}

static void add_to_rest(MeanSum *sum, int64_t numerator, int64_t denominator) {
    set_fraction(sum->term, numerator, denominator);
    mpq_add(sum->rest, sum->rest, sum->term);
}

uint64_t mean_sum_add(MeanSum *sum, ScriptNumber value) {
    sum->real += value.real / (double)sum->count;
    sum->largest = fmax(sum->largest, fabs(value.real));
    sum->is_exact &= value.denominator != 0;
    sum->is_whole &= value.denominator == 1 && !value.is_rounded;
    sum->has_rounded |= value.is_rounded;
    int64_t whole;
    if (!sum->is_exact)
        return 1;
    if (value.denominator == 1 && !__builtin_add_overflow(sum->whole, value.numerator, &whole)) {
        sum->whole = whole;
        return 1;
    }
    add_to_rest(sum, value.numerator, value.denominator);
    return 200 + 10 * (uint64_t)integer_words(mpq_denref(sum->rest));
}

Mean mean_sum_finish(MeanSum *sum) {
    if (!sum->is_exact)
        return (Mean){{fabs(sum->real) < ROUNDING * sum->largest ? 0 : sum->real}};
    add_to_rest(sum, sum->whole, 1);
    set_fraction(sum->term, 1, (int64_t)sum->count);
    mpq_mul(sum->rest, sum->rest, sum->term);
    mpz_srcptr numerator = mpq_numref(sum->rest), denominator = mpq_denref(sum->rest);
    if (integer_bits(numerator) < 64 && integer_bits(denominator) < 64) {
        Fraction exact = {mpz_get_i64(numerator), mpz_get_i64(denominator)};
        return (Mean){{fraction_real(exact), exact.numerator, exact.denominator}};
    }
    Mean mean = {{mpq_get_d(sum->rest)}, rationals_new(1)};
    mpq_swap(mean.large, sum->rest);
    return mean;
}
