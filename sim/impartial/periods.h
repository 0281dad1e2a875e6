/* Where a game's values repeat, and how surely. */
#pragma once

#include "sim/impartial/impartial.h"

typedef enum { PERIOD_NONE, PERIOD_SEEN, PERIOD_PROVED } PeriodStanding;

/* g(n + period) = g(n) + saltus for every n > preperiod. */
struct PilePeriod {
    PeriodStanding standing;
    uint32_t period, saltus, preperiod;
    uint32_t checked; /* the tallest pile that was computed */
    Phrase grounds;   /* a sentence that says what is proved, by whom, and what is only seen */
};

/* For a sum whose solver covers a pile of `up_to`. It looks further if that is small, so the period
 * may be longer than `up_to`. */
PilePeriod pile_period_find(const Solver *solver, uint32_t up_to);
/* What the piles up to `checked` suggest, with no attempt at a proof. */
PilePeriod pile_period_seen(const Solver *solver, uint32_t checked);

/* Along each axis, x then y, the values repeat from `preperiod` on. A tile can always be proved
 * or refuted, so it is never PERIOD_SEEN. It does not depend on the plane's side, and may be
 * larger. */
typedef struct {
    PeriodStanding standing;
    uint32_t period[2], preperiod[2];
    Phrase grounds;
} PlanePeriod;

bool plane_period_find(PlanePeriod *period, const Settings *settings, const Progress *progress,
                       Error *error);

/* The values of a two-pile game, for x and y from 0 to `side` - 1. */
typedef struct {
    uint32_t side;
    uint8_t *values; /* at y * side + x */
    PlanePeriod period;
} ValuePlane;

/* Clear it afterwards, even on failure. An error blames OPTION_UP_TO or OPTION_VECTORS. */
bool value_plane_init(ValuePlane *plane, const Settings *settings, uint32_t side,
                      const Progress *progress, Error *error);
void value_plane_clear(ValuePlane *plane);
