/* A game as a picture, with a row for each move and a column for each pile. */
#pragma once

#include "sim/dynamics/trace.h"

/* Zeroed, it is empty. */
typedef struct {
    size_t rows, columns;
    uint64_t stride; /* moves from row to row: 1 unless the game is too long to keep them all */
    /* If the rule has Diagonals, how far each pile is above the staircase or below it; otherwise
     * its height. Where piles share a column, the one furthest from 0 stands for all. */
    int16_t *cells;
} History;

void history_clear(History *history);
/* Returns false if cancelled. */
bool history_record(History *history, const Trace *trace, const Progress *progress);
/* Under a rule that builds a staircase: about how tall the piles of a cell are. */
int history_height(const History *history, const Game *game, size_t column, int cell);
