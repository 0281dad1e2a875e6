#include "sim/dice/tail.h"

#include <math.h>

#include "sim/dice/renewal.h"

/* Dusart's theorem holds from 89,693, which is below 2^17. */
enum { DUSART_BITS = 17 };

/* The sum of lemma C has a term for each target in a period, and its fraction grows with them. */
enum { MOST_SHARP_TARGETS = 200 };

static const double SECONDS_TO_SETTLE = 2, SECONDS_TO_MEASURE = 0.05;

bool tail_init(Tail *tail, const Walk *walk, const Progress *progress) {
    *tail = (Tail){.walk = walk, .decay = 1, .proved = true};
    if (walk->kind != WALK_ENDLESS && walk->kind != WALK_RESIDUE)
        return true;
    RATIONAL(bound);
    double cost = stream_cost(walk, 1, 128), sparseness = -rational_log2(walk->density);
    tail->settled = (uint64_t)(SECONDS_TO_SETTLE / cost);
    if (!renewal_bound(walk, &tail->settled, (int64_t)sparseness + 3, bound, progress))
        return false;
    RATIONAL(half);
    mpq_div_2exp(half, walk->density, 1);
    if (walk_is_geometric(walk))
        tail->proved = walk->proved_moments || !walk->finite_moments;
    else
        tail->proved = mpq_cmp(bound, half) <= 0 && walk->distant.spacing.proved;

    uint64_t distance = MAX((uint64_t)(SECONDS_TO_MEASURE / cost), tail->settled);
    if (distance > tail->settled &&
        !renewal_bound(walk, &distance, (int64_t)sparseness + 200, bound, progress))
        return false;
    tail->decay = fmax(-rational_log2(bound) - sparseness, 0.01) / (double)distance;
    return true;
}

/* P(shift + x) has no negative coefficient, so `count` more indices multiply it by at most
 * (1 + count / x)^degree. Gives a power of two that is at most the x of every y from 2^bits on, as
 * its exponent; or -1 if x may be 0. */
static int64_t least_index_bits(const Polynomial *polynomial, int64_t bits) {
    INTEGER(total);
    INTEGER(index);
    integer_set_power_of_two(total, bits);
    polynomial_index_above(polynomial, total, index);
    mpz_sub_u64(index, index, polynomial->shift + 1);
    return mpz_sgn(index) > 0 ? MIN(integer_bits(index) - 1, bits / polynomial->degree) : -1;
}

/* A factor such that every y from 2^bits on has a reachable target in (y, y × factor]. Returns
 * false if `bits` is too few. */
static bool bound_spacing(const Walk *walk, int64_t bits, mpq_ptr factor) {
    const Spacing *spacing = &walk->distant.spacing;
    uint64_t power = 1;
    mpq_set_u64(factor, spacing->count, 1);
    if (spacing->unit == SPACING_PRIMES) {
        /* Dusart: 1 + 1 / ln³ y. And ln 2 > 0.693. */
        mpq_set_u64(factor, 1, 1);
        rational_scale(factor, factor, 1000, 693 * bits);
        rational_power(factor, factor, 3);
        power = spacing->count;
    } else if (spacing->unit == SPACING_TERMS) {
        int64_t index_bits = least_index_bits(&spacing->terms->polynomial, bits);
        if (index_bits < 0)
            return false;
        mpq_div_2exp(factor, factor, gmp_count(index_bits));
        power = spacing->terms->polynomial.degree;
    } else {
        rational_scale(factor, factor, (int64_t)walk->stride, 1);
        mpq_div_2exp(factor, factor, gmp_count(bits));
    }
    rational_add_whole(factor, factor, 1);
    rational_power(factor, factor, power);
    return true;
}

/* Bounds E[total^moment] for a walk that has passed a cutoff below 2^bits. It picks targets beyond
 * 2^bits, each at least `tail->settled` past the last, which grow by at most a factor ρ and are
 * each passed with chance at most q. Raising `bits` brings ρ as near to 1 as is needed. */
static void bound_slow_growth(const Tail *tail, int64_t bits, int moment, mpq_ptr bound) {
    const Walk *walk = tail->walk;
    RATIONAL(miss);
    RATIONAL(growth);
    RATIONAL(spacing);
    RATIONAL(margin);
    mpq_div_2exp(miss, walk->density, 1);
    rational_complement(miss, miss);
    bits = MAX(bits, walk->distant.spacing.unit == SPACING_PRIMES ? DUSART_BITS : 4);
    for (bits = MAX(bits, walk->distant.spacing.bits);; bits++) {
        if (!bound_spacing(walk, bits, spacing))
            continue;
        mpq_set_u64(growth, (tail->settled + walk->longest) * walk->stride, 1);
        mpq_div_2exp(growth, growth, gmp_count(bits));
        rational_add_whole(growth, growth, 1);
        mpq_mul(growth, growth, spacing);
        rational_power(growth, growth, moment);
        mpq_mul(margin, miss, growth);
        rational_complement(margin, margin);
        if (mpq_get_d(margin) * walk_mean_step(walk) > 0.1)
            break;
    }
    mpq_div(bound, growth, margin);
    mpq_mul_2exp(bound, bound, gmp_count(bits * moment));
}

/* The targets of a sequence beyond a cutoff, each missed with a chance within `miss` whatever
 * happened before. */
typedef struct {
    uint64_t first;
    Interval miss;
} Trials;

/* The same bounds hold for missing each of the `margin` distances before a target. */
static bool find_trials(const Walk *walk, mpz_srcptr swept, int margin, int64_t bits,
                        Trials *trials, const Progress *progress) {
    INTEGER(cutoff);
    mpz_set_u64(cutoff, walk->distant.from);
    if (mpz_cmp(swept, cutoff) > 0)
        mpz_set(cutoff, swept);
    const Sequence *sequence = walk->sequence;
    INTEGER(gap);
    INTEGER(first_gap);
    trials->first = sequence_number_beyond(sequence, cutoff);
    sequence_least_gap(sequence, trials->first, gap);
    sequence_distance(sequence, trials->first, first_gap);
    mpz_sub(first_gap, first_gap, cutoff);
    mpz_sub_u64(gap, mpz_cmp(first_gap, gap) < 0 ? first_gap : gap, walk->longest + margin);
    uint64_t distance = integer_bits(gap) > 62 ? UINT64_MAX : (uint64_t)MAX(mpz_get_i64(gap), 0);
    RATIONAL(bound);
    mpq_set_u64(bound, 1, 1);
    if (distance && !renewal_bound(walk, &distance, bits, bound, progress))
        return false;
    rational_complement(trials->miss.high, walk->density);
    mpq_sub(trials->miss.low, trials->miss.high, bound);
    mpq_add(trials->miss.high, trials->miss.high, bound);
    if (mpq_sgn(trials->miss.low) < 0)
        mpq_set_u64(trials->miss.low, 0, 1);
    return true;
}

/* Bounds E[total^moment] by a geometric series over the periods, if that converges. */
static bool bound_fast_growth(const Walk *walk, const Trials *trials, int moment, mpq_ptr bound) {
    const Sequence *sequence = walk->sequence;
    RATIONAL(margin);
    RATIONAL(power);
    sequence_growth(sequence, trials->first, margin);
    rational_power(margin, margin, moment);
    rational_power(power, trials->miss.high, sequence->count);
    mpq_mul(margin, margin, power);
    rational_complement(margin, margin);
    if (mpq_sgn(margin) <= 0)
        return false;
    mpq_set_u64(bound, 0, 1);
    sequence_distance(sequence, trials->first + sequence->count - 1, mpq_numref(bound));
    rational_scale(bound, bound, (int64_t)walk->stride, 1);
    rational_add_whole(bound, bound, (int64_t)walk->start);
    rational_power(bound, bound, moment);
    rational_scale(bound, bound, (int64_t)sequence->count, 1);
    mpq_div(bound, bound, margin);
    return true;
}

/* With nothing proved, takes the chance of passing a total to fall as a power of it, and allows a
 * wide margin. */
static void estimate_fast_growth(const Walk *walk, mpz_srcptr total, int moment, mpq_ptr bound) {
    enum { MARGIN = 256 };
    double exponent = walk_tail_exponent(walk);
    mpq_set_z(bound, total);
    rational_add_whole(bound, bound, (int64_t)(walk->distant.from * walk->stride));
    rational_power(bound, bound, moment);
    rational_scale(bound, bound, (int64_t)(MARGIN * exponent / fmax(exponent - moment, 0.01)), 1);
}

/* Bounds E[distance^moment] for a walk that has passed the cutoff, as `given`. */
static bool bound_beyond(const Tail *tail, mpz_srcptr cutoff, const Trials *trials, int moment,
                         Interval *given) {
    const Walk *walk = tail->walk;
    mpq_set_u64(given->low, 0, 1);
    if (walk->kind == WALK_BARRIER) {
        mpq_set_z(given->high, walk->reach);
        rational_power(given->high, given->high, moment);
        return true;
    }
    if (walk_is_geometric(walk) && moment <= walk->proved_moments)
        return trials && bound_fast_growth(walk, trials, moment, given->high);
    INTEGER(total);
    mpz_mul_u64(total, cutoff, walk->stride);
    mpz_add_u64(total, total, walk->start);
    if (walk_is_geometric(walk))
        estimate_fast_growth(walk, total, moment, given->high);
    else
        bound_slow_growth(tail, integer_bits(total), moment, given->high);
    return true;
}

bool tail_is_sharp(const Tail *tail) {
    const Walk *walk = tail->walk;
    return walk->kind != WALK_ESCAPING && walk->distant.is_sequence &&
           walk->sequence->count <= MOST_SHARP_TARGETS;
}

static bool is_sharp_past(const Tail *tail, mpz_srcptr cutoff) {
    return tail_is_sharp(tail) && mpz_cmp_u64(cutoff, tail->walk->distant.from) >= 0;
}

/* A step f lands on a target with chance P(f) times that of visiting the distance f before it. */
bool tail_last_step(const Tail *tail, mpz_srcptr cutoff, int64_t bits, Interval *given,
                    const Progress *progress) {
    const Walk *walk = tail->walk;
    mpq_set_u64(given->low, walk->shortest, 1);
    mpq_set_u64(given->high, walk->longest, 1);
    if (!is_sharp_past(tail, cutoff))
        return true;
    Trials trials = {0};
    interval_init(&trials.miss);
    bool done = find_trials(walk, cutoff, walk->longest, bits, &trials, progress);
    INTERVAL(visit);
    INTERVAL(mean);
    rational_complement(visit.low, trials.miss.high);
    rational_complement(visit.high, trials.miss.low);
    interval_clear(&trials.miss);
    if (done && interval_divide(&mean, &visit, &visit)) {
        mpq_div(mean.low, mean.low, walk->density);
        mpq_div(mean.high, mean.high, walk->density);
        interval_narrow(given, mean.low, mean.high);
    }
    return done;
}

/* Wald's identity: the mean distance of the landing is the mean number of steps times the mean
 * step. The landing comes later the likelier each miss is. */
static bool complete_mean(const Tail *tail, const Partial *partial, const Trials *trials,
                          const Interval *going, Interval *mean) {
    const Walk *walk = tail->walk;
    INTERVAL(given);
    bool bounded = walk->finite_moments && bound_beyond(tail, partial->cutoff, trials, 1, &given);
    mpq_set_z(given.low, partial->cutoff);
    if (trials && bounded && is_sharp_past(tail, partial->cutoff) &&
        sequence_converges(walk->sequence, trials->miss.high, 1)) {
        sequence_mean_landing(walk->sequence, trials->first, trials->miss.low, given.low);
        RATIONAL(sharper);
        sequence_mean_landing(walk->sequence, trials->first, trials->miss.high, sharper);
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

bool tail_complete(const Tail *tail, const Partial *partial, int terms, int64_t bits,
                   Binomials *steps, bool *bounded, const Progress *progress) {
    const Walk *walk = tail->walk;
    INTERVAL(going);
    partial_going(partial, &going);
    Trials trials = {0};
    interval_init(&trials.miss);
    bool tried = walk->kind == WALK_ENDLESS && walk->distant.holds_sequence &&
                 ((terms == 1 && tail_is_sharp(tail)) || walk_is_geometric(walk));
    bool done = !tried || find_trials(walk, partial->cutoff, 0, bits, &trials, progress);
    mpq_set_u64(steps->terms[0].low, 1, 1);
    mpq_set_u64(steps->terms[0].high, 1, 1);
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
    bound_slow_growth(tail, (int64_t)total_bits + 1, moment, bound);
    return rational_log2(bound);
}
