#include "render/draw/layout_cache.h"

#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/shared.h"
#include "sim/base/text.h"

enum { SETS = 1024, WAYS = 4, MOST_BYTES = 32 << 20 };

typedef struct {
    LayoutKey key; /* owns its text */
    const void *layout;
    size_t bytes;
} CachedLayout;

struct LayoutCache {
    CachedLayout sets[SETS][WAYS]; /* in each set, the latest used first */
    size_t bytes;
};

LayoutCache *layout_cache_new(void) {
    return memory_new(1, sizeof(LayoutCache));
}

static void forget(LayoutCache *cache, CachedLayout *entry) {
    cache->bytes -= entry->bytes;
    free((char *)entry->key.text);
    shared_release(entry->layout);
    *entry = (CachedLayout){0};
}

static void forget_all(LayoutCache *cache) {
    for (size_t set = 0; set < SETS; set++)
        for (size_t way = 0; way < WAYS; way++)
            forget(cache, &cache->sets[set][way]);
}

void layout_cache_free(LayoutCache *cache) {
    forget_all(cache);
    free(cache);
}

static CachedLayout *set_for(LayoutCache *cache, LayoutKey key) {
    uint64_t hash = text_hash(key.text, 0);
    for (size_t i = 0; i < COUNT_OF(key.numbers); i++) {
        uint64_t bits;
        memcpy(&bits, &key.numbers[i], sizeof bits);
        hash = (hash ^ bits) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 32;
    }
    return cache->sets[hash % SETS];
}

static bool same_key(const LayoutKey *a, const LayoutKey *b) {
    for (size_t i = 0; i < COUNT_OF(a->numbers); i++)
        if (a->numbers[i] != b->numbers[i])
            return false;
    return !strcmp(a->kind, b->kind) && !strcmp(a->text, b->text);
}

static void move_to_front(CachedLayout *set, size_t way) {
    CachedLayout entry = set[way];
    memmove(set + 1, set, way * sizeof *set);
    set[0] = entry;
}

const void *layout_cache_find(LayoutCache *cache, LayoutKey key) {
    CachedLayout *set = set_for(cache, key);
    for (size_t way = 0; way < WAYS && set[way].layout; way++) {
        if (same_key(&set[way].key, &key)) {
            move_to_front(set, way);
            return shared_hold(set[0].layout);
        }
    }
    return NULL;
}

void layout_cache_add(LayoutCache *cache, LayoutKey key, const void *layout, size_t bytes) {
    if (cache->bytes > MOST_BYTES)
        forget_all(cache);
    CachedLayout *set = set_for(cache, key);
    forget(cache, &set[WAYS - 1]);
    move_to_front(set, WAYS - 1);
    key.text = memory_copy_string(key.text);
    set[0] = (CachedLayout){key, shared_hold(layout), bytes + strlen(key.text)};
    cache->bytes += set[0].bytes;
}
