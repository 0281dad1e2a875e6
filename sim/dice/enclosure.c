#include "sim/dice/enclosure.h"

#include <math.h>

#include "sim/dice/collector.h"
#include "sim/dice/passage.h"
#include "sim/dice/residues.h"
#include "sim/dice/sweep.h"

enum { SWEEP_GUARD = 56, NEAR_BARRIER = 10000, MOST_TARGETS = 1 << 25 };

static const double MOST_WINDOW_BITS = 8 * 150e6;

/* -log2 of the chance of missing one far target. */
static double bits_a_target(const Walk *walk) {
    RATIONAL(miss);
    rational_complement(miss, walk->density);
    return -rational_log2(miss);
}

/* Roughly -log2 of the width that the tail leaves after `count` targets of a sequence. */
static double bits_after(const Tail *tail, int terms, uint64_t count) {
    const Walk *walk = tail->walk;
    INTEGER(value);
    sequence_distance(&walk->sequence, count + walk->sequence.count - 1, value);
    double bits = (double)count * bits_a_target(walk) -
                  tail_weight(tail, (double)integer_bits(value), MAX(terms - 1, 1));
    if (terms > 1)
        return bits;
    sequence_least_gap(&walk->sequence, count - 1, value);
    double gap = integer_bits(value) > 60 ? 1e18 : mpz_get_d(value);
    return bits + tail->decay * fmax(gap - 2 * walk->longest, 0);
}

/* 0 if there would be too many. */
static uint64_t targets_needed(const Tail *tail, int terms, long bits) {
    uint64_t most = walk_is_geometric(tail->walk) ? MOST_TARGETS >> 5 : MOST_TARGETS;
    INTEGER(distance);
    uint64_t enough = 1;
    for (; bits_after(tail, terms, enough) < (double)bits; enough *= 2) {
        sequence_distance(&tail->walk->sequence, enough, distance);
        if (enough >= most || integer_bits(distance) > 1 << 20)
            return 0;
    }
    for (uint64_t step = enough / 4; step > enough / 128; step /= 2)
        if (bits_after(tail, terms, enough - step) >= (double)bits)
            enough -= step;
    return enough;
}

static Plan plan_passage(const Tail *tail, Plan plan) {
    plan.method = METHOD_PASSAGE;
    plan.count = targets_needed(tail, plan.terms, plan.bits);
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
    if (walk->target.kind == TARGET_COMPOSITES)
        return targets;
    if (walk->target.kind == TARGET_PRIMES)
        return targets * log(targets * log(targets) + (double)walk->start);
    if (walk_is_geometric(walk) && targets > 80)
        return 1e18;
    INTEGER(distance);
    sequence_distance(&walk->sequence, (uint64_t)targets, distance);
    return integer_bits(distance) > 60 ? 1e18 : mpz_get_d(distance);
}

static Plan plan_sweep(const Tail *tail, Plan plan) {
    plan.method = METHOD_SWEEP;
    plan.depth = plan.bits;
    double length = sweep_length(tail, (double)plan.depth);
    for (int round = 0; round < 2; round++) {
        double weight = tail->walk->kind == WALK_ESCAPING
                            ? 2 * log2(length)
                            : tail_weight(tail, log2(length), MAX(plan.terms - 1, 1));
        plan.depth = plan.bits + (long)weight;
        length = sweep_length(tail, (double)plan.depth);
    }
    double size = (double)plan.depth / (tail->walk->kind == WALK_ENDLESS ? 2 : 1) + SWEEP_GUARD;
    plan.seconds = length * stream_cost(tail->walk, plan.terms, size);
    return plan;
}

static Plan plan_exact(const Walk *walk, Plan plan, int highest) {
    plan.method = METHOD_EXACT;
    plan.terms = highest + 1;
    if (walk->kind == WALK_RESIDUE) {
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

Plan enclosure_plan(const Tail *tail, Method method, int highest, long bits) {
    const Walk *walk = tail->walk;
    bool by_wald = highest == 1 && walk->kind != WALK_ESCAPING;
    Plan plan = {.terms = by_wald ? 1 : highest + 1, .bits = bits};
    bool bounded = walk->kind == WALK_BARRIER || walk->kind == WALK_ESCAPING;
    if (method == METHOD_EXACT || (!bounded && walk->kind != WALK_ENDLESS))
        return plan_exact(walk, plan, highest);
    if (method == METHOD_PASSAGE)
        return plan_passage(tail, plan);
    Plan sweep = plan_sweep(tail, plan);
    if (method == METHOD_SWEEP || (!bounded && !target_is_sequence(&walk->target)))
        return sweep;
    if (bounded) {
        Plan exact = plan_exact(walk, plan, highest);
        double worth = plan_exact(walk, plan, walk->finite_moments ? HIGHEST_MOMENT : 1).seconds;
        return worth <= seconds_for_a_fraction(walk) ? exact : sweep;
    }
    Plan passage = plan_passage(tail, plan);
    return passage.seconds < sweep.seconds ? passage : sweep;
}

static bool run_sweep(const Walk *walk, const Plan *plan, Partial *partial,
                      const Progress *progress) {
    uint64_t reach = walk->kind == WALK_ENDLESS ? UINT64_MAX : mpz_get_ui(walk->reach);
    INTEGER(unit);
    if (plan->method == METHOD_EXACT)
        sweep_exact_unit(walk, reach, unit);
    else
        integer_set_power_of_two(unit, plan->depth + SWEEP_GUARD);
    Sweep sweep;
    sweep_init(&sweep, walk, plan->terms, unit);
    bool done = sweep_run(&sweep, reach, walk->kind == WALK_ESCAPING ? 0 : plan->depth, progress);
    if (done)
        sweep_read(&sweep, partial);
    sweep_clear(&sweep);
    return done;
}

static bool count_steps(const Tail *tail, const Plan *plan, Binomials *steps, bool *bounded,
                        const Progress *progress) {
    const Walk *walk = tail->walk;
    if (walk->kind == WALK_RESIDUE)
        return residues_solve(walk, steps, progress);
    if (walk->kind == WALK_STEADY) {
        for (int j = 0; j < SERIES_TERMS; j++) {
            RATIONAL(binomial);
            mpz_bin_ui(mpq_numref(binomial), walk->reach, j);
            interval_set_exact(&steps->terms[j], binomial);
        }
        return true;
    }
    PARTIAL(partial);
    if (plan->method == METHOD_PASSAGE
            ? !passage_run(walk, plan->terms, plan->count, plan->bits, &partial, progress)
            : !run_sweep(walk, plan, &partial, progress))
        return false;
    if (plan->method != METHOD_EXACT && walk->kind != WALK_ESCAPING) {
        long bits = plan->terms == 1 ? plan->bits + integer_bits(partial.cutoff) + 32 : 64;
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
