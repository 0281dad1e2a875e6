#include "app/core/builder.h"

/* Room for the largest graph and the longest game together. */
enum { CACHE_BYTES = 256 << 20 };

void builder_init(Builder *builder, Wake wake) {
    *builder = (Builder){
        wake, {simulation_new(wake)}, {simulation_new(wake)}, .cache = {.most_bytes = CACHE_BYTES}};
}

static void slot_clear(BuildSlot *slot) {
    simulation_free(slot->simulation);
    settings_clear(&slot->scene);
}

void builder_clear(Builder *builder) {
    slot_clear(&builder->wanted);
    slot_clear(&builder->ahead);
    shared_release(builder->found);
    for (size_t i = 0; i < MOST_BUILD_PLANS; i++)
        settings_clear(&builder->plans[i].scene);
    model_cache_clear(&builder->cache);
}

static void slot_start(BuildSlot *slot, const ModelCache *cache, const Scene *scene,
                       const Model *previous, uint64_t horizon) {
    settings_copy(&slot->scene, scene);
    slot->horizon = horizon;
    slot->busy = true;
    Findings known = {0};
    for (size_t i = 0; i < cache->count; i++)
        built_scene_add_finding(&cache->entries[i].built, &known);
    simulation_request(slot->simulation,
                       &(Build){scene, .horizon = horizon, .previous = previous, .known = &known});
    findings_clear(&known);
}

static void slot_cancel(BuildSlot *slot) {
    simulation_cancel(slot->simulation);
    slot->busy = false;
}

static bool slot_is_building(const BuildSlot *slot, const Scene *scene, uint64_t horizon) {
    return slot->busy && slot->horizon == horizon && scenes_build_alike(&slot->scene, scene);
}

static bool slot_take(BuildSlot *slot, ModelCache *cache, Outcome *outcome) {
    if (!simulation_take(slot->simulation, outcome))
        return false;
    slot->busy = !outcome->final;
    if (outcome->final && outcome->model)
        model_cache_add(cache, &slot->scene, slot->horizon, outcome->model);
    return true;
}

void builder_cancel(Builder *builder) {
    slot_cancel(&builder->wanted);
    shared_replace(&builder->found, NULL);
}

void builder_request(Builder *builder, const Scene *scene, const Model *previous,
                     uint64_t horizon) {
    builder_cancel(builder);
    shared_replace(&builder->found, model_cache_find(&builder->cache, scene, horizon));
    if (builder->found) {
        wake_up(builder->wake);
    } else if (slot_is_building(&builder->ahead, scene, horizon)) {
        BuildSlot idle = builder->wanted;
        builder->wanted = builder->ahead;
        builder->ahead = idle;
        wake_up(builder->wake);
    } else {
        slot_cancel(&builder->ahead);
        previous = previous ? previous : model_cache_latest(&builder->cache, scene_view(scene));
        slot_start(&builder->wanted, &builder->cache, scene, previous, horizon);
    }
}

static const Model *find_planned(Builder *builder, size_t index) {
    const BuildPlan *plan = &builder->plans[index];
    return model_cache_find(&builder->cache, &plan->scene, plan->horizon);
}

static bool is_building_plan(const Builder *builder, size_t index) {
    return index < builder->plan_count &&
           slot_is_building(&builder->ahead, &builder->plans[index].scene,
                            builder->plans[index].horizon);
}

static void cancel_unless_planned(Builder *builder) {
    for (size_t i = 0; i < builder->plan_count; i++)
        if (is_building_plan(builder, i) && (i == 0 || find_planned(builder, 0)))
            return;
    slot_cancel(&builder->ahead);
}

void builder_plan(Builder *builder, const BuildPlan *plans, size_t count) {
    builder->plan_count = count;
    builder->plans_done = 0;
    for (size_t i = 0; i < count; i++) {
        settings_copy(&builder->plans[i].scene, &plans[i].scene);
        builder->plans[i].horizon = plans[i].horizon;
    }
    cancel_unless_planned(builder);
}

void builder_keep_plans(Builder *builder, size_t most) {
    builder->plan_count = MIN(builder->plan_count, most);
    builder->plans_done = MIN(builder->plans_done, most);
    cancel_unless_planned(builder);
}

/* Finding the likelier models makes them the last that the cache would drop. */
static bool make_room_ahead(Builder *builder, const Model *model) {
    size_t bytes = scene_view(&builder->ahead.scene)->model_bytes(model);
    for (size_t i = builder->plans_done; i-- > 0;) {
        const Model *likelier = find_planned(builder, i);
        bytes += likelier ? scene_view(&builder->plans[i].scene)->model_bytes(likelier) : 0;
    }
    return bytes <= builder->cache.most_bytes;
}

/* A refusal is dropped: it comes again, and is shown, if the scene is asked for. */
static void collect_ahead(Builder *builder) {
    BuildSlot *slot = &builder->ahead;
    Outcome outcome;
    if (!simulation_is_finished(slot->simulation) || !simulation_take(slot->simulation, &outcome))
        return;
    if (outcome.model && !make_room_ahead(builder, outcome.model))
        builder->plans_done = builder->plan_count;
    else if (outcome.model)
        model_cache_add(&builder->cache, &slot->scene, slot->horizon, outcome.model);
    builder->plans_done += is_building_plan(builder, builder->plans_done);
    slot->busy = false;
    shared_release(outcome.model);
}

void builder_work_ahead(Builder *builder, bool spares_cores) {
    collect_ahead(builder);
    while (builder_has_plans(builder) && find_planned(builder, builder->plans_done))
        builder->plans_done++;
    if (!builder_has_plans(builder) || builder->ahead.busy || builder->wanted.busy ||
        (spares_cores && builder->plans_done > 0))
        return;
    const BuildPlan *plan = &builder->plans[builder->plans_done];
    slot_start(&builder->ahead, &builder->cache, &plan->scene, NULL, plan->horizon);
}

bool builder_take(Builder *builder, Outcome *outcome) {
    *outcome = (Outcome){builder->found, .final = true};
    bool taken = builder->found || slot_take(&builder->wanted, &builder->cache, outcome);
    builder->found = NULL;
    return taken;
}

Activity builder_activity(const Builder *builder) {
    return simulation_activity(builder->wanted.simulation);
}
