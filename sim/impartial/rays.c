#include "sim/impartial/rays.h"

#include "sim/impartial/solver.h"

uint32_t ray_of(uint32_t pile, uint32_t value) {
    if (2 * (uint64_t)value + 1 > pile)
        return NO_RAY;
    uint32_t shortfall = pile - 2 * value - 1;
    if (shortfall == 0)
        return 0;
    return pile % (2 * shortfall) == 0 ? pile / (2 * shortfall) : NO_RAY;
}

double ray_ratio(uint32_t ray) {
    return ray == 0 ? 1 : 1 - 0.5 / ray;
}

Phrase ray_name(uint32_t ray) {
    return ray == 0 ? phrase("1") : phrase("%u/%u", 2 * ray - 1, 2 * ray);
}

RayCounts ray_counts(const Solver *solver, uint32_t up_to) {
    RayCounts counts = {0};
    for (uint32_t pile = 1; pile <= up_to; pile++) {
        uint32_t ray = ray_of(pile, solver_pile_value(solver, pile));
        if (ray < COUNTED_RAYS)
            counts.on[ray]++;
        else if (ray == NO_RAY)
            counts.on_none++;
    }
    return counts;
}
