#include "render/parts/arrow.h"

void draw_arrowhead(DrawList *list, Point tip, double angle, double length, Colour colour) {
    path_move(list, tip);
    path_line(list, point_add(tip, point_rotate((Point){-length, 0.45 * length}, angle)));
    path_line(list, point_add(tip, point_rotate((Point){-length, -0.45 * length}, angle)));
    path_close(list);
    draw_fill(list, colour);
}

void draw_arrow(DrawList *list, Point from, Point to, Pen pen) {
    double angle = atan2(to.y - from.y, to.x - from.x);
    double head = fmin(5.5 * pen.width, point_distance(from, to));
    draw_line(list, from, point_on_circle(to, -0.9 * head, angle), pen);
    draw_arrowhead(list, to, angle, head, pen.colour);
}
