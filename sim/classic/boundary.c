#include "sim/classic/boundary.h"

#include <assert.h>

Boundary boundary_of(const Position *position) {
    assert(position->count > 0 && position->piles[0] + position->count <= BOUNDARY_MOST_CARDS + 1);
    Boundary boundary = {0};
    for (size_t i = position->count; i-- > 0;)
        boundary.bits |= (Bits)1 << (position->piles[i] + boundary.piles++);
    return boundary;
}

void boundary_position(Boundary boundary, Position *position) {
    position->count = 0;
    while (boundary.piles > 0) {
        uint32_t bit = bits_highest(boundary.bits);
        position_push(position, bit - --boundary.piles);
        boundary.bits ^= (Bits)1 << bit;
    }
}

Boundary boundary_step(Boundary boundary) {
    uint32_t made = boundary.piles, piles = made + 1;
    Bits bits = boundary.bits >> 1;
    for (; bits & 1; bits >>= 1)
        piles--;
    /* The new pile goes where the path has climbed to its height. */
    uint32_t bit = 0;
    for (uint32_t height = 0; height < made; bit++)
        height += !(bits >> bit & 1);
    Bits lower = ((Bits)1 << bit) - 1;
    return (Boundary){(bits & ~lower) << 1 | (lower + 1) | (bits & lower), piles};
}

int boundary_compare(Boundary a, Boundary b) {
    if (boundary_tallest(a) != boundary_tallest(b))
        return boundary_tallest(a) < boundary_tallest(b) ? -1 : 1;
    Bits first = a.bits << (127 - bits_highest(a.bits));
    Bits second = b.bits << (127 - bits_highest(b.bits));
    return (first > second) - (first < second);
}
