#include "render/backends/painter.h"

#include "render/backends/cairo_path.h"
#include "render/backends/raster/glyphs.h"
#include "render/backends/raster/images.h"
#include "render/draw/glyph_run.h"
#include "render/draw/outline.h"
#include "sim/base/memory.h"

/* cairo's fixed point overflows at 2^23, and it works through every dash, seen or not. */
static const double PATH_MARGIN = 2000, WIDEST_STROKE = 2000, FINEST_DASH = 0.25;

struct Painter {
    const Kernels *kernels;
    GlyphCache *glyphs;
    ImageCache *images;
    DrawList outline, trimmed, crossing; /* only their steps are used */
};

/* One call of painter_paint. */
typedef struct {
    Painter *painter;
    const DrawList *list;
    RasterTarget target;
    Area outer_clips[DEEPEST_CLIP];
    size_t depth;
    cairo_t *cairo; /* made when the first path comes */
} Painting;

static const Kernels *best_kernels(void) {
    const Kernels *kernels = avx2_kernels();
    return kernels ? kernels : &portable_kernels;
}

Painter *painter_new_portable(void) {
    Painter *painter = memory_new(1, sizeof *painter);
    painter->kernels = &portable_kernels;
    painter->glyphs = glyph_cache_new();
    painter->images = image_cache_new();
    return painter;
}

Painter *painter_new(void) {
    Painter *painter = painter_new_portable();
    painter->kernels = best_kernels();
    return painter;
}

void painter_free(Painter *painter) {
    if (!painter)
        return;
    glyph_cache_free(painter->glyphs);
    image_cache_free(painter->images);
    draw_list_clear(&painter->outline);
    draw_list_clear(&painter->trimmed);
    draw_list_clear(&painter->crossing);
    free(painter);
}

static Area whole(Canvas canvas) {
    return (Area){0, 0, canvas.width, canvas.height};
}

Canvas canvas_part(Canvas canvas, Box box) {
    Area area = area_of(box, whole(canvas));
    if (area.left == area.right || area.top == area.bottom)
        return (Canvas){canvas.pixels, 0, 0, canvas.stride};
    return (Canvas){canvas_row(canvas, area.top) + area.left, area.right - area.left,
                    area.bottom - area.top, canvas.stride};
}

void canvas_fill(Canvas canvas, Colour colour) {
    Colour scaled = colour_mix((Colour){0}, colour, colour.alpha / 255.0);
    uint32_t pixel = (opaque_pixel(scaled) & 0xffffff) | (uint32_t)colour.alpha << 24;
    const Kernels *kernels = best_kernels();
    for (int y = 0; y < canvas.height; y++)
        kernels->fill(canvas_row(canvas, y), (size_t)canvas.width, pixel);
}

void canvas_send(Canvas to, Canvas from) {
    best_kernels()->send(to, from);
}

static cairo_t *clipped_cairo(Painting *painting) {
    if (!painting->cairo) {
        Canvas canvas = painting->target.canvas;
        cairo_surface_t *surface = cairo_image_surface_create_for_data(
            (unsigned char *)canvas.pixels, CAIRO_FORMAT_ARGB32, canvas.width,
            canvas.height - canvas.first_row, canvas.stride * (int)sizeof *canvas.pixels);
        cairo_surface_set_device_offset(surface, 0, -canvas.first_row);
        painting->cairo = cairo_create(surface);
        cairo_surface_destroy(surface);
    }
    Box clip = area_box(painting->target.clip);
    cairo_reset_clip(painting->cairo);
    cairo_rectangle(painting->cairo, clip.x, clip.y, clip.width, clip.height);
    cairo_clip(painting->cairo);
    return painting->cairo;
}

/* cairo samples 15 rows a pixel, so a hairline would flicker: draw it wider and fainter. */
static Pen safe_pen(Pen pen) {
    if (pen.width > 0 && pen.width < 1)
        pen = (Pen){colour_fade(pen.colour, pen.width), 1, pen.dash};
    pen.width = fmin(pen.width, WIDEST_STROKE);
    pen.dash = pen.dash >= FINEST_DASH ? fmin(pen.dash, 1e6) : 0;
    return pen;
}

/* Leaves out the lines of a solid stroke that are wholly above or below `box`. cairo would outline
 * them all before it clipped them. */
static void keep_lines_crossing(DrawList *kept, const PathStep *steps, size_t count, Box box) {
    draw_list_reset(kept);
    bool is_joined = false;
    for (size_t i = 1; i < count; i++) {
        Point from = steps[i - 1].to, to = steps[i].to;
        bool crosses = steps[i].verb == PATH_LINE && MAX(from.y, to.y) > box.y &&
                       MIN(from.y, to.y) < box_bottom(box);
        if (crosses && !is_joined)
            path_move(kept, from);
        if (crosses)
            path_line(kept, to);
        is_joined = crosses;
    }
}

static bool is_long_polyline(const PathStep *steps, size_t count) {
    enum { FEW_STEPS = 32 };
    for (size_t i = 0; i < count; i++)
        if (steps[i].verb != PATH_MOVE && steps[i].verb != PATH_LINE)
            return false;
    return count > FEW_STEPS;
}

static void paint_path(Painting *painting, const PathStep *steps, size_t count, Pen pen) {
    pen = safe_pen(pen);
    Box bounds = path_bounds(steps, count);
    if (!(bounds.width + bounds.height < 1e15) ||
        !box_overlaps(box_inset(bounds, -pen.width, -pen.width), area_box(painting->target.clip)))
        return;
    Box limit = box_inset(area_box(whole(painting->target.canvas)), -PATH_MARGIN, -PATH_MARGIN);
    if (!box_encloses(limit, bounds)) {
        DrawList *trimmed = &painting->painter->trimmed;
        draw_list_reset(trimmed);
        path_within(trimmed, steps, count, limit);
        steps = trimmed->steps;
        count = trimmed->step_count;
    }
    if (pen.width > 0 && pen.dash == 0 && is_long_polyline(steps, count)) {
        DrawList *crossing = &painting->painter->crossing;
        keep_lines_crossing(crossing, steps, count,
                            box_inset(area_box(painting->target.clip), 0, -pen.width - 1));
        steps = crossing->steps;
        count = crossing->step_count;
    }
    cairo_path_draw(clipped_cairo(painting), steps, count, pen);
}

static void paint_run(Painting *painting, const GlyphRun *run, Box near) {
    DrawList *outline = &painting->painter->outline;
    draw_list_reset(outline);
    for (size_t i = 0; i < run->shaped.count; i++) {
        const Glyph *glyph = &run->shaped.glyphs[i];
        Point at = point_add(run->origin, point_scale(glyph->at, run->size));
        if (!box_contains(near, at))
            continue;
        if (run->size <= LARGEST_MASKED_TEXT)
            paint_glyph(painting->painter->glyphs, &painting->target, glyph, at, run->size,
                        run->colour);
        else
            path_glyph(outline, glyph, at, run->size);
    }
    if (outline->step_count)
        paint_path(painting, outline->steps, outline->step_count, (Pen){.colour = run->colour});
}

static void paint_text(Painting *painting, const Item *item) {
    /* No glyph reaches further than this from its origin. */
    double reach = (item->text.formula ? 4 : 3) * item->text.size;
    Box near = box_inset(area_box(painting->target.clip), -reach, -reach);
    Box baseline = {item->text.origin.x, item->text.origin.y, item->text.width, 0};
    if (!box_overlaps(near, item->text.formula ? item_bounds(painting->list, item) : baseline))
        return;
    for (GlyphRun run = {0}; glyph_run_next(painting->list->fonts, painting->list, item, &run);)
        paint_run(painting, &run, near);
    Item rule;
    for (size_t next = 0; formula_next_rule(item, &next, &rule);)
        paint_shapes(&painting->target, &rule, 1);
}

/* Returns how many items it took. */
static size_t paint_next(Painting *painting, const Item *item, size_t left) {
    switch (item->kind) {
    case ITEM_TILE:
    case ITEM_DISC:
    case ITEM_LINE:
        return paint_shapes(&painting->target, item, left);
    case ITEM_FILL:
    case ITEM_STROKE:
        paint_path(painting, painting->list->steps + item->path.first, item->path.count,
                   (Pen){item->colour, item->path.width, item->path.dash});
        break;
    case ITEM_TEXT:
        paint_text(painting, item);
        break;
    case ITEM_IMAGE:
        paint_image(painting->painter->images, &painting->target, item);
        break;
    case ITEM_MASK:
        paint_coverage(&painting->target, item->mask.mask, item->mask.x, item->mask.y,
                       item->colour);
        break;
    case ITEM_CLIP:
        painting->outer_clips[painting->depth++] = painting->target.clip;
        painting->target.clip = area_of(item->clip, painting->target.clip);
        break;
    case ITEM_UNCLIP:
        painting->target.clip = painting->outer_clips[--painting->depth];
        break;
    }
    return 1;
}

static void paint_area(Painter *painter, const DrawList *list, Canvas canvas, Area area) {
    Painting painting = {painter, list, .target = {canvas, area, painter->kernels}};
    for (size_t i = 0; i < list->count;)
        i += paint_next(&painting, &list->items[i], list->count - i);
    if (!painting.cairo)
        return;
    if (cairo_status(painting.cairo) == CAIRO_STATUS_NO_MEMORY)
        memory_exhausted();
    cairo_destroy(painting.cairo);
}

void painter_paint(Painter *painter, const DrawList *list, Canvas canvas) {
    paint_area(painter, list, canvas, whole(canvas));
}

void painter_paint_part(Painter *painter, const DrawList *list, Canvas canvas, Box box) {
    paint_area(painter, list, canvas, area_of(box, whole(canvas)));
}

void painter_repaint_part(Painter *painter, const DrawList *list, Canvas canvas, Colour background,
                          Box box) {
    canvas_fill(canvas_part(canvas, box), background);
    painter_paint_part(painter, list, canvas, box);
}

void painter_repaint(Painter *painter, const DrawList *list, Canvas canvas, Colour background) {
    canvas_fill(canvas, background);
    painter_paint(painter, list, canvas);
}

bool painter_uses_cairo(const Item *item) {
    /* A part of a formula may be larger than the formula's own size. */
    if (item->kind == ITEM_TEXT)
        return item->text.formula || item->text.size > LARGEST_MASKED_TEXT;
    return item->kind == ITEM_FILL || item->kind == ITEM_STROKE;
}
