/* A scene is everything that decides a picture, as values of options. Flags, scene files and
 * widgets all change it through `scene_set`. Options are checked against one another only when a
 * model is built, so the order in which they are set does not matter. */
#pragma once

#include "sim/base/settings.h"

typedef Settings Scene;

extern const Option OPTION_THEME, OPTION_TITLE, OPTION_CAPTION, OPTION_BARE, OPTION_PAUSED,
    OPTION_ADVANCE, OPTION_MINUTES;

/* For the switch of something beside the main picture: unset, it is on unless the scene is bare. */
bool scene_shows_side_picture(const Scene *scene, const Option *option);

typedef enum { ADVANCE_MOVE, ADVANCE_SCENE } Advance;
