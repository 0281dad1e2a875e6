/* Every position of a rule's Space, numbered, and for a deterministic rule where each one leads. */
#pragma once

#include "sim/census/position_list.h"
#include "sim/rules/rule.h"

/* The size limit of a job that visits every position. */
typedef struct {
    const char *work;        /* "a census", "the graph" */
    uint64_t most_positions; /* below 2^31 for a table */
    uint64_t most_cards;     /* if not zero, this is the limit and most_positions is ignored */
} TableLimit;

/* Refuses a rule that is not deterministic. The message says that it has no `what`, such as
 * "graph". */
bool table_check_rule(const Rule *rule, const char *what, Error *error);

/* A quick check. A refusal says about how many positions there are, blames `cards`, and offers the
 * most cards that would do. */
bool table_fits(const Rule *rule, const Params *params, TableLimit limit, Error *error);

/* Zeroed, it is empty. */
typedef struct {
    PositionList positions; /* in the Space's order, and indexed */
    uint32_t *successors;   /* NULL unless the rule is deterministic */
} Table;

/* Calls table_fits first. On failure the table is left empty. */
bool table_init(Table *table, const Rule *rule, const Params *params, TableLimit limit,
                const Progress *progress, Error *error);
void table_clear(Table *table);
