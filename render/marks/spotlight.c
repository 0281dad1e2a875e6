#include "render/marks/spotlight.h"

#include "render/draw/outline.h"
#include "render/scene/output.h"
#include "sim/base/memory.h"

static const double DIMMING = 0.6;

/* Past either of these, what is left stays dim. */
enum { MOST_OPENINGS = 1200, MOST_CUTS = 10000 };

/* The holes in the veil, with their bounds. */
typedef struct {
    ConvexList polygons;
    Box bounds[MOST_OPENINGS];
    size_t cuts;
} VeilOpenings;

/* Where two holes overlapped, the winding rule would fill again, so each new hole is cut down to
 * what is not open yet. Those pieces are added to `fresh`. */
static void open_part(VeilOpenings *open, const Polyline *part, double margin, ConvexList *fresh) {
    Polyline hole = convex_inflated(part, margin);
    if (hole.count < 3 || open->polygons.count == MOST_OPENINGS) {
        polyline_clear(&hole);
        return;
    }
    Box bounds = box_of_points(hole.points, hole.count);
    Polyline copy = {memory_copy(hole.points, hole.count, sizeof(Point)), hole.count, hole.count};
    ConvexList pieces = {0};
    convex_list_take(&pieces, &copy);
    for (size_t i = 0; i < open->polygons.count && pieces.count; i++) {
        if (!box_overlaps(bounds, open->bounds[i]))
            continue;
        open->cuts += pieces.count;
        if (open->cuts > MOST_CUTS)
            convex_list_clear(&pieces);
        convex_list_subtract(&pieces, &open->polygons.items[i]);
    }
    if (pieces.count) {
        open->bounds[open->polygons.count] = bounds;
        convex_list_take(&open->polygons, &hole);
    }
    for (size_t i = 0; i < pieces.count; i++)
        convex_list_take(fresh, &pieces.items[i]);
    convex_list_clear(&pieces);
    polyline_clear(&hole);
}

static void path_holes(DrawList *list, const ConvexList *holes) {
    for (size_t i = 0; i < holes->count; i++) {
        path_polyline(list, &holes->items[i]);
        path_close(list);
    }
}

/* cairo rounds a translucent colour down, so at most opacities the stage's colour over itself comes
 * out a shade darker, and the veil's edge would show. This is the nearest at which it does not. */
static double seamless_dimming(Colour stage) {
    const int channels[] = {stage.red, stage.green, stage.blue};
    for (int step = 0; step < 40; step++) {
        int alpha = (int)(255 * DIMMING) + (step % 2 ? -step : step) / 2;
        bool seamless = true;
        for (size_t i = 0; i < COUNT_OF(channels); i++)
            seamless &=
                channels[i] * alpha * 257 / (255 * 256) == (channels[i] * alpha + 127) / 255;
        if (seamless)
            return alpha / 255.0;
    }
    return DIMMING;
}

/* The lights are in order of strength, so that the stronger has what two share. */
static void draw_veil(const Frame *frame, DrawList *list, const Spotlight *lights, size_t count,
                      double darkness) {
    Box area = box_inset(frame->content, -12 * frame->unit, -12 * frame->unit);
    Colour stage = frame->theme->stage;
    double dimming = seamless_dimming(stage);
    VeilOpenings open = {0};
    ConvexList holes = {0};
    draw_clip(list, area);
    for (const Spotlight *light = lights; light < lights + count; light++) {
        const ConvexList *parts = &light->shape->parts;
        ConvexList fresh = {0};
        for (size_t i = 0; i < parts->count; i++)
            open_part(&open, &parts->items[i], parts->count > 64 ? 0 : 2 * frame->unit, &fresh);
        path_holes(list, &fresh);
        draw_fill(list, colour_fade(stage, dimming * (darkness - light->strength)));
        /* A pool of light shows even where there is nothing to light. */
        path_holes(list, &fresh);
        draw_fill(list, colour_fade(frame->theme->ink, light->on_point * 0.06 * light->strength));
        for (size_t i = 0; i < fresh.count; i++)
            convex_list_take(&holes, &fresh.items[i]);
        convex_list_clear(&fresh);
    }
    path_move(list, (Point){area.x, area.y});
    path_line(list, (Point){area.x, box_bottom(area)});
    path_line(list, (Point){box_right(area), box_bottom(area)});
    path_line(list, (Point){box_right(area), area.y});
    path_close(list);
    path_holes(list, &holes);
    draw_fill(list, colour_fade(stage, dimming * darkness));
    draw_unclip(list);
    convex_list_clear(&holes);
    convex_list_clear(&open.polygons);
}

/* With no background a veil would show as a box, so the items themselves fade. */
static void fade_unlit(const Frame *frame, DrawList *list, const Spotlight *lights, size_t count,
                       double darkness) {
    for (size_t i = 0; i < list->count; i++) {
        Item *item = &list->items[i];
        Point centre = box_centre(item_bounds(list, item));
        if (!box_contains(frame->content, centre))
            continue;
        size_t light = 0;
        while (light < count && !target_shape_contains(lights[light].shape, centre))
            light++;
        double strength = light < count ? lights[light].strength : 0;
        item->colour = colour_fade(item->colour, 1 - DIMMING * (darkness - strength));
    }
}

void spotlights_draw(const Frame *frame, DrawList *list, const Spotlight *lights, size_t count,
                     double darkness) {
    if (darkness <= 0 || !count)
        return;
    Spotlight *sorted = memory_new(count, sizeof *sorted);
    for (size_t i = 0; i < count; i++) {
        size_t place = i;
        for (; place > 0 && sorted[place - 1].strength < lights[i].strength; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = lights[i];
    }
    bool transparent = settings_switch(frame->scene, &OPTION_TRANSPARENT);
    (transparent ? fade_unlit : draw_veil)(frame, list, sorted, count, darkness);
    free(sorted);
}
