/* CUT's values, and for each pile and number of pieces the set of values that its splits leave. */
#pragma once

#include "sim/base/progress.h"
#include "sim/impartial/cut_set.h"

typedef struct {
    CutSet set;
    uint32_t tallest;
    uint32_t *values; /* by pile */
    uint32_t words;   /* in each set of values, a power of two */
    uint64_t *sets;   /* by pieces, and then by pile */
} SplitTable;

/* False if cancelled. Clear it either way. */
bool split_table_init(SplitTable *table, const CutSet *set, uint32_t tallest,
                      const Progress *progress);
void split_table_clear(SplitTable *table);
size_t split_table_bytes(const SplitTable *table);

/* Whether the pile splits into so many pieces, 1 or more, whose values have this XOR. */
bool split_table_reaches(const SplitTable *table, uint32_t pile, uint32_t pieces, uint32_t value);

/* Whether the table proves that g(n + period) = g(n) + saltus for every n from 1 on. The argument
 * is in docs/methods/games.md. */
bool split_table_proves(const SplitTable *table, uint32_t checked, uint32_t period,
                        uint32_t saltus);
