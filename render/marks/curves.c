#include "render/marks/curves.h"

/* The nearest point of the line along the middle of the box. */
static Point label_core(Box label, Point towards) {
    double inset = fmin(label.width, label.height) / 2;
    Box core = box_inset(label, inset, inset);
    return (Point){CLAMP(towards.x, core.x, box_right(core)),
                   CLAMP(towards.y, core.y, box_bottom(core))};
}

/* The middle of a card, but the near part of something long. */
static Point arrow_aim(const Polyline *part, Point from) {
    Box bounds = box_of_points(part->points, part->count);
    Point edge = convex_nearest(part, from), centre = box_centre(bounds);
    Point inward = point_towards(from, edge);
    double depth = point_distance(edge, convex_exit(part, point_step(edge, inward, 0.01), inward));
    double thickness = convex_width(part, point_heading(convex_thinnest(part)));
    Point within = point_step(edge, inward, fmin(depth, thickness) / 2);
    return point_step(within, point_towards(within, centre),
                      fmin(point_distance(within, centre), 0.6 * thickness));
}

/* Ends the line where it first enters the polygon. */
static void stop_at(Polyline *line, const Polyline *polygon) {
    for (size_t i = 0; i < line->count; i++) {
        if (!convex_contains(polygon, line->points[i]))
            continue;
        if (i > 0)
            line->points[i] = convex_exit(polygon, line->points[i],
                                          point_towards(line->points[i], line->points[i - 1]));
        line->count = i > 0 ? i + 1 : 0;
    }
}

Polyline curve_of_arrow(const TargetShape *shape, Box label, double bend, double unit) {
    const Polyline *part = target_shape_nearest_part(shape, label_core(label, shape->centre));
    Point from = label_core(label, convex_nearest(part, box_centre(label)));
    Point to = arrow_aim(part, from), way = point_subtract(to, from);
    /* A long arrow bows no further than one of middling length. */
    bend *= fmin(1, 500 * unit / fmax(point_distance(from, to), unit));
    Point control = point_step(point_mix(from, to, 0.5), point_across(way), -bend);
    Polyline line = {0}, round_label = {0};
    polyline_add(&line, from);
    polyline_add_curve(&line, point_mix(from, control, 2.0 / 3), point_mix(to, control, 2.0 / 3),
                       to, 48);
    Polyline round_part = convex_inflated(part, shape->margin + 7 * unit);
    stop_at(&line, &round_part);
    convex_add_tile(&round_label, tile_of(box_inset(label, -10 * unit, -5 * unit), 16 * unit));
    polyline_reverse(&line);
    stop_at(&line, &round_label);
    polyline_reverse(&line);
    polyline_clear(&round_part);
    polyline_clear(&round_label);
    return line;
}

Polyline curve_of_ring(const Polyline *part, double margin) {
    Polyline round = convex_inflated(part, margin), ring = {0};
    size_t first = 0;
    for (size_t i = 0; i < round.count; i++)
        if (point_dot(point_subtract(round.points[i], round.points[first]), (Point){1, 2}) < 0)
            first = i;
    for (size_t i = 0; round.count && i <= round.count; i++)
        polyline_add(&ring, round.points[(first + i) % round.count]);
    polyline_clear(&round);
    return ring;
}

static double signed_power(double value, double power) {
    return copysign(pow(fabs(value), power), value);
}

double loop_margin(const TargetShape *shape, double unit) {
    Box bounds = box_of_points(shape->hull.points, shape->hull.count);
    return fmin(0.08 * fmin(bounds.width, bounds.height), 16 * unit) + 10 * unit;
}

/* A squarish ellipse that spirals out a little, so that its ends pass each other. */
Polyline curve_of_loop(const TargetShape *shape, double angle, double unit) {
    enum { PIECES = 140 };
    static const double TURNS = 1.13, START = -2.5, SQUARENESS = 0.8;
    Point thin = point_heading(angle), along = point_across(thin);
    double depth = convex_width(&shape->hull, thin) / 2;
    double length = convex_width(&shape->hull, along) / 2;
    Point centre = point_add(point_scale(thin, convex_reach(&shape->hull, thin) - depth),
                             point_scale(along, convex_reach(&shape->hull, along) - length));
    double spare = loop_margin(shape, unit);
    Polyline loop = {0};
    for (int i = 0; i <= PIECES; i++) {
        double t = (double)i / PIECES, turn = START - angle + 2 * M_PI * TURNS * t;
        double out = spare * (0.85 + 0.5 * t + 0.16 * sin(9 * t) + 0.5 * pow(t, 12));
        double across = (depth + out + 0.03 * length) * signed_power(cos(turn), SQUARENESS);
        double down = (1.04 * length + out) * signed_power(sin(turn), SQUARENESS);
        across += 0.3 * spare * sin(turn);
        polyline_add(&loop, point_step(point_step(centre, thin, across), along, down));
    }
    return loop;
}

/* Points as close as a mouse gives them are averaged, to take out its steps. */
static Polyline steadied_stroke(const Frame *frame, const SceneMark *mark) {
    Polyline points = {0};
    for (size_t i = 0; i < mark->stroke_count; i++) {
        Point here = stage_point(frame, mark->stroke[i]);
        if (i > 0 && i + 1 < mark->stroke_count) {
            Point before = stage_point(frame, mark->stroke[i - 1]);
            Point after = stage_point(frame, mark->stroke[i + 1]);
            double span = point_distance(before, here) + point_distance(here, after);
            here = point_mix(here, point_mix(before, after, 0.5),
                             0.6 * between(span / frame->unit, 70, 30));
        }
        polyline_add(&points, here);
    }
    return points;
}

/* A spline through the points, with handles too short to overshoot. */
Polyline curve_of_stroke(const Frame *frame, const SceneMark *mark) {
    Polyline knots = steadied_stroke(frame, mark), line = {0};
    const Point *at = knots.points;
    for (size_t i = 0; i < knots.count; i++) {
        if (i == 0) {
            polyline_add(&line, at[0]);
            continue;
        }
        double length = point_distance(at[i - 1], at[i]);
        Point leaving = point_towards(at[i > 1 ? i - 2 : 0], at[i]);
        Point arriving = point_towards(at[i - 1], at[MIN(i + 1, knots.count - 1)]);
        polyline_add_curve(&line, point_step(at[i - 1], leaving, length / 3),
                           point_step(at[i], arriving, -length / 3), at[i],
                           (int)fmin(1 + length / (5 * frame->unit), 1 + 4000.0 / knots.count));
    }
    /* One point is a dot. */
    if (line.count == 1)
        polyline_add(&line, point_add(line.points[0], (Point){0.02, 0}));
    polyline_clear(&knots);
    return line;
}

CurlyBrace brace_beside(const TargetShape *shape, MarkSide side, double unit) {
    Point outward = point_heading(side.angle), along = point_across(outward);
    double width = convex_width(&shape->hull, along), length = fmax(width, 30 * unit);
    double reach = convex_reach(&shape->hull, outward) + 10 * unit + side.standoff;
    Point middle = point_add(point_scale(outward, reach),
                             point_scale(along, convex_reach(&shape->hull, along) - width / 2));
    double depth = fmin(30 * unit, 6 * unit + 0.15 * length);
    return (CurlyBrace){
        {point_step(middle, along, -length / 2), point_step(middle, along, length / 2)},
        point_step(middle, outward, depth),
        outward,
        depth};
}

Polyline curve_of_extension(const TargetShape *shape, const CurlyBrace *brace, int end,
                            double unit) {
    Point to = point_step(brace->ends[end], brace->outward, -6 * unit);
    Point corner = convex_nearest(&shape->hull,
                                  point_step(to, point_towards(brace->ends[!end], to), 1e4 * unit));
    Polyline line = {0};
    polyline_add(&line, point_step(to, brace->outward,
                                   point_dot(point_subtract(corner, to), brace->outward)));
    polyline_add(&line, to);
    return line;
}

/* From the tip, round the shoulder, along the stem and round the hook. */
static Polyline brace_spine(const CurlyBrace *brace, int end, double curl) {
    enum { PIECES = 12 };
    Point along = point_towards(brace->ends[!end], brace->ends[end]), out = brace->outward;
    Point tip = brace->tip, last = brace->ends[end];
    double rise = brace->depth / 2;
    Point shoulder = point_step(point_step(tip, out, -rise), along, curl);
    Point hook = point_step(point_step(last, out, rise), along, -curl);
    Polyline spine = {0};
    polyline_add(&spine, tip);
    polyline_add_curve(&spine, point_step(point_step(tip, out, -0.75 * rise), along, 0.12 * curl),
                       point_step(shoulder, along, -0.6 * curl), shoulder, PIECES);
    polyline_add(&spine, hook);
    polyline_add_curve(&spine, point_step(hook, along, 0.6 * curl),
                       point_step(point_step(last, out, 0.75 * rise), along, -0.12 * curl), last,
                       PIECES);
    return spine;
}

Polyline curve_of_brace(const CurlyBrace *brace, int end, double progress) {
    double curl = fmin(1.1 * brace->depth, point_distance(brace->ends[0], brace->ends[1]) / 4.2);
    Polyline spine = brace_spine(brace, end, curl), outline = {0}, back = {0};
    double length = polyline_length(&spine), done = 0;
    polyline_shorten(&spine, progress * length);
    for (size_t i = 0; i < spine.count; i++) {
        Point before = spine.points[i ? i - 1 : 0], here = spine.points[i];
        Point way = point_add(point_towards(before, here),
                              point_towards(here, spine.points[MIN(i + 1, spine.count - 1)]));
        Point side = point_across(point_towards((Point){0}, way));
        done += point_distance(before, here);
        double swell = sin(M_PI_2 * saturate(fmin(done, length - done) / (1.2 * curl)));
        double half = brace->depth * mix(0.024, 0.105, swell);
        polyline_add(&outline, point_step(here, side, half));
        polyline_add(&back, point_step(here, side, -half));
    }
    while (back.count)
        polyline_add(&outline, back.points[--back.count]);
    polyline_clear(&spine);
    polyline_clear(&back);
    return outline;
}
