/* Several players each play the game with a die of their own, and compare their rolls. */
#pragma once

#include "sim/dice/figure.h"
#include "sim/dice/moments.h"
#include "sim/dice/survival.h"

enum { ODDS_DECIMALS = 10 };

typedef struct {
    Figure mean; /* an estimate may have fewer decimals than were asked for, or be a range */
    /* That a given player holds this place alone, or ties for it. Undefined if the race is too long
     * to follow. */
    Figure odds, odds_tied;
} RacePlace;

typedef struct {
    RacePlace slowest, fastest;
} Race;

void race_clear(Race *race);

/* For two players or more. `alone` is what `moments_find` gave for as many decimals. Returns false
 * if cancelled. */
bool race_find(const Tail *tail, const Moments *alone, int players, int decimals, Race *race,
               const Progress *progress);
/* Seconds, roughly. */
double race_cost(const Tail *tail, int decimals);
