#include "render/scene/scene.h"

#include <string.h>

#include "render/scene/camera.h"
#include "render/scene/output.h"
#include "render/scene/timeline.h"
#include "render/views/view.h"
#include "sim/base/memory.h"
#include "sim/base/names.h"
#include "sim/rules/rule.h"

enum { LONGEST_CAPTION = 2000 };

static Choice view_choice(size_t index) {
    const View *view = view_at(index);
    return view ? (Choice){view->name, view->label} : (Choice){0};
}

static bool check_caption(const char *text, Error *error) {
    return strlen(text) <= LONGEST_CAPTION ||
           error_set(error, STATUS_PAST_LIMIT, "the text is past the limit of 2,000 bytes");
}

const Option OPTION_VIEW = {
    .name = "view",
    .label = "View",
    .help = "What the stage shows; play, unless a die, a target or a trick is given.",
    .kind = VALUE_CHOICE,
    .widget = WIDGET_NONE,
    .choice_at = view_choice,
};

const Option OPTION_THEME = {
    .name = "theme",
    .label = "Theme",
    .help = "Light on dark, or dark on light.",
    .kind = VALUE_CHOICE,
    .effect = EFFECT_REDRAW,
    .fallback = "dark",
    .choices = (const Choice[]){{"dark", "Dark"}, {"light", "Light"}, {0}},
};

const Option OPTION_TITLE = {
    .name = "title",
    .label = "Title",
    .help = "A headline of your own, shown as typed.",
    .effect = EFFECT_REDRAW,
    .check = check_caption,
};

const Option OPTION_CAPTION = {
    .name = "caption",
    .label = "Caption",
    .help = "Text under the picture, shown as typed.",
    .effect = EFFECT_REDRAW,
    .check = check_caption,
};

const Option OPTION_BARE = {
    .name = "bare",
    .label = "Bare picture",
    .help = "Leave out the headline, the caption and whatever stands beside the main picture.",
    .kind = VALUE_SWITCH,
    .effect = EFFECT_REDRAW,
    .fallback = "no",
};

const Option OPTION_PAUSED = {
    .name = "paused",
    .label = "Open paused",
    .help = "The window opens without playing.",
    .kind = VALUE_SWITCH,
    .effect = EFFECT_GLANCE,
    .widget = WIDGET_NONE,
    .fallback = "no",
};

const Option OPTION_ADVANCE = {
    .name = "advance",
    .label = "The clicker’s Next plays",
    .help = "What a clicker’s Next plays: one move, or the whole scene (the default past 30 moves, "
            "and for endless and dice scenes).",
    .kind = VALUE_CHOICE,
    .effect = EFFECT_REDRAW,
    .choices = (const Choice[]){{"move", "One move"}, {"scene", "The scene"}, {0}},
};

static const Option *const STAGE_OPTIONS[] = {
    &OPTION_VIEW, &OPTION_THEME,  &OPTION_TITLE,     &OPTION_CAPTION,
    &OPTION_BARE, &OPTION_CAMERA, &OPTION_CAMERA_TO, NULL,
};

static const Option *const TIME_OPTIONS[] = {
    &OPTION_SPEED, &OPTION_DURATION, &OPTION_CLOCK, &OPTION_PAUSED, &OPTION_ADVANCE, NULL,
};

OptionGroup scene_option_group(size_t index) {
    static const OptionGroup common[] = {
        {"", "Stage", STAGE_OPTIONS},
        {"", "Time", TIME_OPTIONS},
        {"", "Output", OUTPUT_OPTIONS},
    };
    for (size_t i = 0; view_at(i); i++)
        if (index-- == 0)
            return (OptionGroup){"view", view_at(i)->name, view_at(i)->options};
    for (size_t i = 0; rule_at(i); i++)
        if (index-- == 0)
            return (OptionGroup){"rule", rule_at(i)->name, rule_at(i)->options};
    return index < COUNT_OF(common) ? common[index] : (OptionGroup){0};
}

static const Option *search(Nearest *nearest) {
    OptionGroup group;
    for (size_t i = 0; (group = scene_option_group(i)).title; i++) {
        for (const Option *const *option = group.options; option && *option; option++) {
            if (option_is_named(*option, nearest->typed))
                return *option;
            nearest_consider(nearest, (*option)->name);
        }
    }
    return NULL;
}

const Option *scene_find_option(const char *name) {
    return search(&(Nearest){.typed = name});
}

const char *scene_nearest_option(const char *name) {
    Nearest nearest = {.typed = name};
    search(&nearest);
    return nearest.name;
}

bool scene_set(Scene *scene, const char *name, const char *text, Error *error) {
    Nearest nearest = {.typed = name};
    const Option *option = search(&nearest);
    if (!option)
        return error_set(error, STATUS_BAD_INPUT, "there is no option %s%s",
                         phrase_quoted(name).text, nearest_hint(&nearest, "").text);
    return settings_set(scene, option, text, error);
}
