#include <math.h>

#include "sim/base/exact.h"
#include "sim/basin/count.h"
#include "sim/basin/estimate.h"
#include "sim/basin/methods.h"

/* A basin that ends within so many positions, and so many piles in all, needs no estimate. */
enum { FIRST_TRY = 1 << 20, FIRST_TRY_PILES = 1 << 26 };

/* The count is not begun if a rough estimate, or a close one, is so many times the limit. */
static const double ROUGH_MARGIN = 10, CLOSE_MARGIN = 1.4;

enum { LEAST_KEPT = 16, ROUGH_KEPT = 500, CLOSE_KEPT = 2000, ROUGH_PILES_KEPT = 1 << 16 };

typedef struct {
    const Game *game;
    BasinPlan plan;
    const Progress *progress;
    BackWalk cycle;
    LevelTally counted;
    bool is_whole;      /* that is the whole basin */
    uint64_t most_seen; /* by any count */
    uint64_t quick;     /* positions that take a moment */
} BasinWalk;

static Basin *basin_of(const BasinWalk *walk, const LevelTally *counted, BasinEnd end) {
    return basin_of_tally(counted, &walk->cycle.counted.deepest, end, walk->plan.limit);
}

static void publish(void *context, const LevelTally *counted) {
    const BasinWalk *walk = context;
    Basin *piece = basin_of(walk, counted, BASIN_GROWING);
    walk->plan.publish(walk->plan.context, piece);
    shared_release(piece);
}

static bool count(BasinWalk *walk, CountPlan plan, LevelTally *counted) {
    plan.cycle = &walk->cycle;
    plan.progress = walk->progress;
    plan.context = walk;
    bool going = basin_count(plan, counted);
    walk->most_seen = MAX(walk->most_seen, counted->total);
    return going;
}

/* Counts as many whole levels as hold at most `most` positions, which may prove to be all. The
 * limit of depth doubles until it is too high, and is then found by halving. */
static bool count_first_levels(BasinWalk *walk, uint64_t most) {
    level_tally_clear(&walk->counted);
    level_tally_add(&walk->counted, &walk->cycle.counted);
    LevelTally tried = {0};
    bool going = true;
    for (uint32_t low = 0, high = ANY_DEPTH; going && !walk->is_whole && high - low > 1;) {
        uint32_t depth = high == ANY_DEPTH ? 2 * low + 1 : low + (high - low) / 2;
        going = count(walk, (CountPlan){.depth_limit = depth, .most = most}, &tried);
        if (tried.total > most) {
            high = depth;
            continue;
        }
        low = depth;
        walk->is_whole = tried.max_depth < depth;
        level_tally_clear(&walk->counted);
        level_tally_add(&walk->counted, &tried);
    }
    level_tally_clear(&tried);
    return going;
}

static bool has_one_cycle(const Game *game) {
    INTEGER(cycles);
    if (game->rule->necklaces)
        game->rule->necklaces->count(game->params.cards, cycles);
    return mpz_cmp_u64(cycles, 1) == 0;
}

/* Infinite if there is no hope of counting it, and negative if cancelled. */
static double expected_size(const BasinWalk *walk) {
    const Game *game = walk->game;
    double limit = (double)walk->plan.limit;
    double all = pow(10, game->rule->space->magnitude(&game->params));
    if (has_one_cycle(game))
        return all > 1.1 * limit ? INFINITY : all;
    size_t piles = walk->cycle.counted.deepest.count;
    size_t kept = CLAMP(ROUGH_PILES_KEPT / (piles + 1), LEAST_KEPT, ROUGH_KEPT);
    double size =
        fmin(all, basin_estimate(&walk->cycle, kept, ROUGH_MARGIN * limit, walk->progress));
    if (size > ROUGH_MARGIN * limit)
        return INFINITY;
    /* A close estimate is worth its time only if it may save a long count. */
    if (size < limit / 5 || limit < 100 * (double)walk->quick)
        return size;
    size = fmin(all, basin_estimate(&walk->cycle, kept * (CLOSE_KEPT / ROUGH_KEPT),
                                    CLOSE_MARGIN * limit, walk->progress));
    return size > CLOSE_MARGIN * limit ? INFINITY : size;
}

static bool count_all(BasinWalk *walk, CountPlan plan) {
    plan.depth_limit = ANY_DEPTH;
    bool going = count(walk, plan, &walk->counted);
    walk->is_whole = walk->counted.total <= plan.most;
    return going;
}

static bool count_within_limit(BasinWalk *walk) {
    uint64_t limit = walk->plan.limit, piles = walk->cycle.counted.deepest.count + 1;
    uint64_t first = MIN(MIN(limit, walk->quick), MIN(FIRST_TRY, FIRST_TRY_PILES / piles));
    if (!count_all(walk, (CountPlan){.most = first}))
        return false;
    if (walk->is_whole || walk->most_seen > limit)
        return true;
    if (walk->plan.publish)
        publish(walk, &walk->counted);
    double expected = expected_size(walk);
    if (expected < 0 || isinf(expected))
        return expected > 0;
    return count_all(walk, (CountPlan){.most = limit,
                                       .expected = expected,
                                       .publish = walk->plan.publish ? publish : NULL});
}

static Basin *walk_basin(BasinWalk *walk) {
    uint64_t most = walk->plan.only_whole ? 0 : MIN(walk->plan.limit, walk->quick / 2);
    if (!count_within_limit(walk) || (!walk->is_whole && !count_first_levels(walk, most)))
        return NULL;
    if (walk->is_whole)
        return basin_of(walk, &walk->counted, BASIN_WHOLE);
    Basin *basin = basin_of(walk, &walk->counted, BASIN_PAST_LIMIT);
    basin->size = walk->most_seen;
    return basin;
}

Basin *basin_by_walking(const Game *game, const Position *cyclic, BasinPlan plan,
                        const Progress *progress, Error *error) {
    BasinWalk walk = {game, plan, progress, .quick = BASIN_QUICK_POSITIONS};
    if (!back_moves_of(game->rule)->is_fast)
        walk.quick /= cyclic->count + 100;
    Basin *basin = back_walk_begin_cycle(&walk.cycle, game->rule, &game->params, cyclic, progress)
                       ? walk_basin(&walk)
                       : NULL;
    back_walk_clear(&walk.cycle);
    level_tally_clear(&walk.counted);
    if (!basin)
        error_cancelled(error);
    return basin;
}
