#include "render/draw/list.h"

#include "sim/base/memory.h"

static void add_step(DrawList *list, PathStep step) {
    APPEND(list->steps, list->step_count, list->step_capacity) = step;
}

void path_move(DrawList *list, Point to) {
    add_step(list, (PathStep){PATH_MOVE, .to = to});
}

void path_line(DrawList *list, Point to) {
    bool open =
        list->step_count > list->open_path && list->steps[list->step_count - 1].verb != PATH_CLOSE;
    add_step(list, (PathStep){open ? PATH_LINE : PATH_MOVE, .to = to});
}

void path_curve(DrawList *list, Point first_control, Point second_control, Point to) {
    add_step(list, (PathStep){PATH_CURVE, to, first_control, second_control});
}

void path_close(DrawList *list) {
    add_step(list, (PathStep){.verb = PATH_CLOSE});
}

/* A cubic follows a quarter of a circle to within 0.03% of the radius. */
void path_arc(DrawList *list, Point centre, double radius, double from_angle, double to_angle) {
    int pieces = (int)fmax(1, ceil(fabs(to_angle - from_angle) / M_PI_2 - 1e-9));
    double sweep = (to_angle - from_angle) / pieces;
    double handle = radius * tan(sweep / 4) * 4 / 3;
    Point from = point_on_circle(centre, radius, from_angle);
    path_line(list, from);
    for (int i = 0; i < pieces && radius > 0; i++) {
        double angle = from_angle + i * sweep;
        Point to = point_on_circle(centre, radius, angle + sweep);
        path_curve(list, point_on_circle(from, handle, angle + M_PI_2),
                   point_on_circle(to, handle, angle + sweep - M_PI_2), to);
        from = to;
    }
}

void path_tile(DrawList *list, Tile tile) {
    static const Point corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    double radius = fmax(0, fmin(tile.radius, fmin(tile.width, tile.height) / 2));
    size_t first = list->step_count;
    for (int i = 0; i < 4; i++) {
        Point corner = {corners[i].x * (tile.width / 2 - radius),
                        corners[i].y * (tile.height / 2 - radius)};
        double angle = tile.angle + i * M_PI_2;
        path_arc(list, point_add(tile.centre, point_rotate(corner, tile.angle)), radius, angle,
                 angle + M_PI_2);
    }
    list->steps[first].verb = PATH_MOVE;
    path_close(list);
}

void path_circle(DrawList *list, Point centre, double radius) {
    size_t first = list->step_count;
    path_arc(list, centre, radius, 0, 2 * M_PI);
    list->steps[first].verb = PATH_MOVE;
    path_close(list);
}
