#include "sim/dice/landings.h"

#include <math.h>

#include "sim/base/memory.h"
#include "sim/base/remedy.h"
#include "sim/dice/collector_landings.h"
#include "sim/dice/cursor.h"
#include "sim/dice/options.h"
#include "sim/dice/passage.h"
#include "sim/dice/sweep.h"

enum { GUARD = 96 };

/* The largest whole number that every reader of JSON keeps whole. */
static const uint64_t LARGEST_LANDING = (1ULL << 53) - 1;
static const double SECONDS_FOR_FRACTIONS = 0.3, SECONDS_IF_EXACT = 6;
static const char ACTIVITY[] = "Finding the landing totals";

void landings_clear(Landings *landings) {
    for (size_t i = 0; i < landings->count; i++)
        figure_clear(&landings->rows[i].chance);
    free(landings->rows);
    *landings = (Landings){0};
}

static void add_total(Landings *landings, uint64_t total) {
    APPEND(landings->rows, landings->count, landings->capacity) = (Landing){total};
}

/* Which of the last few distances a game can be at, still going. */
typedef struct {
    const Walk *walk;
    bool open[LARGEST_FACE]; /* by distance, modulo the longest step */
    uint64_t at, last_open, last_closed;
} Frontier;

static bool frontier_is_over(const Frontier *frontier) {
    return frontier->at - frontier->last_open >= (uint64_t)frontier->walk->longest;
}

/* Goes one distance on, and returns whether a game can arrive there. */
static bool frontier_step(Frontier *frontier, bool is_target) {
    const Walk *walk = frontier->walk;
    uint64_t at = ++frontier->at, longest = walk->longest;
    bool arrives = false;
    for (uint64_t step = MIN(longest, at); !arrives && step >= (uint64_t)walk->shortest; step--)
        arrives = mpz_sgn(&walk->weights[step]) && frontier->open[(at - step) % longest];
    frontier->open[at % longest] = arrives && !is_target;
    *(arrives && !is_target ? &frontier->last_open : &frontier->last_closed) = at;
    return arrives;
}

/* Once a whole window is open, so is all the rest of a gap. */
static bool frontier_cross(Frontier *frontier, uint64_t end, const Progress *progress) {
    while (frontier->at < end && !frontier_is_over(frontier)) {
        if (frontier->at - frontier->last_closed >= (uint64_t)frontier->walk->longest)
            frontier->at = frontier->last_open = end;
        else
            frontier_step(frontier, false);
        if (frontier->at % 4096 == 0 && !progress_report(progress, ACTIVITY, -1))
            return false;
    }
    return true;
}

static bool refuse_far_totals(size_t count, Error *error) {
    error_set(error, STATUS_PAST_LIMIT,
              "a landing total may be at most 2^53, and this game has %s below that",
              phrase_of(count, "such total").text);
    error_blame(error, &OPTION_LANDINGS);
    return error_offer(error, phrase("List %zu", count).text, &OPTION_LANDINGS, "%zu", count);
}

static bool list_totals(Landings *landings, const Walk *walk, size_t wanted,
                        const Progress *progress, Error *error) {
    INTEGER(limit);
    TargetCursor cursor;
    cursor_init(&cursor, &walk->distant, limit);
    mpz_set_u64(limit, (LARGEST_LANDING - walk->start) / walk->stride);
    Frontier frontier = {walk, {true}};
    bool going = true, more = true;
    while (going && more && landings->count < wanted && !frontier_is_over(&frontier)) {
        more = cursor_next(&cursor, limit);
        uint64_t next = mpz_get_u64(more ? cursor.distance : limit);
        if (walk->distant.lone_power && mpz_cmp_u64(walk->reach, frontier.at) > 0 &&
            mpz_cmp(walk->reach, limit) <= 0) {
            next = mpz_get_u64(walk->reach);
            more = true;
        }
        going = frontier_cross(&frontier, next - 1, progress);
        if (more && !frontier_is_over(&frontier) && frontier_step(&frontier, true))
            add_total(landings, walk_total(walk, next));
    }
    cursor_clear(&cursor);
    if (!going)
        return error_cancelled(error);
    return more || walk->kind == WALK_ESCAPING || frontier_is_over(&frontier) ||
           refuse_far_totals(landings->count, error);
}

static uint64_t distance_of(const Walk *walk, const Landing *row) {
    return (row->total - walk->start) / walk->stride;
}

static double exact_cost(const Walk *walk, const Landings *landings, size_t count) {
    double reach = (double)distance_of(walk, &landings->rows[count - 1]);
    double bits = sweep_exact_bits(walk, reach);
    return reach * stream_cost(walk, 1, bits) + (double)count * 20 * cost_of_multiplication(bits);
}

/* How many rows get fractions. */
static size_t count_exact(const Tail *tail, const Landings *landings) {
    bool exact = enclosure_plan(tail, METHOD_CHEAPEST, 0, 1).method == METHOD_EXACT;
    size_t count = landings->count;
    while (count && exact_cost(tail->walk, landings, count) >
                        (exact ? SECONDS_IF_EXACT : SECONDS_FOR_FRACTIONS))
        count--;
    return count;
}

/* The method for the other rows. */
static Plan plan_rest(const Tail *tail, const Landings *landings, int decimals) {
    const Walk *walk = tail->walk;
    INTEGER(reach);
    mpz_set_u64(reach, distance_of(walk, &landings->rows[landings->count - 1]));
    Plan plan = {METHOD_SWEEP, .bits = bits_for_decimals(decimals) + GUARD};
    plan.seconds = mpz_get_d(reach) * stream_cost(walk, 1, (double)plan.bits);
    if (!walk->sequence)
        return plan;
    uint64_t terms = sequence_number_beyond(walk->sequence, reach) + 1;
    double seconds = passage_cost(walk, 1, terms, plan.bits, tail->decay);
    return seconds < plan.seconds ? (Plan){METHOD_PASSAGE, .bits = plan.bits, .seconds = seconds}
                                  : plan;
}

bool landings_plan(Landings *landings, const Tail *tail, size_t wanted, int decimals,
                   const Progress *progress, Error *error) {
    const Walk *walk = tail->walk;
    *landings = (Landings){.wanted = wanted};
    if (!wanted)
        return true;
    if (walk->kind == WALK_COLLECTOR)
        return collector_landings_plan(walk, wanted, &landings->seconds, error);
    if (walk->starts_on_target && die_has_face(&walk->die, 0))
        add_total(landings, walk->start);
    if (!list_totals(landings, walk, wanted, progress, error))
        return false;
    if (!landings->count || walk->kind == WALK_STEADY)
        return true;
    size_t exact = count_exact(tail, landings);
    landings->seconds = (exact ? exact_cost(walk, landings, exact) : 0) +
                        (exact < landings->count ? plan_rest(tail, landings, decimals).seconds : 0);
    return true;
}

/* Each distance loses less than a unit, so no chance is short by more units than its distance. */
static bool sweep_chances(const Walk *walk, const uint64_t *distances, size_t count,
                          mpz_srcptr unit, Interval *chances, const Progress *progress) {
    Sweep sweep;
    sweep_init(&sweep, walk, 1, unit);
    INTEGER(none);
    INTEGER(lost);
    bool going = true;
    for (size_t i = 0; going && i < count; i++) {
        going = sweep_run(&sweep, distances[i], 0, progress) &&
                progress_report(progress, ACTIVITY, (double)i / (double)count);
        mpz_set_u64(lost, sweep.stream.rounded ? distances[i] : 0);
        interval_set_fixed(&chances[i], sweep.mass, none, lost, unit);
    }
    sweep_clear(&sweep);
    return going;
}

/* For the rows from `first` on, given that the game leaves its start. */
static bool find_chances(const Landings *landings, size_t first, const Tail *tail, int decimals,
                         Interval *chances, const Progress *progress) {
    const Walk *walk = tail->walk;
    size_t count = landings->count - first, exact = MAX(count_exact(tail, landings), first) - first;
    uint64_t *distances = memory_new(count, sizeof *distances);
    for (size_t i = 0; i < count; i++)
        distances[i] = distance_of(walk, &landings->rows[first + i]);
    INTEGER(unit);
    bool going = true;
    if (exact) {
        sweep_exact_unit(walk, distances[exact - 1], unit);
        going = sweep_chances(walk, distances, exact, unit, chances, progress);
    }
    if (going && exact < count) {
        Plan plan = plan_rest(tail, landings, decimals);
        integer_set_power_of_two(unit, plan.bits);
        going = plan.method == METHOD_PASSAGE
                    ? passage_run_landings(walk, distances + exact, count - exact, plan.bits,
                                           chances + exact, progress)
                    : sweep_chances(walk, distances + exact, count - exact, unit, chances + exact,
                                    progress);
    }
    free(distances);
    return going;
}

/* A zero rolled at once on a target ends the game where it began; no other zero moves a landing. */
bool landings_find(Landings *landings, const Tail *tail, int decimals, const Progress *progress) {
    const Walk *walk = tail->walk;
    if (walk->kind == WALK_COLLECTOR && landings->wanted)
        return collector_landings_find(walk, decimals, landings, progress);
    size_t count = landings->count, first = count && landings->rows[0].total == walk->start;
    Interval *chances = memory_new(count, sizeof *chances);
    for (size_t i = 0; i < count; i++) {
        interval_init(&chances[i]);
        mpq_set_u64(chances[i].low, 1, 1);
        mpq_set_u64(chances[i].high, 1, 1);
    }
    bool going = first == count || walk->kind == WALK_STEADY ||
                 find_chances(landings, first, tail, decimals, chances + first, progress);
    RATIONAL(staying);
    RATIONAL(moving);
    if (first)
        rational_set_ratio(staying, &walk->die.weights[0], walk->die.total);
    rational_complement(moving, staying);
    for (size_t i = 0; i < count; i++) {
        if (mpq_sgn(chances[i].low) < 0)
            mpq_set_u64(chances[i].low, 0, 1);
        interval_scale(&chances[i], &chances[i], i < first ? staying : moving);
        if (going)
            figure_set(&landings->rows[i].chance, &chances[i], decimals);
        going = going && progress_report(progress, ACTIVITY, (double)i / (double)count);
        interval_clear(&chances[i]);
    }
    free(chances);
    return going;
}
