/* A scene is everything that decides a picture, as values of options. Flags, scene files and
 * widgets all change it through `scene_set`. Options are checked against one another only when a
 * model is built, so the order in which they are set does not matter. */
#pragma once

#include "sim/base/settings.h"

typedef Settings Scene;

extern const Option OPTION_VIEW, OPTION_THEME, OPTION_TITLE, OPTION_CAPTION, OPTION_BARE,
    OPTION_PAUSED, OPTION_ADVANCE;

typedef enum { ADVANCE_MOVE, ADVANCE_SCENE } Advance;

/* The whole options table, in the groups that --help and the reference show. An option that
 * several views or rules share stands in the group of each. Past the last, the title is NULL. */
typedef struct {
    const char *kind; /* "view", "rule", or "" */
    const char *title;
    const Option *const *options; /* or NULL */
} OptionGroup;

OptionGroup scene_option_group(size_t index);

/* In any letter case. NULL if there is none. */
const Option *scene_find_option(const char *name);
/* The name closest to a mistyped one, or NULL. */
const char *scene_nearest_option(const char *name);

bool scene_set(Scene *scene, const char *name, const char *text, Error *error);
