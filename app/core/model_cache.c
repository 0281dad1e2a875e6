#include "app/core/model_cache.h"

#include <string.h>

static void drop_oldest(ModelCache *cache) {
    CachedModel *oldest = &cache->entries[--cache->count];
    cache->bytes -= oldest->bytes;
    built_scene_clear(&oldest->built);
}

void model_cache_clear(ModelCache *cache) {
    while (cache->count > 0)
        drop_oldest(cache);
}

static void move_to_front(ModelCache *cache, size_t index) {
    CachedModel entry = cache->entries[index];
    memmove(cache->entries + 1, cache->entries, index * sizeof entry);
    cache->entries[0] = entry;
}

void model_cache_add(ModelCache *cache, const Scene *scene, uint64_t horizon, const Model *model) {
    CachedModel entry = {.horizon = horizon, .bytes = scene_view(scene)->model_bytes(model)};
    if (entry.bytes > cache->most_bytes || model_cache_find(cache, scene, horizon))
        return;
    while (cache->count == MOST_CACHED_MODELS || cache->bytes + entry.bytes > cache->most_bytes)
        drop_oldest(cache);
    built_scene_set(&entry.built, scene, model);
    cache->bytes += entry.bytes;
    cache->entries[cache->count] = entry;
    move_to_front(cache, cache->count++);
}

/* An endless game depends on the horizon. So may one that ends, if a nearer horizon would not have
 * found the end. */
static bool serves(const CachedModel *entry, const Scene *scene, uint64_t horizon) {
    bool endless = built_scene_timeline(&entry->built).end == TIMELINE_ENDLESS;
    return scenes_build_alike(&entry->built.scene, scene) &&
           (endless ? entry->horizon == horizon : entry->horizon <= horizon);
}

const Model *model_cache_find(ModelCache *cache, const Scene *scene, uint64_t horizon) {
    for (size_t i = 0; i < cache->count; i++) {
        if (serves(&cache->entries[i], scene, horizon)) {
            move_to_front(cache, i);
            return cache->entries[0].built.model;
        }
    }
    return NULL;
}

const Model *model_cache_latest(const ModelCache *cache, const View *view) {
    for (size_t i = 0; i < cache->count; i++)
        if (scene_view(&cache->entries[i].built.scene) == view)
            return cache->entries[i].built.model;
    return NULL;
}
