/* Comparing two scenes. */
#pragma once

#include "render/scene/scene.h"

/* As settings_differ, but a change of view always counts. Giving an option its default value is no
 * difference in the settings, yet `target = primes` implies the Dice view. */
bool scenes_differ(const Scene *a, const Scene *b, Effect *strongest);
