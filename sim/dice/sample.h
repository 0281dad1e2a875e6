/* Seeded games. Each player of each game has a separate random stream, so any can be replayed
 * alone. */
#pragma once

#include "sim/base/progress.h"
#include "sim/base/random.h"
#include "sim/dice/survival.h"

typedef struct {
    const Walk *walk;
    uint64_t seed;
    uint64_t most_rolls; /* after which a game is given up */
    int *faces;
    uint64_t *thresholds; /* a draw below thresholds[i], and no earlier one, shows faces[i] */
    uint64_t *seen;       /* the last play in which each face showed */
    uint64_t plays, last_target;
    Sieve sieve;
} Roller;

void roller_init(Roller *roller, const Walk *walk, uint64_t seed, uint64_t most_rolls);
void roller_clear(Roller *roller);

/* In place of the rolls, or the total, of a game that has not stopped. */
#define GIVEN_UP (UINT32_MAX - 1)
#define NEVER_STOPS UINT32_MAX

typedef struct {
    uint32_t rolls, total;
    uint32_t rolled; /* how many rolls were made, however it ended */
} Ending;

/* `faces`, if not NULL, has room for `most_rolls` and gets the faces rolled. */
Ending roller_play(Roller *roller, uint64_t game, int player, uint16_t *faces);

typedef struct {
    size_t games;
    uint32_t *rolls[ROLES]; /* those of a race are NULL for one player */
    uint32_t *totals;       /* of the first player, whose rolls are ROLE_ALONE */
} Sample;

/* Plays as many of `games` as about a second allows, a number that is the same on every machine.
 * Returns false if cancelled. Either way the sample must be cleared. */
bool sample_play(Sample *sample, Roller *roller, size_t games, int players,
                 const Progress *progress);
void sample_clear(Sample *sample);
