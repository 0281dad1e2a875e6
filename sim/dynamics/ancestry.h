/* The positions that lead to a game's start in one move. */
#pragma once

#include "sim/dynamics/game.h"

enum { MOST_PREDECESSORS = 36 };

/* Zeroed, nothing is known. */
typedef struct {
    Position predecessors[MOST_PREDECESSORS];
    size_t count;
    bool complete; /* there are no others; with none, the start is a Garden of Eden */
} Ancestry;

void ancestry_clear(Ancestry *ancestry);

/* By the rule's own method if it has one, or else by trying every position if there are at most
 * about a million. */
bool ancestry_find(Ancestry *ancestry, const Game *game, const Progress *progress, Error *error);
