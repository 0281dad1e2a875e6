#include "render/views/cycles/model.h"

#include <assert.h>

#include "sim/base/memory.h"
#include "sim/base/sort.h"

enum { PILES_BETWEEN_REPORTS = 1 << 20 };

static void destroy(void *object) {
    CyclesModel *model = object;
    shared_release(model->trace);
    shared_release(model->census);
    shared_release(model->basin);
    shared_release(model->query);
    shared_release(model->own_mean);
    shared_release(model->means);
    shared_release(model->search);
    position_clear(&model->greatest);
    position_clear(&model->longest);
    necklace_clear(&model->necklace);
    free(model->count);
    free(model->sorted);
    free(model);
}

void cycles_cache_clear(void *cache) {
    CyclesCache *own = cache;
    trace_cursor_clear(&own->ring);
    trace_cursor_clear(&own->tail);
    position_clear(&own->position);
    position_clear(&own->next);
    rule_state_clear(&own->state);
    necklace_clear(&own->necklace);
    necklace_list_clear(&own->necklace_list);
    mini_game_clear(&own->mini_game);
    query_runner_clear(&own->readings.runner);
    shared_replace(&own->readings.query, NULL);
    shared_replace(&own->readings.trace, NULL);
}

/* Finds the greatest and the longest position, and the extent. Returns false if cancelled. */
static bool go_round(CyclesModel *model, const Progress *progress) {
    const Trace *trace = model->trace;
    TraceCursor cursor = {0};
    bool going = true;
    if (trace->game->rule->necklaces) {
        Necklace *necklace = &model->necklace;
        trace->game->rule->necklaces->of(trace_seek(trace, trace->tail, &cursor), necklace);
        necklace_position(necklace, necklace_moves_to_greatest(necklace), &model->greatest);
        /* It has the most piles when a bead is on the last seat. */
        uint32_t moves = 0;
        while (!necklace->beads[necklace->seats - 1 - moves])
            moves++;
        necklace_position(necklace, moves, &model->longest);
        model->extent = (Extent){necklace->seats, necklace->seats, necklace->seats};
    } else {
        for (uint64_t move = 0, piles = 0; going && move < trace->period; move++) {
            const Position *position = trace_seek(trace, trace->tail + move, &cursor);
            model->extent = extent_union(model->extent, mini_game_extent(trace->game, position));
            if (position_compare(position, &model->greatest) > 0)
                position_copy(&model->greatest, position);
            if (position->count > model->longest.count)
                position_copy(&model->longest, position);
            if ((piles += position->count + trace_dear_move_work(trace)) > PILES_BETWEEN_REPORTS) {
                going = progress_report(progress, "Going round the cycle",
                                        (double)move / (double)trace->period);
                piles = 0;
            }
        }
    }
    trace_cursor_clear(&cursor);
    return going;
}

static void count_cycles(CyclesModel *model) {
    mpz_t count;
    mpz_init_set_u64(count, model->rows);
    if (!model->census)
        model->trace->game->rule->necklaces->count(model->trace->game->params.cards, count);
    free(model->count);
    model->count = mpz_get_str(memory_new(mpz_sizeinbase(count, 10) + 2, 1), 10, count);
    model->lists_all = mpz_cmp_u64(count, model->rows) == 0;
    mpz_clear(count);
}

static bool is_listed_earlier(void *context, const void *first, const void *second) {
    const CyclesModel *model = context;
    const Cycle *cycles = model->census->cycles;
    const Cycle *a = &cycles[*(const uint32_t *)first], *b = &cycles[*(const uint32_t *)second];
    return model->order == ORDER_PERIOD ? a->period < b->period : a->position < b->position;
}

/* Returns false if cancelled. */
static bool list_census(CyclesModel *model, const Progress *progress) {
    const Census *census = model->census;
    size_t chosen = census_find_cycle(census, &model->greatest);
    model->rows = census->cycle_count;
    model->chosen_row = chosen < census->cycle_count ? chosen : NO_ROW;
    if (model->order == ORDER_BASIN)
        return true;
    model->sorted = memory_new(model->rows, sizeof *model->sorted);
    for (uint32_t row = 0; row < model->rows; row++)
        model->sorted[row] = row;
    if (!sort_items(model->sorted, (size_t)model->rows, sizeof *model->sorted,
                    (Sorting){is_listed_earlier, model, progress, "Sorting the gallery"}))
        return false;
    for (size_t row = 0; row < model->rows; row++)
        if (model->sorted[row] == chosen)
            model->chosen_row = row;
    return true;
}

static NecklaceOrder ordering_of(const CyclesModel *model) {
    return (NecklaceOrder){model->trace->game->params.cards, model->order == ORDER_PERIOD};
}

/* The rows are in order, so the game's own is found by binary search. */
static void list_necklaces(CyclesModel *model) {
    NecklaceOrder ordering = ordering_of(model);
    model->rows = necklace_list_rows(ordering.cards);
    NecklaceList necklace_list = {0};
    Necklace necklace = {0};
    Position position = {0};
    for (uint64_t low = 0, high = model->rows; low < high && model->chosen_row == NO_ROW;) {
        uint64_t middle = low + MIN((high - low) / 2, low + 1);
        necklace_list_get(&necklace_list, ordering, middle, &necklace);
        necklace_position(&necklace, 0, &position);
        int64_t order = (int64_t)model->trace->period - necklace_period(&necklace);
        if (!ordering.by_period || order == 0)
            order = position_compare(&position, &model->greatest);
        if (order == 0)
            model->chosen_row = middle;
        else if (order > 0)
            low = middle + 1;
        else
            high = middle;
    }
    position_clear(&position);
    necklace_clear(&necklace);
    necklace_list_clear(&necklace_list);
}

CyclesModel *cycles_model_new(const Build *build, const Trace *trace, const Query *query) {
    CyclesModel *model = memory_new(1, sizeof *model);
    shared_init(&model->shared, destroy);
    model->trace = shared_hold(trace);
    model->query = shared_hold(query);
    model->order = settings_choice(build->scene, &OPTION_CYCLE_ORDER);
    model->chosen_row = NO_ROW;
    if (!go_round(model, build->progress)) {
        shared_release(model);
        return NULL;
    }
    if (model->necklace.seats) {
        list_necklaces(model);
        count_cycles(model);
    }
    return model;
}

CyclesModel *cycles_model_copy(const CyclesModel *model) {
    CyclesModel *copy = memory_copy(model, 1, sizeof *model);
    shared_init(&copy->shared, destroy);
    const void *held[] = {copy->trace,    copy->census, copy->basin, copy->query,
                          copy->own_mean, copy->means,  copy->search};
    for (size_t i = 0; i < COUNT_OF(held); i++)
        shared_hold(held[i]);
    copy->greatest = copy->longest = (Position){0};
    copy->necklace = (Necklace){0};
    position_copy(&copy->greatest, &model->greatest);
    position_copy(&copy->longest, &model->longest);
    if (model->necklace.seats)
        necklace_copy(&copy->necklace, &model->necklace);
    if (model->count)
        copy->count = memory_copy_string(model->count);
    if (model->sorted)
        copy->sorted = memory_copy(model->sorted, (size_t)model->rows, sizeof *model->sorted);
    return copy;
}

bool cycles_model_take_census(CyclesModel *model, const Census *census, const Progress *progress) {
    assert(!model->census);
    model->census = shared_hold(census);
    shared_release(model->means);
    model->means = NULL;
    if (!list_census(model, progress))
        return false;
    count_cycles(model);
    return true;
}

static const Cycle *census_cycle(const CyclesModel *model, uint64_t row) {
    return &model->census->cycles[model->sorted ? model->sorted[row] : row];
}

static bool row_is_measured(const CyclesModel *model, uint64_t row) {
    return model->means && row < model->means->count;
}

static GalleryRow with_measures(const CyclesModel *model, uint64_t index, GalleryRow row) {
    const CycleMeans *means = model->means;
    uint64_t number = model->census ? census_cycle(model, index)->position : index;
    if (!row_is_measured(model, index)) {
        means = index == model->chosen_row ? model->own_mean : NULL;
        number = 0;
    }
    row.mean = means && means->means ? &means->means[number] : NULL;
    row.matches = means && means->matches ? means->matches[number] : 0;
    return row;
}

Homomesy cycles_homomesy(const CyclesModel *model) {
    if (!query_has_statistic(model->query))
        return (Homomesy){0};
    return homomesy_of(model->means,
                       row_is_measured(model, model->chosen_row) ? NULL : model->own_mean);
}

GalleryRow cycles_row(const Frame *frame, uint64_t row) {
    const CyclesModel *model = cycles_model(frame);
    CyclesCache *cache = frame->cache;
    if (!model->census) {
        necklace_list_get(&cache->necklace_list, ordering_of(model), row, &cache->necklace);
        necklace_position(&cache->necklace, 0, &cache->position);
        return with_measures(
            model, row,
            (GalleryRow){necklace_period(&cache->necklace), 0, &cache->position, &cache->necklace});
    }
    Cycle cycle = *census_cycle(model, row);
    position_list_get(&model->census->cycle_positions, cycle.position, &cache->position);
    const Necklaces *necklaces = cycles_game(frame)->rule->necklaces;
    bool beaded = necklaces && necklaces->of(&cache->position, &cache->necklace);
    return with_measures(model, row,
                         (GalleryRow){cycle.period, cycle.basin, &cache->position,
                                      beaded ? &cache->necklace : NULL});
}

size_t cycles_model_bytes(const Model *shared) {
    const CyclesModel *model = (const CyclesModel *)shared;
    return trace_bytes(model->trace) + census_bytes(model->census) + basin_bytes(model->basin) +
           query_bytes(model->query) + cycle_means_bytes(model->means) +
           search_bytes(model->search) +
           (model->sorted ? (size_t)model->rows * sizeof *model->sorted : 0);
}
