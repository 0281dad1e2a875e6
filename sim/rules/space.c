#include "sim/rules/space.h"

#include <assert.h>

Params space_params(const Space *space, const Settings *settings, uint64_t cards,
                    const Position *typed) {
    return (Params){cards, space->read_size ? space->read_size(settings, typed) : 0};
}

static bool adopt(const Space *space, const Params *params, Position *position) {
    Position tried = {0};
    Error ignored = {0};
    position_copy(&tried, position);
    bool belongs = space->normalise(params, &tried, &ignored);
    if (belongs)
        position_swap(position, &tried);
    position_clear(&tried);
    return belongs;
}

void space_fit(const Space *space, const Params *params, Position *position) {
    if (adopt(space, params, position))
        return;
    size_t kept = 0;
    for (size_t i = 0; i < position->count; i++)
        if (position->piles[i] && position->piles[i] != ZONE_BREAK)
            position->piles[kept++] = position->piles[i];
    position->count = kept;
    if (space->fit)
        space->fit(params, position);
    bool fitted = adopt(space, params, position);
    assert(fitted);
    (void)fitted;
}
