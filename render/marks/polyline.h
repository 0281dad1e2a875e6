/* Curves as runs of points, which are easy to measure, cut and trace. */
#pragma once

#include "render/draw/list.h"

/* Zeroed, it is empty. */
typedef struct {
    Point *points;
    size_t count, capacity;
} Polyline;

void polyline_clear(Polyline *line);
void polyline_add(Polyline *line, Point point);
/* A cubic from the last point, in so many pieces. */
void polyline_add_curve(Polyline *line, Point first_control, Point second_control, Point to,
                        int pieces);
double polyline_length(const Polyline *line);
/* The point so far along a line that is not empty. */
Point polyline_point_at(const Polyline *line, double distance);
/* Drops all that is further along than `distance`. */
void polyline_shorten(Polyline *line, double distance);
void polyline_reverse(Polyline *line);
/* Adds it to the open path, as a figure of its own. */
void path_polyline(DrawList *list, const Polyline *line);

static inline Point point_heading(double angle) {
    return (Point){cos(angle), sin(angle)};
}

static inline double point_dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

/* A quarter turn clockwise. */
static inline Point point_across(Point way) {
    return (Point){-way.y, way.x};
}

static inline Point point_step(Point from, Point way, double distance) {
    return point_add(from, point_scale(way, distance));
}

/* Of length 1, or 0 if the points are the same. */
static inline Point point_towards(Point from, Point to) {
    double distance = point_distance(from, to);
    return point_scale(point_subtract(to, from), distance > 0 ? 1 / distance : 0);
}
