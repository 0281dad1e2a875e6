#include "render/draw/list.h"

#include <assert.h>
#include <string.h>

#include "sim/base/memory.h"

static const Box EVERYWHERE = {-1e9, -1e9, 2e9, 2e9};

void draw_list_init(DrawList *list, Fonts *fonts) {
    *list = (DrawList){.fonts = fonts};
}

static void release_held(DrawList *list) {
    while (list->held_count)
        shared_release(list->held[--list->held_count]);
}

void draw_list_clear(DrawList *list) {
    release_held(list);
    free(list->held);
    free(list->items);
    free(list->steps);
    free(list->regions);
    text_clear(&list->strings);
    *list = (DrawList){0};
}

void draw_list_reset(DrawList *list) {
    release_held(list);
    list->count = list->step_count = list->open_path = list->region_count = list->clip_depth = 0;
    text_truncate(&list->strings, 0);
}

static void add(DrawList *list, Item item) {
    APPEND(list->items, list->count, list->capacity) = item;
}

Tile tile_of(Box box, double radius) {
    return (Tile){box_centre(box), box.width, box.height, radius, 0};
}

void draw_tile(DrawList *list, Tile tile, Colour colour) {
    tile.radius = CLAMP(tile.radius, 0, MIN(tile.width, tile.height) / 2);
    if (colour.alpha && tile.width > 0 && tile.height > 0)
        add(list, (Item){ITEM_TILE, colour, .tile = tile});
}

void draw_box(DrawList *list, Box box, double radius, Colour colour) {
    draw_tile(list, tile_of(box, radius), colour);
}

void draw_disc(DrawList *list, Point centre, double radius, Colour colour) {
    if (colour.alpha && radius > 0)
        add(list, (Item){ITEM_DISC, colour, .disc = {centre, radius}});
}

void draw_line(DrawList *list, Point from, Point to, Pen pen) {
    if (pen.dash > 0) {
        path_move(list, from);
        path_line(list, to);
        draw_stroke(list, pen);
    } else if (pen.colour.alpha && pen.width > 0) {
        add(list, (Item){ITEM_LINE, pen.colour, .line = {from, to, pen.width}});
    }
}

static void end_path(DrawList *list, ItemKind kind, Pen pen) {
    size_t first = list->open_path, count = list->step_count - first;
    if (count > 1 && pen.colour.alpha && (kind == ITEM_FILL || pen.width > 0))
        add(list, (Item){kind, pen.colour, .path = {first, count, pen.width, pen.dash}});
    else
        list->step_count = first;
    list->open_path = list->step_count;
}

void draw_fill(DrawList *list, Colour colour) {
    end_path(list, ITEM_FILL, (Pen){.colour = colour});
}

void draw_stroke(DrawList *list, Pen pen) {
    end_path(list, ITEM_STROKE, pen);
}

void draw_tile_outline(DrawList *list, Tile tile, Pen pen) {
    path_tile(list, tile);
    draw_stroke(list, pen);
}

double draw_measure(const DrawList *list, TextStyle style, const char *text) {
    return fonts_measure(list->fonts, style.face, style.size, text);
}

double draw_text(DrawList *list, Point at, TextStyle style, const char *text) {
    double width = draw_measure(list, style, text);
    if (!*text || !style.colour.alpha || style.size <= 0)
        return width;
    Point origin = {at.x - width * style.align / 2, at.y + style.size * CAP_HEIGHT / 2};
    add(list, (Item){ITEM_TEXT, style.colour,
                     .text = {origin, style.size, width, NULL, (uint32_t)list->strings.length,
                              style.face, style.align}});
    text_append_bytes(&list->strings, text, strlen(text) + 1);
    return width;
}

void draw_formula(DrawList *list, Point baseline_left, double size, Colour colour,
                  const TypesetFormula *formula) {
    if (formula->count && colour.alpha && size > 0)
        draw_held_item(list, (Item){ITEM_TEXT, colour,
                                    .text = {baseline_left, size, size * formula->width, formula}});
}

const char *draw_item_text(const DrawList *list, const Item *item) {
    assert(item->kind == ITEM_TEXT);
    if (item->text.formula)
        return text_string(&item->text.formula->reading);
    return list->strings.bytes + item->text.offset;
}

void draw_held_item(DrawList *list, Item item) {
    const void *shown = item.kind == ITEM_IMAGE  ? (const void *)item.image.source
                        : item.kind == ITEM_TEXT ? item.text.formula
                                                 : NULL;
    if (shown)
        APPEND(list->held, list->held_count, list->held_capacity) = shared_hold(shown);
    add(list, item);
}

void draw_image(DrawList *list, const Image *image, Box box) {
    if (box.width > 0 && box.height > 0)
        draw_held_item(list, (Item){ITEM_IMAGE, COLOUR_HEX(0xffffff), .image = {image, box}});
}

void draw_mask(DrawList *list, Mask mask, int x, int y, Colour colour) {
    add(list, (Item){ITEM_MASK, colour, .mask = {mask, x, y}});
}

static Box current_clip(const DrawList *list) {
    return list->clip_depth ? list->clips[list->clip_depth - 1] : EVERYWHERE;
}

void draw_clip(DrawList *list, Box box) {
    assert(list->clip_depth < DEEPEST_CLIP);
    box = box_intersection(box, current_clip(list));
    list->clips[list->clip_depth++] = box;
    add(list, (Item){ITEM_CLIP, .clip = box});
}

void draw_unclip(DrawList *list) {
    assert(list->clip_depth > 0);
    list->clip_depth--;
    add(list, (Item){.kind = ITEM_UNCLIP});
}

void draw_fade_from(DrawList *list, size_t first, double opacity) {
    for (size_t i = first; i < list->count; i++)
        list->items[i].colour = colour_fade(list->items[i].colour, opacity);
}

void draw_region(DrawList *list, Tile shape, Hit hit) {
    Region region = {shape, current_clip(list), hit};
    APPEND(list->regions, list->region_count, list->region_capacity) = region;
}

static bool tile_contains(Tile tile, Point point) {
    Point local = point_subtract(point, tile.centre);
    if (tile.angle != 0)
        local = point_rotate(local, -tile.angle);
    double radius = fmin(tile.radius, fmin(tile.width, tile.height) / 2);
    double across = fmax(0, fabs(local.x) - tile.width / 2 + radius);
    double down = fmax(0, fabs(local.y) - tile.height / 2 + radius);
    return across * across + down * down <= radius * radius;
}

Hit draw_hit(const DrawList *list, Point point) {
    for (size_t i = list->region_count; i-- > 0;) {
        const Region *region = &list->regions[i];
        if (box_contains(region->clip, point) && tile_contains(region->shape, point))
            return region->hit;
    }
    return (Hit){0};
}
