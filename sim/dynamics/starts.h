/* The starts that have a name and take a number of cards: random, worst, pile and so on. */
#pragma once

#include "sim/dynamics/game.h"

/* For a game whose rule, params and seed are set. */
bool start_lay_out(StartKind kind, Game *game, const Progress *progress, Error *error);
