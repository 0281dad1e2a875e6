#include "render/marks/target_shape.h"

#include "render/draw/outline.h"

enum { MOST_CLUSTERS = 24, MOST_OUTLINED_TILES = 64, MOST_LIT_TILES = 400 };

Point stage_point(const Frame *frame, Point fractions) {
    Box stage = frame->stage;
    return (Point){stage.x + fractions.x * stage.width, stage.y + fractions.y * stage.height};
}

void target_shape_clear(TargetShape *shape) {
    convex_list_clear(&shape->parts);
    polyline_clear(&shape->hull);
    *shape = (TargetShape){0};
}

/* A bar of no height still has a place. */
static Tile solid(Tile tile) {
    tile.width = fmax(tile.width, 0.5);
    tile.height = fmax(tile.height, 0.5);
    return tile;
}

static Box bounds_of(Tile tile) {
    return item_bounds(NULL, &(Item){ITEM_TILE, .tile = solid(tile)});
}

static bool is_in_sight(Tile tile, Box sight) {
    Box bounds = bounds_of(tile);
    return bounds.width + bounds.height < 1e9 && box_overlaps(bounds, sight);
}

static void add_part(TargetShape *shape, Polyline *points, Box sight) {
    convex_hull(points);
    if (points->count && !box_encloses(sight, box_of_points(points->points, points->count)))
        convex_clip(points, sight);
    convex_list_take(&shape->parts, points);
}

static void add_each_tile(TargetShape *shape, const Footprint *footprint, Box sight) {
    for (size_t i = 0; i < footprint->count; i++) {
        Polyline points = {0};
        if (is_in_sight(footprint->tiles[i], sight))
            convex_add_tile(&points, solid(footprint->tiles[i]));
        add_part(shape, &points, sight);
    }
}

typedef struct {
    Polyline points;
    Box bounds;
} TileCluster;

static double gap_between(Box a, Box b) {
    return fmax(fmax(a.x - box_right(b), b.x - box_right(a)),
                fmax(a.y - box_bottom(b), b.y - box_bottom(a)));
}

static void absorb(TileCluster *cluster, TileCluster *other) {
    enum { MOST_LOOSE_POINTS = 2000 };
    for (size_t i = 0; i < other->points.count; i++)
        polyline_add(&cluster->points, other->points.points[i]);
    cluster->bounds = box_union(cluster->bounds, other->bounds);
    polyline_clear(&other->points);
    if (cluster->points.count > MOST_LOOSE_POINTS)
        convex_hull(&cluster->points);
}

/* Tiles within `reach` of one another make one part. */
static void add_clusters(TargetShape *shape, const Footprint *footprint, Box sight, double reach) {
    TileCluster clusters[MOST_CLUSTERS];
    size_t count = 0;
    for (const Tile *tile = footprint->tiles; tile < footprint->tiles + footprint->count; tile++) {
        if (!is_in_sight(*tile, sight))
            continue;
        TileCluster joined = {.bounds = bounds_of(*tile)};
        convex_add_tile(&joined.points, solid(*tile));
        for (size_t i = count; i-- > 0;) {
            if (count == MOST_CLUSTERS || gap_between(clusters[i].bounds, joined.bounds) < reach) {
                absorb(&clusters[i], &joined);
                joined = clusters[i];
                clusters[i] = clusters[--count];
            }
        }
        clusters[count++] = joined;
    }
    for (size_t i = 0; i < count; i++)
        add_part(shape, &clusters[i].points, sight);
}

static void find_hull(TargetShape *shape) {
    const ConvexList *parts = &shape->parts;
    for (size_t part = 0; part < parts->count; part++)
        for (size_t i = 0; i < parts->items[part].count; i++)
            polyline_add(&shape->hull, parts->items[part].points[i]);
    if (parts->count > 1)
        convex_hull(&shape->hull);
    shape->centre = box_centre(box_of_points(shape->hull.points, shape->hull.count));
}

/* A thing fades over the last of it that is in sight. */
static double opacity_in(const Footprint *footprint, Box sight, double fading) {
    double opacity = 0;
    for (size_t i = 0; i < footprint->count; i++) {
        Box whole = bounds_of(footprint->tiles[i]), seen = box_intersection(whole, sight);
        if (is_in_sight(footprint->tiles[i], sight))
            opacity = fmax(opacity, fmin(seen.width / fmin(whole.width, fading),
                                         seen.height / fmin(whole.height, fading)));
    }
    return opacity > 0.999 ? 1 : opacity;
}

TargetShape target_shape_of(const Frame *frame, const SceneMark *mark, const Footprint *footprint,
                            bool repeated) {
    TargetShape shape = {0};
    if (!footprint->count)
        return shape;
    bool clipped = footprint->clip.width > 0 && footprint->clip.height > 0;
    Box sight = clipped ? box_intersection(footprint->clip, frame->stage) : frame->stage;
    double unit = frame->unit, size = 0;
    for (size_t i = 0; i < footprint->count; i++)
        size = fmax(size, fmin(footprint->tiles[i].width, footprint->tiles[i].height));
    ReferentKind kind = mark->referent.kind;
    bool scattered = kind == REFERENT_HOLES || kind == REFERENT_SPARES;
    bool large = size >= SMALLEST_OUTLINED_TILE * unit && footprint->count <= MOST_OUTLINED_TILES;
    if (mark->kind == MARK_SPOTLIGHT ? footprint->count <= MOST_LIT_TILES
                                     : large && (scattered || kind == REFERENT_DIAGONAL))
        add_each_tile(&shape, footprint, sight);
    else
        add_clusters(&shape, footprint, sight,
                     scattered  ? 16 * unit
                     : repeated ? fmax(16 * unit, 0.8 * size)
                                : INFINITY);
    if (!shape.parts.count)
        return shape;
    find_hull(&shape);
    shape.margin = CLAMP(0.055 * size, 5.5 * unit, 10 * unit);
    shape.opacity = opacity_in(footprint, sight, 40 * unit);
    return shape;
}

TargetShape target_shape_of_point(const Frame *frame, const SceneMark *mark) {
    static const double RADII[MARK_KIND_COUNT] = {
        [MARK_LABEL] = 2,      [MARK_ARROW] = 2,       [MARK_RING] = 44, [MARK_BRACE] = 60,
        [MARK_HIGHLIGHT] = 44, [MARK_SPOTLIGHT] = 130, [MARK_INK] = 2};
    double radius = RADII[mark->kind] * frame->unit;
    Polyline points = {0};
    convex_add_tile(&points, (Tile){stage_point(frame, mark->referent.point), 2 * radius,
                                    2 * radius, radius, 0});
    for (size_t i = 0; i < mark->stroke_count; i++)
        polyline_add(&points, stage_point(frame, mark->stroke[i]));
    TargetShape shape = {.margin = 6 * frame->unit};
    convex_hull(&points);
    convex_list_take(&shape.parts, &points);
    if (shape.parts.count) {
        find_hull(&shape);
        shape.opacity = 1;
    }
    return shape;
}

const Polyline *target_shape_nearest_part(const TargetShape *shape, Point point) {
    const Polyline *nearest = shape->parts.items;
    double least = INFINITY;
    for (size_t i = 0; i < shape->parts.count; i++) {
        double distance = point_distance(point, convex_nearest(&shape->parts.items[i], point));
        if (distance < least) {
            least = distance;
            nearest = &shape->parts.items[i];
        }
    }
    return nearest;
}

bool target_shape_contains(const TargetShape *shape, Point point) {
    if (!convex_contains(&shape->hull, point))
        return false;
    for (size_t i = 0; i < shape->parts.count; i++)
        if (convex_contains(&shape->parts.items[i], point))
            return true;
    return false;
}
