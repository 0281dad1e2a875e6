#include "sim/dice/walk.h"

#include "sim/base/memory.h"
#include "sim/base/number.h"
#include "sim/dice/options.h"

/* A barrier is a stretch of targets that no game can get past. Among primes and composites one is
 * sought only this far, since all moments are finite with or without it. */
enum { BARRIER_SEARCH = 12000, FARTHEST_LAST_TARGET = 10000000 };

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
        mpz_addmul_ui(moment, &walk->weights[step], step);
        if (mpz_sgn(&walk->weights[step]))
            walk->shortest = step;
    }
    rational_set_ratio(walk->density, walk->weight, moment);
    kernel_init(&walk->kernel, walk->weights, walk->longest + 1);
}

int walk_residue_period(const Walk *walk, int *first) {
    uint32_t modulus = walk->target.number;
    int period = (int)(modulus / number_gcd(modulus, walk->stride));
    for (*first = 0; *first < period; ++*first)
        if (walk_total(walk, *first) % modulus == walk->target.residue)
            return period;
    return 0;
}

static void reach_to(Walk *walk, uint64_t total) {
    if (total > walk->start && (total - walk->start) % walk->stride == 0)
        mpz_set_ui(walk->reach, (total - walk->start) / walk->stride);
}

/* Whether only finitely many targets are reachable. If so, sets `reach` to the last of them, or
 * leaves it 0 if there is none. */
static bool targets_run_out(Walk *walk, Sieve *sieve) {
    const Target *target = &walk->target;
    uint64_t common = number_gcd(walk->start, walk->stride);
    int first;
    switch (target->kind) {
    case TARGET_LIST:
        for (size_t i = 0; i < target->member_count; i++)
            reach_to(walk, target->members[i]);
        return true;
    case TARGET_PRIMES: /* by Dirichlet's theorem, only if all totals share a factor */
        if (common > 1 && sieve_has(sieve, common))
            reach_to(walk, common);
        return common > 1;
    case TARGET_RESIDUE:
        return walk_residue_period(walk, &first) == 0;
    case TARGET_COMPOSITES:
    case TARGET_AT_LEAST:
        return false;
    default:
        if (!walk->sequence.period && walk->sequence.count)
            sequence_distance(&walk->sequence, 0, walk->reach);
        return !walk->sequence.period;
    }
}

/* Once the targets are further apart than the longest step, at most one of two different steps
 * lands on one, so a game that gets that far can go on for ever. */
static uint64_t end_of_close_targets(const Walk *walk) {
    INTEGER(value);
    uint64_t number = 0;
    for (;; number += walk->sequence.count) {
        sequence_least_gap(&walk->sequence, number, value);
        if (mpz_cmp_ui(value, walk->longest) > 0)
            break;
    }
    if (number == 0)
        return 0;
    sequence_distance(&walk->sequence, number, value);
    return mpz_get_ui(value);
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
    mpz_set_ui(walk->reach, last_open + longest);
    return true;
}

static void find_first_target(Walk *walk, Sieve *sieve) {
    if (target_is_sequence(&walk->target)) {
        sequence_distance(&walk->sequence, 0, walk->reach);
        return;
    }
    uint64_t distance = 1;
    while (!sieve_has(sieve, walk_total(walk, distance)))
        distance++;
    mpz_set_ui(walk->reach, distance);
}

static WalkKind classify(Walk *walk, Sieve *sieve) {
    if (walk->target.kind == TARGET_ALL_FACES)
        return WALK_COLLECTOR;
    bool finite = targets_run_out(walk, sieve);
    if (finite && mpz_sgn(walk->reach) == 0)
        return WALK_ESCAPING;
    if (walk->longest == 1) {
        find_first_target(walk, sieve);
        return WALK_STEADY;
    }
    if (walk->target.kind == TARGET_RESIDUE)
        return WALK_RESIDUE;
    if (finite) {
        bool listed = walk->target.kind == TARGET_LIST; /* one target is never a barrier */
        return listed && find_barrier(walk, sieve, mpz_get_ui(walk->reach)) ? WALK_BARRIER
                                                                            : WALK_ESCAPING;
    }
    uint64_t end = walk->target.kind == TARGET_AT_LEAST ? walk->target.number : BARRIER_SEARCH;
    if (target_is_sequence(&walk->target))
        end = end_of_close_targets(walk);
    return find_barrier(walk, sieve, end) ? WALK_BARRIER : WALK_ENDLESS;
}

bool walk_is_geometric(const Walk *walk) {
    return walk->kind == WALK_ENDLESS && target_is_sequence(&walk->target) &&
           sequence_degree(&walk->sequence) == 0;
}

bool walk_has_moment(const Walk *walk, int moment, int players) {
    if (!walk_is_geometric(walk))
        return walk->kind != WALK_ESCAPING;
    RATIONAL(miss);
    rational_complement(miss, walk->density);
    rational_power(miss, miss, players);
    return sequence_converges(&walk->sequence, miss, moment);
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
    if (target_is_sequence(&walk->target))
        sequence_init(&walk->sequence, &walk->target, start, walk->stride);
    Sieve sieve = {.target = &walk->target};
    walk->starts_on_target = sieve_has(&sieve, start);
    walk->kind = classify(walk, &sieve);
    sieve_clear(&sieve);
    while (walk->finite_moments < HIGHEST_MOMENT &&
           walk_has_moment(walk, walk->finite_moments + 1, 1))
        walk->finite_moments++;
    if (walk->kind != WALK_ESCAPING || mpz_cmp_ui(walk->reach, FARTHEST_LAST_TARGET) <= 0)
        return walk;
    error_set(error, STATUS_PAST_LIMIT,
              "the only target that this die can reach is over %s steps away",
              phrase_count(FARTHEST_LAST_TARGET).text);
    error_blame(error, &OPTION_TARGET);
    walk_free(walk);
    return NULL;
}

void walk_free(Walk *walk) {
    if (!walk)
        return;
    sequence_clear(&walk->sequence);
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
