#include "sim/dice/sequence.h"

#include <math.h>

#include "sim/base/memory.h"
#include "sim/base/number.h"

enum { LONGEST_PERIOD = 20000 };

int sequence_degree(const Sequence *sequence) {
    return sequence->target->polynomial.degree;
}

double sequence_growth_bits(const Sequence *sequence) {
    const Target *target = sequence->target;
    double factor = target->kind == TARGET_POWERS ? target->number : (1 + sqrt(5)) / 2;
    return log2(factor) * (double)sequence->period / (double)sequence->count;
}

static uint64_t pisano_period(uint64_t modulus, uint64_t longest) {
    uint64_t term = 0, next = 1 % modulus;
    for (uint64_t period = 1; period <= longest; period++) {
        uint64_t sum = (term + next) % modulus;
        term = next;
        next = sum;
        if (term == 0 && next == 1 % modulus)
            return period;
    }
    return 0;
}

/* A modulus is below 2^32, so its factors in common with the base divide the 32nd power. */
static uint64_t powers_period(const Target *target, uint64_t modulus, uint64_t longest) {
    uint64_t first = term_remainder(target, PERIODIC_FROM, modulus), remainder = first;
    for (uint64_t period = 1; period <= longest; period++)
        if ((remainder = remainder * target->number % modulus) == first)
            return period;
    return 0;
}

uint64_t terms_period(const Target *target, uint64_t modulus, uint64_t longest) {
    if (target->polynomial.degree)
        return polynomial_period(&target->polynomial, modulus, longest);
    return target->kind == TARGET_POWERS ? powers_period(target, modulus, longest)
                                         : pisano_period(modulus, longest);
}

/* By doubling: F(2n) = F(n) (2 F(n + 1) - F(n)), and F(2n + 1) = F(n)² + F(n + 1)². */
static uint64_t fibonacci_remainder(uint64_t n, uint64_t modulus) {
    uint64_t term = 0, next = 1;
    for (int bit = 63 - __builtin_clzll(n); bit >= 0; bit--) {
        uint64_t even = term * ((2 * next + modulus - term) % modulus) % modulus;
        uint64_t odd = (term * term % modulus + next * next % modulus) % modulus;
        term = n >> bit & 1 ? odd : even;
        next = n >> bit & 1 ? (even + odd) % modulus : odd;
    }
    return term;
}

uint64_t term_remainder(const Target *target, uint64_t index, uint64_t modulus) {
    if (target->kind == TARGET_FIBONACCI)
        return fibonacci_remainder(index + 1, modulus);
    INTEGER(term);
    INTEGER(divisor);
    if (target->kind == TARGET_POWERS) {
        mpz_set_u64(term, target->number);
        mpz_set_u64(divisor, modulus);
        mpz_powm(term, term, MPZ_OF(index - 1), divisor);
    } else {
        target_term(target, index, term);
    }
    return mpz_fdiv_u64(term, modulus);
}

static bool is_reachable(const Sequence *sequence, uint64_t index, DistanceClasses classes) {
    uint64_t modulus = sequence->stride * classes.period;
    uint64_t past =
        (term_remainder(sequence->target, index, modulus) + modulus - sequence->start % modulus) %
        modulus;
    return past % sequence->stride == 0 && classes.wanted[past / sequence->stride];
}

bool sequence_init(Sequence *sequence, const Target *target, uint64_t start, uint64_t stride,
                   DistanceClasses classes) {
    uint64_t modulus = stride * classes.period;
    uint64_t period = terms_period(target, modulus, LONGEST_PERIOD);
    *sequence = (Sequence){target, start, stride, period};
    if (!period)
        return false;
    sequence->indices = memory_new(period, sizeof *sequence->indices);
    INTEGER(total);
    mpz_set_u64(total, start);
    uint64_t first = target_index_above(target, total);
    for (;
         term_remainder(target, first, modulus) != term_remainder(target, first + period, modulus);
         first++)
        if (is_reachable(sequence, first, classes))
            sequence->stray = first;
    for (uint64_t index = first; index < first + period; index++)
        if (is_reachable(sequence, index, classes))
            sequence->indices[sequence->count++] = index;
    return true;
}

void sequence_clear(Sequence *sequence) {
    free(sequence->indices);
}

static uint64_t index_of(const Sequence *sequence, uint64_t number) {
    return sequence->indices[number % sequence->count] +
           number / sequence->count * sequence->period;
}

void sequence_distance(const Sequence *sequence, uint64_t number, mpz_ptr distance) {
    target_term(sequence->target, index_of(sequence, number), distance);
    mpz_sub_u64(distance, distance, sequence->start);
    mpz_divexact_u64(distance, distance, sequence->stride);
}

uint64_t sequence_number_beyond(const Sequence *sequence, mpz_srcptr distance) {
    INTEGER(total);
    mpz_mul_u64(total, distance, sequence->stride);
    mpz_add_u64(total, total, sequence->start);
    uint64_t index = target_index_above(sequence->target, total), number = 0;
    if (index > sequence->indices[0])
        number = (index - sequence->indices[0]) / sequence->period * sequence->count;
    while (index_of(sequence, number) < index)
        number++;
    return number;
}

/* Every set here is convex, so no gap is smaller than the one a period before it. */
void sequence_least_gap(const Sequence *sequence, uint64_t number, mpz_ptr gap) {
    INTEGER(here);
    INTEGER(next);
    for (size_t i = 0; i < sequence->count; i++) {
        sequence_distance(sequence, number + i, here);
        sequence_distance(sequence, number + i + 1, next);
        mpz_sub(next, next, here);
        if (i == 0 || mpz_cmp(next, gap) < 0)
            mpz_set(gap, next);
    }
}

/* The ratios are equal for powers, and alternate about their limit as they converge for Fibonacci
 * numbers, so the greatest is one of the first two. */
void sequence_growth(const Sequence *sequence, uint64_t number, mpq_ptr growth) {
    RATIONAL(ratio);
    mpq_set_u64(growth, 1, 1);
    for (uint64_t i = 0, index = index_of(sequence, number); i < 2; i++) {
        target_term(sequence->target, index + i + sequence->period, mpq_numref(ratio));
        target_term(sequence->target, index + i, mpq_denref(ratio));
        mpq_canonicalize(ratio);
        if (mpq_cmp(ratio, growth) > 0)
            mpq_set(growth, ratio);
    }
}

bool sequence_converges(const Sequence *sequence, mpq_srcptr miss, int power) {
    if (sequence_degree(sequence) || mpq_sgn(miss) == 0)
        return mpq_cmp_z(miss, MPZ_OF(1)) < 0;
    uint64_t exponent = sequence->period * power;
    RATIONAL(allowed);
    RATIONAL(term);
    mpq_inv(allowed, miss);
    rational_power(allowed, allowed, sequence->count);
    if (sequence->target->kind == TARGET_POWERS) {
        integer_set_power(mpq_numref(term), sequence->target->number, exponent);
        return mpq_cmp(term, allowed) < 0;
    }
    /* The golden ratio to the power n is (L(n) + F(n) √5) / 2. */
    integer_set_lucas(mpq_numref(term), exponent);
    mpq_mul_2exp(allowed, allowed, 1);
    mpq_sub(allowed, allowed, term);
    if (mpq_sgn(allowed) <= 0)
        return false;
    integer_set_fibonacci(mpq_numref(term), exponent);
    mpq_mul(term, term, term);
    rational_scale(term, term, 5, 1);
    mpq_mul(allowed, allowed, allowed);
    return mpq_cmp(term, allowed) < 0;
}

enum { LONGEST_RECURRENCE = HIGHEST_DEGREE + 2 };

/* Totals a period apart obey the sum of recurrence[i] × total(n - i) = 0. Returns its order. */
static int find_recurrence(const Sequence *sequence, mpq_ptr recurrence) {
    int degree = sequence_degree(sequence);
    mpq_set_u64(&recurrence[0], 1, 1);
    if (degree) {
        for (int i = 1; i <= degree + 1; i++)
            rational_scale(&recurrence[i], &recurrence[i - 1], i - degree - 2, i);
        return degree + 1;
    }
    bool powers = sequence->target->kind == TARGET_POWERS;
    if (powers)
        integer_set_power(mpq_numref(&recurrence[1]), sequence->target->number, sequence->period);
    else
        integer_set_lucas(mpq_numref(&recurrence[1]), sequence->period);
    mpq_neg(&recurrence[1], &recurrence[1]);
    mpq_set_i64(&recurrence[2], sequence->period % 2 ? -1 : 1, 1);
    return powers ? 1 : 2;
}

/* The generating function of the totals is a ratio of polynomials, found from the recurrence. */
void sequence_mean_landing(const Sequence *sequence, uint64_t number, mpq_srcptr miss,
                           mpq_ptr mean) {
    mpq_ptr recurrence = rationals_new(LONGEST_RECURRENCE);
    size_t order = find_recurrence(sequence, recurrence), count = sequence->count;
    RATIONAL(total);
    mpq_set_u64(mean, 0, 1);
    for (size_t n = order * count; n-- > 0;) {
        mpq_mul(mean, mean, miss);
        for (size_t i = 0; i * count <= n; i++) {
            target_term(sequence->target, index_of(sequence, number + n - i * count),
                        mpq_numref(total));
            rational_add_product(mean, &recurrence[i], total);
        }
    }
    RATIONAL(denominator);
    RATIONAL(factor);
    rational_power(factor, miss, count);
    for (size_t i = order + 1; i-- > 0;) {
        mpq_mul(denominator, denominator, factor);
        mpq_add(denominator, denominator, &recurrence[i]);
    }
    mpq_div(mean, mean, denominator);
    rational_complement(factor, miss);
    mpq_mul(mean, mean, factor);
    rational_add_whole(mean, mean, -(int64_t)sequence->start);
    rational_scale(mean, mean, 1, sequence->stride);
    rationals_free(recurrence, LONGEST_RECURRENCE);
}
