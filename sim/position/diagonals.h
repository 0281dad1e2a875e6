/* The classic game seen by its diagonals. The card at (pile, level), counting from 0, is on
 * diagonal pile + level + 1. A move turns diagonal d, a wheel of d seats, by one seat; then any
 * card with a gap beside it slides to a lower diagonal. Every position here is a partition. */
#pragma once

#include "sim/position/position.h"

/* How a position compares with the staircase. The rim is the diagonal that the last card would
 * reach if the diagonals were filled in order. */
typedef struct {
    uint32_t rim;
    uint32_t top;   /* the highest diagonal with a card; it never rises */
    uint32_t full;  /* how many diagonals have no hole; it never falls */
    uint64_t above; /* cards above the rim */
    uint64_t below; /* holes below the rim */
} Standing;

Standing diagonals_standing(const Position *position, uint64_t cards);

/* Where the run of equal piles that begins at `first` ends, found without reading them all. */
size_t diagonals_run_end(const Position *position, size_t first);
/* As position_energy, but faster, and quick even for millions of piles. */
uint64_t diagonals_energy(const Position *position);

/* Brandt's test: the period if the position is on a cycle, and otherwise 0. */
uint64_t diagonals_period(const Position *position);

/* Seat i of a diagonal is in pile i. */
bool diagonals_seat_is_taken(const Position *position, uint32_t diagonal, uint32_t seat);

/* A hole on one diagonal and a card on the next. Their wheels have d and d + 1 seats, which are
 * coprime, so the two come to seats 0 and 1 together once in d(d + 1) moves, and the card falls. */
typedef struct {
    uint64_t moves;      /* until then; 0 if there is no hole or no card */
    uint32_t hole, card; /* their seats now */
} Meeting;

/* The first such meeting, if until then these two diagonals only turn. */
Meeting diagonals_meeting(const Position *position, uint32_t diagonal);
