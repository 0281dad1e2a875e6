#include "render/draw/outline.h"

#include "render/draw/glyph_run.h"
#include "render/draw/typeface.h"
#include FT_OUTLINE_H

Tile item_tile(const Item *item) {
    if (item->kind == ITEM_TILE)
        return item->tile;
    if (item->kind == ITEM_DISC) {
        double radius = item->disc.radius;
        return (Tile){item->disc.centre, 2 * radius, 2 * radius, radius, 0};
    }
    Point from = item->line.from, to = item->line.to;
    double width = item->line.width;
    return (Tile){point_mix(from, to, 0.5), point_distance(from, to) + width, width, width / 2,
                  atan2(to.y - from.y, to.x - from.x)};
}

static Box tile_bounds(Tile tile) {
    double c = fabs(cos(tile.angle)), s = fabs(sin(tile.angle)), round = 2 * tile.radius;
    double width = tile.width - round, height = tile.height - round;
    return box_around(tile.centre, c * width + s * height + round, s * width + c * height + round);
}

typedef struct {
    Point least, most;
} Corners;

static void extend(Corners *extent, Point point) {
    /* A NaN point makes the bounds NaN too, and so hides its item. */
    if (isnan(point.x + point.y))
        extent->least.x = NAN;
    extent->least = (Point){point.x < extent->least.x ? point.x : extent->least.x,
                            point.y < extent->least.y ? point.y : extent->least.y};
    extent->most = (Point){MAX(point.x, extent->most.x), MAX(point.y, extent->most.y)};
}

Box path_bounds(const PathStep *steps, size_t count) {
    Corners extent = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (const PathStep *step = steps; step < steps + count; step++) {
        if (step->verb != PATH_CLOSE)
            extend(&extent, step->to);
        if (step->verb == PATH_CURVE) {
            extend(&extent, step->first_control);
            extend(&extent, step->second_control);
        }
    }
    Point size = point_subtract(extent.most, extent.least);
    return (Box){extent.least.x, extent.least.y, size.x, size.y};
}

Box item_bounds(const DrawList *list, const Item *item) {
    switch (item->kind) {
    case ITEM_TILE:
    case ITEM_DISC:
    case ITEM_LINE:
        return tile_bounds(item_tile(item));
    case ITEM_FILL:
    case ITEM_STROKE: {
        double reach = item->path.width / 2;
        return box_inset(path_bounds(list->steps + item->path.first, item->path.count), -reach,
                         -reach);
    }
    case ITEM_TEXT: {
        Box ink = item->text.formula
                      ? item->text.formula->ink
                      : fonts_ink(list->fonts, item->text.face, draw_item_text(list, item));
        double size = item->text.size;
        return (Box){item->text.origin.x + size * ink.x, item->text.origin.y + size * ink.y,
                     size * ink.width, size * ink.height};
    }
    case ITEM_IMAGE:
        return item->image.box;
    case ITEM_MASK:
        return (Box){item->mask.x, item->mask.y, item->mask.mask.width, item->mask.mask.height};
    default:
        return (Box){0};
    }
}

Box draw_bounds(const DrawList *list, Box page) {
    Box clips[DEEPEST_CLIP + 1] = {page}, bounds = {0};
    size_t depth = 0;
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        if (item->kind == ITEM_CLIP && depth < DEEPEST_CLIP)
            clips[++depth] = box_intersection(item->clip, page);
        if (item->kind == ITEM_UNCLIP && depth > 0)
            depth--;
        Box box = item_bounds(list, item);
        if (!item->colour.alpha || !box_overlaps(box, clips[depth]))
            continue;
        box = box_intersection(box, clips[depth]);
        if (box.width > 0 && box.height > 0)
            bounds = bounds.width > 0 ? box_union(bounds, box) : box;
    }
    return bounds;
}

bool box_encloses(Box outer, Box inner) {
    return inner.x >= outer.x && inner.y >= outer.y && box_right(inner) <= box_right(outer) &&
           box_bottom(inner) <= box_bottom(outer);
}

typedef struct {
    DrawList *list;
    Point origin;
    double scale;
} GlyphPath;

static Point placed(const GlyphPath *glyph_path, const FT_Vector *point) {
    return (Point){glyph_path->origin.x + glyph_path->scale * (double)point->x,
                   glyph_path->origin.y - glyph_path->scale * (double)point->y};
}

static int trace_move(const FT_Vector *to, void *context) {
    GlyphPath *glyph_path = context;
    path_move(glyph_path->list, placed(glyph_path, to));
    return 0;
}

static int trace_line(const FT_Vector *to, void *context) {
    GlyphPath *glyph_path = context;
    path_line(glyph_path->list, placed(glyph_path, to));
    return 0;
}

static int trace_conic(const FT_Vector *control, const FT_Vector *to, void *context) {
    GlyphPath *glyph_path = context;
    Point from = glyph_path->list->steps[glyph_path->list->step_count - 1].to;
    Point middle = placed(glyph_path, control), end = placed(glyph_path, to);
    path_curve(glyph_path->list, point_mix(from, middle, 2.0 / 3), point_mix(end, middle, 2.0 / 3),
               end);
    return 0;
}

static int trace_cubic(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                       void *context) {
    GlyphPath *glyph_path = context;
    path_curve(glyph_path->list, placed(glyph_path, first), placed(glyph_path, second),
               placed(glyph_path, to));
    return 0;
}

void path_glyph(DrawList *list, const Glyph *glyph, Point origin, double size) {
    static const FT_Outline_Funcs trace = {trace_move, trace_line, trace_conic, trace_cubic};
    FT_Outline *outline = typeface_outline(glyph->typeface, glyph->index);
    GlyphPath glyph_path = {list, origin, size / glyph->typeface->units_per_em};
    if (outline)
        FT_Outline_Decompose(outline, &trace, &glyph_path);
}

static Point clamped(Point point, Box limit) {
    return (Point){CLAMP(point.x, limit.x, box_right(limit)),
                   CLAMP(point.y, limit.y, box_bottom(limit))};
}

/* Between two crossings of the limit's four lines, a clamped line is still straight. */
static void line_within(DrawList *list, Point from, Point to, Box limit) {
    Point way = point_subtract(to, from);
    double crossings[] = {(limit.x - from.x) / way.x, (box_right(limit) - from.x) / way.x,
                          (limit.y - from.y) / way.y, (box_bottom(limit) - from.y) / way.y};
    for (double done = 0; done < 1;) {
        double next = 1;
        for (size_t i = 0; i < COUNT_OF(crossings); i++)
            if (crossings[i] > done && crossings[i] < next)
                next = crossings[i];
        path_line(list, clamped(next < 1 ? point_mix(from, to, next) : to, limit));
        done = next;
    }
}

static void curve_within(DrawList *list, Point from, PathStep curve, Box limit) {
    Box hull = path_bounds((PathStep[]){{PATH_MOVE, from}, curve}, 2);
    if (box_encloses(limit, hull)) {
        path_curve(list, curve.first_control, curve.second_control, curve.to);
        return;
    }
    if (!box_overlaps(limit, hull) || hull.width + hull.height < 1) {
        line_within(list, from, curve.to, limit);
        return;
    }
    Point early = point_mix(from, curve.first_control, 0.5);
    Point central = point_mix(curve.first_control, curve.second_control, 0.5);
    Point late = point_mix(curve.second_control, curve.to, 0.5);
    Point before = point_mix(early, central, 0.5), after = point_mix(central, late, 0.5);
    Point middle = point_mix(before, after, 0.5);
    curve_within(list, from, (PathStep){PATH_CURVE, middle, early, before}, limit);
    curve_within(list, middle, (PathStep){PATH_CURVE, curve.to, after, late}, limit);
}

void path_within(DrawList *list, const PathStep *steps, size_t count, Box limit) {
    Point start = {0}, at = {0};
    for (const PathStep *step = steps; step < steps + count; step++) {
        Point to = step->verb == PATH_CLOSE ? start : step->to;
        if (step->verb == PATH_MOVE) {
            start = to;
            path_move(list, clamped(to, limit));
        } else if (step->verb == PATH_CURVE) {
            curve_within(list, at, *step, limit);
        } else {
            line_within(list, at, to, limit);
        }
        if (step->verb == PATH_CLOSE)
            path_close(list);
        at = to;
    }
}

void draw_text_outlines(DrawList *list, const DrawList *source, const Item *item) {
    for (GlyphRun run = {0}; glyph_run_next(source->fonts, source, item, &run);) {
        for (size_t i = 0; i < run.shaped.count; i++) {
            const Glyph *glyph = &run.shaped.glyphs[i];
            path_glyph(list, glyph, point_add(run.origin, point_scale(glyph->at, run.size)),
                       run.size);
        }
        draw_fill(list, run.colour);
    }
    Item rule;
    for (size_t next = 0; formula_next_rule(item, &next, &rule);) {
        path_tile(list, rule.tile);
        draw_fill(list, rule.colour);
    }
}
