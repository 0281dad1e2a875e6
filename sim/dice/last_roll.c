#include "sim/dice/last_roll.h"

#include <math.h>

#include "sim/dice/collector.h"

enum { GUARD = 32, MOST_ATTEMPTS = 3, FEWEST_BITS = 2 };

static const double LEAST_SECONDS = 3;

/* The last roll is a zero only if the first is, and the start is a target. */
static bool read_step(const Walk *walk, const Interval *last_step, int decimals, Figure *figure) {
    RATIONAL(factor);
    if (walk->starts_on_target)
        rational_set_ratio(factor, &walk->die.weights[0], walk->die.total);
    rational_complement(factor, factor);
    rational_scale(factor, factor, (int64_t)walk->stride, 1);
    INTERVAL(roll);
    interval_scale(&roll, last_step, factor);
    return figure_set(figure, &roll, decimals);
}

static bool narrow(const Tail *tail, int decimals, double seconds, Figure *figure,
                   const Progress *progress) {
    const Walk *walk = tail->walk;
    INTERVAL(last_step);
    mpq_set_u64(last_step.low, walk->shortest, 1);
    mpq_set_u64(last_step.high, walk->longest, 1);
    bool settled = read_step(walk, &last_step, decimals, figure) && walk->kind == WALK_STEADY;
    for (int64_t attempt = 0, guard = GUARD; !settled && attempt < MOST_ATTEMPTS;
         attempt++, guard *= 3) {
        int64_t wanted = bits_for_decimals(decimals) + guard;
        Plan plan = enclosure_plan(tail, METHOD_CHEAPEST, 0, wanted);
        while (attempt == 0 && plan.seconds > seconds && plan.bits > FEWEST_BITS)
            plan = enclosure_plan(tail, METHOD_CHEAPEST, 0, plan.bits * 3 / 4);
        if ((seconds -= plan.seconds) < 0)
            break;
        INTERVAL(bounds);
        if (!enclosure_run_last_step(tail, &plan, &bounds, progress))
            return false;
        interval_narrow(&last_step, bounds.low, bounds.high);
        settled = read_step(walk, &last_step, decimals, figure) || plan.bits < wanted;
    }
    return true;
}

bool last_roll_find(const Tail *tail, const Moments *moments, int decimals, double seconds,
                    Figure *figure, const Progress *progress) {
    const Walk *walk = tail->walk;
    figure_clear(figure);
    if (walk->kind == WALK_ESCAPING)
        return true;
    if (walk->kind == WALK_COLLECTOR) {
        INTERVAL(mean);
        if (!collector_last_roll(&walk->die, bits_for_decimals(decimals) + GUARD, &mean, progress))
            return false;
        figure_set(figure, &mean, decimals);
    } else if (moments->last_step) {
        read_step(walk, moments->last_step, decimals, figure);
    } else if (!narrow(tail, decimals, fmax(seconds, LEAST_SECONDS), figure, progress)) {
        return false;
    }
    figure->trust = MAX(figure->trust, moments->hit.trust);
    return true;
}
