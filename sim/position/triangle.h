/* Where a number of cards stands among the triangular numbers T(k) = k(k+1)/2. */
#pragma once

#include <stdint.h>

#include "sim/position/position.h"

/* cards = T(seats - 1) + spare, with 1 <= spare <= seats. The count is triangular when every seat
 * of the top diagonal is taken. */
typedef struct {
    uint32_t seats, spare;
} Triangle;

uint64_t triangular(uint64_t k);
Triangle triangle_of(uint64_t cards);
/* The side of the largest whole staircase that the cards can build. */
uint32_t triangle_side(uint64_t cards);
/* The staircase with its spare cards in the first seats. */
void triangle_staircase(uint64_t cards, Position *position);

/* The sum of the diagonals of the cards, the corner of each zone being diagonal 1. */
uint64_t position_energy(const Position *position);
/* The least energy of so many cards, which the classic game has exactly on its cycles. */
uint64_t triangle_least_energy(uint64_t cards);
