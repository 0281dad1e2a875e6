/* Every figure of a race is a sum over the rolls t of a polynomial in S(t - 1) and S(t), where S is
 * one player's chance of being unfinished. */
#include "sim/dice/race.h"

#include <math.h>

#include "sim/dice/figure.h"
#include "sim/dice/recurrence.h"

enum { FASTEST_MEAN, SLOWEST_MEAN, FASTEST_ALONE, FASTEST_TIED, SLOWEST_ALONE, SLOWEST_TIED, SUMS };

/* Beyond these the exact fractions cost more than they are worth. */
enum { MOST_STATES = 40, HIGHEST_ORDER = 21, MOST_EXACT_BITS = 40000 };

enum { GUARD = 24, ROUNDING_GUARD = 72 };

typedef struct {
    const Tail *tail;
    const Walk *walk;
    const Moments *alone;
    int players, decimals;
    Interval sums[SUMS];
    bool exact;
    bool open_ended; /* the fastest's mean has only a lower bound */
} RaceWork;

void race_clear(Race *race) {
    for (int i = 0; i < 2; i++) {
        RacePlace *place = i ? &race->fastest : &race->slowest;
        figure_clear(&place->mean);
        figure_clear(&place->odds);
        figure_clear(&place->odds_tied);
    }
}

/* Exact if `bits` is 0; otherwise short by less than 2 × exponent units. */
static void power_of(mpq_ptr result, mpq_srcptr base, int exponent, int64_t bits) {
    if (!bits || exponent <= 1) {
        rational_power(result, base, exponent);
        return;
    }
    power_of(result, base, exponent / 2, bits);
    mpq_mul(result, result, result);
    if (exponent % 2)
        mpq_mul(result, result, base);
    rational_round(result, bits);
}

/* What one roll adds to each sum; terms[i × stride] is for sum i. */
static void find_terms(mpq_ptr terms, size_t stride, mpq_srcptr before, mpq_srcptr after,
                       int players, int64_t bits) {
    RATIONAL(stopping);
    RATIONAL(finished);
    RATIONAL(others);
    RATIONAL(level);
    mpq_sub(stopping, before, after);
    power_of(level, before, players - 1, bits);
    power_of(others, after, players - 1, bits);
    mpq_mul(&terms[FASTEST_MEAN * stride], level, before);
    mpq_mul(&terms[FASTEST_ALONE * stride], others, stopping);
    mpq_sub(level, level, others);
    mpq_mul(&terms[FASTEST_TIED * stride], level, stopping);
    rational_complement(finished, after);
    power_of(level, finished, players - 1, bits);
    rational_complement(finished, before);
    power_of(others, finished, players - 1, bits);
    mpq_mul(finished, finished, others);
    rational_complement(&terms[SLOWEST_MEAN * stride], finished);
    mpq_mul(&terms[SLOWEST_ALONE * stride], others, stopping);
    mpq_sub(level, level, others);
    mpq_mul(&terms[SLOWEST_TIED * stride], level, stopping);
}

/* A game with finitely many states has an S that obeys a linear recurrence, and so has each
 * polynomial in it: of order at most the number of monomials. */
static void sum_by_recurrence(RaceWork *work) {
    const Walk *walk = work->walk;
    double states = mpz_get_d(walk->reach) + 1;
    if (walk->kind == WALK_RESIDUE)
        states = (double)walk->distant.period + 1;
    if (walk->kind == WALK_COLLECTOR)
        states = collector_term_count(&walk->die);
    if (walk->kind == WALK_ENDLESS || walk->kind == WALK_ESCAPING ||
        states * (double)integer_bits(walk->die.total) > 3 * MOST_STATES || states > MOST_STATES)
        return;
    size_t rolls = 2 * MAX((size_t)states, HIGHEST_ORDER);
    mpq_ptr list = survival_list(walk, rolls, NULL);
    INTEGER(monomials);
    integer_set_binomial(monomials, recurrence_find(list, 2 * (size_t)states, NULL) + work->players,
                         work->players);
    work->exact = mpz_cmp_u64(monomials, HIGHEST_ORDER) <= 0;
    if (work->exact) {
        size_t count = 2 * (size_t)mpz_get_u64(monomials);
        mpq_ptr terms = rationals_new(SUMS * count);
        for (size_t t = 0; t < count; t++)
            find_terms(&terms[t], count, &list[t], &list[t + 1], work->players, 0);
        for (int i = 0; i < SUMS; i++) {
            recurrence_find(&terms[i * count], count, work->sums[i].low);
            mpq_set(work->sums[i].high, work->sums[i].low);
        }
        rationals_free(terms, SUMS * count);
    }
    rationals_free(list, rolls + 1);
}

static bool ends_soon(const Walk *walk, int players) {
    if (walk->kind == WALK_ENDLESS || walk->kind == WALK_RESIDUE || walk->kind == WALK_COLLECTOR ||
        die_has_face(&walk->die, 0) || integer_bits(walk->reach) > 30)
        return false;
    size_t rolls = (size_t)mpz_get_u64(walk->reach) / walk->shortest + 1;
    double bits = (double)rolls * (double)integer_bits(walk->die.total) * players;
    return bits < MOST_EXACT_BITS && (double)rolls * 200 * cost_of_multiplication(bits) < 2 &&
           survival_list_cost(walk, rolls) < 1;
}

/* Adds bounds on the rolls not followed. `partial` is the sum of S over those that were. With R
 * the rest of that sum, which one player's mean gives, the fastest has at most S^(k-1) R to come,
 * and the slowest between k R - C(k, 2) S R and k R. */
static void add_tails(RaceWork *work, const Survival *survival, mpq_srcptr partial) {
    Interval *sums = work->sums;
    int64_t players = work->players;
    RATIONAL(unfinished);
    RATIONAL(going);
    RATIONAL(others);
    survival_chance(survival, unfinished);
    rational_set_ratio(going, survival->escaped, survival->unit);
    mpq_sub(going, unfinished, going);
    power_of(others, unfinished, (int)players - 1, survival->bits);
    rational_add_product(sums[FASTEST_ALONE].high, going, others);
    rational_add_product(sums[FASTEST_TIED].high, going, others);
    if (work->alone->mean_bounds && !work->exact) {
        INTERVAL(rest);
        mpq_sub(rest.low, work->alone->mean_bounds->low, partial);
        mpq_sub(rest.high, work->alone->mean_bounds->high, partial);
        rational_add_product(sums[FASTEST_MEAN].high, others, rest.high);
        interval_add_multiple(&sums[SLOWEST_MEAN], &rest, players);
        rational_scale(others, unfinished, -players * (players - 1), 2);
        rational_add_product(sums[SLOWEST_MEAN].low, others, rest.high);
    }
    rational_scale(others, going, players - 1, 1);
    rational_add_product(sums[SLOWEST_TIED].high, others, going);
    RATIONAL(finished);
    rational_complement(finished, unfinished);
    power_of(others, finished, (int)players - 1, survival->bits);
    rational_add_product(sums[SLOWEST_ALONE].low, others, unfinished);
    mpq_add(finished, finished, going);
    power_of(others, finished, (int)players - 1, survival->bits);
    rational_add_product(sums[SLOWEST_ALONE].high, others, unfinished);
}

/* No term, and no bound on a tail, changes faster with S than 8 k² (1 + the mean). */
static void allow_for_rounding(RaceWork *work, const Survival *survival) {
    RATIONAL(slack);
    RATIONAL(factor);
    int players = work->players;
    if (work->alone->mean_bounds)
        mpq_set(factor, work->alone->mean_bounds->high);
    rational_add_whole(factor, factor, (int64_t)survival->rolls + 1);
    mpq_set_u64(slack, survival->error + 1, 1);
    mpq_mul(slack, slack, factor);
    rational_scale(slack, slack, 16 * players * players, 1);
    mpq_div_2exp(slack, slack, gmp_count(survival->bits));
    for (int i = 0; i < SUMS; i++) {
        mpq_sub(work->sums[i].low, work->sums[i].low, slack);
        mpq_add(work->sums[i].high, work->sums[i].high, slack);
    }
    for (int i = 0; i < 2; i++) /* the first roll always counts */
        if (mpq_cmp_z(work->sums[i].low, MPZ_OF(1)) < 0)
            mpq_set_u64(work->sums[i].low, 1, 1);
}

/* The mean number of rolls that the fastest has left, given that no one has finished, if each later
 * target is hit with the density and is reached early (`side` is -1) or late (+1) by several
 * standard deviations. This is a generous estimate, not a proved bound. Infinite if the targets are
 * too close or the sum too slow. */
static double fastest_rest(const RaceWork *work, double rolls, int side) {
    enum { MOST_TARGETS = 20000, MOST_BITS = 20000, MIXED_BITS = 40 };
    const Walk *walk = work->walk;
    RATIONAL(value);
    die_mean(&walk->die, value);
    double pace = mpq_get_d(value) / (double)walk->stride;
    double scatter = side * 2.0 * walk->longest / pace; /* a roll's deviation is at most M / 2 */
    INTEGER(distance);
    mpz_set_d(distance, pace * fmax(0, rolls + scatter * sqrt(rolls)));
    if (!walk->distant.is_sequence || mpz_cmp_u64(distance, walk->distant.from) < 0)
        return INFINITY;
    uint64_t first = sequence_number_beyond(walk->sequence, distance);
    sequence_least_gap(walk->sequence, first, distance);
    if (mpz_cmp_d(distance, MIXED_BITS / work->tail->decay) < 0)
        return INFINITY;
    double loss = work->players * log2(1 - mpq_get_d(walk->density)), rest = 0;
    for (int i = 0; i < MOST_TARGETS && integer_bits(mpq_numref(value)) < MOST_BITS; i++) {
        mpq_set_u64(value, 1, 1);
        sequence_distance(walk->sequence, first + i, mpq_numref(value));
        double arrival = rational_log2(value) - log2(pace);
        double term = exp2(arrival + loss * i) * (1 - exp2(loss));
        rest += term * fmax(0, 1 - rolls * exp2(-arrival) + scatter * exp2(-arrival / 2));
        if (term < 1e-15 * rest)
            return rest;
    }
    return INFINITY;
}

/* Used when one player's mean is infinite, and so gives no bound on the tail. */
static void estimate_fastest(RaceWork *work, const Survival *survival) {
    Interval *mean = &work->sums[FASTEST_MEAN];
    double early = fastest_rest(work, (double)survival->rolls, -1);
    double late = fastest_rest(work, (double)survival->rolls, 1);
    work->open_ended = isinf(early) || isinf(late);
    if (work->open_ended)
        return;
    RATIONAL(unfinished);
    RATIONAL(rest);
    survival_chance(survival, unfinished);
    rational_power(unfinished, unfinished, work->players);
    mpq_set_d(rest, early);
    rational_add_product(mean->low, unfinished, rest);
    mpq_set_d(rest, late);
    rational_add_product(mean->high, unfinished, rest);
}

/* The greatest and the least of k lie on either side of the mean, and within σ √k of it, since the
 * square of either deviation is at most the sum of all k squares. */
static void bound_by_variance(RaceWork *work) {
    const Interval *mean = work->alone->mean_bounds;
    RATIONAL(lead);
    RATIONAL(end);
    rational_scale(lead, work->alone->variance_bounds->high, work->players, 1);
    mpz_cdiv_q(mpq_numref(lead), mpq_numref(lead), mpq_denref(lead));
    mpz_set_u64(mpq_denref(lead), 1);
    if (!mpz_root(mpq_numref(lead), mpq_numref(lead), 2))
        rational_add_whole(lead, lead, 1);
    mpq_add(end, mean->high, lead);
    interval_narrow(&work->sums[SLOWEST_MEAN], mean->low, end);
    mpq_sub(end, mean->low, lead);
    interval_narrow(&work->sums[FASTEST_MEAN], end, mean->high);
}

static void finish(RaceWork *work, const Survival *survival, mpq_srcptr partial) {
    for (int i = 0; i < SUMS; i++)
        mpq_set(work->sums[i].high, work->sums[i].low);
    add_tails(work, survival, partial);
    if (survival->bits)
        allow_for_rounding(work, survival);
    /* A variance that is only estimated must not narrow a mean that is proved. */
    if (work->alone->variance_bounds && (work->walk->proved_moments >= 2 || !work->tail->proved))
        bound_by_variance(work);
    if (!work->alone->mean_bounds && walk_has_moment(work->walk, 1, work->players))
        estimate_fastest(work, survival);
}

/* The most seconds to spend on a race. */
static double race_budget(const Walk *walk, int decimals) {
    return walk_is_geometric(walk) ? 0.5 : CLAMP(decimals / 8.0, 2.5, 600);
}

/* Each roll costs about half of a sweep over the totals that matter. */
double race_cost(const Tail *tail, int decimals) {
    const Walk *walk = tail->walk;
    if (walk->kind != WALK_ENDLESS && walk->kind != WALK_BARRIER)
        return 0;
    int64_t bits = bits_for_decimals(decimals);
    double sweep = enclosure_plan(tail, METHOD_SWEEP, 1, bits).seconds;
    double rolls = sweep / stream_cost(walk, 1, (double)bits) / walk_mean_step(walk);
    return fmin(sweep * rolls / 2, race_budget(walk, decimals));
}

/* Roughly -log2 of the width that the tails would leave now. */
static double bits_known(const RaceWork *work, const Survival *survival, mpq_srcptr partial) {
    RATIONAL(rest);
    mpq_set_u64(rest, 1, 1);
    if (work->alone->mean_bounds)
        mpq_sub(rest, work->alone->mean_bounds->high, partial);
    INTEGER(going);
    mpz_sub(going, survival->unfinished, survival->escaped);
    return (double)(survival->bits - integer_bits(going)) - rational_log2(rest) -
           2 * log2(work->players);
}

static bool sum_by_rolls(RaceWork *work, const Progress *progress) {
    const Walk *walk = work->walk;
    bool needs_means = work->alone->mean_bounds;
    int64_t wanted =
        bits_for_decimals(needs_means ? MAX(work->decimals, ODDS_DECIMALS) : ODDS_DECIMALS) + GUARD;
    work->exact = ends_soon(walk, work->players);
    int64_t bits = work->exact ? 0 : wanted + ROUNDING_GUARD;
    double budget = race_budget(walk, work->decimals), done = 0;
    double a_roll = (60 + 20 * log2(work->players)) * cost_of_multiplication((double)bits);
    Survival survival;
    bool going = survival_init(&survival, walk, bits, progress);
    mpq_ptr terms = rationals_new(SUMS);
    RATIONAL(before);
    RATIONAL(after);
    RATIONAL(partial);
    mpq_set_u64(after, 1, 1);
    while (going && !survival.over && (work->exact || done < 1)) {
        mpq_swap(before, after);
        going = survival_roll(&survival, "Following the race", done, progress);
        survival_chance(&survival, after);
        find_terms(terms, 1, before, after, work->players, bits);
        for (int i = 0; i < SUMS; i++)
            mpq_add(work->sums[i].low, work->sums[i].low, &terms[i]);
        mpq_add(partial, partial, before);
        double spent = (survival.seconds + a_roll * (double)survival.rolls) / budget;
        /* The rest is estimated better between geometric targets, so stretch the budget while games
         * are still stopping. */
        if (walk_is_geometric(walk) && !mpq_equal(before, after))
            spent /= 4;
        done = work->exact ? 0 : fmax(spent, bits_known(work, &survival, partial) / (double)wanted);
    }
    if (going)
        finish(work, &survival, partial);
    rationals_free(terms, SUMS);
    survival_clear(&survival);
    return going;
}

static void read_mean(const RaceWork *work, int sum, Figure *mean) {
    const Interval *bounds = &work->sums[sum];
    int players = sum == FASTEST_MEAN ? work->players : 1;
    if (!walk_has_moment(work->walk, 1, players))
        figure_set_infinite(mean);
    else if (work->open_ended)
        figure_set_at_least(mean, bounds->low, 2);
    else
        figure_set(mean, bounds, work->decimals);
    /* One player's mean bounds the race's tail, so the race is proved only if that mean is. */
    bool sure =
        work->alone->mean_bounds && (work->tail->proved || work->alone->mean.trust == TRUST_EXACT);
    if ((mean->trust == TRUST_PROVED && !sure) ||
        (mean->kind == FIGURE_INFINITE && !walk_proves_infinite(work->walk, 1, players)))
        mean->trust = TRUST_ESTIMATE;
}

static void read_odds(const RaceWork *work, int sum, Figure *odds) {
    const Interval *bounds = &work->sums[sum];
    if (mpq_get_d(bounds->high) - mpq_get_d(bounds->low) < 0.01)
        figure_set(odds, bounds, ODDS_DECIMALS);
}

/* With a one-faced die all players finish on the same roll. */
static void sum_certain_tie(RaceWork *work) {
    work->exact = true;
    for (int i = 0; i < 2; i++) {
        Interval *tied = &work->sums[i ? SLOWEST_TIED : FASTEST_TIED];
        interval_set(&work->sums[i], work->alone->mean_bounds);
        mpq_set_u64(tied->low, 1, 1);
        mpq_set_u64(tied->high, 1, 1);
    }
}

static void find_collectors_means(RaceWork *work) {
    RATIONAL(fastest);
    RATIONAL(slowest);
    if (collector_race(&work->walk->die, work->players, fastest, slowest)) {
        interval_set_exact(&work->sums[FASTEST_MEAN], fastest);
        interval_set_exact(&work->sums[SLOWEST_MEAN], slowest);
    }
}

bool race_find(const Tail *tail, const Moments *alone, int players, int decimals, Race *race,
               const Progress *progress) {
    RaceWork work = {tail, tail->walk, alone, players, decimals};
    for (int i = 0; i < SUMS; i++)
        interval_init(&work.sums[i]);
    if (tail->walk->kind == WALK_STEADY && tail->walk->die.face_count == 1)
        sum_certain_tie(&work);
    else
        sum_by_recurrence(&work);
    bool done = work.exact || sum_by_rolls(&work, progress);
    if (done && tail->walk->kind == WALK_COLLECTOR)
        find_collectors_means(&work);
    race_clear(race);
    for (int i = 0; done && i < 2; i++) {
        RacePlace *place = i ? &race->slowest : &race->fastest;
        read_mean(&work, i ? SLOWEST_MEAN : FASTEST_MEAN, &place->mean);
        read_odds(&work, i ? SLOWEST_ALONE : FASTEST_ALONE, &place->odds);
        read_odds(&work, i ? SLOWEST_TIED : FASTEST_TIED, &place->odds_tied);
    }
    for (int i = 0; i < SUMS; i++)
        interval_clear(&work.sums[i]);
    return done;
}
