#include "render/views/transition.h"

#include <string.h>

#include "render/draw/blend.h"
#include "render/draw/transform.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/difference.h"
#include "render/views/stage_marks.h"
#include "sim/base/utf8.h"

static const double STEP_SECONDS = 0.8, LEAST_READING_SECONDS = 1;

static bool show_one_game(const Frame *a, const Frame *b) {
    Effect effect;
    scenes_differ(a->scene, b->scene, &effect);
    return a->view == b->view && effect != EFFECT_RESTART && a->time == b->time;
}

static bool show_one_position(const Frame *a, const Frame *b) {
    if (!a->view->position || !b->view->position || a->time != floor(a->time) ||
        b->time != floor(b->time))
        return false;
    Position first = {0}, second = {0};
    bool same = a->view->position(a, &first) && b->view->position(b, &second) &&
                position_equal(&first, &second);
    position_clear(&first);
    position_clear(&second);
    return same;
}

static bool looks_alike(const Frame *before, const Frame *after) {
    static const Option *const unseen[] = {&OPTION_TO,    &OPTION_NOTES,    &OPTION_SOUND,
                                           &OPTION_SPEED, &OPTION_DURATION, &OPTION_ADVANCE};
    Scene compared = {0};
    settings_copy(&compared, before->scene);
    for (size_t i = 0; i < COUNT_OF(unseen); i++)
        settings_take(&compared, after->scene, unseen[i]);
    Effect effect;
    scenes_differ(&compared, after->scene, &effect);
    settings_clear(&compared);
    return effect == EFFECT_GLANCE && before->time == after->time &&
           before->camera.zoom == after->camera.zoom &&
           point_distance(before->camera.centre, after->camera.centre) == 0;
}

double transition_seconds(const Frame *before, const Frame *after) {
    if (!step_continues(after->scene))
        return settings_real(after->scene, &OPTION_TRANSITION);
    return looks_alike(before, after) ? 0 : STEP_SECONDS;
}

/* Out to a colour, and in from it, so that two headlines are never seen at once. */
static Colour draw_fade(const Frame *before, const Frame *after, double amount, DrawList *list) {
    const Frame *shown = amount < 0.5 ? before : after;
    double hidden = ease((1 - fabs(2 * amount - 1)) / 0.85);
    size_t first = list->count, regions = list->region_count;
    stage_draw(shown, list);
    list->region_count = shown == before ? regions : list->region_count;
    Colour through = colour_mix(before->theme->stage, after->theme->stage, 0.5);
    if (settings_switch(after->scene, &OPTION_TRANSPARENT))
        draw_fade_from(list, first, 1 - hidden);
    else
        draw_box(list, box_inset(after->stage, -1, -1), 0, colour_fade(through, hidden));
    return shown->theme->stage;
}

/* Each frame goes toward the other, so that what they share is in the same place in both. */
static void bring_together(Frame *leaving, Frame *coming, double amount) {
    leaving->content = coming->content = box_mix(leaving->content, coming->content, ease(amount));
    leaving->camera = coming->camera =
        view_mix_cameras(coming, leaving->camera, coming->camera, ease(amount));
    leaving->earlier = coming->scene;
    coming->earlier = leaving->scene;
    leaving->blend = 1 - amount;
    coming->blend = amount;
    leaving->arrived = coming->arrived = amount;
}

/* Marks are drawn whole in one step's theme, while the stage under them is between two. */
static void mix_theme_from(DrawList *list, size_t first, const Theme *own, const Theme *other,
                           double amount) {
    const Colour pairs[][2] = {{own->stage, other->stage},
                               {own->ink, other->ink},
                               {own->panel, other->panel},
                               {own->line, other->line},
                               {own->accent, other->accent}};
    for (Item *item = list->items + first; item < list->items + list->count; item++) {
        for (size_t i = 0; i < COUNT_OF(pairs); i++) {
            Colour was = item->colour, from = pairs[i][0];
            if (was.red != from.red || was.green != from.green || was.blue != from.blue)
                continue;
            item->colour = colour_mix(from, pairs[i][1], amount);
            item->colour.alpha = was.alpha;
            break;
        }
    }
}

Colour transition_draw(const Frame *before, const Frame *after, double amount, DrawList *list) {
    bool one_game = show_one_game(before, after);
    bool one_position = one_game || show_one_position(before, after);
    if (!one_position && !step_continues(after->scene))
        return draw_fade(before, after, amount, list);
    Frame leaving = *before, coming = *after;
    const View *view = after->view;
    if (before->view == view &&
        (one_position || (view->moves_between && view->moves_between(before, after))))
        bring_together(&leaving, &coming, amount);
    size_t first = list->count, regions = list->region_count;
    stage_draw_unmarked(&leaving, list);
    list->region_count = regions;
    if (!one_position)
        draw_key_from(list, first, 0);
    size_t second = list->count;
    stage_draw_unmarked(&coming, list);
    draw_blend_from(list, first, second, amount);

    bool keeps_marks = one_game && step_continues(after->scene);
    LiveValues live = stage_live_values(&coming);
    first = list->count;
    stage_marks_draw(&coming, list, keeps_marks ? leaving.scene : NULL, between(amount, 0.2, 1),
                     false, &live);
    mix_theme_from(list, first, after->theme, before->theme, 1 - ease(amount));
    first = list->count;
    /* Last, so that a spotlight that stays does not dim them. */
    live = stage_live_values(&leaving);
    stage_marks_draw(&leaving, list, keeps_marks ? coming.scene : NULL, 1 - between(amount, 0, 0.5),
                     true, &live);
    mix_theme_from(list, first, before->theme, after->theme, ease(amount));
    return colour_mix(before->theme->stage, after->theme->stage, ease(amount));
}

double step_lead_seconds(const Scene *step) {
    return step_continues(step) ? 0 : OPENING_REST;
}

/* The characters that `after` has beyond those of `before`, or all of them if it is no sequel. */
static size_t new_characters(const Scene *before, const Scene *after, const Option *option) {
    const char *old = before ? settings_text(before, option) : "";
    const char *source = settings_text(after, option);
    source += strncmp(old, source, strlen(old)) ? 0 : strlen(old);
    Text plain = {0};
    markup_plain_text(&plain, source, NULL);
    size_t count = 0;
    for (const char *at = text_string(&plain); utf8_next(&at);)
        count++;
    text_clear(&plain);
    return count;
}

double reading_seconds(const Scene *before, const Scene *after) {
    static const Option *const read[] = {&OPTION_TITLE, &OPTION_SUBTITLE, &OPTION_TEXT,
                                         &OPTION_CAPTION, &OPTION_MARK};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(read); i++)
        count += new_characters(before, after, read[i]);
    return LEAST_READING_SECONDS + (double)count / CHARACTERS_A_SECOND;
}
