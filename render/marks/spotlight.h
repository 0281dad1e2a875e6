/* Dims all of the picture but the things that spotlights name. */
#pragma once

#include "render/marks/target_shape.h"

typedef struct {
    const TargetShape *shape;
    double strength; /* from 0, off, to 1 */
    bool on_point;
} Spotlight;

/* `darkness` is at least the strength of each. The picture is already in the list. */
void spotlights_draw(const Frame *frame, DrawList *list, const Spotlight *lights, size_t count,
                     double darkness);
