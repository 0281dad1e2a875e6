#include "sim/classic/shallow_levels.h"

#include <string.h>

#include "sim/classic/known_depths.h"
#include "sim/classic/predecessors.h"

typedef struct {
    const Progress *progress;
    uint64_t *counts;
    uint64_t least_energy;
    uint32_t depth;
} LevelCount;

/* Of the predecessors of a cyclic position, the one with the least energy is on the cycle. */
static bool count_upstream(void *context, const Position *position) {
    LevelCount level = *(const LevelCount *)context;
    if (level.depth == 1 && position_energy(position) == level.least_energy)
        return true;
    level.counts[level.depth++]++;
    return level.depth == SHALLOW_LEVELS ||
           (progress_report(level.progress, "Counting levels", -1) &&
            classic_predecessors(&(Params){0}, position, count_upstream, &level));
}

bool shallow_levels_count(const Necklace *necklace, const Progress *progress,
                          uint64_t counts[SHALLOW_LEVELS]) {
    memset(counts, 0, SHALLOW_LEVELS * sizeof *counts);
    Position position = {0};
    bool going = true;
    for (uint32_t move = necklace_period(necklace); going && move > 0; move--) {
        necklace_position(necklace, move, &position);
        going =
            count_upstream(&(LevelCount){progress, counts, position_energy(&position)}, &position);
    }
    position_clear(&position);
    return going;
}

bool shallow_levels_near(uint64_t cards, const Progress *progress, ShallowLevels *levels) {
    Triangle triangle = triangle_of(cards);
    levels->alternating = 2 * triangle.spare == triangle.seats;
    if (2 * triangle.spare < triangle.seats)
        triangle.seats--;
    levels->cards = levels->alternating ? cards : triangular(triangle.seats);
    for (uint32_t depth = 0; depth < SHALLOW_LEVELS; depth++)
        levels->limits[depth] =
            (levels->alternating ? known_alternating_level : known_staircase_level)(depth);
    Necklace necklace = {0};
    necklace_first(triangle, &necklace);
    for (uint32_t seat = 0; seat < necklace.seats; seat++)
        necklace.beads[seat] = !levels->alternating || seat % 2 == 0;
    bool counted = shallow_levels_count(&necklace, progress, levels->counts);
    necklace_clear(&necklace);
    return counted;
}
