/* What the targets that a die can reach are like in the end, past all lists and thresholds. That
 * decides whether the game stops, which moments are finite and what can be proved of the tail.
 * docs/methods/dice.md has the arguments. */
#pragma once

#include "sim/dice/sequence.h"

typedef enum {
    DISTANT_NONE,
    DISTANT_SEQUENCES, /* terms of polynomial or geometric sets, and nothing else */
    DISTANT_PRIMES,    /* the primes of some classes, give or take sequences */
    DISTANT_DENSE,     /* the composites of some classes at least, give or take sequences */
    DISTANT_PERIODIC,  /* just some classes of distance */
} DistantKind;

/* Every total from 2^bits on is followed by a target within `count` of these. */
typedef struct {
    enum { SPACING_STRIDES, SPACING_PRIMES, SPACING_TERMS } unit;
    uint64_t count;
    const Target *terms; /* the polynomial set whose terms are counted */
    int64_t bits;
    bool proved;
} Spacing;

typedef struct {
    const Target *target;
    uint64_t start, stride;

    DistantKind kind;
    uint64_t from;    /* the description holds past this distance */
    uint64_t cleared; /* the last distance that a list takes away, or 0 */
    bool certain;     /* whether `kind` is proved; if not, the targets may run out after all */
    Spacing spacing;  /* unless there are no targets, or only geometric ones */
    /* Roughly how many targets there are for each distance, prime or term of the first sequence. */
    double abundance;

    uint64_t lone_power; /* the index of the one power that a die can reach, if so; or 0 */

    uint64_t period; /* if periodic: the targets are the distances d with classes[d % period] */
    bool *classes;

    Sequence sequences[MOST_PARTS]; /* those that add targets, the most frequent first */
    size_t sequence_count;
    bool holds_sequence; /* every term of the first is a target */
    bool is_sequence;    /* and nothing else is */
} Distant;

/* Either way it must be cleared. */
bool distant_init(Distant *distant, const Target *target, uint64_t start, uint64_t stride,
                  Error *error);
void distant_clear(Distant *distant);
