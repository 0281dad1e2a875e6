#include "render/views/stage.h"

#include "render/parts/showing.h"
#include "render/parts/slide.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/difference.h"
#include "render/views/live_values.h"
#include "render/views/stage_marks.h"
#include "sim/base/memory.h"
#include "sim/base/remedy.h"

/* Height to width, of a phone held upright. */
static const double TALLEST_SHAPE = 2.25;

struct DrawKit {
    Fonts *fonts;
    void **caches; /* one for each view */
    void *mark_cache;
};

static bool attempt_build(const void *request, const Scene *scene, const Progress *progress,
                          Error *error) {
    (void)request;
    Model *model = scene_view(scene)->build(&(Build){scene, progress, USUAL_HORIZON}, error);
    shared_release(model);
    return model != NULL;
}

bool built_scene_build(BuiltScene *built, const Build *build, Error *error) {
    Build filled = *build;
    filled.horizon = build->horizon ? build->horizon : USUAL_HORIZON;
    Findings known = {0};
    built_scene_add_finding(&(BuiltScene){*build->scene, build->previous}, &known);
    findings_add_all(&known, build->known);
    filled.known = &known;
    Model *model = scene_view(build->scene)->build(&filled, error);
    findings_clear(&known);
    if (!model) {
        remedy_try(&error->remedy, build->scene, attempt_build, NULL);
        return false;
    }
    built_scene_set(built, build->scene, model);
    shared_release(model);
    return true;
}

void built_scene_set(BuiltScene *built, const Scene *scene, const Model *model) {
    shared_replace(&built->model, model);
    settings_copy(&built->scene, scene);
}

void built_scene_clear(BuiltScene *built) {
    shared_release(built->model);
    settings_clear(&built->scene);
    built->model = NULL;
}

Timeline built_scene_timeline(const BuiltScene *built) {
    if (!built->model)
        return (Timeline){.unit = "move"};
    return scene_view(&built->scene)->timeline(&built->scene, built->model);
}

void built_scene_add_finding(const BuiltScene *built, Findings *findings) {
    const View *view = scene_view(&built->scene);
    if (built->model && view->finding)
        findings_add(findings, view->finding(built->model));
}

bool scenes_build_alike(const Scene *a, const Scene *b) {
    Effect effect;
    scenes_differ(a, b, &effect);
    return effect > EFFECT_REBUILD;
}

DrawKit *draw_kit_new(void) {
    size_t views = 0;
    while (view_at(views))
        views++;
    DrawKit *kit = memory_new(1, sizeof *kit);
    kit->fonts = fonts_new();
    kit->mark_cache = stage_marks_cache_new();
    kit->caches = memory_new(views, sizeof(void *));
    for (size_t i = 0; i < views; i++)
        kit->caches[i] = memory_new(1, view_at(i)->cache_size);
    return kit;
}

void draw_kit_free(DrawKit *kit) {
    if (!kit)
        return;
    for (size_t i = 0; view_at(i); i++) {
        if (view_at(i)->cache_clear)
            view_at(i)->cache_clear(kit->caches[i]);
        free(kit->caches[i]);
    }
    free((void *)kit->caches);
    stage_marks_cache_free(kit->mark_cache);
    fonts_free(kit->fonts);
    free(kit);
}

Fonts *draw_kit_fonts(const DrawKit *kit) {
    return kit->fonts;
}

/* A narrow stage sets the unit by its width, but its text must still keep up with its height. On a
 * mere strip, text of that size would leave no room for the picture. */
static TypeScale type_scale(double unit, double width, double height) {
    height = fmin(height, TALLEST_SHAPE * width);
    return (TypeScale){
        .heading = fmax(50 * unit, 0.032 * height),
        .detail = fmax(30 * unit, 0.023 * height),
        .body = fmax(26 * unit, 0.021 * height),
        .small = fmax(21 * unit, 0.0182 * height),
    };
}

Frame stage_frame(DrawKit *kit, const BuiltScene *built, double time, double width, double height) {
    const Scene *scene = &built->scene;
    Timeline timeline = built_scene_timeline(built);
    width = fmax(1, width);
    height = fmax(1, height);
    double unit = fmin(height / 1080, width / 1200);
    time = timeline.end == TIMELINE_CYCLES ? fmax(0, time) : CLAMP(time, 0, timeline.length);
    Frame frame = {
        .view = scene_view(scene),
        .scene = scene,
        .model = built->model,
        .timeline = timeline,
        .time = time,
        .theme = {scene_theme(scene)},
        .stage = {0, 0, width, height},
        .unit = unit,
        .type = type_scale(unit, width, height),
        .fonts = kit->fonts,
        .cache = kit->caches[scene_view_index(scene)],
        .mark_cache = kit->mark_cache,
    };
    return frame_at_rest(&frame);
}

Frame frame_at_rest(const Frame *frame) {
    const Scene *scene = frame->scene;
    Frame resting = *frame;
    resting.earlier = scene;
    resting.blend = resting.arrived = 1;
    resting.camera = scene_camera(scene, &OPTION_CAMERA);
    slide_lay_out(&resting, !frame->view->draw     ? SHAPE_NONE
                            : frame->view->is_wide ? SHAPE_WIDE
                                                   : SHAPE_SQUARE);
    if (settings_has(scene, &OPTION_CAMERA_TO))
        resting.camera =
            view_mix_cameras(&resting, resting.camera, scene_camera(scene, &OPTION_CAMERA_TO),
                             ease(timeline_progress(&frame->timeline, scene, frame->time)));
    return resting;
}

LiveValues stage_live_values(const Frame *frame) {
    unsigned names = markup_live_names(settings_text(frame->scene, &STEP_FULL_TEXT));
    for (const Option *const *option = WORD_OPTIONS; *option; option++)
        if (scene_takes_markup(frame->scene, *option))
            names |= markup_live_names(settings_text(frame->scene, *option));
    return view_live_values(frame, names);
}

void stage_write_words(const Frame *frame, const Option *option, Text *text) {
    const char *words = settings_text(frame->scene, option);
    if (!scene_takes_markup(frame->scene, option)) {
        text_append(text, words);
        return;
    }
    LiveValues live = view_live_values(frame, markup_live_names(words));
    bool has_blocks = option == &OPTION_TEXT || option == &OPTION_NOTES;
    markup_plain_text_as(text, words, has_blocks ? MARKUP_BLOCKS : MARKUP_LINES, &live);
}

void stage_draw_words(const Frame *frame, DrawList *list) {
    LiveValues live = stage_live_values(frame);
    slide_draw_header(frame, list, &live);
    slide_draw_body(frame, list, &live, frame->view->draw != NULL);
}

void stage_draw_picture(const Frame *frame, DrawList *list) {
    size_t first = list->count;
    if (frame->view->draw)
        frame->view->draw(frame, list);
    showing_drop_words(frame, list, first);
}

void stage_draw_unmarked(const Frame *frame, DrawList *list) {
    LiveValues live = stage_live_values(frame);
    slide_draw_header(frame, list, &live);
    stage_draw_picture(frame, list);
    slide_draw_body(frame, list, &live, frame->view->draw != NULL);
}

void stage_draw(const Frame *frame, DrawList *list) {
    stage_draw_unmarked(frame, list);
    LiveValues live = stage_live_values(frame);
    stage_marks_draw(frame, list, frame->earlier, frame->blend, false, &live);
}

void reaction_init(Reaction *reaction, const Scene *scene) {
    *reaction = (Reaction){.time = NAN};
    settings_copy(&reaction->scene, scene);
}

void reaction_clear(Reaction *reaction) {
    settings_clear(&reaction->scene);
    text_clear(&reaction->copy);
}

uint64_t frame_move(const Frame *frame) {
    return (uint64_t)(frame->view->shows_nearer_move ? round(frame->time) : frame->time);
}

bool scene_has_camera(const Scene *scene) {
    const View *view = scene_view(scene);
    return view->has_camera && view->has_camera(scene);
}

Camera view_mix_cameras(const Frame *frame, Camera from, Camera to, double amount) {
    if (frame->view->mix_cameras)
        return frame->view->mix_cameras(frame, from, to, amount);
    return camera_mix(from, to, amount);
}

bool view_steer_camera(const Frame *frame, Box area, double most_zoom, const Gesture *gesture,
                       Reaction *reaction) {
    Camera camera = frame->camera;
    if (gesture->kind == GESTURE_WHEEL)
        camera =
            camera_zoom(camera, area, gesture->at, pow(ZOOM_A_NOTCH, gesture->wheel), most_zoom);
    else if (gesture->kind == GESTURE_DRAG)
        camera = camera_pan(camera, area, gesture->moved);
    else
        return false;
    scene_put_camera(&reaction->scene, camera);
    return true;
}
