/* Optional capabilities of a rule: theorems and fast methods, each as a struct of functions. */
#pragma once

#include "sim/base/progress.h"
#include "sim/position/diagonals.h"
#include "sim/position/necklace.h"

/* A number that no move raises, and that is least exactly on a cycle. A move that lowers it is a
 * fall. */
typedef struct {
    uint64_t (*of)(const Position *position);
    uint64_t (*least)(uint64_t cards);
} Energy;

/* A move turns each diagonal by one seat, and then cards slide into holes. So the piles tend to the
 * staircase, and the cards above it are spare. */
typedef struct {
    Standing (*standing)(const Position *position, uint64_t cards);
    Meeting (*meeting)(const Position *position, uint32_t diagonal);
} Diagonals;

/* A summary of the moves that one Engine.advance played. */
typedef struct {
    uint64_t falls;
    uint64_t latest_fall; /* the last of them, or 0 */
    uint32_t most_piles;
} EngineRun;

/* Plays many moves far faster than `step`, in the rule's state, and cannot fail. Falls are found
 * only with an engine. A rule that has one also has Energy and Diagonals. */
typedef struct {
    /* `position` is the position after `move` moves. */
    void (*load)(void *state, const Position *position, uint64_t move);
    EngineRun (*advance)(void *state, uint64_t moves);
    void (*read)(void *state, Position *position);
    /* The period if the position is on a cycle, and otherwise 0. */
    uint64_t (*period)(const Position *position);
} Engine;

/* The cycles are the necklaces of necklace.h. */
typedef struct {
    /* False if the position is on no cycle. */
    bool (*of)(const Position *position, Necklace *necklace);
    void (*count)(uint64_t cards, mpz_t count);
} Necklaces;

enum { SHALLOW_LEVELS = 8 };

/* How many positions lie at each of the first depths, in a basin for which those numbers have
 * published limits. */
typedef struct {
    uint64_t cards;
    bool alternating; /* the necklace of beads and gaps in turn; otherwise the staircase */
    uint64_t counts[SHALLOW_LEVELS], limits[SHALLOW_LEVELS];
} ShallowLevels;

/* Published results on depths, to compare with a census. */
typedef struct {
    uint64_t (*bound)(uint64_t cards);       /* proved: no depth is greater */
    uint64_t (*conjectured)(uint64_t cards); /* the greatest depth */
    /* For the nearest number of cards that has such a basin. Returns false if cancelled. */
    bool (*shallow_levels)(uint64_t cards, const Progress *progress, ShallowLevels *levels);
} KnownDepths;
