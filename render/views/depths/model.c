#include "render/views/depths/model.h"

#include "render/views/depths/one_basin.h"
#include "render/views/game_scene.h"
#include "render/views/orbit_scene.h"
#include "sim/base/memory.h"

enum { MOST_EXACT_BARS = 250, MOST_SAMPLED_BARS = 60, USUAL_OBSERVED_MOVES = 10000 };

static void destroy(void *object) {
    DepthsModel *model = object;
    shared_release(model->game);
    shared_release(model->stationary);
    shared_release(model->trace);
    shared_release(model->census);
    shared_release(model->sample);
    shared_release(model->basin);
    free(model->histogram.bars);
    free(model);
}

DepthsModel *depths_model_new(void) {
    DepthsModel *model = memory_new(1, sizeof *model);
    shared_init(&model->shared, destroy);
    return model;
}

void depths_cache_clear(void *cache) {
    DepthsCache *own = cache;
    trace_cursor_clear(&own->cursor);
    position_clear(&own->position);
    position_clear(&own->next);
    rule_state_clear(&own->state);
    mini_game_clear(&own->mini_game);
}

static void make_bars(DepthHistogram *histogram, uint64_t least, uint64_t most_bars) {
    histogram->width = (histogram->max_depth - least) / most_bars + 1;
    histogram->first = least - least % histogram->width;
    histogram->count = (size_t)((histogram->max_depth - histogram->first) / histogram->width) + 1;
    histogram->bars = memory_new(histogram->count, sizeof(Bar));
}

static size_t bar_of(const DepthHistogram *histogram, uint64_t depth) {
    return (size_t)((depth - histogram->first) / histogram->width);
}

static void chart_census(DepthHistogram *histogram, const Census *census) {
    *histogram = (DepthHistogram){.starts = census->positions,
                                  .gardens = census->gardens,
                                  .max_depth = census->levels.max_depth,
                                  .mean = census_mean_depth(census),
                                  .knows_gardens = true};
    make_bars(histogram, 0, MOST_EXACT_BARS);
    for (uint32_t depth = 0; depth <= census->levels.max_depth; depth++) {
        Bar *bar = &histogram->bars[bar_of(histogram, depth)];
        uint64_t rest = census->levels.counts[depth];
        bar->total += rest;
        bar->gardens += census->garden_counts[depth];
        for (size_t layer = 0; layer < MIN(census->cycle_count, CENSUS_DETAILED_BASINS); layer++) {
            const Levels *basin = &census->basins[layer];
            uint64_t count = depth <= basin->max_depth ? basin->counts[depth] : 0;
            bar->layers[layer] += count;
            rest -= count;
        }
        bar->layers[LAYERS - 1] += rest;
    }
}

void depths_chart_basin(DepthHistogram *histogram, const Basin *basin) {
    *histogram = (DepthHistogram){.starts = basin->size,
                                  .gardens = basin->gardens,
                                  .max_depth = basin->levels.max_depth,
                                  .mean = basin_mean_depth(basin),
                                  .knows_gardens = true,
                                  .is_partial = basin->end != BASIN_WHOLE};
    make_bars(histogram, 0, MOST_EXACT_BARS);
    for (uint32_t depth = 0; depth <= basin->levels.max_depth; depth++) {
        Bar *bar = &histogram->bars[bar_of(histogram, depth)];
        bar->layers[0] = bar->total += basin->levels.counts[depth];
        bar->gardens += basin->garden_counts[depth];
    }
}

static void chart_sample(DepthHistogram *histogram, const DepthSample *sample) {
    *histogram = (DepthHistogram){.starts = sample->starts.count, .knows_gardens = sample->gardens};
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < histogram->starts; i++) {
        least = MIN(least, sample->depths[i]);
        histogram->max_depth = MAX(histogram->max_depth, sample->depths[i]);
        histogram->mean += (double)sample->depths[i] / (double)histogram->starts;
    }
    make_bars(histogram, least,
              (uint64_t)fmin(MOST_SAMPLED_BARS, 3 * sqrt((double)histogram->starts)));
    for (size_t i = 0; i < histogram->starts; i++) {
        Bar *bar = &histogram->bars[bar_of(histogram, sample->depths[i])];
        bool garden = sample->gardens && sample->gardens[i];
        bar->layers[0]++;
        bar->total++;
        bar->gardens += garden;
        histogram->gardens += garden;
    }
}

/* `previous` is NULL unless it has the same positions and moves. */
static bool count_depths(DepthsModel *model, const DepthsModel *previous, const Build *build,
                         Error *error) {
    const Game *game = model->game;
    Error refusal = {0};
    model->census = shared_hold(findings_census(build->known, game));
    if (!model->census && !previous)
        model->census = census_new(game->rule, &game->params, build->progress, &refusal);
    if (model->census) {
        chart_census(&model->histogram, model->census);
        return true;
    }
    if (!previous && refusal.status != STATUS_PAST_LIMIT) {
        *error = refusal;
        return false;
    }
    if (previous && previous->game->seed == game->seed &&
        previous->samples_asked == model->samples_asked)
        model->sample = shared_hold(previous->sample);
    else
        model->sample =
            depth_sample_new(game, (uint32_t)model->samples_asked, build->progress, error);
    if (model->sample)
        chart_sample(&model->histogram, model->sample);
    return model->sample != NULL;
}

/* Goes on to one more card, unless that is too many. Only cancelling is a failure. */
static bool extend_trend(DepthsModel *model, const Trend *earlier, const Build *build,
                         double *allowance) {
    const Rule *rule = model->game->rule;
    uint32_t cards = model->reach + 1;
    Params params = {0};
    Error error = {0};
    bool wanted = params_read(&params, rule, build->scene, cards, &model->game->start, &error) &&
                  (*allowance -= pow(10, rule->space->magnitude(&params))) > 0;
    Census *census = NULL;
    if (wanted && !model->trend.known[cards]) {
        if (earlier && earlier->known[cards])
            model->trend.depths[cards] = earlier->depths[cards];
        else if ((census = census_new(rule, &params, build->progress, &error)))
            model->trend.depths[cards] = census->levels.max_depth;
        else
            wanted = false;
        model->trend.known[cards] = wanted;
    }
    model->reach += wanted;
    shared_release(census);
    params_clear(&params);
    return error.status != STATUS_CANCELLED;
}

static bool find_trend(DepthsModel *model, const Trend *earlier, const Build *build) {
    uint64_t cards = model->game->params.cards;
    if (model->census && cards <= MOST_CARDS_IN_TREND) {
        model->trend.known[cards] = true;
        model->trend.depths[cards] = model->census->levels.max_depth;
    }
    uint64_t most = MIN(MAX(cards + cards / 4, 28), MOST_CARDS_IN_TREND);
    double allowance = census_quick_positions(model->game->rule);
    if (settings_has(build->scene, &OPTION_DEPTHS_UP_TO)) {
        most = (uint64_t)settings_whole(build->scene, &OPTION_DEPTHS_UP_TO);
        allowance = INFINITY;
    }
    for (uint32_t tried = 0; tried == model->reach && tried < most; tried++)
        if (!extend_trend(model, earlier, build, &allowance))
            return false;
    return true;
}

static bool build_depths(DepthsModel *model, const Build *build, Error *error) {
    const DepthsModel *previous = (const DepthsModel *)build->previous;
    const Game *game = model->game;
    model->trace = orbit_trace(build, game, error);
    if (!model->trace || !one_basin_count(model, build, error))
        return false;
    if (model->basin)
        return true;
    bool same = previous && !previous->basin && game_same_moves(previous->game, game);
    /* A rule with no options has one trend, whatever the cards. */
    bool same_trend =
        same || (previous && previous->game->rule == game->rule && !game->rule->options);
    if (!count_depths(model, same ? previous : NULL, build, error))
        return false;
    if (settings_has(build->scene, &OPTION_DEPTH_FACTS) &&
        !settings_switch(build->scene, &OPTION_DEPTH_FACTS))
        return true;
    const KnownDepths *known = game->rule->known_depths;
    return (find_trend(model, same_trend ? &previous->trend : NULL, build) &&
            (!known ||
             known->shallow_levels(game->params.cards, build->progress, &model->shallow))) ||
           error_cancelled(error);
}

static bool build_stationary(DepthsModel *model, const Build *build, Error *error) {
    uint64_t moves = model->samples_asked ? (uint64_t)model->samples_asked : USUAL_OBSERVED_MOVES;
    model->stationary = stationary_new(model->game, moves, build->progress, error);
    return model->stationary != NULL;
}

Model *depths_build(const Build *build, Error *error) {
    const Rule *rule = game_rule(build->scene);
    if (rule->kind == RULE_RANDOM ? !game_deck_fits(build->scene, STATIONARY_LIMIT, error)
                                  : !orbit_check_rule(rule, "depths", error))
        return NULL;
    if (one_basin_is_asked(build->scene) && !basin_deck_fits(build->scene, error))
        return NULL;
    DepthsModel *model = depths_model_new();
    model->samples_asked = settings_whole(build->scene, &OPTION_SAMPLES);
    model->game = build_game(build, build->scene, error);
    if (model->game && (model->game->rule->kind == RULE_RANDOM ? build_stationary
                                                               : build_depths)(model, build, error))
        return &model->shared;
    shared_release(model);
    return NULL;
}

const Position *depths_start_in(const Frame *frame, size_t bar, size_t layer) {
    const DepthsModel *model = depths_model(frame);
    const DepthHistogram *histogram = &model->histogram;
    DepthsCache *cache = frame->cache;
    if (bar >= histogram->count || histogram->bars[bar].total == 0)
        return NULL;
    if (model->sample) {
        uint32_t index = 0;
        while (bar_of(histogram, model->sample->depths[index]) != bar)
            index++;
        position_list_get(&model->sample->starts, index, &cache->position);
        return &cache->position;
    }
    /* The game from the deepest position passes through every lesser depth. */
    bool detailed = layer < CENSUS_DETAILED_BASINS && histogram->bars[bar].layers[layer] > 0;
    const Levels *levels = model->basin ? &model->basin->levels
                           : detailed   ? &model->census->basins[layer]
                                        : &model->census->levels;
    position_copy(&cache->position, &levels->deepest);
    for (uint64_t depth = levels->max_depth; bar_of(histogram, depth) > bar; depth--) {
        game_replay(model->game, &cache->state, &cache->position, 0, &cache->next);
        position_swap(&cache->position, &cache->next);
    }
    return &cache->position;
}

size_t depths_model_bytes(const Model *shared) {
    const DepthsModel *model = (const DepthsModel *)shared;
    if (model->stationary)
        return position_list_bytes(&model->stationary->table.positions);
    size_t bytes =
        trace_bytes(model->trace) + census_bytes(model->census) + basin_bytes(model->basin);
    if (model->sample)
        bytes += position_list_bytes(&model->sample->starts) +
                 model->sample->starts.count * sizeof *model->sample->depths;
    return bytes;
}
