/* Which branches of a tree of predecessors the user has opened or closed, and their text. */
#pragma once

#include "sim/base/error.h"
#include "sim/base/text.h"

enum { NEAR_MOST_LEVELS = 5, MOST_BRANCHES = 64 };

/* From the root: which predecessor to take at each level, counting from 0. Zeroed, it is the root.
 */
typedef struct {
    uint32_t choices[NEAR_MOST_LEVELS];
    size_t length;
} BranchPath;

typedef struct {
    BranchPath path;
    bool closed;
    uint32_t first; /* of its predecessors to be shown, where there are too many for all */
} BranchState;

/* Zeroed, the user has changed nothing. */
typedef struct {
    BranchState items[MOST_BRANCHES];
    size_t count;
} Branches;

/* Reads "2.1, -3, 0@10": open the first predecessor of the second, close the third, and list those
 * of the root from the tenth. */
bool branches_read(const char *text, Branches *branches, Error *error);
/* Appends. */
void branches_write(Text *text, const Branches *branches);

/* NULL if there is none. */
const BranchState *branches_find(const Branches *branches, const BranchPath *path);
/* Whether it, or anything beyond it, is asked to be open. */
bool branches_open(const Branches *branches, const BranchPath *path);
/* Replaces all that was said of that branch and beyond it. If there is no room, the oldest goes. */
void branches_put(Branches *branches, BranchState branch);
