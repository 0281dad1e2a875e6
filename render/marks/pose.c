#include "render/marks/pose.h"

/* How far its lines stand out from the thing. */
static double mark_overhang(const Frame *frame, const SceneMark *mark, const TargetShape *shape) {
    if (mark->kind == MARK_INK && !mark->stroke_count)
        return loop_margin(shape, frame->unit);
    return mark->kind == MARK_RING || mark->kind == MARK_HIGHLIGHT ? shape->margin : 0;
}

Point mark_anchor(const Frame *frame, const SceneMark *mark, const TargetShape *shape,
                  MarkSide side, Point way) {
    if (mark->kind == MARK_BRACE)
        return brace_beside(shape, side, frame->unit).tip;
    return point_step(convex_exit(&shape->hull, shape->centre, way), way,
                      mark_overhang(frame, mark, shape));
}

Box box_beyond(Point point, Point way, Point size) {
    double longer = fmax(fabs(way.x), fabs(way.y));
    Point centre = {point.x + way.x / longer * size.x / 2, point.y + way.y / longer * size.y / 2};
    return box_around(centre, size.x, size.y);
}

MarkPose mark_pose(const Frame *frame, const SceneMark *mark, const TargetShape *shape,
                   const MarkPlace *place, const LiveValues *live) {
    Point size = label_measure(frame, place->format, text_string(&mark->label), live);
    Point way = point_heading(place->angle);
    Point anchor = point_add(mark_anchor(frame, mark, shape, place->side, way), place->inward);
    Point start =
        mark->kind == MARK_ARROW ? place->fixed : point_step(anchor, way, place->distance);
    Box label = place->distance > 0 ? box_beyond(start, way, size)
                                    : box_around(shape->centre, size.x, size.y);
    return (MarkPose){label_keep_on_stage(frame, label),
                      place->format,
                      place->side,
                      place->bend,
                      place->leader,
                      place->plate};
}

MarkPose mark_pose_mix(MarkPose from, MarkPose to, double amount) {
    Point centre = point_mix(box_centre(from.label), box_centre(to.label), amount);
    return (MarkPose){
        box_around(centre, to.label.width, to.label.height),
        to.format,
        {from.side.angle + amount * remainder(to.side.angle - from.side.angle, 2 * M_PI),
         mix(from.side.standoff, to.side.standoff, amount)},
        mix(from.bend, to.bend, amount),
        mix(from.leader, to.leader, amount),
        mix(from.plate, to.plate, amount)};
}

/* On the mark's own line; or well inside the thing, where it cannot be taken for a neighbour. */
static Point leader_start(const Frame *frame, const SceneMark *mark, const TargetShape *shape,
                          Point label) {
    const Polyline *part = target_shape_nearest_part(shape, label);
    Point edge = convex_nearest(part, label);
    Point middle = box_centre(box_of_points(part->points, part->count));
    if (mark->kind != MARK_LABEL)
        return point_step(edge, point_towards(edge, label), mark_overhang(frame, mark, shape));
    return point_step(edge, point_towards(edge, middle),
                      fmin(point_distance(edge, middle), 40 * frame->unit));
}

Polyline mark_leader(const Frame *frame, const SceneMark *mark, const TargetShape *shape,
                     const MarkPose *pose) {
    Box plate = label_plate(frame, pose->label);
    Point centre = box_centre(plate);
    Point from = mark->kind == MARK_BRACE ? brace_beside(shape, pose->side, frame->unit).tip
                                          : leader_start(frame, mark, shape, centre);
    Polyline line = {0};
    polyline_add(&line, from);
    polyline_add(&line, (Point){CLAMP(from.x, plate.x, box_right(plate)),
                                CLAMP(from.y, plate.y, box_bottom(plate))});
    return line;
}
