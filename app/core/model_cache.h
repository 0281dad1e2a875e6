/* Finished models, kept so that going back to a scene costs nothing. The least recently used go
 * first. It changes speed and never pictures. */
#pragma once

#include "render/views/stage.h"

enum { MOST_CACHED_MODELS = 16 };

typedef struct {
    BuiltScene built;
    uint64_t horizon;
    size_t bytes;
} CachedModel;

/* Start from `{.most_bytes = ...}`. */
typedef struct {
    size_t most_bytes;
    CachedModel entries[MOST_CACHED_MODELS]; /* the most recently used first */
    size_t count, bytes;
} ModelCache;

void model_cache_clear(ModelCache *cache);

/* A model that is larger than the whole cache is not kept. */
void model_cache_add(ModelCache *cache, const Scene *scene, uint64_t horizon, const Model *model);

/* Both give NULL if there is none. The model is borrowed until the next is added. */
const Model *model_cache_find(ModelCache *cache, const Scene *scene, uint64_t horizon);
const Model *model_cache_latest(const ModelCache *cache, const View *view);
