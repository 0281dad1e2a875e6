/* Games and traces in a line of a test. Release them with shared_release. */
#pragma once

#include "sim/dynamics/trace.h"

/* From options of the game and its rule, as in "rule=austrian life=4 start=4,3|1". */
Game *game_try(const char *options, Error *error);
/* These two fail the test on an error. A random game is played for 100 moves. */
Game *game_of(const char *options);
Trace *trace_of(const char *options);
/* The move must not fail. */
void step_game(const Game *game, const Position *position, uint64_t move, Position *next);
