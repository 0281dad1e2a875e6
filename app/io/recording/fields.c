#include "app/io/recording/fields.h"

#include "app/io/lecture.h"
#include "render/scene/step.h"
#include "render/views/options.h"

#define AT(member) offsetof(RecordedState, member)

const StateField STATE_FIELDS[] = {
    {"seconds", AT(seconds), 0, LONGEST_FILM_SECONDS},
    {"time", AT(time), 0, 1e15},
    {"pace", AT(pace), 0, 1e18},
    {"blend", AT(blend), 0, 1},
    {"arrived", AT(arrived), 0, 1},
    {"scene-number", AT(scene_number), 0, MOST_SCENES},
    {"camera-x", AT(camera.centre.x), -1000, 1000},
    {"camera-y", AT(camera.centre.y), -1000, 1000},
    {"zoom", AT(camera.zoom), 0.01, 1e12},
    {"width", AT(stage.width), 1, 65536},
    {"height", AT(stage.height), 1, 65536},
    {"x", AT(gesture.at.x), -1e6, 1e6},
    {"y", AT(gesture.at.y), -1e6, 1e6},
    {"from-x", AT(gesture.from.x), -1e6, 1e6},
    {"from-y", AT(gesture.from.y), -1e6, 1e6},
    {"blank", AT(blank), 0, 1},
    {"spotlight", AT(spotlight), 0, 1},
    {"spotlight-x", AT(spotlight_at.x), 0, 1},
    {"spotlight-y", AT(spotlight_at.y), 0, 1},
    {0},
};

const Option *recorded_by_name(const char *name) {
    for (const Option *const *link = STEP_LINKS; *link; link++)
        if (option_is_named(*link, name))
            return *link;
    return scene_find_option(name);
}

bool is_recorded_by_name(const Setting *setting) {
    return options_include(STEP_LINKS, setting->option) ||
           (setting_format(setting) && scene_find_option(setting->option->name));
}

const char *const GESTURE_NAMES[] = {
    [GESTURE_NONE] = "away",
    [GESTURE_HOVER] = "hover",
    [GESTURE_CLICK] = "click",
    [GESTURE_DOUBLE_CLICK] = "double-click",
    [GESTURE_RIGHT_CLICK] = "right-click",
    [GESTURE_DRAG] = "drag",
    [GESTURE_DROP] = "drop",
    [GESTURE_WHEEL] = "wheel",
    NULL,
};

const RecordedState FIRST_STATE = {
    .blend = 1, .arrived = 1, .camera = {{0.5, 0.5}, 1}, .stage = {0, 0, 1920, 1080}};
