/* Counts the positions that lead to a classic cycle by walking backward, in pieces that can be
 * paused and shared out. It stores only a stack. */
#pragma once

#include "sim/classic/boundary.h"

/* No game of up to 127 cards is deeper than k(k-1) = 240 (Igusa 1985, Etienne 1991). */
enum { WALKER_LEVELS = 241 };

typedef struct {
    uint64_t counts[WALKER_LEVELS], gardens[WALKER_LEVELS];
    uint32_t max_depth;
    Boundary deepest; /* the greatest at max_depth; has no piles until one is counted */
} DepthCounts;

void depth_counts_add(DepthCounts *counted, const DepthCounts *more);

/* Zeroed, it is idle. */
typedef struct {
    DepthCounts counted; /* the caller may empty it between runs */
    struct Branch *branches;
    size_t branch_count, branch_capacity;
    struct WideNode *wide;
    size_t wide_count, wide_capacity;
} Walker;

void walker_clear(Walker *walker);
/* Counts the positions of the cycle through `start`, and makes the rest of its basin pending. */
void walker_begin(Walker *walker, Boundary start);
/* How many subtrees wait to be counted. */
size_t walker_pending(const Walker *walker);
/* Moves every other pending subtree to `idle`. */
void walker_share(Walker *walker, Walker *idle);
/* Counts about `budget` positions, or all that are left. */
void walker_run(Walker *walker, uint64_t budget);
