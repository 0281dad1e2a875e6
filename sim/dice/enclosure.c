#include "sim/dice/enclosure.h"

#include <math.h>

#include "sim/dice/collector.h"
#include "sim/dice/passage.h"
#include "sim/dice/residues.h"
#include "sim/dice/sweep.h"

enum { SWEEP_GUARD = 56, NEAR_BARRIER = 10000, MOST_TARGETS = 1 << 25 };

static const double MOST_WINDOW_BITS = 8 * 150e6;

/* -log2 of the chance of missing the targets that go with one far distance, prime or term. */
static double bits_a_target(const Walk *walk) {
    RATIONAL(miss);
    rational_complement(miss, walk->density);
    return -rational_log2(miss) * walk->distant.abundance;
}

static double plan_weight(const Tail *tail, const Plan *plan, double cutoff_bits) {
    return plan->highest ? tail_weight(tail, cutoff_bits, plan->highest) : 0;
}

/* How many terms of the sequence lie within a distance. */
static uint64_t terms_within(const Walk *walk, uint64_t distance) {
    INTEGER(value);
    mpz_set_u64(value, distance);
    return sequence_number_beyond(walk->sequence, value);
}

/* Roughly -log2 of the width that the tail leaves after `count` more terms than `skipped`. */
static double bits_after(const Tail *tail, const Plan *plan, uint64_t skipped, uint64_t count) {
    const Walk *walk = tail->walk;
    INTEGER(value);
    sequence_distance(walk->sequence, skipped + count + walk->sequence->count - 1, value);
    double bits =
        (double)count * bits_a_target(walk) - plan_weight(tail, plan, (double)integer_bits(value));
    if (plan->terms > 1 || !tail_is_sharp(tail))
        return bits;
    sequence_least_gap(walk->sequence, skipped + count - 1, value);
    double gap = integer_bits(value) > 60 ? 1e18 : mpz_get_d(value);
    return bits + tail->decay * fmax(gap - 2 * walk->longest, 0);
}

/* 0 if there would be too many. */
static uint64_t targets_needed(const Tail *tail, const Plan *plan) {
    const Walk *walk = tail->walk;
    uint64_t most = walk_is_geometric(walk) ? MOST_TARGETS >> 5 : MOST_TARGETS;
    INTEGER(distance);
    uint64_t enough = 1, skipped = terms_within(walk, walk->distant.from);
    for (; bits_after(tail, plan, skipped, enough) < (double)plan->bits; enough *= 2) {
        sequence_distance(walk->sequence, enough, distance);
        if (enough >= most || integer_bits(distance) > 1 << 20)
            return 0;
    }
    for (uint64_t step = enough / 4; step > enough / 128; step /= 2)
        if (bits_after(tail, plan, skipped, enough - step) >= (double)plan->bits)
            enough -= step;
    return skipped + enough;
}

static Plan plan_passage(const Tail *tail, Plan plan) {
    plan.method = METHOD_PASSAGE;
    plan.count = targets_needed(tail, &plan);
    plan.seconds = plan.count
                       ? passage_cost(tail->walk, plan.terms, plan.count, plan.bits, tail->decay)
                       : INFINITY;
    return plan;
}

/* Roughly how far a sweep goes before the chance of going on is 2^-depth. */
static double sweep_length(const Tail *tail, double depth) {
    const Walk *walk = tail->walk;
    if (walk->kind != WALK_ENDLESS)
        return mpz_get_d(walk->reach) + 1;
    double targets = fmin(depth / bits_a_target(walk), MOST_TARGETS) + 2;
    double cleared = (double)walk->distant.cleared;
    if (walk->distant.kind == DISTANT_PRIMES)
        return cleared + targets * log(targets * log(targets) + (double)walk->start + cleared);
    if (!walk->sequence)
        return fmax(cleared, walk_has_cycle(walk) ? (double)walk->distant.from : 0) + targets;
    targets += (double)terms_within(walk, walk->distant.cleared);
    if (walk_is_geometric(walk) && targets > 80)
        return 1e18;
    INTEGER(distance);
    sequence_distance(walk->sequence, (uint64_t)targets, distance);
    return integer_bits(distance) > 60 ? 1e18 : mpz_get_d(distance);
}

static Plan plan_sweep(const Tail *tail, Plan plan) {
    plan.method = METHOD_SWEEP;
    plan.depth = plan.bits;
    double length = sweep_length(tail, (double)plan.depth);
    for (int round = 0; round < 2; round++) {
        double weight = tail->walk->kind == WALK_ESCAPING ? 2 * log2(length)
                                                          : plan_weight(tail, &plan, log2(length));
        plan.depth = plan.bits + (int64_t)weight;
        length = sweep_length(tail, (double)plan.depth);
    }
    double size = (double)plan.depth / (tail->walk->kind == WALK_ENDLESS ? 2 : 1) + SWEEP_GUARD;
    plan.seconds = length * stream_cost(tail->walk, plan.terms, size);
    return plan;
}

static Plan plan_exact(const Walk *walk, Plan plan, int highest) {
    plan.method = METHOD_EXACT;
    plan.terms = highest + 1;
    if (walk->kind == WALK_RESIDUE || walk->kind == WALK_ENDLESS) {
        plan.seconds = residues_cost(walk);
    } else if (walk->kind == WALK_COLLECTOR) {
        plan.seconds = collector_moments_cost(&walk->die, plan.bits);
    } else if (walk->kind != WALK_STEADY) {
        double reach = mpz_get_d(walk->reach), bits = sweep_exact_bits(walk, reach);
        bool fits = bits * plan.terms * walk->kernel.span < MOST_WINDOW_BITS;
        plan.seconds = fits ? reach * stream_cost(walk, plan.terms, bits) : INFINITY;
    }
    return plan;
}

/* The time worth spending to have a fraction in place of decimals. */
static double seconds_for_a_fraction(const Walk *walk) {
    double last_open = (mpz_get_d(walk->reach) - walk->longest) * (double)walk->stride;
    if (last_open < NEAR_BARRIER)
        return 60;
    return walk->kind == WALK_ESCAPING ? 5 : 0;
}

Plan enclosure_plan(const Tail *tail, Method method, int highest, int64_t bits) {
    const Walk *walk = tail->walk;
    bool by_wald = highest == 1 && walk->kind != WALK_ESCAPING;
    Plan plan = {.highest = highest, .terms = by_wald ? 1 : highest + 1, .bits = bits};
    bool bounded = walk->kind == WALK_BARRIER || walk->kind == WALK_ESCAPING;
    if (method == METHOD_EXACT || (!bounded && walk->kind != WALK_ENDLESS))
        return plan_exact(walk, plan, highest);
    if (method == METHOD_PASSAGE)
        return plan_passage(tail, plan);
    Plan sweep = plan_sweep(tail, plan);
    if (method == METHOD_CHEAPEST && !bounded && walk_has_cycle(walk) &&
        walk->distant.from * walk->stride < NEAR_BARRIER)
        return plan_exact(walk, plan, highest);
    if (method == METHOD_SWEEP || (!bounded && !walk->sequence))
        return sweep;
    if (bounded) {
        Plan exact = plan_exact(walk, plan, highest);
        double worth = plan_exact(walk, plan, walk->finite_moments ? HIGHEST_MOMENT : 1).seconds;
        return worth <= seconds_for_a_fraction(walk) ? exact : sweep;
    }
    Plan passage = plan_passage(tail, plan);
    return passage.seconds < sweep.seconds ? passage : sweep;
}

static bool run_sweep(const Walk *walk, const Plan *plan, Partial *partial, Interval *last_step,
                      const Progress *progress) {
    uint64_t reach = walk->kind == WALK_ENDLESS ? UINT64_MAX : mpz_get_u64(walk->reach);
    INTEGER(unit);
    if (plan->method == METHOD_EXACT)
        sweep_exact_unit(walk, reach, unit);
    else
        integer_set_power_of_two(unit, plan->depth + SWEEP_GUARD);
    Sweep sweep;
    sweep_init(&sweep, walk, plan->terms, unit);
    if (last_step)
        sweep_follow_last_step(&sweep);
    bool done = sweep_run(&sweep, reach, walk->kind == WALK_ESCAPING ? 0 : plan->depth, progress);
    if (done)
        sweep_read(&sweep, partial);
    if (done && last_step)
        sweep_read_last_step(&sweep, last_step);
    sweep_clear(&sweep);
    return done;
}

bool enclosure_solves_cycle(const Walk *walk, const Plan *plan) {
    return plan->method == METHOD_EXACT &&
           (walk->kind == WALK_RESIDUE || walk->kind == WALK_ENDLESS);
}

static bool count_steps(const Tail *tail, const Plan *plan, Binomials *steps, bool *bounded,
                        const Progress *progress) {
    const Walk *walk = tail->walk;
    if (enclosure_solves_cycle(walk, plan))
        return residues_solve(walk, steps, NULL, progress);
    if (walk->kind == WALK_STEADY) {
        for (int j = 0; j < SERIES_TERMS; j++) {
            RATIONAL(binomial);
            mpz_bin_u64(mpq_numref(binomial), walk->reach, j);
            interval_set_exact(&steps->terms[j], binomial);
        }
        return true;
    }
    PARTIAL(partial);
    if (plan->method == METHOD_PASSAGE
            ? !passage_run(walk, plan->terms, plan->count, plan->bits, &partial, progress)
            : !run_sweep(walk, plan, &partial, NULL, progress))
        return false;
    if (plan->method != METHOD_EXACT && walk->kind != WALK_ESCAPING) {
        int64_t bits = plan->terms == 1 ? plan->bits + integer_bits(partial.cutoff) + 32 : 64;
        return tail_complete(tail, &partial, plan->terms, bits, steps, bounded, progress);
    }
    for (int j = 0; j < SERIES_TERMS; j++)
        interval_set(&steps->terms[j], &partial.steps.terms[j]);
    return true;
}

bool enclosure_run(const Tail *tail, const Plan *plan, Binomials *rolls, bool *bounded,
                   const Progress *progress) {
    *bounded = true;
    if (tail->walk->kind == WALK_COLLECTOR)
        return collector_moments(&tail->walk->die, plan->bits, rolls, progress);
    if (!count_steps(tail, plan, rolls, bounded, progress))
        return false;
    walk_count_rolls(tail->walk, rolls);
    return true;
}

bool enclosure_run_last_step(const Tail *tail, const Plan *plan, Interval *last_step,
                             const Progress *progress) {
    const Walk *walk = tail->walk;
    PARTIAL(partial);
    if (enclosure_solves_cycle(walk, plan))
        return residues_solve(walk, &partial.steps, last_step, progress);
    INTERVAL(given);
    INTERVAL(going);
    bool done =
        plan->method == METHOD_PASSAGE
            ? passage_run_last_step(walk, plan->count, plan->bits, &partial, last_step, progress)
            : run_sweep(walk, plan, &partial, last_step, progress);
    if (!done || !tail_last_step(tail, partial.cutoff, plan->bits + 16, &given, progress))
        return false;
    partial_going(&partial, &going);
    interval_multiply(&given, &given, &going);
    interval_add(last_step, last_step, &given);
    return true;
}
