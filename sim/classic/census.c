/* Work goes in rounds. In each, every walker counts about BUDGET positions of one basin; between
 * rounds an idle walker starts the next basin, or takes half of what the busiest has left. */
#include "sim/classic/census.h"

#include <math.h>

#include "sim/base/memory.h"
#include "sim/classic/walker.h"
#include "sim/position/necklace.h"
#include "sim/position/partitions.h"

enum { BUDGET = 1 << 19, WALKERS_A_THREAD = 6 };

typedef struct {
    Walker walker;
    uint32_t basin;
} BasinWorker;

typedef struct {
    Census *census;
    const Progress *progress;
    DepthCounts *basins; /* in the order of `cycle_positions` */
    uint32_t opened;
    BasinWorker *workers;
    size_t worker_count;
    double fraction;
    atomic_bool cancelled;
} CensusWalk;

static uint64_t sum_of(const uint64_t *counts, uint32_t max_depth) {
    uint64_t sum = 0;
    for (uint32_t depth = 0; depth <= max_depth; depth++)
        sum += counts[depth];
    return sum;
}

static void list_cycles(Census *census) {
    Necklace necklace = {0};
    Position position = {0};
    necklace_first(triangle_of(census->cards), &necklace);
    do {
        necklace_position(&necklace, 0, &position);
        position_list_add(&census->cycle_positions, &position);
    } while (necklace_next(&necklace));
    position_clear(&position);
    necklace_clear(&necklace);
}

static void give_work(CensusWalk *walk, BasinWorker *idle) {
    if (walk->opened < walk->census->cycle_positions.count) {
        Position position = {0};
        position_list_get(&walk->census->cycle_positions, walk->opened, &position);
        walker_begin(&idle->walker, boundary_of(&position));
        position_clear(&position);
        idle->basin = walk->opened++;
        return;
    }
    BasinWorker *busiest = idle;
    for (BasinWorker *other = walk->workers; other < walk->workers + walk->worker_count; other++)
        if (walker_pending(&other->walker) > walker_pending(&busiest->walker))
            busiest = other;
    if (busiest != idle)
        walker_share(&busiest->walker, &idle->walker);
    idle->basin = busiest->basin;
}

static void run_worker(void *context, size_t index) {
    CensusWalk *walk = context;
    if (!walk->cancelled && progress_report(walk->progress, "Counting positions", walk->fraction))
        walker_run(&walk->workers[index].walker, BUDGET);
    else
        walk->cancelled = true;
}

/* Returns whether anything is left to count. */
static bool play_round(CensusWalk *walk) {
    for (size_t i = 0; i < walk->worker_count; i++)
        if (walker_pending(&walk->workers[i].walker) == 0)
            give_work(walk, &walk->workers[i]);
    progress_parallel_for(walk->progress, walk->worker_count, run_worker, walk);

    bool unfinished = walk->opened < walk->census->cycle_positions.count;
    for (BasinWorker *worker = walk->workers; worker < walk->workers + walk->worker_count;
         worker++) {
        DepthCounts *counted = &worker->walker.counted;
        walk->census->positions += sum_of(counted->counts, counted->max_depth);
        depth_counts_add(&walk->basins[worker->basin], counted);
        *counted = (DepthCounts){0};
        unfinished |= walker_pending(&worker->walker) > 0;
    }
    double all = pow(10, partitions_magnitude(walk->census->cards));
    walk->fraction = fmin((double)walk->census->positions / all, 1);
    return unfinished;
}

static void set_levels(Levels *levels, const DepthCounts *counted) {
    levels->max_depth = counted->max_depth;
    levels->counts = memory_copy(counted->counts, counted->max_depth + 1, sizeof(uint64_t));
    boundary_position(counted->deepest, &levels->deepest);
}

static void summarise(Census *census, const DepthCounts *basins) {
    DepthCounts all = {0};
    census->cycle_count = census->cycle_positions.count;
    census->cycles = memory_new(census->cycle_count, sizeof(Cycle));
    for (uint32_t i = 0; i < census->cycle_count; i++) {
        const DepthCounts *basin = &basins[i];
        census->cycles[i] =
            (Cycle){sum_of(basin->counts, basin->max_depth), (uint32_t)basin->counts[0], i};
        depth_counts_add(&all, basin);
    }
    census_sort_by_basin(census, NULL);
    for (size_t i = 0; i < MIN(census->cycle_count, CENSUS_DETAILED_BASINS); i++)
        set_levels(&census->basins[i], &basins[census->cycles[i].position]);
    set_levels(&census->levels, &all);
    census->gardens = sum_of(all.gardens, all.max_depth);
    census->garden_counts = memory_copy(all.gardens, all.max_depth + 1, sizeof(uint64_t));
}

static Census *census_by_walking(uint64_t cards, const Progress *progress) {
    Census *census = census_begin(cards);
    list_cycles(census);
    CensusWalk walk = {census, progress,
                       memory_new(census->cycle_positions.count, sizeof(DepthCounts))};
    walk.worker_count = (size_t)progress_threads(progress) * WALKERS_A_THREAD;
    walk.workers = memory_new(walk.worker_count, sizeof(BasinWorker));
    while (play_round(&walk) && !walk.cancelled) {
    }
    if (walk.cancelled) {
        shared_release(census);
        census = NULL;
    } else {
        summarise(census, walk.basins);
    }
    for (size_t i = 0; i < walk.worker_count; i++)
        walker_clear(&walk.workers[i].walker);
    free(walk.workers);
    free(walk.basins);
    return census;
}

const CensusMethod CENSUS_BY_WALKING = {census_by_walking, BOUNDARY_MOST_CARDS, 1.5e7};
