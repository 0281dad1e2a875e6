/* The exact census of a deterministic rule: where every position ends, and after how many moves.
 * Depth is the number of moves before a cycle. A Census is immutable and Shared. */
#pragma once

#include "sim/census/table.h"

enum { CENSUS_MOST_POSITIONS = 20000000, CENSUS_DETAILED_BASINS = 6 };

typedef struct {
    uint64_t basin; /* the positions that end here, the cycle's own included */
    uint32_t period;
    uint32_t position; /* the greatest on the cycle, as its number in `cycle_positions` */
} Cycle;

/* How many of some set of positions lie at each depth. */
typedef struct {
    uint32_t max_depth;
    uint64_t *counts; /* max_depth + 1 of them */
    Position deepest; /* the lexicographically greatest at max_depth */
} Levels;

typedef struct {
    Shared shared;
    uint64_t cards, positions;
    Levels levels;
    uint64_t gardens;        /* Gardens of Eden: the positions that nothing leads to */
    uint64_t *garden_counts; /* at each depth */

    Cycle *cycles; /* the largest basin first, then the greatest position */
    size_t cycle_count;
    PositionList cycle_positions;          /* in falling lexicographic order */
    Levels basins[CENSUS_DETAILED_BASINS]; /* for the first cycles, up to `cycle_count` */
} Census;

/* About how many positions can be counted before a person notices the wait. */
double census_quick_positions(const Rule *rule);

/* A quick check of whether the rule is deterministic and the positions are few enough. */
bool census_fits(const Rule *rule, const Params *params, Error *error);

/* By the fastest method that serves the rule. NULL on failure. */
Census *census_new(const Rule *rule, const Params *params, const Progress *progress, Error *error);

/* The lexicographically greatest of the deepest positions. */
bool census_deepest(const Rule *rule, const Params *params, const Progress *progress,
                    Position *deepest, Error *error);

double census_mean_depth(const Census *census);
/* The index in `cycles` of the cycle whose greatest position this is, or `cycle_count`. */
size_t census_find_cycle(const Census *census, const Position *greatest);

/* About how much memory it holds; 0 for NULL. */
size_t census_bytes(const Census *census);
