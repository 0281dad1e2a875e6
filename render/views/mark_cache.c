#include "render/views/mark_cache.h"

#include <string.h>

#include "sim/base/memory.h"

enum { CACHED_LAYOUTS = 4, CACHED_LISTS = 2, LONGEST_IDLE = 60 };

/* With all of a frame that its layout depends on. */
typedef struct {
    Scene scene;
    const Model *model; /* held, so that no other can have its address; NULL if unused */
    Box stage;
    bool steady, loop;
    MarkLayout layout;
    uint64_t last_used;
} CachedMarkLayout;

typedef struct {
    Text text;
    MarkList marks;
} CachedMarkList;

struct MarkCache {
    CachedMarkLayout layouts[CACHED_LAYOUTS];
    CachedMarkList lists[CACHED_LISTS];
    size_t last_list;
    SampleCache *samples;
    MarkPlacer *placer;
    uint64_t clock;
};

static void forget(MarkCache *cache, CachedMarkLayout *entry) {
    size_t users = 0;
    for (size_t i = 0; i < CACHED_LAYOUTS; i++)
        users += cache->layouts[i].model == entry->model;
    if (users == 1)
        sample_cache_forget(cache->samples, entry->model);
    settings_clear(&entry->scene);
    shared_release(entry->model);
    mark_layout_clear(&entry->layout);
    *entry = (CachedMarkLayout){0};
}

MarkCache *mark_cache_new(void) {
    MarkCache *cache = memory_new(1, sizeof *cache);
    cache->samples = sample_cache_new();
    cache->placer = mark_placer_new(cache->samples);
    return cache;
}

void mark_cache_free(MarkCache *cache) {
    if (!cache)
        return;
    for (size_t i = 0; i < CACHED_LAYOUTS; i++)
        forget(cache, &cache->layouts[i]);
    for (size_t i = 0; i < CACHED_LISTS; i++) {
        text_clear(&cache->lists[i].text);
        mark_list_clear(&cache->lists[i].marks);
    }
    mark_placer_free(cache->placer);
    sample_cache_free(cache->samples);
    free(cache);
}

void mark_cache_tick(MarkCache *cache) {
    cache->clock++;
    for (size_t i = 0; i < CACHED_LAYOUTS; i++)
        if (cache->layouts[i].model && cache->clock - cache->layouts[i].last_used > LONGEST_IDLE)
            forget(cache, &cache->layouts[i]);
}

static bool serves(const CachedMarkLayout *entry, const Frame *frame) {
    Box a = entry->stage, b = frame->stage;
    return entry->model == frame->model && a.x == b.x && a.y == b.y && a.width == b.width &&
           a.height == b.height && entry->steady == frame->steady && entry->loop == frame->loop &&
           scenes_identical(&entry->scene, frame->scene);
}

const MarkLayout *mark_cache_layout(MarkCache *cache, const Frame *frame) {
    CachedMarkLayout *entry = cache->layouts, *oldest = entry, *end = entry + CACHED_LAYOUTS;
    for (; entry < end && !serves(entry, frame); entry++)
        oldest = entry->last_used < oldest->last_used ? entry : oldest;
    if (entry == end) {
        entry = oldest;
        forget(cache, entry);
        *entry = (CachedMarkLayout){.model = shared_hold(frame->model),
                                    .stage = frame->stage,
                                    .steady = frame->steady,
                                    .loop = frame->loop};
        settings_copy(&entry->scene, frame->scene);
        mark_layout_init(&entry->layout, cache->placer, frame);
    }
    entry->last_used = ++cache->clock;
    return &entry->layout;
}

const MarkList *mark_cache_list(MarkCache *cache, const char *marks) {
    if (strcmp(text_string(&cache->lists[cache->last_list].text), marks) != 0)
        cache->last_list = (cache->last_list + 1) % CACHED_LISTS;
    CachedMarkList *entry = &cache->lists[cache->last_list];
    if (strcmp(text_string(&entry->text), marks) != 0) {
        text_set(&entry->text, marks);
        mark_list_read(&entry->marks, marks);
    }
    return &entry->marks;
}
