/* The depths of starts drawn uniformly at random, for decks past the limit of the census. A
 * DepthSample is immutable and Shared. */
#pragma once

#include "sim/census/position_list.h"
#include "sim/dynamics/game.h"

enum { USUAL_SAMPLE = 5000, MOST_SAMPLE = 1000000 };

typedef struct {
    Shared shared;
    PositionList starts;
    uint64_t *depths; /* of each start */
    bool *gardens;    /* whether each is a Garden of Eden; NULL if the rule cannot tell */
} DepthSample;

/* Uses the game's rule, cards and seed, but not its start. With `size` 0 it draws USUAL_SAMPLE
 * starts, or fewer if their games are long: how many depends on the moves played, and never on the
 * clock. NULL on failure. */
DepthSample *depth_sample_new(const Game *game, uint32_t size, const Progress *progress,
                              Error *error);
