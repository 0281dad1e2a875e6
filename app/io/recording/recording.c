#include "app/io/recording/states.h"

#include "render/views/difference.h"
#include "sim/base/memory.h"

static void destroy(void *object) {
    Recording *recording = object;
    for (size_t i = 0; i < recording->scene_count; i++) {
        built_scene_clear(&recording->scenes[i].built);
        settings_clear(&recording->scenes[i].earlier);
    }
    free(recording->scenes);
    free(recording->states);
    recorded_ink_clear(&recording->ink);
    recorded_sound_clear(&recording->sound);
    free(recording);
}

Recording *recording_new(void) {
    Recording *recording = memory_new(1, sizeof *recording);
    shared_init(&recording->shared, destroy);
    return recording;
}

void recording_add_scene(Recording *recording, const Scene *scene, const Model *model,
                         uint64_t horizon, const Scene *earlier) {
    RecordedScene added = {.horizon = horizon};
    built_scene_set(&added.built, scene, model);
    settings_copy(&added.earlier, earlier);
    APPEND(recording->scenes, recording->scene_count, recording->scene_capacity) = added;
}

static bool is_last_scene(const Recording *recording, const Frame *frame) {
    if (recording->scene_count == 0)
        return false;
    const RecordedScene *last = &recording->scenes[recording->scene_count - 1];
    Effect effect;
    return last->built.model == frame->model &&
           !scenes_differ(&last->built.scene, frame->scene, &effect) &&
           !scenes_differ(&last->earlier, frame->earlier, &effect);
}

static bool is_click(GestureKind kind) {
    return kind == GESTURE_CLICK || kind == GESTURE_DOUBLE_CLICK || kind == GESTURE_RIGHT_CLICK;
}

void recording_add_state(Recording *recording, RecordedState state) {
    double before = recording->count ? recording->states[recording->count - 1].pressed : -INFINITY;
    state.pressed = is_click(state.gesture.kind) ? state.seconds : before;
    state.scene = recording->scene_count - 1;
    recording->has_drag |= state.gesture.kind == GESTURE_DRAG && state.gesture.grabbed.kind;
    recording->has_spotlight |= state.spotlight > 0;
    APPEND(recording->states, recording->count, recording->capacity) = state;
}

bool recording_append(Recording *recording, double seconds, const Frame *frame, uint64_t horizon,
                      const Gesture *gesture) {
    if (!recording->count)
        recording->began = seconds;
    double so_far = recording_seconds(recording);
    seconds = CLAMP(seconds - recording->began, so_far, LONGEST_FILM_SECONDS);
    if (so_far >= LONGEST_FILM_SECONDS)
        return false;
    if (!frame->model)
        return true;
    if (!is_last_scene(recording, frame))
        recording_add_scene(recording, frame->scene, frame->model, horizon, frame->earlier);
    RecordedState last =
        recording->count ? recording->states[recording->count - 1] : (RecordedState){0};
    recording_add_state(recording, (RecordedState){.seconds = seconds,
                                                   .time = frame->time,
                                                   .pace = frame->pace,
                                                   .blend = frame->blend,
                                                   .arrived = frame->arrived,
                                                   .camera = frame->camera,
                                                   .gesture = gesture ? *gesture : (Gesture){0},
                                                   .scene_number = (double)recording->scene_number,
                                                   .stage = frame->stage,
                                                   .ink = last.ink,
                                                   .spotlight = last.spotlight,
                                                   .spotlight_at = last.spotlight_at});
    return seconds < LONGEST_FILM_SECONDS;
}

bool recording_hold(Recording *recording, double seconds) {
    RecordedState state = recording->states[recording->count - 1];
    state.seconds = CLAMP(seconds - recording->began, state.seconds, LONGEST_FILM_SECONDS);
    state.pace = 0;
    state.gesture = (Gesture){0};
    recording_add_state(recording, state);
    return state.seconds < LONGEST_FILM_SECONDS;
}

void recording_annotate(Recording *recording, const Annotations *annotations, bool blank) {
    if (!recording->count)
        return;
    RecordedState *state = &recording->states[recording->count - 1];
    state->blank = blank;
    if (!annotations)
        return;
    state->ink =
        recorded_ink_add(&recording->ink, state->ink, annotations->ink, annotations->ink_count);
    state->spotlight = annotations->spotlight;
    state->spotlight_at = annotations->spotlight_at;
    recording->has_spotlight |= state->spotlight > 0;
}

double recording_seconds(const Recording *recording) {
    return recording->count ? recording->states[recording->count - 1].seconds : 0;
}
