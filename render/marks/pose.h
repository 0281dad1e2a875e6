/* Where a mark's parts go: chosen once for its life, and worked out from that at each time. */
#pragma once

#include "render/marks/curves.h"
#include "render/marks/label.h"

/* What stays the same through a mark's life. */
typedef struct {
    MarkSide side;
    double angle;    /* from the thing, or a brace's tip, to the label */
    double distance; /* between them; a label on a point has 0, and is centred there */
    Point inward;    /* from the outline of things that lie apart to the nearest of them */
    Point fixed;     /* where an arrow's label begins, in place of that distance */
    double bend;     /* of an arrow */
    LabelFormat format;
    bool leader; /* it is too far off to do without a line to the thing */
    bool plate;  /* no place was free */
} MarkPlace;

typedef struct {
    Box label; /* without words it has no area, but is still an arrow's tail */
    LabelFormat format;
    MarkSide side;
    double bend, leader, plate;
} MarkPose;

/* Where a label in this direction is measured from. */
Point mark_anchor(const Frame *frame, const SceneMark *mark, const TargetShape *shape,
                  MarkSide side, Point way);
/* The box of this size that lies in this direction from a point and touches it. */
Box box_beyond(Point point, Point way, Point size);

/* The shape shows. */
MarkPose mark_pose(const Frame *frame, const SceneMark *mark, const TargetShape *shape,
                   const MarkPlace *place, const LiveValues *live);
MarkPose mark_pose_mix(MarkPose from, MarkPose to, double amount);
/* A new line of two points, from the thing or a brace's tip to the label's plate. */
Polyline mark_leader(const Frame *frame, const SceneMark *mark, const TargetShape *shape,
                     const MarkPose *pose);
