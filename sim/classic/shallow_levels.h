/* The first few levels above a classic cycle, counted exactly for any number of cards. */
#pragma once

#include "sim/rules/capabilities.h"

/* How many positions of the necklace's basin lie at each depth below SHALLOW_LEVELS. Returns false
 * if cancelled. */
bool shallow_levels_count(const Necklace *necklace, const Progress *progress,
                          uint64_t counts[SHALLOW_LEVELS]);

/* Implements KnownDepths.shallow_levels. */
bool shallow_levels_near(uint64_t cards, const Progress *progress, ShallowLevels *levels);
