#include <inttypes.h>

#include "tests/support/render_stage.h"

#include "render/draw/outline.h"
#include "render/views/options.h"
#include "sim/base/memory.h"
#include "tests/support/check.h"

Scene scene_of(const char *settings) {
    Scene scene = {0};
    Error error;
    char *pairs = memory_copy_string(settings), *rest = NULL;
    for (char *pair = strtok_r(pairs, ";", &rest); pair; pair = strtok_r(NULL, ";", &rest)) {
        char *equals = strchr(pair, '=');
        require(equals);
        *equals = '\0';
        if (!scene_set(&scene, pair + strspn(pair, " "), equals + 1, &error))
            fail_msg("%s: %s", settings, error.message);
    }
    free(pairs);
    return scene;
}

Error refusal_of(const char *settings) {
    Scene scene = scene_of(settings);
    BuiltScene built = {0};
    Error error = {0};
    if (built_scene_build(&built, &(Build){.scene = &scene}, &error))
        fail_msg("%s was not refused", settings);
    settings_clear(&scene);
    return error;
}

static void build(Rig *rig, const Scene *scene) {
    bool same_view = rig->built.model && scene_view(scene) == scene_view(&rig->built.scene);
    Error error = {0};
    if (!built_scene_build(
            &rig->built, &(Build){scene, .previous = same_view ? rig->built.model : NULL}, &error))
        fail_msg("%s", error.message);
}

void rig_open(Rig *rig, const char *settings) {
    *rig = (Rig){draw_kit_new(), .width = 1920, .height = 1080};
    draw_list_init(&rig->list, draw_kit_fonts(rig->kit));
    rig_change(rig, settings);
}

void rig_change(Rig *rig, const char *settings) {
    Scene scene = scene_of(settings);
    build(rig, &scene);
    settings_clear(&scene);
    rig_draw(rig, 0);
}

void rig_close(Rig *rig) {
    reaction_clear(&rig->reaction);
    draw_list_clear(&rig->list);
    built_scene_clear(&rig->built);
    draw_kit_free(rig->kit);
}

void rig_draw(Rig *rig, double time) {
    rig->time = time;
    rig->frame = stage_frame(rig->kit, &rig->built, time, rig->width, rig->height);
    draw_list_reset(&rig->list);
    stage_draw(&rig->frame, &rig->list);
}

bool list_says(const DrawList *list, const char *part) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].kind == ITEM_TEXT && strstr(draw_item_text(list, &list->items[i]), part))
            return true;
    return false;
}

void assert_says(const Rig *rig, const char *words) {
    if (!list_says(&rig->list, words))
        fail_msg("the stage does not say \"%s\"", words);
}

size_t rig_count_texts(const Rig *rig, const char *text) {
    size_t count = 0;
    for (const Item *item = rig->list.items; item < rig->list.items + rig->list.count; item++)
        count += item->kind == ITEM_TEXT && strcmp(draw_item_text(&rig->list, item), text) == 0;
    return count;
}

bool rig_has_at(const Rig *rig, ItemKind kind, Colour colour, Point at) {
    for (const Item *item = rig->list.items; item < rig->list.items + rig->list.count; item++)
        if (item->kind == kind && memcmp(&item->colour, &colour, sizeof colour) == 0 &&
            point_distance(box_centre(item_bounds(&rig->list, item)), at) < 0.01)
            return true;
    return false;
}

Point rig_find(const Rig *rig, int kind, int64_t index) {
    for (size_t i = 0; i < rig->list.region_count; i++) {
        const Region *region = &rig->list.regions[i];
        if (region->hit.kind == kind && region->hit.index == index)
            return region->shape.centre;
    }
    fail_msg("there is no region of kind %d and index %" PRId64, kind, (int64_t)index);
    return (Point){0};
}

static Reaction *begin_reaction(Rig *rig) {
    reaction_clear(&rig->reaction);
    reaction_init(&rig->reaction, &rig->built.scene);
    return &rig->reaction;
}

static void apply_reaction(Rig *rig) {
    Effect effect;
    settings_differ(&rig->built.scene, &rig->reaction.scene, &effect);
    if (effect <= EFFECT_REBUILD)
        build(rig, &rig->reaction.scene);
    else
        settings_copy(&rig->built.scene, &rig->reaction.scene);
    double kept = effect == EFFECT_RESTART ? 0 : rig->time;
    rig_draw(rig, isnan(rig->reaction.time) ? kept : rig->reaction.time);
}

void rig_gesture(Rig *rig, Gesture gesture) {
    gesture.hit = draw_hit(&rig->list, gesture.at);
    require(rig->frame.view->react);
    rig->frame.view->react(&rig->frame, &gesture, begin_reaction(rig));
    apply_reaction(rig);
}

void rig_click_stale(Rig *rig, Hit hit) {
    Gesture gesture = {GESTURE_CLICK, .hit = hit, .grabbed = hit};
    require(rig->frame.view->react);
    rig->frame.view->react(&rig->frame, &gesture, begin_reaction(rig));
    apply_reaction(rig);
}

void rig_click(Rig *rig, Point at) {
    rig_gesture(rig, (Gesture){GESTURE_CLICK, .at = at});
}

void rig_drag(Rig *rig, Point from, Point to) {
    Gesture gesture = {GESTURE_DRAG, .at = to, .from = from, .grabbed = draw_hit(&rig->list, from),
                       .moved = point_subtract(to, from)};
    rig_gesture(rig, gesture);
    gesture.kind = GESTURE_DROP;
    gesture.moved = (Point){0};
    rig_gesture(rig, gesture);
}

void rig_wheel(Rig *rig, Point at, double notches) {
    rig_gesture(rig, (Gesture){GESTURE_WHEEL, .at = at, .wheel = notches});
}

void rig_command(Rig *rig, const char *name) {
    const ViewCommand *command = rig->frame.view->commands;
    while (command && command->name && strcmp(command->name, name) != 0)
        command++;
    require(command && command->name);
    assert_true(!command->applies || command->applies(&rig->frame));
    command->run(&rig->frame, begin_reaction(rig));
    apply_reaction(rig);
}

void rig_hover(Rig *rig, Point at) {
    rig_draw(rig, rig->time);
    Gesture gesture = {GESTURE_HOVER, .at = at, .hit = draw_hit(&rig->list, at)};
    require(rig->frame.view->overlay);
    rig->frame.view->overlay(&rig->frame, &gesture, &rig->list);
}
