/* The cycles of the classic game (Brandt 1982). A cyclic position is a staircase with spare cards
 * on some seats of the next diagonal; a move turns that diagonal by one seat; so a cycle is a
 * necklace. Nothing here looks at other positions, and it works for any number of cards. */
#pragma once

#include "sim/base/gmp64.h"
#include "sim/position/triangle.h"

/* Seat i is the top of pile i. Zeroed, it has no seats. */
typedef struct {
    bool *beads;
    uint32_t seats;
} Necklace;

void necklace_clear(Necklace *necklace);
void necklace_copy(Necklace *necklace, const Necklace *source);

/* Returns false, leaving `necklace` as it was, if the partition is on no cycle. */
bool necklace_of(const Position *position, Necklace *necklace);
/* The position that the beads stand for, `moves` moves later. There may be any number of beads. */
void necklace_position(const Necklace *necklace, uint64_t moves, Position *position);
uint32_t necklace_period(const Necklace *necklace);
/* The fewest moves that lead to the lexicographically greatest position of the cycle. */
uint32_t necklace_moves_to_greatest(const Necklace *necklace);

/* The number of cycles, by Brandt's formula. */
void necklace_count(uint64_t cards, mpz_t count);

/* These list the cycles, each by its greatest position, in falling lexicographic order. After the
 * last, necklace_next returns false and leaves the beads in no order. */
void necklace_first(Triangle triangle, Necklace *necklace);
bool necklace_next(Necklace *necklace);
