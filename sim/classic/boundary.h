/* A partition of up to 127 cards as the path round its diagram, in which the classic move and its
 * inverses are a few shifts. The j-th smallest pile, counting from 0, of s cards is bit s + j. */
#pragma once

#include "sim/position/position.h"

enum { BOUNDARY_MOST_CARDS = 127 };

__extension__ typedef unsigned __int128 Bits;

/* Two are the same partition if their `bits` are equal. */
typedef struct {
    Bits bits;
    uint32_t piles;
} Boundary;

/* The position must be sorted, with one zone and 1 to BOUNDARY_MOST_CARDS cards. */
Boundary boundary_of(const Position *position);
void boundary_position(Boundary boundary, Position *position);
/* One classic move. */
Boundary boundary_step(Boundary boundary);
/* As position_compare. */
int boundary_compare(Boundary a, Boundary b);

/* The index of the highest bit that is set; one must be. */
static inline uint32_t bits_highest(Bits bits) {
    uint64_t high = (uint64_t)(bits >> 64);
    return high ? 127 - __builtin_clzll(high) : 63 - __builtin_clzll((uint64_t)bits);
}

static inline uint32_t boundary_tallest(Boundary boundary) {
    return bits_highest(boundary.bits) + 1 - boundary.piles;
}

/* Whether it is a Garden of Eden: every pile has fewer cards than there are other piles, so none
 * can be the pile that a move made. */
static inline bool boundary_is_garden(Boundary boundary) {
    return boundary_tallest(boundary) + 1 < boundary.piles;
}

/* Goes through the predecessors, that with the most piles first:
 *     Boundary before;
 *     for (Predecessors each = predecessors_of(boundary); predecessors_next(&each, &before);) */
typedef struct {
    Boundary of;
    Bits unseen; /* the piles not yet tried as the new one */
    uint32_t unseen_count;
} Predecessors;

static inline Predecessors predecessors_of(Boundary boundary) {
    return (Predecessors){boundary, boundary.bits, boundary.piles};
}

static inline bool predecessors_next(Predecessors *each, Boundary *before) {
    if (!each->unseen)
        return false;
    uint32_t bit = bits_highest(each->unseen), size = bit + 1 - each->unseen_count;
    if (size + 1 < each->of.piles)
        return false;
    Bits lower = ((Bits)1 << bit) - 1;
    Bits others = (each->of.bits >> 1 & ~lower) | (each->of.bits & lower);
    /* Every other pile gets a card back, and the cards left over were piles of one. */
    uint32_t ones = size + 1 - each->of.piles;
    *before = (Boundary){(((others + 1) << ones) - 1) << 1, size};

    uint32_t gap = bits_highest(~each->unseen & lower);
    each->unseen &= ((Bits)1 << gap) - 1;
    each->unseen_count -= bit - gap;
    return true;
}
