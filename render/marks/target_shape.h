/* What can be seen of the thing that a mark names, at one time. */
#pragma once

#include "render/marks/convex.h"
#include "render/marks/mark.h"
#include "render/scene/frame.h"

/* Zeroed, it is out of sight. */
typedef struct {
    ConvexList parts; /* one for a card or a pile; several for things that lie apart */
    Polyline hull;    /* of all the parts */
    Point centre;     /* inside the hull */
    double margin;    /* how far outside it a ring goes: about half the gap between cards */
    double opacity;   /* falls to 0 as it leaves the picture */
} TargetShape;

/* `repeated` says that the footprint is of the same thing in each of several games. */
TargetShape target_shape_of(const Frame *frame, const SceneMark *mark, const Footprint *footprint,
                            bool repeated);
/* For a mark on a point, or a pen stroke. */
TargetShape target_shape_of_point(const Frame *frame, const SceneMark *mark);
void target_shape_clear(TargetShape *shape);

static inline bool target_shape_shows(const TargetShape *shape) {
    return shape->opacity > 0;
}

bool target_shape_contains(const TargetShape *shape, Point point);
/* Of a shape that shows. */
const Polyline *target_shape_nearest_part(const TargetShape *shape, Point point);

Point stage_point(const Frame *frame, Point fractions);
