#include "sim/dice/interval.h"

void interval_init(Interval *interval) {
    mpq_inits(interval->low, interval->high, NULL);
}

void interval_clear(Interval *interval) {
    mpq_clears(interval->low, interval->high, NULL);
}

void interval_set(Interval *interval, const Interval *source) {
    mpq_set(interval->low, source->low);
    mpq_set(interval->high, source->high);
}

void interval_set_exact(Interval *interval, mpq_srcptr value) {
    mpq_set(interval->low, value);
    mpq_set(interval->high, value);
}

void interval_set_fixed(Interval *interval, mpz_srcptr value, mpz_srcptr below, mpz_srcptr above,
                        mpz_srcptr unit) {
    INTEGER(end);
    mpz_sub(end, value, below);
    rational_set_ratio(interval->low, end, unit);
    mpz_add(end, value, above);
    rational_set_ratio(interval->high, end, unit);
}

bool interval_is_exact(const Interval *interval) {
    return mpq_equal(interval->low, interval->high);
}

bool interval_contains(const Interval *outer, const Interval *inner) {
    return mpq_cmp(outer->low, inner->low) <= 0 && mpq_cmp(inner->high, outer->high) <= 0;
}

void interval_narrow(Interval *interval, mpq_srcptr low, mpq_srcptr high) {
    if (mpq_cmp(low, interval->low) > 0)
        mpq_set(interval->low, low);
    if (mpq_cmp(high, interval->high) < 0)
        mpq_set(interval->high, high);
}

void interval_add(Interval *result, const Interval *a, const Interval *b) {
    mpq_add(result->low, a->low, b->low);
    mpq_add(result->high, a->high, b->high);
}

void interval_scale(Interval *result, const Interval *a, mpq_srcptr factor) {
    if (interval_is_exact(a)) {
        mpq_mul(result->low, a->low, factor);
        mpq_set(result->high, result->low);
        return;
    }
    mpq_mul(result->low, a->low, factor);
    mpq_mul(result->high, a->high, factor);
    if (mpq_sgn(factor) < 0)
        mpq_swap(result->low, result->high);
}

void interval_multiply(Interval *result, const Interval *a, const Interval *b) {
    INTERVAL(one);
    INTERVAL(other);
    interval_scale(&one, a, b->low);
    if (interval_is_exact(b)) {
        interval_set(result, &one);
        return;
    }
    interval_scale(&other, a, b->high);
    mpq_set(result->low, mpq_cmp(one.low, other.low) < 0 ? one.low : other.low);
    mpq_set(result->high, mpq_cmp(one.high, other.high) > 0 ? one.high : other.high);
}

bool interval_divide(Interval *result, const Interval *a, const Interval *divisor) {
    if (mpq_sgn(divisor->low) <= 0)
        return false;
    INTERVAL(inverse);
    mpq_inv(inverse.low, divisor->high);
    mpq_inv(inverse.high, divisor->low);
    interval_multiply(result, a, &inverse);
    return true;
}

void interval_add_scaled(Interval *sum, const Interval *a, mpq_srcptr factor) {
    INTERVAL(term);
    interval_scale(&term, a, factor);
    interval_add(sum, sum, &term);
}

void interval_add_multiple(Interval *sum, const Interval *a, int64_t factor) {
    RATIONAL(whole);
    mpq_set_i64(whole, factor, 1);
    interval_add_scaled(sum, a, whole);
}
