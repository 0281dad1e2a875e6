/* Piles as written, before exponents and dots are multiplied out. Limits are checked on this form,
 * so that 1^99999999999 costs no more than its length. */
#pragma once

#include "sim/base/error.h"
#include "sim/position/position.h"

/* What separates a pile from the one before. Where a list has two ranks, the higher ends a row. */
typedef enum { RANK_CELL, RANK_SEMICOLON, RANK_LINE } Rank;

typedef struct {
    uint64_t pile, copies;
    const char *start, *end; /* where it is written */
    const char *dots;        /* where the dots before it are, or NULL */
    Rank rank;
    bool opens_zone;
} Run;

typedef struct {
    Run *items;
    size_t count, capacity;
} Runs;

/* Replaces what `position` held, unless it fails. `text` is what the runs point into. */
bool runs_expand(const Runs *runs, const char *text, Position *position, Error *error);
