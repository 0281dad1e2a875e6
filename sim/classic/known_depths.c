#include "sim/classic/known_depths.h"

#include "sim/position/triangle.h"

uint64_t known_depth_bound(uint64_t cards) {
    uint64_t k = triangle_of(cards).seats;
    return k * (k - 1);
}

uint64_t known_conjectured_depth(uint64_t cards) {
    if (cards < 3)
        return 0;
    Triangle triangle = triangle_of(cards);
    uint64_t k = triangle.seats, r = triangle.spare;
    if (r < (k - 1) / 2)
        return (k - 1) * (k - r - 2);
    return r <= (k + 1) / 2 ? cards - k + 1 : (r - 2) * k + r;
}

/* Every other Fibonacci number. */
uint64_t known_staircase_level(uint32_t depth) {
    uint64_t earlier = 0, level = 1;
    for (; depth > 1; depth--) {
        uint64_t next = 3 * level - earlier;
        earlier = level;
        level = next;
    }
    return level;
}

/* The series of (x - 1)²(3x + 2) / (x³ - 3x² - x + 1). */
uint64_t known_alternating_level(uint32_t depth) {
    static const int64_t numerator[] = {2, -1, -4, 3};
    int64_t last[3] = {0};
    for (uint32_t d = 0; d <= depth; d++) {
        int64_t level = (d < 4 ? numerator[d] : 0) + last[0] + 3 * last[1] - last[2];
        last[2] = last[1];
        last[1] = last[0];
        last[0] = level;
    }
    return (uint64_t)last[0];
}
