/* One game played out: the moves of OPTION_PLAYED, and then the computer's for as long as it is its
 * turn. A move is written as the position that it leaves, in any order, or as `best`; in LCTR also
 * as `row` or `column`. Semicolons part the moves. */
#pragma once

#include "sim/impartial/options.h"
#include "sim/impartial/solver.h"

/* The second is of all its positions together. */
enum { MOST_MATCH_MOVES = 4000, MOST_MATCH_PILES = 2500000 };

typedef struct {
    const Solver *solver;
    PlayAs play_as;
    Ply *plies;    /* plies[0].after is the start, and plies[i] is move i */
    size_t moves;  /* one fewer than the plies */
    size_t listed; /* how many of the moves came from the option */
    bool is_over;
} Match;

/* Clear it afterwards, even on failure. An error blames an option and offers a remedy. */
bool match_init(Match *match, const Settings *settings, const Solver *previous,
                const Progress *progress, Error *error);
void match_clear(Match *match);
size_t match_bytes(const Match *match);

/* Whether the move that follows so many is the computer's. */
bool match_is_computers_turn(const Match *match, size_t moves);

/* Makes OPTION_PLAYED the first `kept` moves, and then `next` unless that is NULL. It fails,
 * and changes nothing, if the list is too long for a setting. */
bool match_put_moves(const Match *match, size_t kept, const Ply *next, Settings *settings,
                     Error *error);
