#include "render/marks/obstacles.h"

#include "sim/base/memory.h"

static void add(Obstacles *obstacles, Box box, uint8_t weight) {
    APPEND(obstacles->items, obstacles->count, obstacles->capacity) = (Obstacle){box, weight};
}

/* As a chain of small boxes. Clears the line. */
static void add_line(Obstacles *obstacles, Polyline line, double unit, uint8_t weight) {
    enum { MOST_LINKS = 400 };
    double link = fmax(12 * unit, polyline_length(&line) / MOST_LINKS);
    Point ends[2] = {line.count ? line.points[0] : (Point){0}};
    for (size_t i = 1; i < line.count;) {
        double left = point_distance(ends[0], line.points[i]);
        bool reaches = !(left > link);
        ends[1] = reaches ? line.points[i++] : point_mix(ends[0], line.points[i], link / left);
        if (left > link / 2 || i == line.count) {
            add(obstacles, box_inset(box_of_points(ends, 2), -2 * unit, -2 * unit), weight);
            ends[0] = ends[1];
        }
    }
    polyline_clear(&line);
}

void obstacles_add_target(Obstacles *obstacles, const SceneMark *mark, const TargetShape *shape) {
    ReferentKind kind = mark->referent.kind;
    bool covers_nothing =
        kind == REFERENT_HOLES || (kind == REFERENT_POINT && !mark->stroke_count &&
                                   mark->kind != MARK_LABEL && mark->kind != MARK_SPOTLIGHT);
    for (size_t i = 0; covers_nothing && i < shape->parts.count; i++) {
        const Polyline *part = &shape->parts.items[i];
        add(obstacles, box_of_points(part->points, part->count), WEIGHT_SHAPE);
    }
}

void obstacles_add_figure(Obstacles *obstacles, const Frame *frame, const SceneMark *mark,
                          const TargetShape *shape, MarkSide side) {
    double unit = frame->unit;
    if (mark->kind == MARK_RING || mark->kind == MARK_HIGHLIGHT) {
        for (size_t i = 0; i < shape->parts.count; i++)
            add_line(obstacles, curve_of_ring(&shape->parts.items[i], shape->margin), unit,
                     WEIGHT_SHAPE);
    } else if (mark->kind == MARK_INK) {
        add_line(obstacles,
                 mark->stroke_count ? curve_of_stroke(frame, mark)
                                    : curve_of_loop(shape, side.angle, unit),
                 unit, WEIGHT_SHAPE);
    } else if (mark->kind == MARK_BRACE) {
        CurlyBrace brace = brace_beside(shape, side, unit);
        for (int end = 0; end < 2; end++)
            add_line(obstacles, curve_of_brace(&brace, end, 1), unit, WEIGHT_TEXT);
    }
}

void obstacles_add_label(Obstacles *obstacles, const Frame *frame, const SceneMark *mark,
                         const TargetShape *shape, const MarkPose *pose) {
    Polyline line = {0};
    if (mark->kind == MARK_ARROW)
        line = curve_of_arrow(shape, pose->label, pose->bend, frame->unit);
    else if (mark->label.length)
        line = mark_leader(frame, mark, shape, pose);
    add_line(obstacles, line, frame->unit, WEIGHT_TEXT);
    if (mark->label.length)
        add(obstacles, label_plate(frame, pose->label), WEIGHT_TEXT);
}

void obstacles_occupy(const Obstacles *obstacles, Occupancy *grid) {
    for (size_t i = 0; i < obstacles->count; i++)
        occupancy_add_box(grid, obstacles->items[i].box, obstacles->items[i].weight);
}

bool obstacles_contain(const Obstacles *obstacles, Point point, double slack) {
    for (size_t i = 0; i < obstacles->count; i++)
        if (box_contains(box_inset(obstacles->items[i].box, -slack, -slack), point))
            return true;
    return false;
}

void obstacles_clear(Obstacles *obstacles) {
    free(obstacles->items);
    *obstacles = (Obstacles){0};
}
