/* Gets the window its models: from the cache, or from a simulation thread. A second thread builds
 * one scene ahead, into the cache, while the first has nothing to do. */
#pragma once

#include "app/core/model_cache.h"
#include "app/core/simulation.h"

typedef struct {
    Simulation *simulation;
    Scene scene;
    uint64_t horizon;
    bool busy; /* its final outcome has not been taken */
} BuildSlot;

typedef struct {
    Wake wake;
    BuildSlot wanted, ahead;
    const Model *found; /* in the cache, and not yet taken; held */
    Scene next;         /* to build ahead */
    bool has_next;
    ModelCache cache;
} Builder;

void builder_init(Builder *builder, Wake wake);
void builder_clear(Builder *builder);

/* These are as in simulation.h. Call builder_take after each wake, since it also starts and
 * collects the work ahead. */
void builder_request(Builder *builder, const Scene *scene, const Model *previous, uint64_t horizon);
void builder_cancel(Builder *builder);
bool builder_take(Builder *builder, Outcome *outcome);
Activity builder_activity(const Builder *builder);

/* Names the scene that is likely to be asked for next, or NULL. */
void builder_request_ahead(Builder *builder, const Scene *scene);
