#include "app/core/list_state.h"

#include <string.h>

#include "sim/base/memory.h"

struct KeptStep {
    Shared shared;
    Scene scene;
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
    free(state);
}

static bool holds_at(const ListState *state, size_t index, const Scene *step) {
    if (!state || index >= state->count)
        return false;
    const Scene *kept = &state->steps[index]->scene;
    return kept->count == step->count &&
           (!step->count || !memcmp(kept->items, step->items, step->count * sizeof(void *)));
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
    for (size_t i = 0; i < list->count; i++)
        state->steps[i] = keep_step(list, i, earlier);
    return state;
}

void list_state_restore(const ListState *state, Lecture *list) {
    lecture_clear(list);
    for (size_t i = 0; state && i < state->count; i++)
        lecture_insert(list, i, &state->steps[i]->scene);
}
