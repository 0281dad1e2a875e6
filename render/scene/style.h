/* A scene's theme, with the lecturer's own colours and those that follow from them. */
#pragma once

#include "render/scene/scene.h"
#include "render/scene/theme.h"
#include "sim/base/text.h"

extern const Option OPTION_BACKGROUND, OPTION_INK, OPTION_ACCENT, OPTION_RAMP;

/* Those four; and with them the theme and the logo, which make a house style. Each ends in NULL. */
extern const Option *const COLOUR_OPTIONS[], *const STYLE_OPTIONS[];

/* The print theme takes no notice of the scene's own colours. */
Theme scene_theme(const Scene *scene);

/* Sets the theme. Where the scene's own background would keep it from turning dark or light, the
 * background and the ink change places. */
void scene_put_theme(Scene *scene, const char *name);

/* What is wrong with one of the scene's own colours, such as "is hard to read…"; or nothing. */
Phrase style_fault(const Scene *scene, const Option *option);
