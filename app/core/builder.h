/* Gets the window its models: from the cache, or from a simulation thread. A second thread builds
 * the scenes that are likely to come, into the cache, while the first has nothing to do. */
#pragma once

#include "app/core/model_cache.h"
#include "app/core/simulation.h"

typedef struct {
    Simulation *simulation;
    Scene scene;
    uint64_t horizon;
    bool busy; /* its final outcome has not been taken */
} BuildSlot;

enum { MOST_BUILD_PLANS = 5 };

typedef struct {
    Scene scene;
    uint64_t horizon;
} BuildPlan;

typedef struct {
    Wake wake;
    BuildSlot wanted, ahead;
    const Model *found; /* in the cache, and not yet taken; held */
    BuildPlan plans[MOST_BUILD_PLANS];
    size_t plan_count, plans_done;
    ModelCache cache;
} Builder;

void builder_init(Builder *builder, Wake wake);
void builder_clear(Builder *builder);

/* These are as in simulation.h. */
void builder_request(Builder *builder, const Scene *scene, const Model *previous, uint64_t horizon);
void builder_cancel(Builder *builder);
bool builder_take(Builder *builder, Outcome *outcome);
Activity builder_activity(const Builder *builder);

/* Names the scenes to build ahead, the likeliest first. It stops at one that would push a likelier
 * one out of the cache. */
void builder_plan(Builder *builder, const BuildPlan *plans, size_t count);
/* Drops all but the first so many. */
void builder_keep_plans(Builder *builder, size_t most);
/* Starts and collects that work; call it after each wake. With `spares_cores`, as while the stage
 * moves, it begins none but the first plan. */
void builder_work_ahead(Builder *builder, bool spares_cores);

static inline bool builder_has_plans(const Builder *builder) {
    return builder->plans_done < builder->plan_count;
}
