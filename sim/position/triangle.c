#include "sim/position/triangle.h"

#include <assert.h>
#include <math.h>

uint64_t triangular(uint64_t k) {
    return k * (k + 1) / 2;
}

uint32_t triangle_side(uint64_t cards) {
    uint64_t side = (uint64_t)sqrt(2.0 * (double)cards) + 1;
    while (triangular(side) > cards)
        side--;
    return (uint32_t)side;
}

Triangle triangle_of(uint64_t cards) {
    assert(cards > 0);
    uint32_t below = triangle_side(cards - 1);
    return (Triangle){below + 1, (uint32_t)(cards - triangular(below))};
}

void triangle_staircase(uint64_t cards, Position *position) {
    Triangle triangle = triangle_of(cards);
    position->count = 0;
    for (uint32_t seat = 0; seat < triangle.seats; seat++) {
        uint32_t pile = triangle.seats - 1 - seat + (seat < triangle.spare);
        if (pile)
            position_push(position, pile);
    }
}

uint64_t position_energy(const Position *position) {
    uint64_t energy = 0, pile = 0;
    for (size_t i = 0; i < position->count; i++) {
        uint32_t cards = position->piles[i];
        if (cards == ZONE_BREAK)
            pile = 0;
        else
            energy += triangular(cards) + pile++ * cards;
    }
    return energy;
}

uint64_t triangle_least_energy(uint64_t cards) {
    Triangle triangle = triangle_of(cards);
    uint64_t k = triangle.seats;
    return (k - 1) * k * (2 * k - 1) / 6 + triangle.spare * k;
}
