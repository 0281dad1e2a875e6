#include "render/marks/polyline.h"

#include "sim/base/memory.h"

void polyline_clear(Polyline *line) {
    free(line->points);
    *line = (Polyline){0};
}

void polyline_add(Polyline *line, Point point) {
    APPEND(line->points, line->count, line->capacity) = point;
}

void polyline_add_curve(Polyline *line, Point first_control, Point second_control, Point to,
                        int pieces) {
    Point from = line->points[line->count - 1];
    for (int i = 1; i <= pieces; i++) {
        double t = (double)i / pieces;
        Point central = point_mix(first_control, second_control, t);
        polyline_add(line, point_mix(point_mix(point_mix(from, first_control, t), central, t),
                                     point_mix(central, point_mix(second_control, to, t), t), t));
    }
}

double polyline_length(const Polyline *line) {
    double length = 0;
    for (size_t i = 1; i < line->count; i++)
        length += point_distance(line->points[i - 1], line->points[i]);
    return length;
}

/* Returns the index of the first point that is not before the one found. */
static size_t seek(const Polyline *line, double distance, Point *found) {
    for (size_t i = 1; i < line->count; i++) {
        double piece = point_distance(line->points[i - 1], line->points[i]);
        if (distance < piece) {
            *found = point_mix(line->points[i - 1], line->points[i], saturate(distance / piece));
            return i;
        }
        distance -= piece;
    }
    *found = line->points[line->count - 1];
    return line->count - 1;
}

Point polyline_point_at(const Polyline *line, double distance) {
    Point found;
    seek(line, distance, &found);
    return found;
}

void polyline_shorten(Polyline *line, double distance) {
    if (!line->count)
        return;
    Point end;
    line->count = seek(line, distance, &end) + 1;
    line->points[line->count - 1] = end;
}

void polyline_reverse(Polyline *line) {
    for (size_t i = 0; i < line->count / 2; i++) {
        Point early = line->points[i];
        line->points[i] = line->points[line->count - 1 - i];
        line->points[line->count - 1 - i] = early;
    }
}

void path_polyline(DrawList *list, const Polyline *line) {
    for (size_t i = 0; i < line->count; i++)
        (i ? path_line : path_move)(list, line->points[i]);
}
