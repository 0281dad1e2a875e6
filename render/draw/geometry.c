#include "render/draw/geometry.h"

Box box_union(Box a, Box b) {
    double x = fmin(a.x, b.x), y = fmin(a.y, b.y);
    return (Box){x, y, fmax(box_right(a), box_right(b)) - x,
                 fmax(box_bottom(a), box_bottom(b)) - y};
}

Box box_intersection(Box a, Box b) {
    double x = fmax(a.x, b.x), y = fmax(a.y, b.y);
    return (Box){x, y, fmax(0, fmin(box_right(a), box_right(b)) - x),
                 fmax(0, fmin(box_bottom(a), box_bottom(b)) - y)};
}

Box box_mix(Box from, Box to, double amount) {
    return (Box){mix(from.x, to.x, amount), mix(from.y, to.y, amount),
                 mix(from.width, to.width, amount), mix(from.height, to.height, amount)};
}

Box box_cut_top(Box *box, double height) {
    box->y += height;
    box->height -= height;
    return (Box){box->x, box->y - height, box->width, height};
}

Box box_cut_bottom(Box *box, double height) {
    box->height -= height;
    return (Box){box->x, box_bottom(*box), box->width, height};
}

Box box_cut_left(Box *box, double width) {
    box->x += width;
    box->width -= width;
    return (Box){box->x - width, box->y, width, box->height};
}

Box box_cut_right(Box *box, double width) {
    box->width -= width;
    return (Box){box_right(*box), box->y, width, box->height};
}

double point_along(Point offset, Point axis) {
    return (offset.x * axis.x + offset.y * axis.y) / (axis.x * axis.x + axis.y * axis.y);
}

Box box_of_points(const Point *points, size_t count) {
    Box bounds = {points[0].x, points[0].y, 0, 0};
    for (size_t i = 1; i < count; i++)
        bounds = box_union(bounds, (Box){points[i].x, points[i].y, 0, 0});
    return bounds;
}
