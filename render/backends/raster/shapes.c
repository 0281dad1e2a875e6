#include "render/backends/raster/shapes.h"

/* Beyond this size a shape is cut down before it goes to single precision. */
static const double LARGE = 4096;

/* The first pixel whose centre is not before `edge`. NaN gives `least`. */
static inline int pixel_at(double edge, int least, int most) {
    double held = edge > least ? (edge < most ? edge : most) : least;
    return most - (int)(most - held + 0.5);
}

static inline Area area_between(Point from, Point to, Area within) {
    int left = pixel_at(from.x, within.left, within.right);
    int top = pixel_at(from.y, within.top, within.bottom);
    return (Area){left, top, pixel_at(to.x, left, within.right),
                  pixel_at(to.y, top, within.bottom)};
}

Area area_of(Box box, Area within) {
    return area_between((Point){box.x, box.y}, (Point){box_right(box), box_bottom(box)}, within);
}

Box area_box(Area area) {
    return (Box){area.left, area.top, area.right - area.left, area.bottom - area.top};
}

/* A tile with its angle worked out. */
typedef struct {
    Point centre, axis;
    double half_width, half_height, radius;
} Shape;

static Shape shape_of(const Item *item) {
    if (item->kind == ITEM_DISC) {
        double radius = item->disc.radius;
        return (Shape){item->disc.centre, {1, 0}, radius, radius, radius};
    }
    if (item->kind == ITEM_LINE) {
        Point way = point_subtract(item->line.to, item->line.from);
        double length = sqrt(way.x * way.x + way.y * way.y), radius = item->line.width / 2;
        return (Shape){point_mix(item->line.from, item->line.to, 0.5),
                       length > 1e-9 ? point_scale(way, 1 / length) : (Point){1, 0},
                       length / 2 + radius, radius, radius};
    }
    const Tile *tile = &item->tile;
    Point axis = tile->angle == 0 ? (Point){1, 0} : (Point){cos(tile->angle), sin(tile->angle)};
    return (Shape){tile->centre, axis, tile->width / 2, tile->height / 2, tile->radius};
}

/* Pulls in the two ends of a shape along `axis` to just beyond the canvas. */
static void shorten(Shape *shape, Point axis, double *half, Canvas canvas) {
    Point to_canvas = {canvas.width / 2.0 - shape->centre.x, canvas.height / 2.0 - shape->centre.y};
    double middle = to_canvas.x * axis.x + to_canvas.y * axis.y;
    double reach = (canvas.width + canvas.height) / 2.0 + 2 * shape->radius + 2;
    double from = fmax(-*half, fmin(middle, *half) - reach);
    double to = fmin(*half, fmax(middle, -*half) + reach);
    shape->centre = point_add(shape->centre, point_scale(axis, (from + to) / 2));
    *half = (to - from) / 2;
}

/* The kernel treats a tiny shape as a rectangle, so fade it by the area that its rounded corners
 * lack. */
static double speck_share(const Shape *shape) {
    double size = MAX(shape->half_width, shape->half_height);
    if (size >= 2)
        return 1;
    double corners = (1 - M_PI_4) * shape->radius * shape->radius;
    return 1 - corners / (shape->half_width * shape->half_height) * between(size, 2, 0.3);
}

typedef struct {
    SdfShape sdf;
    Area area;
} Placed;

/* Returns false if the shape is out of sight. */
static bool place(const RasterTarget *target, const Item *item, Placed *placed) {
    Shape shape = shape_of(item);
    double size = shape.half_width + shape.half_height;
    if (!(size + fabs(shape.centre.x) + fabs(shape.centre.y) + fabs(shape.axis.x) < 1e15))
        return false;
    if (size > LARGE) {
        shorten(&shape, shape.axis, &shape.half_width, target->canvas);
        shorten(&shape, (Point){-shape.axis.y, shape.axis.x}, &shape.half_height, target->canvas);
    }
    double c = fabs(shape.axis.x), s = fabs(shape.axis.y), round = MAX(shape.radius, 0.5);
    double along = shape.half_width - round, across = shape.half_height - round;
    double rim = round + (shape.radius < 0.5 ? 0.92 - 0.84 * shape.radius : 0.5);
    Point reach = {MAX(c * along, 0) + MAX(s * across, 0) + rim,
                   MAX(s * along, 0) + MAX(c * across, 0) + rim};
    Area area = area_between(point_subtract(shape.centre, reach), point_add(shape.centre, reach),
                             target->clip);
    if (area.left == area.right || area.top == area.bottom)
        return false;
    placed->area = area;
    placed->sdf =
        (SdfShape){.centre = shape.centre,
                   .cosine = (float)shape.axis.x,
                   .sine = (float)shape.axis.y,
                   .half_width = (float)shape.half_width,
                   .half_height = (float)shape.half_height,
                   .radius = (float)shape.radius,
                   .strength = (float)(item->colour.alpha * (256.0 / 255) * speck_share(&shape)),
                   .colour = opaque_pixel(item->colour)};
    return true;
}

/* If not inlined, it would look to GCC like a call with no effect, and be dropped. */
__attribute__((always_inline)) static inline void prefetch(Canvas canvas, Area area) {
    enum { MOST_ROWS = 32 };
    for (int y = area.top; y < MIN(area.bottom, area.top + MOST_ROWS); y++) {
        __builtin_prefetch(canvas_row(canvas, y) + area.left, 1);
        __builtin_prefetch(canvas_row(canvas, y) + area.right, 1);
    }
}

/* Small shapes spend their time waiting for memory, so each one's pixels are prefetched while the
 * few before it are painted. */
size_t paint_shapes(const RasterTarget *target, const Item *items, size_t most) {
    enum { AHEAD = 2 };
    Placed queue[AHEAD];
    size_t read = 0, queued = 0;
    for (size_t painted = 0;; painted++) {
        for (; queued < painted + AHEAD && read < most && items[read].kind <= ITEM_LINE; read++)
            if (place(target, &items[read], &queue[queued % AHEAD]))
                prefetch(target->canvas, queue[queued++ % AHEAD].area);
        if (painted == queued)
            return read;
        const Placed *next = &queue[painted % AHEAD];
        target->kernels->sdf(target->canvas, next->area, target->clip.right, &next->sdf);
    }
}

void paint_coverage(const RasterTarget *target, Mask mask, int x, int y, Colour colour) {
    Area area = area_of((Box){x, y, mask.width, mask.height}, target->clip);
    if (area.left == area.right || area.top == area.bottom)
        return;
    const uint8_t *first = mask.coverage + (ptrdiff_t)(area.top - y) * mask.stride + area.left - x;
    target->kernels->mask(target->canvas, area, first, mask.stride, colour);
}
