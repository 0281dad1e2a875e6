#include "app/io/recording/states.h"

#include "app/io/recording/fields.h"
#include "render/draw/transform.h"
#include "render/views/difference.h"
#include "render/views/transition.h"

/* A longer gap between two states is a pause, unless the game played on through it. */
static const double LONGEST_STRIDE = 0.25, ONE_FRAME = 1.0 / 60;
static const double RIPPLE_SECONDS = 0.35;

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
    if (next->spotlight > 0)
        state->spotlight_at = point_mix(state->spotlight_at, next->spotlight_at, amount);
    if (next->arrived < state->arrived)
        return;
    frame->arrived = mix(state->arrived, next->arrived, amount);
    Effect effect = EFFECT_GLANCE;
    if (state->scene != next->scene)
        scenes_differ(frame->scene, &recording->scenes[next->scene].built.scene, &effect);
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

static bool states_look_alike(RecordedState a, RecordedState b) {
    a.seconds = b.seconds;
    for (const StateField *field = STATE_FIELDS; field->key; field++)
        if (*state_field(&a, field) != *state_field(&b, field))
            return false;
    return a.scene == b.scene && a.ink == b.ink && a.pressed == b.pressed &&
           a.gesture.kind == b.gesture.kind && a.gesture.shift == b.gesture.shift &&
           !gesture_drags(&a.gesture);
}

/* It must allow for all that move_toward and draw_pointer do between two states. */
bool recording_rests(const Recording *recording, double from, double to) {
    const RecordedState *state = last_state_by(recording, from);
    const RecordedState *last = recording->states + recording->count - 1;
    if (from - state->pressed < RIPPLE_SECONDS)
        return false;
    for (; state < last && state->seconds <= to; state++) {
        const RecordedState *next = state + 1;
        bool pauses = next->seconds - state->seconds > LONGEST_STRIDE &&
                      (next->time == state->time || (state->pace == 0 && next->pace == 0));
        if (!states_look_alike(*state, *next))
            return pauses && to <= next->seconds - ONE_FRAME;
    }
    return true;
}

static Frame frame_of(const Recording *recording, const RecordedState *state, DrawKit *kit,
                      Box stage) {
    const RecordedScene *scene = &recording->scenes[state->scene];
    Frame frame = stage_frame(kit, &scene->built, state->time, stage.width, stage.height);
    frame.pace = state->pace;
    frame.camera = state->camera;
    frame.earlier = &scene->earlier;
    frame.blend = state->blend;
    frame.arrived = state->arrived;
    return frame;
}

Frame recording_frame(const Recording *recording, double seconds, DrawKit *kit) {
    const RecordedState *state = last_state_by(recording, seconds);
    return frame_of(recording, state, kit, state->stage);
}

/* A transition leaves the last state before it began. Returns the background. */
static Colour draw_stage(const Recording *recording, const RecordedState *state, const Frame *frame,
                         DrawKit *kit, DrawList *list) {
    while (frame->arrived < 1 && state > recording->states && state[-1].arrived <= state->arrived)
        state--;
    if (frame->arrived >= 1 || state == recording->states) {
        stage_draw(frame, list);
        return frame->theme->stage;
    }
    Frame before = frame_of(recording, state - 1, kit, frame->stage);
    return transition_draw(&before, frame, frame->arrived, list);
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

static void draw_annotations(const Recording *recording, const Frame *frame,
                             const RecordedState *state, DrawList *list) {
    Annotations annotations = {.spotlight = state->spotlight, .spotlight_at = state->spotlight_at};
    InkPoint *points = recorded_ink_points(&recording->ink, state->ink, &annotations.ink_count);
    annotations.ink = points;
    annotations_draw(frame, &annotations, list);
    free(points);
}

Colour recording_draw(const Recording *recording, double seconds, bool pointer, DrawKit *kit,
                      Box picture, DrawList *list) {
    if (!recording->count)
        return THEME_DARK.stage;
    const RecordedState *found = last_state_by(recording, seconds);
    if (found->blank > 0)
        return (Colour){0, 0, 0, 255};
    RecordedState state = *found;
    double scale = fmin(picture.width / state.stage.width, picture.height / state.stage.height);
    Box stage =
        pointer || recording->has_drag || recording->has_spotlight || recording->ink.count
            ? box_around(box_centre(picture), scale * state.stage.width, scale * state.stage.height)
            : picture;
    Frame frame = frame_of(recording, found, kit, stage);
    if (found + 1 < recording->states + recording->count)
        move_toward(recording, found + 1, seconds, &state, &frame);
    state.gesture.at = point_scale(state.gesture.at, scale);
    state.gesture.from = point_scale(state.gesture.from, scale);

    /* Drawn in its own list, since the caller's clips apply only once the stage is moved into
     * place. */
    DrawList drawn;
    draw_list_init(&drawn, list->fonts);
    Colour background = draw_stage(recording, found, &frame, kit, &drawn);
    state.gesture.hit = draw_hit(&drawn, state.gesture.at);
    bool dragging = recording->has_drag && state.gesture.kind == GESTURE_DRAG;
    bool pointing = pointer && state.gesture.kind != GESTURE_NONE;
    if (frame.view->overlay && frame.arrived >= 1 && (dragging || pointing))
        frame.view->overlay(&frame, &state.gesture, &drawn);
    draw_annotations(recording, &frame, &state, &drawn);
    if (pointing)
        draw_pointer(&frame, &state, seconds, &drawn);
    draw_transform_from(&drawn, 0, 1, (Point){stage.x, stage.y});
    draw_append(list, &drawn);
    draw_list_clear(&drawn);
    return background;
}
