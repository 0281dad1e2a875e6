/* The classic cycles of any number of cards, by row, made only as they are asked for. */
#pragma once

#include "sim/position/necklace.h"

typedef struct {
    uint64_t cards;
    bool by_period; /* the shortest first; then, as otherwise, the greatest position first */
} NecklaceOrder;

/* Caches some of the rows already passed, which affects only speed. Zeroed, it is empty. */
typedef struct {
    NecklaceOrder ordering;
    Necklace *marks;
    size_t mark_count, mark_capacity;
    Necklace unit; /* at `row`: by period, only the part that repeats */
    uint64_t row;
} NecklaceList;

void necklace_list_clear(NecklaceList *necklace_list);

/* How many rows may be asked for: all, or as many as can be reached in a fraction of a second. */
uint64_t necklace_list_rows(uint64_t cards);
/* The necklace is turned to its greatest position. */
void necklace_list_get(NecklaceList *necklace_list, NecklaceOrder ordering, uint64_t row,
                       Necklace *necklace);
