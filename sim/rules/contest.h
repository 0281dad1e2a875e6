/* A game for two in which each move takes a layer, and whoever repeats a position loses. */
#pragma once

#include "sim/rules/rule.h"

typedef enum { OPPONENT_COMPUTER, OPPONENT_PERSON } Opponent;

extern const Option OPTION_OPPONENT;

typedef struct Contest Contest;

/* The game after `count` choices, which must be legal. */
Contest *contest_new(const MoveSet *move_set, const Position *start, const uint32_t *choices,
                     size_t count);
void contest_free(Contest *contest);

/* The choice must be legal, and the game not over. */
void contest_play(Contest *contest, uint32_t choice);
/* Valid until the contest is next used. */
const Position *contest_position(const Contest *contest);
/* Whether the last move repeated a position. */
bool contest_is_over(const Contest *contest);
/* The total number of piles in the positions that it stores. */
size_t contest_size(const Contest *contest);

/* For the player to move, against best play. */
typedef enum { VERDICT_UNKNOWN, VERDICT_WINS, VERDICT_LOSES } Verdict;

typedef struct {
    Verdict verdict; /* proved, unless unknown */
    /* A winning move for VERDICT_WINS. Otherwise it is one that the search could not show to lose,
     * or else the one whose loss was hardest to find. */
    uint32_t choice;
} Advice;

/* Searches a fixed number of positions, which takes some tens of milliseconds, so that the advice
 * is the same on every machine. In a game that is over, the player to move has won. */
Advice contest_advise(Contest *contest);
