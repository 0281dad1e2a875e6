#include "render/scene/scene.h"

#include <string.h>

enum { LONGEST_CAPTION = 2000 };

static bool check_caption(const char *text, Error *error) {
    return strlen(text) <= LONGEST_CAPTION ||
           error_set(error, STATUS_PAST_LIMIT, "the text is past the limit of 2,000 bytes");
}

const Option OPTION_THEME = {
    .name = "theme",
    .label = "Theme",
    .help = "Light on dark, dark on light, or pure white with outlined cards for printing.",
    .kind = VALUE_CHOICE,
    .effect = EFFECT_REDRAW,
    .fallback = "dark",
    .choices = (const Choice[]){{"dark", "Dark"}, {"light", "Light"}, {"print", "Print", 2}, {0}},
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

bool scene_shows_side_picture(const Scene *scene, const Option *option) {
    return settings_has(scene, option) ? settings_switch(scene, option)
                                       : !settings_switch(scene, &OPTION_BARE);
}

const Option OPTION_PAUSED = {
    .name = "paused",
    .label = "Open paused",
    .help = "The window opens without playing.",
    .kind = VALUE_SWITCH,
    .effect = EFFECT_GLANCE,
    .widget = WIDGET_NONE,
    .fallback = "no",
};

const Option OPTION_MINUTES = {
    .name = "minutes",
    .label = "Length of the talk",
    .help = "The minutes that the talk should take, for the timer of the speaker’s window.",
    .kind = VALUE_WHOLE,
    .effect = EFFECT_GLANCE,
    .widget = WIDGET_NONE,
    .least = 1,
    .most = 600,
    .format = 2,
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
