/* A breadth-first walk that keeps only some positions of each level, and lets each stand for those
 * left out. Most of a basin lies behind a few unusual positions, which a uniform sample would miss,
 * so a level is split into bands, and each has an equal share of the sample. Bands of energy suit a
 * deep basin such as the staircase's, and bands of the largest hook suit the others. */
#include "sim/basin/estimate.h"
#include "sim/base/sort.h"

#include <math.h>

#include "sim/base/memory.h"
#include "sim/position/triangle.h"

enum { BANDS = 256, ESTIMATES = 5 };

typedef struct {
    void *cursor;
    uint32_t skip, band;
    double weight; /* how many positions it stands for */
} SampledPosition;

typedef struct {
    SampledPosition *items;
    size_t count, capacity;
} SampledLevel;

typedef struct {
    const BackMoves *moves;
    bool by_hook;
    size_t most; /* about so many are kept of a level */
    uint64_t cycle_energy;
    Random random;
    Position position;
} LevelSampler;

static void level_clear(const BackMoves *moves, SampledLevel *level) {
    for (size_t i = 0; i < level->count; i++)
        moves->close(level->items[i].cursor);
    free(level->items);
}

/* Evenly spaced, from a random place. */
static SampledLevel sample_cycle(LevelSampler *sampler, const BackWalk *cycle) {
    const BackMoves *moves = sampler->moves;
    size_t stride = (cycle->length - 1) / sampler->most + 1;
    size_t offset = (size_t)random_below(&sampler->random, stride);
    SampledLevel level = {0};
    void *cursor = moves->copy(cycle->cursor);
    for (size_t i = cycle->length; i-- > 0;) {
        if (i % stride == offset)
            APPEND(level.items, level.count, level.capacity) =
                (SampledPosition){moves->copy(cursor), cycle->path[i].skip, 0, (double)stride};
        if (i > 0)
            moves->undo(cursor, cycle->path[i].taken);
    }
    moves->close(cursor);
    return level;
}

/* There are four bands to each doubling of the energy's distance from the cycle's. */
static uint32_t band_of(LevelSampler *sampler, const void *cursor) {
    sampler->moves->read(cursor, &sampler->position);
    if (sampler->by_hook)
        return (uint32_t)((sampler->position.count + position_pile(&sampler->position, 0)) % BANDS);
    uint64_t energy = position_energy(&sampler->position), base = sampler->cycle_energy;
    uint64_t distance = MAX(energy, base) - MIN(energy, base);
    uint32_t band = 0;
    for (; distance >= 8; distance /= 2)
        band += 4;
    return band + (uint32_t)distance;
}

static SampledLevel level_above(LevelSampler *sampler, const SampledLevel *below) {
    const BackMoves *moves = sampler->moves;
    SampledLevel level = {0};
    for (size_t i = 0; i < below->count; i++) {
        SampledPosition from = below->items[i];
        for (uint32_t move = moves->first(from.cursor); move != NO_BACK_MOVE;
             move = moves->after(from.cursor, move)) {
            if (move == from.skip)
                continue;
            void *cursor = moves->copy(from.cursor);
            moves->back(cursor, move);
            APPEND(level.items, level.count, level.capacity) =
                (SampledPosition){cursor, NO_BACK_MOVE, band_of(sampler, cursor), from.weight};
        }
    }
    return level;
}

/* Within a band, a light position is kept with a chance in proportion to its weight, and then has
 * the band's unit of weight. */
static void thin_out(LevelSampler *sampler, SampledLevel *level) {
    double units[BANDS] = {0}, filled[BANDS];
    size_t bands = 0, kept = 0;
    for (size_t i = 0; i < level->count; i++) {
        bands += units[level->items[i].band] == 0;
        units[level->items[i].band] += level->items[i].weight;
    }
    for (size_t band = 0; band < BANDS; band++) {
        units[band] *= fmin(1, (double)bands / (double)sampler->most);
        filled[band] = ldexp((double)(random_bits(&sampler->random) >> 11), -53);
    }
    for (size_t i = 0; i < level->count; i++) {
        SampledPosition item = level->items[i];
        filled[item.band] += fmin(1, item.weight / units[item.band]);
        if (filled[item.band] < 1) {
            sampler->moves->close(item.cursor);
            continue;
        }
        filled[item.band]--;
        item.weight = fmax(item.weight, units[item.band]);
        level->items[kept++] = item;
    }
    level->count = kept;
}

typedef struct {
    const BackWalk *cycle;
    size_t kept;
    double enough;
    const Progress *progress;
    bool by_hook;
    double sizes[ESTIMATES];
} Estimates;

/* It is unbiased, though more often low than high. Negative if cancelled. */
static void estimate_once(void *context, size_t index) {
    Estimates *each = context;
    const BackWalk *cycle = each->cycle;
    LevelSampler sampler = {cycle->moves, each->by_hook, each->kept,
                            position_energy(&cycle->counted.deepest), random_start(0, index)};
    SampledLevel level = sample_cycle(&sampler, cycle);
    double size = (double)cycle->length;
    bool going = true;
    while (level.count > 0 && size <= each->enough &&
           (going = progress_report(each->progress, "Estimating the basin", -1))) {
        SampledLevel above = level_above(&sampler, &level);
        level_clear(cycle->moves, &level);
        level = above;
        for (size_t i = 0; i < level.count; i++)
            size += level.items[i].weight;
        thin_out(&sampler, &level);
    }
    level_clear(cycle->moves, &level);
    position_clear(&sampler.position);
    each->sizes[index] = going ? size : -1;
}

static int compare_sizes(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static double median_estimate(Estimates each) {
    progress_parallel_for(each.progress, ESTIMATES, estimate_once, &each);
    sort_stably(each.sizes, ESTIMATES, sizeof *each.sizes, compare_sizes);
    return each.sizes[each.sizes[0] < 0 ? 0 : ESTIMATES / 2];
}

/* Bands that do not suit the basin give too low a median, so the greater is taken. */
double basin_estimate(const BackWalk *cycle, size_t kept, double enough, const Progress *progress) {
    double first = median_estimate((Estimates){cycle, kept, enough, progress, .by_hook = true});
    if (first < 0 || first > enough)
        return first;
    double second = median_estimate((Estimates){cycle, kept, enough, progress});
    return second < 0 ? second : fmax(first, second);
}
