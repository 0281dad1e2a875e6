#include "render/marks/convex.h"

#include "sim/base/memory.h"
#include "sim/base/sort.h"

/* Points nearer than this, in pixels, are one. */
static const double TINY = 1e-4;

static Point corner(const Polyline *polygon, size_t index) {
    return polygon->points[index < polygon->count ? index : index % polygon->count];
}

/* Positive on the inner side of the edge. */
static double side_of(Point from, Point to, Point point) {
    return point_dot(point_across(point_subtract(to, from)), point_subtract(point, from));
}

static double area(const Polyline *polygon) {
    double twice = 0;
    for (size_t i = 2; i < polygon->count; i++)
        twice += side_of(polygon->points[0], polygon->points[i - 1], polygon->points[i]);
    return twice / 2;
}

void convex_list_take(ConvexList *list, Polyline *polygon) {
    if (area(polygon) > TINY) {
        APPEND(list->items, list->count, list->capacity) = *polygon;
        *polygon = (Polyline){0};
    }
    polyline_clear(polygon);
}

void convex_list_clear(ConvexList *list) {
    for (size_t i = 0; i < list->count; i++)
        polyline_clear(&list->items[i]);
    free(list->items);
    *list = (ConvexList){0};
}

/* The pieces stay within a twentieth of a pixel of the circle. */
static void add_arc(Polyline *line, Point centre, double radius, double from, double sweep) {
    int pieces = (int)fmin(48, ceil(sweep * sqrt(radius) * 1.6));
    for (int i = 0; i <= pieces; i++)
        polyline_add(line, point_on_circle(centre, radius, from + (i ? sweep * i / pieces : 0)));
}

void convex_add_tile(Polyline *points, Tile tile) {
    static const Point corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    double radius = fmin(tile.radius, fmin(tile.width, tile.height) / 2);
    radius = radius > 1 ? radius : 0;
    for (int i = 0; i < 4; i++) {
        Point offset = {corners[i].x * (tile.width / 2 - radius),
                        corners[i].y * (tile.height / 2 - radius)};
        add_arc(points, point_add(tile.centre, point_rotate(offset, tile.angle)), radius,
                tile.angle + i * M_PI_2, M_PI_2);
    }
}

static int compare_points(const void *first, const void *second) {
    const Point *a = first, *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

static void drop_repeats(Polyline *polygon) {
    size_t kept = 0;
    for (size_t i = 0; i < polygon->count; i++) {
        Point way = point_subtract(corner(polygon, i + 1), polygon->points[i]);
        if (point_dot(way, way) > TINY * TINY)
            polygon->points[kept++] = polygon->points[i];
    }
    polygon->count = kept;
}

/* Andrew's monotone chain. */
void convex_hull(Polyline *points) {
    if (points->count < 3)
        return;
    sort_stably(points->points, points->count, sizeof(Point), compare_points);
    Polyline hull = {0};
    for (int half = 0; half < 2; half++) {
        size_t first = hull.count;
        for (size_t i = 0; i < points->count; i++) {
            Point point = points->points[half ? points->count - 1 - i : i];
            while (hull.count >= first + 2 &&
                   side_of(hull.points[hull.count - 2], hull.points[hull.count - 1], point) <= 0)
                hull.count--;
            polyline_add(&hull, point);
        }
        hull.count--;
    }
    drop_repeats(&hull);
    polyline_clear(points);
    *points = hull;
}

static double outward_angle(const Polyline *polygon, size_t edge) {
    Point way = point_subtract(corner(polygon, edge + 1), corner(polygon, edge));
    return atan2(-way.x, way.y);
}

Polyline convex_inflated(const Polyline *polygon, double distance) {
    Polyline inflated = {0};
    for (size_t i = 0; i < polygon->count; i++) {
        double from = outward_angle(polygon, i);
        double turn = remainder(outward_angle(polygon, i + 1) - from, 2 * M_PI);
        add_arc(&inflated, corner(polygon, i + 1), distance, from, fabs(turn));
    }
    drop_repeats(&inflated);
    return inflated;
}

/* A new polygon of the part on the inner side of the line. */
static Polyline inside_of(const Polyline *polygon, Point from, Point to) {
    Polyline kept = {0};
    for (size_t i = 0; i < polygon->count; i++) {
        Point here = corner(polygon, i), next = corner(polygon, i + 1);
        double side = side_of(from, to, here), next_side = side_of(from, to, next);
        if (side >= 0)
            polyline_add(&kept, here);
        if (side * next_side < 0)
            polyline_add(&kept, point_mix(here, next, side / (side - next_side)));
    }
    return kept;
}

static void keep_inside(Polyline *polygon, Point from, Point to) {
    Polyline kept = inside_of(polygon, from, to);
    polyline_clear(polygon);
    *polygon = kept;
}

void convex_clip(Polyline *polygon, Box box) {
    double right = box_right(box), bottom = box_bottom(box);
    Point corners[] = {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}};
    for (size_t i = 0; i < 4; i++)
        keep_inside(polygon, corners[i], corners[(i + 1) % 4]);
    convex_hull(polygon);
}

static bool is_beyond_an_edge(const Polyline *polygon, const Polyline *other) {
    for (size_t edge = 0; edge < other->count; edge++) {
        Point from = corner(other, edge), to = corner(other, edge + 1);
        size_t i = 0;
        while (i < polygon->count && side_of(from, to, polygon->points[i]) <= TINY * TINY)
            i++;
        if (i == polygon->count)
            return true;
    }
    return false;
}

/* The edge of `cutter` that the polygon reaches furthest beyond, weighted by its length. */
static size_t main_edge(const Polyline *polygon, const Polyline *cutter) {
    size_t best = 0;
    double least = 0;
    for (size_t edge = 0; edge < cutter->count; edge++) {
        for (size_t i = 0; i < polygon->count; i++) {
            double side =
                side_of(corner(cutter, edge), corner(cutter, edge + 1), polygon->points[i]);
            best = side < least ? edge : best;
            least = fmin(least, side);
        }
    }
    return best;
}

void convex_list_subtract(ConvexList *list, const Polyline *cutter) {
    Box bounds = box_of_points(cutter->points, cutter->count);
    ConvexList pieces = {0};
    for (size_t item = 0; item < list->count; item++) {
        Polyline *rest = &list->items[item];
        if (!box_overlaps(bounds, box_of_points(rest->points, rest->count)) ||
            is_beyond_an_edge(rest, cutter) || is_beyond_an_edge(cutter, rest)) {
            convex_list_take(&pieces, rest);
            continue;
        }
        /* Some readers of PDF show a hairline between pieces, so the bulk goes first, whole. */
        size_t first = main_edge(rest, cutter);
        for (size_t i = first; i < first + cutter->count && rest->count > 2; i++) {
            Polyline outside = inside_of(rest, corner(cutter, i + 1), corner(cutter, i));
            convex_list_take(&pieces, &outside);
            keep_inside(rest, corner(cutter, i), corner(cutter, i + 1));
        }
    }
    convex_list_clear(list);
    *list = pieces;
}

bool convex_contains(const Polyline *polygon, Point point) {
    for (size_t i = 0; i < polygon->count; i++)
        if (side_of(corner(polygon, i), corner(polygon, i + 1), point) < 0)
            return false;
    return polygon->count > 2;
}

Point convex_nearest(const Polyline *polygon, Point point) {
    Point nearest = point;
    double least = INFINITY;
    for (size_t i = 0; i < polygon->count; i++) {
        Point from = corner(polygon, i), way = point_subtract(corner(polygon, i + 1), from);
        Point foot = point_step(from, way, saturate(point_along(point_subtract(point, from), way)));
        Point gap = point_subtract(foot, point);
        if (point_dot(gap, gap) < least) {
            least = point_dot(gap, gap);
            nearest = foot;
        }
    }
    return nearest;
}

Point convex_exit(const Polyline *polygon, Point inside, Point way) {
    double distance = INFINITY;
    for (size_t i = 0; i < polygon->count; i++) {
        Point from = corner(polygon, i), to = corner(polygon, i + 1);
        double closing = -point_dot(point_across(point_subtract(to, from)), way);
        if (closing > 0)
            distance = MIN(distance, side_of(from, to, inside) / closing);
    }
    return point_step(inside, way, isinf(distance) ? 0 : fmax(0, distance));
}

double convex_reach(const Polyline *polygon, Point way) {
    double reach = -INFINITY;
    for (size_t i = 0; i < polygon->count; i++)
        reach = MAX(reach, point_dot(polygon->points[i], way));
    return reach;
}

double convex_width(const Polyline *polygon, Point way) {
    return convex_reach(polygon, way) + convex_reach(polygon, point_scale(way, -1));
}

double convex_thinnest(const Polyline *polygon) {
    double best = M_PI_2, least = convex_width(polygon, point_heading(best));
    for (size_t i = 0; i < polygon->count; i++) {
        double angle = outward_angle(polygon, i);
        double width = convex_width(polygon, point_heading(angle));
        if (width < least * (1 - 1e-3)) {
            least = width;
            best = angle;
        }
    }
    return best;
}
