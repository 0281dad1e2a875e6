#include "render/views/mark_samples.h"

#include "render/marks/room.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/stage.h"
#include "sim/base/memory.h"

/* A heavy picture is drawn at fewer times. */
enum { MOST_SAMPLED_ITEMS = 16000, MOST_RESTS = 9, MOST_PASSES = 4, CACHED_LIVES = 8 };

typedef struct {
    Scene scene;
    const Model *model; /* held; NULL if the entry is unused */
    Box boxes[5];
    Span life;
    size_t most;
    bool steady, loop;
} SampleKey;

typedef struct {
    SampleKey key;
    LifeSamples samples;
    uint64_t last_used;
} CachedSamples;

struct SampleCache {
    CachedSamples entries[CACHED_LIVES];
    uint64_t clock;
};

Frame frame_paused_at(const Frame *frame, double time) {
    Frame at = *frame;
    at.time = time;
    at.pace = 0;
    return frame_at_rest(&at);
}

bool scenes_identical(const Scene *a, const Scene *b) {
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++) {
        const Setting *setting = a->items[i];
        same =
            setting == b->items[i] || (settings_include(b, setting) &&
                                       settings_contents(b, setting->option) == setting->contents);
    }
    return same;
}

static void forget(CachedSamples *entry) {
    settings_clear(&entry->key.scene);
    shared_release(entry->key.model);
    for (size_t i = 0; i < entry->samples.count; i++)
        occupancy_clear(&entry->samples.grids[i]);
    *entry = (CachedSamples){0};
}

SampleCache *sample_cache_new(void) {
    return memory_new(1, sizeof(SampleCache));
}

void sample_cache_free(SampleCache *cache) {
    for (size_t i = 0; i < CACHED_LIVES; i++)
        forget(&cache->entries[i]);
    free(cache);
}

void sample_cache_forget(SampleCache *cache, const Model *model) {
    for (size_t i = 0; i < CACHED_LIVES; i++)
        if (cache->entries[i].key.model == model)
            forget(&cache->entries[i]);
}

/* A view sees of the words only whether there are any and the room that they leave, and of the
 * marks only the room for braces. */
static SampleKey key_of(const Frame *frame, Span life, size_t most) {
    static const Option *const words[] = {&OPTION_TITLE, &OPTION_SUBTITLE, &OPTION_CAPTION,
                                          &OPTION_TEXT,  &STEP_FULL_TEXT,  &STEP_ROOM_CAPTION};
    Frame rest = frame_paused_at(frame, life.from);
    SampleKey key = {.model = frame->model,
                     .boxes = {rest.stage, rest.content, rest.areas.headline,
                               braces_remaining_area(&rest, rest.stage, false),
                               braces_remaining_area(&rest, rest.stage, true)},
                     .life = life,
                     .most = most,
                     .steady = frame->steady,
                     .loop = frame->loop};
    settings_copy(&key.scene, frame->scene);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (*settings_text(&key.scene, words[i]))
            settings_put(&key.scene, words[i], "words");
    settings_unset(&key.scene, &OPTION_MARK);
    settings_unset(&key.scene, &OPTION_NOTES);
    settings_unset(&key.scene, &STEP_MARK_LIVES);
    return key;
}

static bool same_key(const SampleKey *a, const SampleKey *b) {
    bool same = a->model == b->model && a->life.from == b->life.from && a->life.to == b->life.to &&
                a->most == b->most && a->steady == b->steady && a->loop == b->loop;
    for (size_t i = 0; same && i < COUNT_OF(a->boxes); i++)
        same = a->boxes[i].x == b->boxes[i].x && a->boxes[i].y == b->boxes[i].y &&
               a->boxes[i].width == b->boxes[i].width && a->boxes[i].height == b->boxes[i].height;
    return same && scenes_identical(&a->scene, &b->scene);
}

/* Returns how heavy the picture is. */
static size_t add_sample(LifeSamples *samples, const Frame *frame, const Scene *wordless,
                         double time, bool passing) {
    Frame at = frame_paused_at(frame, time);
    at.scene = at.earlier = wordless;
    DrawList list;
    draw_list_init(&list, at.fonts);
    stage_draw_picture(&at, &list);
    occupancy_init(&samples->grids[samples->count], &at);
    occupancy_add_list(&samples->grids[samples->count], &list, at.theme->stage);
    samples->passing[samples->count] = passing;
    samples->times[samples->count++] = time;
    size_t weight = list.count + list.step_count;
    draw_list_clear(&list);
    return weight;
}

/* Both ends, then whole moves between them, then moments in mid-move. */
static void take_samples(LifeSamples *samples, const Frame *frame, const Scene *wordless, Span life,
                         size_t most) {
    size_t weight = add_sample(samples, frame, wordless, life.from, false);
    if (life.to == life.from)
        return;
    size_t last_weight = add_sample(samples, frame, wordless, life.to, false);
    most = MIN(most, MOST_SAMPLED_ITEMS / (MAX(weight, last_weight) + 1));
    double early = fmin(life.from, life.to), late = fmax(life.from, life.to);
    double wholes = ceil(late) - floor(early) - 1;
    int rests = (int)fmin(wholes, (double)MIN(most, MOST_RESTS) - 2);
    for (int i = 0; i < rests; i++)
        add_sample(samples, frame, wordless, floor(early) + 1 + floor((i + 0.5) * wholes / rests),
                   false);
    int passes =
        (int)fmin((double)most - (double)samples->count, MOST_PASSES * saturate(late - early));
    for (int i = 0; i < passes; i++) {
        double move = floor(mix(early, late, (i + 0.5) / passes));
        add_sample(samples, frame, wordless, CLAMP(move + (i + 1.0) / (passes + 1), early, late),
                   true);
    }
}

const LifeSamples *sample_life(SampleCache *cache, const Frame *frame, Span life, size_t most) {
    SampleKey key = key_of(frame, life, most);
    CachedSamples *entry = cache->entries, *oldest = entry, *end = entry + CACHED_LIVES;
    for (; entry < end && !same_key(&entry->key, &key); entry++)
        oldest = entry->last_used < oldest->last_used ? entry : oldest;
    if (entry == end) {
        entry = oldest;
        forget(entry);
        entry->key = key;
        entry->key.model = shared_hold(frame->model);
        key.scene = (Scene){0};
        settings_copy(&key.scene, &entry->key.scene);
        settings_take(&key.scene, frame->scene, &OPTION_MARK);
        take_samples(&entry->samples, frame, &key.scene, life, most);
        entry->samples.serial = ++cache->clock;
    }
    settings_clear(&key.scene);
    entry->last_used = ++cache->clock;
    return &entry->samples;
}
