#include "sim/dice/sequence.h"

#include "sim/base/memory.h"

int sequence_degree(const Sequence *sequence) {
    TargetKind kind = sequence->target->kind;
    if (kind == TARGET_FIBONACCI || kind == TARGET_POWERS)
        return 0;
    return kind == TARGET_CUBES ? 3 : 2;
}

static uint64_t pisano_period(uint64_t modulus) {
    uint64_t period = 0, term = 0, next = 1 % modulus;
    do {
        uint64_t sum = (term + next) % modulus;
        term = next;
        next = sum;
        period++;
    } while (term != 0 || next != 1 % modulus);
    return period;
}

/* The residue of a power fixes that of the next, so a residue comes once, or at equal intervals
 * for ever. Either way it first comes, and then returns, within `stride` terms. */
static void find_powers(Sequence *sequence, uint64_t first) {
    uint64_t stride = sequence->stride, base = sequence->target->number, residue = 1 % stride;
    for (uint64_t index = 1; index <= first + 2 * stride && !sequence->period; index++) {
        if (index >= first && residue == sequence->start % stride) {
            if (sequence->count)
                sequence->period = index - sequence->indices[0];
            else
                sequence->indices[sequence->count++] = index;
        }
        residue = residue * base % stride;
    }
}

void sequence_init(Sequence *sequence, const Target *target, uint64_t start, uint64_t stride) {
    *sequence = (Sequence){target, start, stride};
    uint64_t period = target->kind == TARGET_FIBONACCI ? pisano_period(stride) : stride;
    if (target->kind == TARGET_TRIANGULAR && stride % 2 == 0)
        period *= 2;
    sequence->indices = memory_new(period, sizeof *sequence->indices);
    INTEGER(term);
    mpz_set_ui(term, start);
    uint64_t first = target_index_above(target, term);
    if (target->kind == TARGET_POWERS) {
        find_powers(sequence, first);
        return;
    }
    for (uint64_t index = first; index < first + period; index++) {
        target_term(target, index, term);
        if (mpz_congruent_ui_p(term, start, stride))
            sequence->indices[sequence->count++] = index;
    }
    sequence->period = sequence->count ? period : 0;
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
    mpz_sub_ui(distance, distance, sequence->start);
    mpz_divexact_ui(distance, distance, sequence->stride);
}

uint64_t sequence_number_beyond(const Sequence *sequence, mpz_srcptr distance) {
    INTEGER(total);
    mpz_mul_ui(total, distance, sequence->stride);
    mpz_add_ui(total, total, sequence->start);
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

/* The ratios fall for a polynomial, and alternate about their limit as they converge for Fibonacci
 * numbers, so the greatest is one of the first two. */
void sequence_growth(const Sequence *sequence, uint64_t number, mpq_ptr growth) {
    RATIONAL(ratio);
    mpq_set_ui(growth, 1, 1);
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
        return mpq_cmp_ui(miss, 1, 1) < 0;
    uint64_t exponent = sequence->period * power;
    RATIONAL(allowed);
    RATIONAL(term);
    mpq_inv(allowed, miss);
    rational_power(allowed, allowed, sequence->count);
    if (sequence->target->kind == TARGET_POWERS) {
        mpz_ui_pow_ui(mpq_numref(term), sequence->target->number, exponent);
        return mpq_cmp(term, allowed) < 0;
    }
    /* The golden ratio to the power n is (L(n) + F(n) √5) / 2. */
    mpz_lucnum_ui(mpq_numref(term), exponent);
    mpq_mul_2exp(allowed, allowed, 1);
    mpq_sub(allowed, allowed, term);
    if (mpq_sgn(allowed) <= 0)
        return false;
    mpz_fib_ui(mpq_numref(term), exponent);
    mpq_mul(term, term, term);
    rational_scale(term, term, 5, 1);
    mpq_mul(allowed, allowed, allowed);
    return mpq_cmp(term, allowed) < 0;
}

enum { LONGEST_RECURRENCE = 5 };

/* Totals a period apart obey the sum of recurrence[i] × total(n - i) = 0. Returns its order. */
static int find_recurrence(const Sequence *sequence, mpq_ptr recurrence) {
    int degree = sequence_degree(sequence);
    mpq_set_ui(&recurrence[0], 1, 1);
    if (degree) {
        for (int i = 1; i <= degree + 1; i++)
            rational_scale(&recurrence[i], &recurrence[i - 1], i - degree - 2, i);
        return degree + 1;
    }
    bool powers = sequence->target->kind == TARGET_POWERS;
    if (powers)
        mpz_ui_pow_ui(mpq_numref(&recurrence[1]), sequence->target->number, sequence->period);
    else
        mpz_lucnum_ui(mpq_numref(&recurrence[1]), sequence->period);
    mpq_neg(&recurrence[1], &recurrence[1]);
    mpq_set_si(&recurrence[2], sequence->period % 2 ? -1 : 1, 1);
    return powers ? 1 : 2;
}

/* The generating function of the totals is a ratio of polynomials, found from the recurrence. */
void sequence_mean_landing(const Sequence *sequence, uint64_t number, mpq_srcptr miss,
                           mpq_ptr mean) {
    mpq_ptr recurrence = rationals_new(LONGEST_RECURRENCE);
    size_t order = find_recurrence(sequence, recurrence), count = sequence->count;
    RATIONAL(total);
    mpq_set_ui(mean, 0, 1);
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
    rational_add_whole(mean, mean, -(long)sequence->start);
    rational_scale(mean, mean, 1, sequence->stride);
    rationals_free(recurrence, LONGEST_RECURRENCE);
}
