#include "sim/dice/tail.h"

#include <math.h>

#include "sim/dice/renewal.h"

/* Dusart's theorem holds from 89,693, which is below 2^17. */
enum { DUSART_BITS = 17 };

static const double SECONDS_TO_SETTLE = 2, SECONDS_TO_MEASURE = 0.05;

bool tail_init(Tail *tail, const Walk *walk, const Progress *progress) {
    *tail = (Tail){.walk = walk, .decay = 1, .proved = true};
    if (walk->kind != WALK_ENDLESS && walk->kind != WALK_RESIDUE)
        return true;
    RATIONAL(bound);
    double cost = stream_cost(walk, 1, 128), sparseness = -rational_log2(walk->density);
    tail->settled = (uint64_t)(SECONDS_TO_SETTLE / cost);
    if (!renewal_bound(walk, &tail->settled, (long)sparseness + 3, bound, progress))
        return false;
    RATIONAL(half);
    mpq_div_2exp(half, walk->density, 1);
    bool in_progression = walk->target.kind == TARGET_PRIMES && walk->stride > 2;
    tail->proved = walk_is_geometric(walk) || (mpq_cmp(bound, half) <= 0 && !in_progression);

    uint64_t distance = MAX((uint64_t)(SECONDS_TO_MEASURE / cost), tail->settled);
    if (distance > tail->settled &&
        !renewal_bound(walk, &distance, (long)sparseness + 200, bound, progress))
        return false;
    tail->decay = fmax(-rational_log2(bound) - sparseness, 0.01) / (double)distance;
    return true;
}

/* A factor such that every y from 2^bits on has a reachable target in (y, y × factor]. */
static void bound_spacing(const Walk *walk, long bits, mpq_ptr factor) {
    int degree = 1;
    mpq_set_ui(factor, 1, 1);
    if (walk->target.kind == TARGET_PRIMES) {
        /* Dusart: 1 + 1 / ln³ y. And ln 2 > 0.693. */
        rational_scale(factor, factor, 1000, 693 * bits);
        rational_power(factor, factor, 3);
    } else if (target_is_sequence(&walk->target)) {
        /* The index of y is at least its root, and a period holds a reachable target. */
        degree = sequence_degree(&walk->sequence);
        mpq_set_ui(factor, walk->sequence.period, 1);
        mpq_div_2exp(factor, factor, bits / degree);
    } else {
        /* Some prime up to 11 does not divide the stride, so it divides one of any 11 reachable
         * totals in a row. */
        uint64_t strides = walk->target.kind == TARGET_RESIDUE ? walk->target.number : 11;
        mpq_set_ui(factor, strides * walk->stride, 1);
        mpq_div_2exp(factor, factor, bits);
    }
    rational_add_whole(factor, factor, 1);
    rational_power(factor, factor, degree);
}

/* Bounds E[total^moment] for a walk that has passed a cutoff below 2^bits. It picks targets beyond
 * 2^bits, each at least `tail->settled` past the last, which grow by at most a factor ρ and are
 * each passed with chance at most q. Raising `bits` brings ρ as near to 1 as is needed. */
static void bound_slow_growth(const Tail *tail, long bits, int moment, mpq_ptr bound) {
    const Walk *walk = tail->walk;
    RATIONAL(miss);
    RATIONAL(growth);
    RATIONAL(spacing);
    RATIONAL(margin);
    mpq_div_2exp(miss, walk->density, 1);
    rational_complement(miss, miss);
    for (bits = MAX(bits, walk->target.kind == TARGET_PRIMES ? DUSART_BITS : 4);; bits++) {
        mpq_set_ui(growth, (tail->settled + walk->longest) * walk->stride, 1);
        mpq_div_2exp(growth, growth, bits);
        rational_add_whole(growth, growth, 1);
        bound_spacing(walk, bits, spacing);
        mpq_mul(growth, growth, spacing);
        rational_power(growth, growth, moment);
        mpq_mul(margin, miss, growth);
        rational_complement(margin, margin);
        if (mpq_get_d(margin) * walk_mean_step(walk) > 0.1)
            break;
    }
    mpq_div(bound, growth, margin);
    mpq_mul_2exp(bound, bound, bits * moment);
}

/* The targets of a sequence beyond a cutoff, each missed with a chance within `miss` whatever
 * happened before. */
typedef struct {
    uint64_t first;
    Interval miss;
} Trials;

static bool find_trials(const Walk *walk, mpz_srcptr cutoff, long bits, Trials *trials,
                        const Progress *progress) {
    const Sequence *sequence = &walk->sequence;
    INTEGER(gap);
    INTEGER(first_gap);
    trials->first = sequence_number_beyond(sequence, cutoff);
    sequence_least_gap(sequence, trials->first, gap);
    sequence_distance(sequence, trials->first, first_gap);
    mpz_sub(first_gap, first_gap, cutoff);
    mpz_sub_ui(gap, mpz_cmp(first_gap, gap) < 0 ? first_gap : gap, walk->longest);
    uint64_t distance = integer_bits(gap) > 62 ? UINT64_MAX : (uint64_t)MAX(mpz_get_si(gap), 0);
    RATIONAL(bound);
    mpq_set_ui(bound, 1, 1);
    if (distance && !renewal_bound(walk, &distance, bits, bound, progress))
        return false;
    rational_complement(trials->miss.high, walk->density);
    mpq_sub(trials->miss.low, trials->miss.high, bound);
    mpq_add(trials->miss.high, trials->miss.high, bound);
    if (mpq_sgn(trials->miss.low) < 0)
        mpq_set_ui(trials->miss.low, 0, 1);
    return true;
}

/* Bounds E[total^moment] by a geometric series over the periods, if that converges. */
static bool bound_fast_growth(const Walk *walk, const Trials *trials, int moment, mpq_ptr bound) {
    const Sequence *sequence = &walk->sequence;
    RATIONAL(margin);
    RATIONAL(power);
    sequence_growth(sequence, trials->first, margin);
    rational_power(margin, margin, moment);
    rational_power(power, trials->miss.high, sequence->count);
    mpq_mul(margin, margin, power);
    rational_complement(margin, margin);
    if (mpq_sgn(margin) <= 0)
        return false;
    mpq_set_ui(bound, 0, 1);
    sequence_distance(sequence, trials->first + sequence->count - 1, mpq_numref(bound));
    rational_scale(bound, bound, (long)walk->stride, 1);
    rational_add_whole(bound, bound, (long)walk->start);
    rational_power(bound, bound, moment);
    rational_scale(bound, bound, (long)sequence->count, 1);
    mpq_div(bound, bound, margin);
    return true;
}

/* Bounds E[distance^moment] for a walk that has passed the cutoff, as `given`. */
static bool bound_beyond(const Tail *tail, mpz_srcptr cutoff, const Trials *trials, int moment,
                         Interval *given) {
    const Walk *walk = tail->walk;
    mpq_set_ui(given->low, 0, 1);
    if (walk->kind == WALK_BARRIER) {
        mpq_set_z(given->high, walk->reach);
        rational_power(given->high, given->high, moment);
        return true;
    }
    if (walk_is_geometric(walk))
        return trials && bound_fast_growth(walk, trials, moment, given->high);
    INTEGER(total);
    mpz_mul_ui(total, cutoff, walk->stride);
    mpz_add_ui(total, total, walk->start);
    bound_slow_growth(tail, integer_bits(total), moment, given->high);
    return true;
}

/* Wald's identity: the mean distance of the landing is the mean number of steps times the mean
 * step. The landing comes later the likelier each miss is. */
static bool complete_mean(const Tail *tail, const Partial *partial, const Trials *trials,
                          const Interval *going, Interval *mean) {
    const Walk *walk = tail->walk;
    INTERVAL(given);
    bool bounded = walk->finite_moments && bound_beyond(tail, partial->cutoff, trials, 1, &given);
    mpq_set_z(given.low, partial->cutoff);
    if (trials && bounded && sequence_converges(&walk->sequence, trials->miss.high, 1)) {
        sequence_mean_landing(&walk->sequence, trials->first, trials->miss.low, given.low);
        RATIONAL(sharper);
        sequence_mean_landing(&walk->sequence, trials->first, trials->miss.high, sharper);
        if (mpq_cmp(sharper, given.high) < 0)
            mpq_set(given.high, sharper);
    }
    if (!bounded)
        mpq_set(given.high, given.low);
    interval_multiply(mean, &given, going);
    interval_add(mean, mean, &partial->landing);
    interval_scale(mean, mean, walk->density);
    return bounded;
}

bool tail_complete(const Tail *tail, const Partial *partial, int terms, long bits, Binomials *steps,
                   bool *bounded, const Progress *progress) {
    const Walk *walk = tail->walk;
    INTERVAL(going);
    rational_complement(going.low, partial->steps.terms[0].high);
    rational_complement(going.high, partial->steps.terms[0].low);
    if (mpq_sgn(going.low) < 0)
        mpq_set_ui(going.low, 0, 1);
    Trials trials = {0};
    interval_init(&trials.miss);
    bool tried = walk->kind == WALK_ENDLESS && target_is_sequence(&walk->target) &&
                 (terms == 1 || walk_is_geometric(walk));
    bool done = !tried || find_trials(walk, partial->cutoff, bits, &trials, progress);
    mpq_set_ui(steps->terms[0].low, 1, 1);
    mpq_set_ui(steps->terms[0].high, 1, 1);
    *bounded = true;
    if (done && terms == 1)
        *bounded = complete_mean(tail, partial, tried ? &trials : NULL, &going, &steps->terms[1]);
    /* No game has more steps than its distance, so C(steps, j) is at most distance^j. */
    for (int j = 1; done && j < terms; j++) {
        INTERVAL(given);
        *bounded &= bound_beyond(tail, partial->cutoff, &trials, j, &given);
        interval_multiply(&given, &given, &going);
        interval_add(&steps->terms[j], &partial->steps.terms[j], &given);
    }
    interval_clear(&trials.miss);
    return done;
}

double tail_weight(const Tail *tail, double cutoff_bits, int moment) {
    const Walk *walk = tail->walk;
    double total_bits =
        fmax(cutoff_bits + log2((double)walk->stride), log2((double)walk->start + 1));
    if (walk->kind == WALK_BARRIER || walk_is_geometric(walk))
        return moment * (total_bits + 1) + 8;
    RATIONAL(bound);
    bound_slow_growth(tail, (long)total_bits + 1, moment, bound);
    return rational_log2(bound);
}
