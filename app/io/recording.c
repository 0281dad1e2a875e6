#include "app/io/recording.h"

#include "render/draw/transform.h"
#include "sim/base/memory.h"

/* A longer gap between two states is a pause, unless the game played on through it. */
static const double LONGEST_STRIDE = 0.25, ONE_FRAME = 1.0 / 60;
static const double RIPPLE_SECONDS = 0.35;

/* What changes seldom, and so is shared by a run of states. */
typedef struct {
    BuiltScene built;
    Scene earlier;
} RecordedScene;

typedef struct {
    double seconds, time, pace, blend;
    Camera camera;
    Gesture gesture;
    double pressed; /* when a button last went down */
    Box stage;
    size_t scene;
} RecordedState;

struct Recording {
    Shared shared;
    RecordedScene *scenes;
    size_t scene_count, scene_capacity;
    RecordedState *states;
    size_t count, capacity;
    double began;
    bool has_drag;
};

static void destroy(void *object) {
    Recording *recording = object;
    for (size_t i = 0; i < recording->scene_count; i++) {
        built_scene_clear(&recording->scenes[i].built);
        settings_clear(&recording->scenes[i].earlier);
    }
    free(recording->scenes);
    free(recording->states);
    free(recording);
}

Recording *recording_new(void) {
    Recording *recording = memory_new(1, sizeof *recording);
    shared_init(&recording->shared, destroy);
    return recording;
}

static size_t scene_index_for(Recording *recording, const Frame *frame) {
    size_t count = recording->scene_count;
    const RecordedScene *last = count ? &recording->scenes[count - 1] : NULL;
    Effect effect;
    if (last && last->built.model == frame->model &&
        !settings_differ(&last->built.scene, frame->scene, &effect) &&
        !settings_differ(&last->earlier, frame->earlier, &effect))
        return count - 1;
    RecordedScene scene = {0};
    built_scene_set(&scene.built, frame->scene, frame->model);
    settings_copy(&scene.earlier, frame->earlier);
    APPEND(recording->scenes, recording->scene_count, recording->scene_capacity) = scene;
    return count;
}

static bool is_click(GestureKind kind) {
    return kind == GESTURE_CLICK || kind == GESTURE_DOUBLE_CLICK || kind == GESTURE_RIGHT_CLICK;
}

bool recording_append(Recording *recording, double seconds, const Frame *frame,
                      const Gesture *gesture) {
    if (!recording->count)
        recording->began = seconds;
    RecordedState last = recording->count ? recording->states[recording->count - 1]
                                          : (RecordedState){.pressed = -INFINITY};
    seconds = CLAMP(seconds - recording->began, last.seconds, LONGEST_FILM_SECONDS);
    if (last.seconds >= LONGEST_FILM_SECONDS)
        return false;
    if (!frame->model)
        return true;
    RecordedState state = {.seconds = seconds,
                           .time = frame->time,
                           .pace = frame->pace,
                           .blend = frame->blend,
                           .camera = frame->camera,
                           .gesture = gesture ? *gesture : (Gesture){0},
                           .stage = frame->stage,
                           .scene = scene_index_for(recording, frame)};
    state.pressed = is_click(state.gesture.kind) ? seconds : last.pressed;
    recording->has_drag |= state.gesture.kind == GESTURE_DRAG && state.gesture.grabbed.kind;
    APPEND(recording->states, recording->count, recording->capacity) = state;
    return seconds < LONGEST_FILM_SECONDS;
}

double recording_seconds(const Recording *recording) {
    return recording->count ? recording->states[recording->count - 1].seconds : 0;
}

static const RecordedState *last_state_by(const Recording *recording, double seconds) {
    size_t from = 0, to = recording->count;
    while (to - from > 1) {
        size_t middle = from + (to - from) / 2;
        *(recording->states[middle].seconds <= seconds ? &from : &to) = middle;
    }
    return &recording->states[from];
}

/* Whatever moved smoothly moves smoothly at any frame rate. What jumped still jumps. */
static void move_toward(const Recording *recording, const RecordedState *next, double seconds,
                        RecordedState *state, Frame *frame) {
    double gap = next->seconds - state->seconds, moved = fabs(next->time - state->time);
    double played = fmax(fabs(state->pace), fabs(next->pace)) * gap;
    bool resting = gap > LONGEST_STRIDE;
    double amount = between(seconds, next->seconds - (resting ? ONE_FRAME : gap), next->seconds);
    if (state->gesture.kind != GESTURE_NONE && next->gesture.kind != GESTURE_NONE)
        state->gesture.at = point_mix(state->gesture.at, next->gesture.at, amount);
    Effect effect = EFFECT_GLANCE;
    if (state->scene != next->scene)
        settings_differ(frame->scene, &recording->scenes[next->scene].built.scene, &effect);
    if (effect == EFFECT_RESTART)
        return;
    if (moved > played / 2 && moved < 2 * played)
        frame->time = mix(state->time, next->time, between(seconds, state->seconds, next->seconds));
    else if (moved < 1)
        frame->time = mix(state->time, next->time, amount);
    if (frame->timeline.end != TIMELINE_CYCLES)
        frame->time = fmin(frame->time, frame->timeline.length);
    if (next->blend > state->blend)
        frame->blend = mix(state->blend, next->blend, amount);
    frame->camera = view_mix_cameras(frame, state->camera, next->camera, amount);
}

static void draw_pointer(const Frame *frame, const RecordedState *state, double seconds,
                         DrawList *list) {
    static const Point arrow[] = {{0, 0},   {0, 30},  {7.5, 23}, {12.5, 34},
                                  {17, 32}, {12, 21}, {22, 21}};
    Point at = state->gesture.at;
    double unit = frame->unit, ripple = (seconds - state->pressed) / RIPPLE_SECONDS;
    if (ripple < 1)
        draw_disc(list, at, mix(12, 40, ease(ripple)) * unit,
                  colour_fade(frame->theme->accent, 0.5 * (1 - ripple)));
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < COUNT_OF(arrow); i++)
            path_line(list, point_add(at, point_scale(arrow[i], unit)));
        path_close(list);
        if (pass == 0)
            draw_stroke(list, (Pen){frame->theme->stage, 4 * unit});
        else
            draw_fill(list, frame->theme->ink);
    }
}

Colour recording_draw(const Recording *recording, double seconds, bool pointer, DrawKit *kit,
                      Box picture, DrawList *list) {
    if (!recording->count)
        return scene_theme(&(Scene){0})->stage;
    const RecordedState *found = last_state_by(recording, seconds);
    RecordedState state = *found;
    const RecordedScene *scene = &recording->scenes[state.scene];
    double scale = fmin(picture.width / state.stage.width, picture.height / state.stage.height);
    Box stage =
        pointer || recording->has_drag
            ? box_around(box_centre(picture), scale * state.stage.width, scale * state.stage.height)
            : picture;
    Frame frame = stage_frame(kit, &scene->built, state.time, stage.width, stage.height);
    frame.pace = state.pace;
    frame.camera = state.camera;
    frame.earlier = &scene->earlier;
    frame.blend = state.blend;
    if (found + 1 < recording->states + recording->count)
        move_toward(recording, found + 1, seconds, &state, &frame);
    state.gesture.at = point_scale(state.gesture.at, scale);
    state.gesture.from = point_scale(state.gesture.from, scale);

    /* Drawn in its own list, since the caller's clips apply only once the stage is moved into
     * place. */
    DrawList drawn;
    draw_list_init(&drawn, list->fonts);
    stage_draw(&frame, &drawn);
    bool dragging = recording->has_drag && state.gesture.kind == GESTURE_DRAG;
    bool pointing = pointer && state.gesture.kind != GESTURE_NONE;
    if (frame.view->overlay && (dragging || pointing))
        frame.view->overlay(&frame, &state.gesture, &drawn);
    if (pointing)
        draw_pointer(&frame, &state, seconds, &drawn);
    draw_transform_from(&drawn, 0, 1, (Point){stage.x, stage.y});
    draw_append(list, &drawn);
    draw_list_clear(&drawn);
    return frame.theme->stage;
}
