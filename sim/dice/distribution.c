#include "sim/dice/distribution.h"

#include <math.h>

#include "sim/base/memory.h"
#include "sim/dice/sweep.h"

enum { BITS = 96, LEAST_VALUES = 24, LONGEST_COLLECTION = 1500 };

static const double NEGLIGIBLE = 1e-10, SECONDS = 0.06, SECONDS_WHEN_ASKED = 1;
static const char ACTIVITY[] = "Finding the distribution";

void distribution_clear(Distribution *distribution) {
    free(distribution->outcomes);
    rationals_free(distribution->exact, distribution->exact_count);
    *distribution = (Distribution){0};
}

static void add(Distribution *distribution, uint64_t value, double beyond) {
    APPEND(distribution->outcomes, distribution->count, distribution->capacity) =
        (struct Outcome){value, fmin(fmax(beyond, 0), 1)};
}

static double ratio(mpz_srcptr part, mpz_srcptr unit) {
    return mpz_get_d(part) / mpz_get_d(unit);
}

static bool find_exact_rolls(const Walk *walk, size_t least, Distribution *rolls,
                             const Progress *progress) {
    size_t count = MIN(rolls->count, 2000);
    while (count &&
           survival_list_cost(walk, count) > (count > least ? SECONDS : SECONDS_WHEN_ASKED))
        count = count > least ? MAX(count * 3 / 4, least) : count * 3 / 4;
    mpq_ptr list = survival_list(walk, count, progress);
    if (!list)
        return false;
    rolls->exact = rationals_new(rolls->exact_count = count);
    for (size_t i = 0; i < count; i++)
        mpq_swap(&rolls->exact[i], &list[i + 1]);
    rationals_free(list, count + 1);
    return true;
}

bool distribution_of_rolls(const Walk *walk, size_t least, Distribution *rolls,
                           const Progress *progress) {
    Survival survival;
    bool going = survival_init(&survival, walk, BITS, progress), wanted = true;
    while (going && wanted && rolls->count < MOST_OUTCOMES) {
        going = survival_roll(&survival, ACTIVITY, -1, progress);
        double unfinished = ratio(survival.unfinished, survival.unit);
        rolls->never = ratio(survival.escaped, survival.unit);
        add(rolls, survival.rolls, survival.over ? rolls->never : unfinished);
        /* While most games are still to stop, the plot gets a larger time budget. */
        double playing = unfinished - rolls->never;
        bool asked = rolls->count < MAX(least, LEAST_VALUES);
        wanted = (asked || playing > NEGLIGIBLE) &&
                 survival.seconds < (asked || playing > 0.2 ? SECONDS_WHEN_ASKED : SECONDS);
    }
    survival_clear(&survival);
    return going && find_exact_rolls(walk, least, rolls, progress);
}

static bool find_exact_landings(const Walk *walk, Distribution *landing, const Progress *progress) {
    size_t count = landing->count;
    uint64_t reach = 0;
    for (; count; count = count * 3 / 4) {
        reach = (landing->outcomes[count - 1].value - walk->start) / walk->stride;
        double bits = sweep_exact_bits(walk, (double)reach);
        if ((double)reach * stream_cost(walk, 1, bits) +
                (double)count * 20 * cost_of_multiplication(bits) <
            SECONDS)
            break;
    }
    if (!count)
        return true;
    INTEGER(unit);
    sweep_exact_unit(walk, reach, unit);
    Sweep sweep;
    sweep_init(&sweep, walk, 1, unit);
    landing->exact = rationals_new(landing->exact_count = count);
    bool going = true;
    for (size_t i = 0; going && i < count; i++) {
        going = sweep_run(&sweep, (landing->outcomes[i].value - walk->start) / walk->stride, 0,
                          progress);
        rational_set_ratio(&landing->exact[i], sweep.stopped[0], unit);
        rational_complement(&landing->exact[i], &landing->exact[i]);
    }
    sweep_clear(&sweep);
    return going;
}

/* A zero rolled at once ends the game where it began; otherwise zeros do not move the landing. */
static void allow_for_first_zero(const Walk *walk, Distribution *landing) {
    RATIONAL(moving);
    rational_set_ratio(moving, &walk->die.weights[0], walk->die.total);
    rational_complement(moving, moving);
    Distribution all = {.never = landing->never * mpq_get_d(moving)};
    all.exact = rationals_new(all.exact_count = landing->exact_count + 1);
    mpq_set(all.exact, moving);
    add(&all, walk->start, mpq_get_d(moving));
    for (size_t i = 0; i < landing->count; i++)
        add(&all, landing->outcomes[i].value, landing->outcomes[i].beyond * mpq_get_d(moving));
    for (size_t i = 0; i < landing->exact_count; i++)
        mpq_mul(&all.exact[i + 1], &landing->exact[i], moving);
    distribution_clear(landing);
    *landing = all;
}

/* Adds `sign` times the distribution of the total when a face of `set` first shows. */
static void add_first_showing(const Die *die, const int *faces, const double *chances, unsigned set,
                              double *sum) {
    double *reaching = memory_new(LONGEST_COLLECTION + die->largest, sizeof *reaching);
    double sign = -1, staying = faces[0] == 0 && !(set & 1) ? chances[0] : 0;
    for (int i = 0; i < die->face_count; i++)
        sign *= set >> i & 1 ? -1 : 1;
    reaching[0] = 1;
    for (int total = 0; total < LONGEST_COLLECTION; total++) {
        double visits = reaching[total] / (1 - staying);
        for (int i = 0; visits > 1e-30 && i < die->face_count; i++) {
            if (set >> i & 1)
                sum[total + faces[i]] += sign * visits * chances[i];
            else
                reaching[total + faces[i]] += visits * chances[i];
        }
    }
    free(reaching);
}

/* Inclusion and exclusion over the sets of faces holds for the total as it does for the rolls. */
static bool find_collectors_landing(const Walk *walk, Distribution *landing,
                                    const Progress *progress) {
    const Die *die = &walk->die;
    if (die->face_count > MOST_LANDING_FACES)
        return true;
    int faces[MOST_LANDING_FACES] = {0};
    double chances[MOST_LANDING_FACES] = {0}, beyond = 1;
    for (int face = 0, count = 0; face <= die->largest; face++) {
        if (die_has_face(die, face)) {
            faces[count] = face;
            chances[count++] = die_chance(die, face);
        }
    }
    double *sum = memory_new(LONGEST_COLLECTION + die->largest, sizeof *sum);
    bool going = true;
    for (unsigned set = 1; going && set < 1U << die->face_count; set++) {
        add_first_showing(die, faces, chances, set, sum);
        going = progress_report(progress, ACTIVITY, -1);
    }
    for (int total = 0; total < LONGEST_COLLECTION && beyond > NEGLIGIBLE; total++)
        if (sum[total] > 1e-13)
            add(landing, walk->start + total, beyond -= sum[total]);
    free(sum);
    return going;
}

bool distribution_of_landing(const Walk *walk, Distribution *landing, const Progress *progress) {
    if (walk->kind == WALK_COLLECTOR)
        return find_collectors_landing(walk, landing, progress);
    INTEGER(unit);
    integer_set_power_of_two(unit, BITS);
    Sweep sweep;
    sweep_init(&sweep, walk, 1, unit);
    bool escapes = walk->kind == WALK_ESCAPING, going = true;
    double cost = stream_cost(walk, 1, BITS), beyond = 1;
    uint64_t reach = escapes ? mpz_get_u64(walk->reach) : UINT64_MAX;
    while (going && sweep.distance < reach && beyond > NEGLIGIBLE &&
           landing->count < MOST_OUTCOMES &&
           (double)sweep.distance * cost < (beyond > 0.2 ? 3 * SECONDS : SECONDS / 3)) {
        if (sweep_step(&sweep) && mpz_sgn(sweep.mass)) {
            beyond = 1 - ratio(sweep.stopped[0], unit);
            add(landing, walk_total(walk, sweep.distance), beyond);
        }
        going = sweep.distance % 1024 || progress_report(progress, ACTIVITY, -1);
    }
    landing->never = escapes && sweep.distance == reach ? beyond : 0;
    sweep_clear(&sweep);
    going = going && find_exact_landings(walk, landing, progress);
    if (going && walk->starts_on_target && die_has_face(&walk->die, 0))
        allow_for_first_zero(walk, landing);
    return going;
}

/* How many values are at most `value`. */
static size_t distribution_rank(const Distribution *distribution, uint64_t value) {
    size_t low = 0, high = distribution->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (distribution->outcomes[middle].value <= value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

double distribution_above(const Distribution *distribution, int64_t value, Role role, int players) {
    size_t rank = value < 0 ? 0 : distribution_rank(distribution, value);
    return rank ? role_unfinished_nearly(distribution->outcomes[rank - 1].beyond, role, players)
                : 1;
}

bool distribution_above_exactly(const Distribution *distribution, int64_t value, Role role,
                                int players, mpq_ptr chance) {
    size_t rank = value < 0 ? 0 : distribution_rank(distribution, value);
    if (rank > distribution->exact_count || !distribution->exact_count)
        return false;
    mpq_set_u64(chance, 1, 1);
    if (rank)
        role_unfinished(chance, &distribution->exact[rank - 1], role, players);
    return true;
}

double distribution_deviation(const Distribution *distribution, Role role, int players) {
    double above = 1, mean = 0, square = 0;
    for (size_t i = 0; i < distribution->count; i++) {
        double next = role_unfinished_nearly(distribution->outcomes[i].beyond, role, players);
        double value = (double)(distribution->outcomes[i].value - distribution->outcomes[0].value);
        mean += (above - next) * value;
        square += (above - next) * value * value;
        above = next;
    }
    return above <= NEGLIGIBLE * players ? sqrt(fmax(square - mean * mean, 0)) : 0;
}

/* The tolerance stops rounding from pushing a chance of exactly a half over the threshold. */
int64_t distribution_quantile(const Distribution *distribution, double chance, Role role,
                              int players) {
    for (size_t i = 0; i < distribution->count; i++)
        if (role_unfinished_nearly(distribution->outcomes[i].beyond, role, players) <=
            chance * (1 + 1e-12))
            return (int64_t)distribution->outcomes[i].value;
    return -1;
}
