#include "sim/census/methods.h"

#include "sim/base/memory.h"
#include "sim/base/sort.h"

static void levels_clear(Levels *levels) {
    free(levels->counts);
    position_clear(&levels->deepest);
}

static void destroy(void *object) {
    Census *census = object;
    levels_clear(&census->levels);
    for (size_t i = 0; i < CENSUS_DETAILED_BASINS; i++)
        levels_clear(&census->basins[i]);
    free(census->garden_counts);
    free(census->cycles);
    position_list_clear(&census->cycle_positions);
    free(census);
}

Census *census_begin(uint64_t cards) {
    Census *census = memory_new(1, sizeof *census);
    shared_init(&census->shared, destroy);
    census->cards = cards;
    return census;
}

static bool has_larger_basin(void *context, const void *first, const void *second) {
    (void)context;
    return ((const Cycle *)first)->basin > ((const Cycle *)second)->basin;
}

bool census_sort_by_basin(Census *census, const Progress *progress) {
    return sort_items(census->cycles, census->cycle_count, sizeof(Cycle),
                      (Sorting){has_larger_basin, NULL, progress, SORTING_CYCLES});
}
