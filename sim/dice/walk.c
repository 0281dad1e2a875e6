#include "sim/dice/walk.h"

#include <math.h>

#include "sim/base/memory.h"
#include "sim/base/number.h"
#include "sim/dice/cursor.h"
#include "sim/dice/options.h"

/* A barrier is a stretch of targets that no game can get past. Among primes and composites one is
 * sought only this far, since all moments are finite with or without it. */
enum { BARRIER_SEARCH = 12000, LONGEST_BARRIER_SEARCH = 1000000, FARTHEST_LAST_TARGET = 10000000 };

uint64_t walk_total(const Walk *walk, uint64_t distance) {
    return walk->start + walk->stride * distance;
}

double walk_mean_step(const Walk *walk) {
    return 1 / mpq_get_d(walk->density);
}

static void measure_steps(Walk *walk) {
    const Die *die = &walk->die;
    for (int face = 1; face <= die->largest; face++)
        if (die_has_face(die, face))
            walk->stride = number_gcd(walk->stride, face);
    walk->longest = die->largest / (int)MAX(walk->stride, 1);
    walk->weights = integers_new(walk->longest + 1);
    INTEGER(common);
    INTEGER(moment);
    for (int face = 1; face <= die->largest; face++)
        mpz_gcd(common, common, &die->weights[face]);
    for (int step = walk->longest; step > 0; step--) {
        mpz_divexact(&walk->weights[step], &die->weights[step * walk->stride], common);
        mpz_add(walk->weight, walk->weight, &walk->weights[step]);
        mpz_addmul_u64(moment, &walk->weights[step], step);
        if (mpz_sgn(&walk->weights[step]))
            walk->shortest = step;
    }
    rational_set_ratio(walk->density, walk->weight, moment);
    kernel_init(&walk->kernel, walk->weights, walk->longest + 1);
    mpz_ptr lengths = integers_new(walk->longest + 1);
    for (int step = 1; step <= walk->longest; step++)
        mpz_mul_u64(&lengths[step], &walk->weights[step], step);
    kernel_init(&walk->lengths, lengths, walk->longest + 1);
    integers_free(lengths, walk->longest + 1);
}

/* Sets `reach` to the first target, or to the last of finitely many. It stays 0 if there is none.
 */
static void reach_target(Walk *walk, bool first) {
    enum { ANY_DISTANCE_BITS = 1 << 20 };
    if (walk->distant.lone_power) {
        target_term(&walk->target, walk->distant.lone_power, walk->reach);
        mpz_sub_u64(walk->reach, walk->reach, walk->start);
        mpz_divexact_u64(walk->reach, walk->reach, walk->stride);
        return;
    }
    INTEGER(limit);
    integer_set_power_of_two(limit, ANY_DISTANCE_BITS);
    TargetCursor cursor;
    cursor_init(&cursor, &walk->distant, walk->reach);
    while (cursor_next(&cursor, limit)) {
        mpz_set(walk->reach, cursor.distance);
        if (first)
            break;
    }
    cursor_clear(&cursor);
}

/* Once the targets are further apart than the longest step, at most one of two different steps
 * lands on one, so a game that gets that far can go on for ever. The gaps of a geometric set are
 * that long within BARRIER_SEARCH. */
static uint64_t end_of_close_targets(const Walk *walk) {
    if (!walk->distant.is_sequence || !sequence_degree(walk->sequence))
        return BARRIER_SEARCH;
    INTEGER(value);
    uint64_t number = 0;
    for (;; number += walk->sequence->count) {
        sequence_least_gap(walk->sequence, number, value);
        if (mpz_cmp_u64(value, walk->longest) > 0)
            break;
    }
    if (number == 0)
        return 0;
    sequence_distance(walk->sequence, number, value);
    return mpz_cmp_u64(value, LONGEST_BARRIER_SEARCH) < 0 ? mpz_get_u64(value)
                                                          : LONGEST_BARRIER_SEARCH;
}

/* Follows the distances at which the game can be still going, up to a step past `end`. */
static bool find_barrier(Walk *walk, Sieve *sieve, uint64_t end) {
    uint64_t longest = walk->longest, last_open = 0;
    bool *open = memory_new(end + longest + 1, sizeof *open);
    open[0] = true;
    for (uint64_t at = 1; at <= MIN(end, last_open) + longest; at++) {
        if (sieve_has(sieve, walk_total(walk, at)))
            continue;
        for (uint64_t step = walk->shortest; step <= MIN(longest, at) && !open[at]; step++)
            open[at] = open[at - step] && mpz_sgn(&walk->weights[step]);
        if (open[at])
            last_open = at;
    }
    free(open);
    if (last_open > end)
        return false;
    mpz_set_u64(walk->reach, last_open + longest);
    return true;
}

static WalkKind classify(Walk *walk, Sieve *sieve) {
    const Distant *distant = &walk->distant;
    if (walk->target.kind == TARGET_ALL_FACES)
        return WALK_COLLECTOR;
    bool finite = distant->kind == DISTANT_NONE;
    if (finite || walk->longest == 1)
        reach_target(walk, walk->longest == 1);
    if (finite && mpz_sgn(walk->reach) == 0)
        return WALK_ESCAPING;
    if (walk->longest == 1)
        return WALK_STEADY;
    if (walk->target.kind == TARGET_RESIDUE)
        return WALK_RESIDUE;
    if (finite) /* one target is never a barrier */
        return !distant->lone_power && find_barrier(walk, sieve, mpz_get_u64(walk->reach))
                   ? WALK_BARRIER
                   : WALK_ESCAPING;
    if (find_barrier(walk, sieve, MAX(end_of_close_targets(walk), distant->from + walk->longest)))
        return WALK_BARRIER;
    bool repeats = walk_has_cycle(walk) && !distant->from &&
                   (walk->starts_on_target == distant->classes[0] || !die_has_face(&walk->die, 0));
    return repeats ? WALK_RESIDUE : WALK_ENDLESS;
}

bool walk_has_cycle(const Walk *walk) {
    return walk->distant.kind == DISTANT_PERIODIC && walk->distant.period <= LARGEST_MODULUS;
}

bool walk_is_geometric(const Walk *walk) {
    return walk->kind == WALK_ENDLESS && walk->sequence && sequence_degree(walk->sequence) == 0;
}

double walk_tail_exponent(const Walk *walk) {
    return -log2(1 - mpq_get_d(walk->density)) * walk->distant.abundance /
           sequence_growth_bits(walk->sequence);
}

static bool sequence_has_moment(const Walk *walk, int moment, int players) {
    RATIONAL(miss);
    rational_complement(miss, walk->density);
    rational_power(miss, miss, players);
    return sequence_converges(walk->sequence, miss, moment);
}

/* More targets only stop a game sooner, and fewer only later. */
static bool proves_finite(const Walk *walk, int moment, int players) {
    if (!walk_is_geometric(walk))
        return walk->kind != WALK_ESCAPING;
    return walk->distant.holds_sequence && sequence_has_moment(walk, moment, players);
}

bool walk_proves_infinite(const Walk *walk, int moment, int players) {
    if (!walk_is_geometric(walk))
        return walk->kind == WALK_ESCAPING;
    return walk->distant.sequence_count == 1 && !sequence_has_moment(walk, moment, players);
}

bool walk_has_moment(const Walk *walk, int moment, int players) {
    /* The abundance is measured only so closely. */
    static const double MARGIN = 1.02;
    return proves_finite(walk, moment, players) ||
           (!walk_proves_infinite(walk, moment, players) &&
            walk_tail_exponent(walk) * players > MARGIN * moment);
}

static bool analyse(Walk *walk, Error *error) {
    if (!distant_init(&walk->distant, &walk->target, walk->start, walk->stride, error))
        return false;
    if (walk->distant.kind == DISTANT_SEQUENCES)
        walk->sequence = walk->distant.sequences;
    Sieve sieve = {.target = &walk->target};
    walk->starts_on_target = sieve_has(&sieve, walk->start);
    walk->kind = classify(walk, &sieve);
    sieve_clear(&sieve);
    for (int moment = 1; moment <= HIGHEST_MOMENT && walk_has_moment(walk, moment, 1); moment++) {
        walk->finite_moments++;
        walk->proved_moments += proves_finite(walk, moment, 1);
    }
    return walk->kind != WALK_ESCAPING || mpz_cmp_u64(walk->reach, FARTHEST_LAST_TARGET) <= 0 ||
           error_set(error, STATUS_PAST_LIMIT,
                     "the only target that this die can reach is over %s steps away",
                     phrase_count(FARTHEST_LAST_TARGET).text);
}

Walk *walk_new(const char *die, const char *target, uint64_t start, Error *error) {
    Walk *walk = memory_new(1, sizeof *walk);
    bool has_die = die_read(&walk->die, die, error);
    if (!has_die || !target_read(&walk->target, target, error)) {
        error_blame(error, has_die ? &OPTION_TARGET : &OPTION_DIE);
        if (has_die)
            die_clear(&walk->die);
        free(walk);
        return NULL;
    }
    walk->start = start;
    mpz_inits(walk->weight, walk->reach, NULL);
    mpq_init(walk->density);
    measure_steps(walk);
    if (analyse(walk, error))
        return walk;
    error_blame(error, &OPTION_TARGET);
    walk_free(walk);
    return NULL;
}

void walk_free(Walk *walk) {
    if (!walk)
        return;
    distant_clear(&walk->distant);
    kernel_clear(&walk->lengths);
    kernel_clear(&walk->kernel);
    integers_free(walk->weights, walk->longest + 1);
    mpz_clears(walk->weight, walk->reach, NULL);
    mpq_clear(walk->density);
    target_clear(&walk->target);
    die_clear(&walk->die);
    free(walk);
}

/* With z the chance of a zero, a step takes a geometric number of rolls, whose series is
 * 1 + t / (1 - z - z t). If the start is a target, a zero on the first roll ends the game. */
void walk_count_rolls(const Walk *walk, Binomials *binomials) {
    if (!die_has_face(&walk->die, 0))
        return;
    RATIONAL(zero);
    rational_set_ratio(zero, &walk->die.weights[0], walk->die.total);
    SERIES(moving);
    SERIES(step);
    SERIES(factor);
    rational_complement(moving.terms[0], zero);
    mpq_neg(moving.terms[1], zero);
    series_invert(&step, &moving);
    series_set_line(&factor, 0, 1);
    series_multiply(&step, &step, &factor);
    series_set_line(&factor, 1, 0);
    BINOMIALS(rolls);
    if (walk->starts_on_target) {
        series_multiply(&factor, &factor, &moving);
        interval_set_exact(&rolls.terms[0], zero);
        interval_set_exact(&rolls.terms[1], zero);
    }
    for (int i = 0; i < SERIES_TERMS; i++) {
        for (int j = i; j < SERIES_TERMS; j++)
            interval_add_scaled(&rolls.terms[j], &binomials->terms[i], factor.terms[j]);
        series_multiply(&factor, &factor, &step);
    }
    for (int j = 0; j < SERIES_TERMS; j++)
        interval_set(&binomials->terms[j], &rolls.terms[j]);
}
