#include "app/core/list_state.h"

#include <string.h>

#include "render/scene/step.h"
#include "sim/base/memory.h"

struct KeptStep {
    Shared shared;
    Scene scene;
    bool continues;
};

static void destroy_step(void *object) {
    settings_clear(&((KeptStep *)object)->scene);
    free(object);
}

static void destroy_state(void *object) {
    ListState *state = object;
    for (size_t i = 0; i < state->count; i++)
        shared_release(state->steps[i]);
    free((void *)state->steps);
    free(state->scene_starts);
    free(state);
}

bool steps_share_settings(const Scene *a, const Scene *b) {
    return a->count == b->count &&
           (!a->count || !memcmp(a->items, b->items, a->count * sizeof(void *)));
}

static bool holds_at(const ListState *state, size_t index, const Scene *step) {
    return state && index < state->count && steps_share_settings(&state->steps[index]->scene, step);
}

/* An unchanged step is nearly always as far from one end of the list as it was. */
static const KeptStep *keep_step(const Lecture *list, size_t index, const ListState *earlier) {
    const Scene *step = &list->scenes[index];
    size_t shifted = earlier ? index + earlier->count - list->count : index;
    if (holds_at(earlier, index, step))
        return shared_hold(earlier->steps[index]);
    if (holds_at(earlier, shifted, step))
        return shared_hold(earlier->steps[shifted]);
    KeptStep *kept = memory_new(1, sizeof *kept);
    shared_init(&kept->shared, destroy_step);
    settings_copy(&kept->scene, step);
    kept->continues = step_continues(step);
    return kept;
}

const ListState *list_state_new(const Lecture *list, size_t current, unsigned reading,
                                const ListState *earlier) {
    ListState *state = memory_new(1, sizeof *state);
    shared_init(&state->shared, destroy_state);
    state->steps = memory_new(list->count, sizeof(void *));
    state->count = list->count;
    state->current = current;
    state->reading = reading;
    size_t capacity = 0;
    for (size_t i = 0; i < list->count; i++) {
        state->steps[i] = keep_step(list, i, earlier);
        if (!state->steps[i]->continues)
            APPEND(state->scene_starts, state->scene_count, capacity) = i;
    }
    RESERVE(state->scene_starts, capacity, state->scene_count + 1);
    state->scene_starts[state->scene_count] = list->count;
    return state;
}

void list_state_restore(const ListState *state, Lecture *list) {
    lecture_clear(list);
    for (size_t i = 0; state && i < state->count; i++)
        lecture_insert(list, i, &state->steps[i]->scene);
}
