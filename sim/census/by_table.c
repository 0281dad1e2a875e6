#include "sim/base/memory.h"
#include "sim/base/sort.h"
#include "sim/census/methods.h"

#define UNSEEN UINT32_MAX
#define ON_PATH (UINT32_MAX - 1)

enum { STEPS_BETWEEN_REPORTS = 1 << 15 };

typedef struct {
    uint32_t depth; /* or UNSEEN or ON_PATH */
    uint32_t cycle; /* in the order found */
} Destination;

typedef struct {
    const Table *table;
    const Progress *progress;
    Census *census;
    size_t cycle_capacity;
    Destination *destinations;
    uint32_t *path;
    size_t path_capacity;
    Position first, second;
    uint64_t steps;
    bool cancelled;
} TableCensus;

/* Counts a step of work, and says whether to go on. */
static bool tick(TableCensus *work, const char *activity, double done, double all) {
    if (work->steps++ % STEPS_BETWEEN_REPORTS == 0 && !work->cancelled)
        work->cancelled = !progress_report(work->progress, activity, done / all);
    return !work->cancelled;
}

static bool is_greater(TableCensus *work, uint32_t first, uint32_t second) {
    position_list_get(&work->table->positions, first, &work->first);
    position_list_get(&work->table->positions, second, &work->second);
    return position_compare(&work->first, &work->second) > 0;
}

/* Until sort_cycles, a cycle's `position` is a number in the table. */
static void add_cycle(TableCensus *work, const uint32_t *members, uint32_t period) {
    Census *census = work->census;
    Cycle cycle = {period, period, members[0]};
    for (uint32_t i = 0; i < period; i++) {
        work->destinations[members[i]] = (Destination){0, (uint32_t)census->cycle_count};
        if (i > 0 && is_greater(work, members[i], cycle.position))
            cycle.position = members[i];
    }
    APPEND(census->cycles, census->cycle_count, work->cycle_capacity) = cycle;
}

/* Plays on until a position is known or repeats, and then fills in the path's depths from its
 * end. */
static void follow(TableCensus *work, uint32_t start) {
    Destination *destinations = work->destinations;
    uint32_t length = 0, end = start;
    for (; destinations[end].depth == UNSEEN; end = work->table->successors[end]) {
        destinations[end] = (Destination){ON_PATH, length};
        APPEND(work->path, length, work->path_capacity) = end;
    }
    if (destinations[end].depth == ON_PATH) {
        uint32_t tail = destinations[end].cycle;
        add_cycle(work, work->path + tail, length - tail);
        length = tail;
    }
    Census *census = work->census;
    Destination destination = destinations[end];
    census->cycles[destination.cycle].basin += length;
    for (; length > 0; destinations[work->path[--length]] = destination)
        destination.depth++;
    census->levels.max_depth = MAX(census->levels.max_depth, destination.depth);
}

static bool has_greater_position(void *work, const void *first, const void *second) {
    return is_greater(work, ((const Cycle *)first)->position, ((const Cycle *)second)->position);
}

/* Also finds, for each detailed basin, the number of its cycle in the order found. */
static void sort_cycles(TableCensus *work, uint32_t detailed[CENSUS_DETAILED_BASINS]) {
    Census *census = work->census;
    const PositionList *all = &work->table->positions;
    Sorting by_position = {has_greater_position, work, work->progress, SORTING_CYCLES};
    work->cancelled = work->cancelled ||
                      !sort_items(census->cycles, census->cycle_count, sizeof(Cycle), by_position);
    for (uint32_t i = 0; i < census->cycle_count && tick(work, SORTING_CYCLES, -1, 1); i++) {
        position_list_get(all, census->cycles[i].position, &work->first);
        position_list_add(&census->cycle_positions, &work->first);
        census->cycles[i].position = i;
    }
    work->cancelled = work->cancelled || !census_sort_by_basin(census, work->progress);
    if (work->cancelled)
        return;
    for (size_t i = 0; i < MIN(census->cycle_count, CENSUS_DETAILED_BASINS); i++) {
        position_list_get(&census->cycle_positions, census->cycles[i].position, &work->first);
        detailed[i] = work->destinations[position_list_find(all, &work->first)].cycle;
    }
}

static void add_to_levels(TableCensus *work, Levels *levels, uint32_t index) {
    uint32_t depth = work->destinations[index].depth;
    levels->counts[depth]++;
    if (depth < levels->max_depth)
        return;
    position_list_get(&work->table->positions, index, &work->first);
    if (depth > levels->max_depth || position_compare(&work->first, &levels->deepest) > 0)
        position_copy(&levels->deepest, &work->first);
    levels->max_depth = depth;
}

static void count_levels(TableCensus *work, const uint32_t detailed[CENSUS_DETAILED_BASINS]) {
    Census *census = work->census;
    uint32_t count = work->table->positions.count, levels = census->levels.max_depth + 1;
    size_t basins = MIN(census->cycle_count, CENSUS_DETAILED_BASINS);
    census->levels.counts = memory_new(levels, sizeof(uint64_t));
    census->garden_counts = memory_new(levels, sizeof(uint64_t));
    for (size_t basin = 0; basin < basins; basin++)
        census->basins[basin].counts = memory_new(levels, sizeof(uint64_t));

    bool *reached = memory_new(count, sizeof(bool));
    for (uint32_t i = 0; i < count && tick(work, "Finding Gardens of Eden", i, count); i++)
        reached[work->table->successors[i]] = true;
    for (uint32_t i = 0; i < count && tick(work, "Counting depths", i, count); i++) {
        add_to_levels(work, &census->levels, i);
        for (size_t basin = 0; basin < basins; basin++)
            if (work->destinations[i].cycle == detailed[basin])
                add_to_levels(work, &census->basins[basin], i);
        census->garden_counts[work->destinations[i].depth] += !reached[i];
        census->gardens += !reached[i];
    }
    free(reached);
}

Census *census_by_table(const Table *table, uint64_t cards, const Progress *progress) {
    uint32_t count = table->positions.count, detailed[CENSUS_DETAILED_BASINS] = {0};
    TableCensus work = {table, progress, census_begin(cards)};
    work.census->positions = count;
    work.destinations = memory_new(count, sizeof(Destination));
    for (uint32_t i = 0; i < count && tick(&work, "Finding cycles", 0, count); i++)
        work.destinations[i].depth = UNSEEN;
    for (uint32_t i = 0; i < count && tick(&work, "Finding cycles", i, count); i++)
        follow(&work, i);
    sort_cycles(&work, detailed);
    count_levels(&work, detailed);

    free(work.destinations);
    free(work.path);
    position_clear(&work.first);
    position_clear(&work.second);
    if (!work.cancelled)
        return work.census;
    shared_release(work.census);
    return NULL;
}
