#include "sim/dice/moments.h"

#include <math.h>

#include "sim/base/memory.h"
#include "sim/dice/figure.h"
#include "sim/dice/residues.h"

/* Kurtosis is a small difference of large moments, so it starts with more guard bits. */
enum { MEAN_GUARD = 32, MOMENT_GUARD = 48, MOST_ATTEMPTS = 16 };

/* A value may lie so near a round number that no affordable bounds separate the two. */
static const double SECONDS_TO_SETTLE = 4;

/* Sets some figures from bounds on the rolls, and returns whether all their digits are
 * determined. */
typedef bool (*Reader)(const Walk *walk, const Binomials *rolls, int decimals, Moments *moments);

enum { FIGURES = 7 };

static Figure *figure_at(Moments *moments, int index) {
    Figure *figures[FIGURES] = {&moments->hit,           &moments->mean,     &moments->variance,
                                &moments->skewness,      &moments->kurtosis, &moments->landing,
                                &moments->mean_given_hit};
    return figures[index];
}

static void forget_bounds(Interval **bounds) {
    if (*bounds)
        interval_clear(*bounds);
    free(*bounds);
    *bounds = NULL;
}

static void keep_bounds(Interval **bounds, const Interval *source) {
    forget_bounds(bounds);
    *bounds = memory_new(1, sizeof **bounds);
    interval_init(*bounds);
    interval_set(*bounds, source);
}

void moments_clear(Moments *moments) {
    for (int i = 0; i < FIGURES; i++)
        figure_clear(figure_at(moments, i));
    forget_bounds(&moments->mean_bounds);
    forget_bounds(&moments->variance_bounds);
    forget_bounds(&moments->last_step);
}

Trust moments_trust(const Moments *moments) {
    Moments copy = *moments;
    Trust trust = TRUST_EXACT;
    for (int i = 0; i < FIGURES; i++)
        trust = MAX(trust, figure_at(&copy, i)->trust);
    return trust;
}

/* Wald's identity gives the landing. */
static bool read_means(const Walk *walk, const Binomials *rolls, int decimals, Moments *moments) {
    keep_bounds(&moments->mean_bounds, &rolls->terms[1]);
    INTERVAL(landing);
    RATIONAL(value);
    mpq_set_u64(value, walk->start, 1);
    interval_set_exact(&landing, value);
    die_mean(&walk->die, value);
    interval_add_scaled(&landing, &rolls->terms[1], value);
    bool settled = figure_set(&moments->landing, &landing, decimals);
    return figure_set(&moments->mean, &rolls->terms[1], decimals) && settled;
}

/* For a quotient whose divisor's bounds include zero. Returns false, as no digit is determined. */
static bool leave_unknown(Figure *figure) {
    figure_clear(figure);
    figure->trust = TRUST_ESTIMATE;
    return false;
}

static bool read_escape(const Walk *walk, const Binomials *rolls, int decimals, Moments *moments) {
    (void)walk;
    bool settled = figure_set(&moments->hit, &rolls->terms[0], decimals);
    figure_clear(&moments->mean_given_hit);
    if (mpq_sgn(rolls->terms[0].high) == 0)
        return true;
    INTERVAL(mean);
    if (!interval_divide(&mean, &rolls->terms[1], &rolls->terms[0]))
        return leave_unknown(&moments->mean_given_hit);
    return figure_set(&moments->mean_given_hit, &mean, decimals) && settled;
}

/* E[(T - mean)^order], by Horner's rule in the mean. */
static void central_moment(const Binomials *rolls, int order, Interval *central) {
    static const int FROM_BINOMIALS[SERIES_TERMS][SERIES_TERMS] = {
        {1}, {0, 1}, {0, 1, 2}, {0, 1, 6, 6}, {0, 1, 14, 36, 24}};
    int64_t factor = order % 2 ? -1 : 1;
    for (int power = 0; power <= order; power++) {
        interval_multiply(central, central, &rolls->terms[1]);
        for (int j = 0; j <= power; j++)
            interval_add_multiple(central, &rolls->terms[j], factor * FROM_BINOMIALS[power][j]);
        factor = -factor * (order - power) / (power + 1);
    }
}

static bool read_shape(const Walk *walk, const Binomials *rolls, int decimals, Moments *moments) {
    INTERVAL(variance);
    central_moment(rolls, 2, &variance);
    keep_bounds(&moments->variance_bounds, &variance);
    bool settled = figure_set(&moments->variance, &variance, decimals);
    if (walk->finite_moments < 3)
        return settled;
    figure_clear(&moments->skewness);
    if (mpq_sgn(variance.high) == 0)
        return true;
    INTERVAL(square);
    INTERVAL(moment);
    interval_multiply(&square, &variance, &variance);
    central_moment(rolls, 3, &moment);
    for (int i = 0; i < 2; i++) {
        mpq_ptr end = i ? moment.high : moment.low;
        int sign = mpq_sgn(end);
        rational_power(end, end, 2);
        rational_scale(end, end, sign, 1);
    }
    if (!interval_divide(&moment, &moment, &variance) ||
        !interval_divide(&moment, &moment, &square))
        return leave_unknown(&moments->skewness);
    settled &= figure_set_root(&moments->skewness, &moment, decimals);
    if (walk->finite_moments < 4)
        return settled;
    INTERVAL(fourth);
    central_moment(rolls, 4, &fourth);
    interval_divide(&fourth, &fourth, &square);
    return figure_set(&moments->kurtosis, &fourth, decimals) && settled;
}

/* The next attempt: more bits or, where they cost little more, exact fractions. */
static Plan plan_again(const Tail *tail, int highest, int64_t bits) {
    Plan plan = enclosure_plan(tail, METHOD_CHEAPEST, highest, bits);
    if (tail->walk->kind == WALK_ENDLESS && !walk_has_cycle(tail->walk))
        return plan;
    Plan exact = enclosure_plan(tail, METHOD_EXACT, highest, bits);
    return exact.seconds < 4 * plan.seconds ? exact : plan;
}

static bool narrow(const Tail *tail, int highest, int decimals, Reader read, Moments *moments,
                   const Progress *progress) {
    int64_t guard = highest > 1 ? MOMENT_GUARD : MEAN_GUARD, bits = bits_for_decimals(decimals);
    Plan plan = enclosure_plan(tail, METHOD_CHEAPEST, highest, bits + guard);
    double allowed = fmax(SECONDS_TO_SETTLE, 8 * plan.seconds);
    for (int attempt = 1;; attempt++) {
        BINOMIALS(rolls);
        bool bounded;
        if (!enclosure_run(tail, &plan, &rolls, &bounded, progress))
            return false;
        if (bounded && read(tail->walk, &rolls, decimals, moments))
            return true;
        guard *= 3;
        plan = plan_again(tail, highest, bits + guard);
        allowed -= plan.seconds;
        if (bounded && (allowed < 0 || attempt >= MOST_ATTEMPTS))
            return true;
    }
}

/* Whether one exact computation gives every figure. */
static bool is_exact(const Tail *tail) {
    return tail->walk->finite_moments == HIGHEST_MOMENT && tail->walk->kind != WALK_COLLECTOR &&
           enclosure_plan(tail, METHOD_CHEAPEST, HIGHEST_MOMENT, 1).method == METHOD_EXACT;
}

double moments_cost(const Tail *tail, int decimals, int moment_decimals) {
    const Walk *walk = tail->walk;
    double seconds = 0;
    if (walk->finite_moments >= 1 || walk->kind == WALK_ESCAPING)
        seconds = enclosure_plan(tail, METHOD_CHEAPEST, 1, bits_for_decimals(decimals) + MEAN_GUARD)
                      .seconds;
    if (walk->finite_moments >= 2)
        seconds += enclosure_plan(tail, METHOD_CHEAPEST, walk->finite_moments,
                                  bits_for_decimals(moment_decimals) + MOMENT_GUARD)
                       .seconds;
    return seconds;
}

static bool find_finite(const Tail *tail, int decimals, int moment_decimals, Moments *moments,
                        const Progress *progress) {
    const Walk *walk = tail->walk;
    if (!is_exact(tail))
        return narrow(tail, 1, decimals, read_means, moments, progress) &&
               (walk->finite_moments < 2 ||
                narrow(tail, walk->finite_moments, moment_decimals, read_shape, moments, progress));
    Plan plan = enclosure_plan(tail, METHOD_EXACT, HIGHEST_MOMENT, 1);
    BINOMIALS(rolls);
    bool bounded;
    if (enclosure_solves_cycle(walk, &plan)) {
        INTERVAL(last_step);
        if (!residues_solve(walk, &rolls, &last_step, progress))
            return false;
        walk_count_rolls(walk, &rolls);
        keep_bounds(&moments->last_step, &last_step);
    } else if (!enclosure_run(tail, &plan, &rolls, &bounded, progress)) {
        return false;
    }
    read_means(walk, &rolls, decimals, moments);
    read_shape(walk, &rolls, moment_decimals, moments);
    return true;
}

bool moments_find(const Tail *tail, int decimals, int moment_decimals, Moments *moments,
                  const Progress *progress) {
    const Walk *walk = tail->walk;
    moments_clear(moments);
    Figure *in_order[] = {&moments->mean, &moments->variance, &moments->skewness,
                          &moments->kurtosis};
    if (walk->finite_moments < HIGHEST_MOMENT)
        figure_set_infinite(in_order[walk->finite_moments]);
    if (walk->kind == WALK_ESCAPING)
        return narrow(tail, 1, decimals, read_escape, moments, progress);
    INTERVAL(sure);
    mpq_set_u64(sure.low, 1, 1);
    mpq_set_u64(sure.high, 1, 1);
    figure_set(&moments->hit, &sure, decimals);
    if (walk->finite_moments == 0)
        figure_set_infinite(&moments->landing);
    else if (!find_finite(tail, decimals, moment_decimals, moments, progress))
        return false;
    for (int i = 0; i < FIGURES; i++) {
        Figure *figure = figure_at(moments, i);
        if (figure->kind == FIGURE_INFINITE
                ? !walk_proves_infinite(walk, walk->finite_moments + 1, 1)
                : figure->trust == TRUST_PROVED && !tail->proved)
            figure->trust = TRUST_ESTIMATE;
    }
    for (int i = walk->proved_moments; i < walk->finite_moments; i++)
        in_order[i]->trust = TRUST_ESTIMATE;
    if (walk->kind == WALK_ENDLESS && !walk->distant.certain)
        moments->hit.trust = TRUST_ESTIMATE;
    return true;
}
