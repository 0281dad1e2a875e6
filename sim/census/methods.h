/* The ways to take a census. A rule's own method shares no algorithm with census_by_table, so each
 * is a check on the other. They return NULL if cancelled. */
#pragma once

#include "sim/census/census.h"

typedef struct CensusMethod {
    Census *(*take)(uint64_t cards, const Progress *progress);
    uint64_t most_cards;
    double quick_positions; /* as in census_quick_positions */
} CensusMethod;

/* For any deterministic rule: follows the successors in a table of all positions. */
Census *census_by_table(const Table *table, uint64_t cards, const Progress *progress);

#define SORTING_CYCLES "Sorting cycles"

/* The rest are helpers for the methods. This one returns an empty census. */
Census *census_begin(uint64_t cards);
/* The cycles must be in order of position, which breaks ties. Returns false if cancelled. */
bool census_sort_by_basin(Census *census, const Progress *progress);
