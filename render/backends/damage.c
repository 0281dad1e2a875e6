#include "render/backends/damage.h"

#include <string.h>

#include "render/draw/hash.h"
#include "render/draw/outline.h"
#include "sim/base/memory.h"

/* Past this many items, comparing them costs more than it can save. */
enum { CELL = 32, MOST_ITEMS = 20000 };

/* Anti-aliasing, and the rounding of a glyph's place and size, reach this far past an item's
 * bounds. */
static const double FRINGE = 2;

/* For a struct of doubles, which has no padding. */
static uint64_t hash_numbers(uint64_t hash, const void *numbers, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t bits;
        memcpy(&bits, (const char *)numbers + at, sizeof bits);
        hash = hash_add(hash, bits);
    }
    return hash;
}

static uint64_t hash_colour(uint64_t hash, Colour colour) {
    uint32_t bits;
    memcpy(&bits, &colour, sizeof bits);
    return hash_add(hash + 1, bits);
}

static uint64_t hash_path(uint64_t hash, const DrawList *list, const Item *item) {
    hash = hash_numbers(hash, (double[]){item->path.width, item->path.dash}, sizeof(double[2]));
    for (size_t i = 0; i < item->path.count; i++) {
        const PathStep *step = &list->steps[item->path.first + i];
        Point points[] = {step->to, step->first_control, step->second_control};
        hash = hash_numbers(hash_add(hash, step->verb), points, sizeof points);
    }
    return hash;
}

static uint64_t hash_item(uint64_t hash, const DrawList *list, const Item *item) {
    hash = hash_colour(hash_add(hash, item->kind), item->colour);
    switch (item->kind) {
    case ITEM_TILE:
        return hash_numbers(hash, &item->tile, sizeof item->tile);
    case ITEM_DISC:
        return hash_numbers(hash, &item->disc, sizeof item->disc);
    case ITEM_LINE:
        return hash_numbers(hash, &item->line, sizeof item->line);
    case ITEM_TEXT: {
        double numbers[] = {item->text.origin.x, item->text.origin.y, item->text.size};
        hash = hash_add(hash, item->text.formula
                                  ? item->text.formula->hash
                                  : text_hash(draw_item_text(list, item), item->text.face));
        return hash_numbers(hash, numbers, sizeof numbers);
    }
    case ITEM_IMAGE:
        return hash_numbers(hash_add(hash, item->image.source->hash), &item->image.box,
                            sizeof item->image.box);
    case ITEM_MASK:
        for (int y = 0; y < item->mask.mask.height; y++)
            for (int x = 0; x < item->mask.mask.width; x++)
                hash = hash_add(hash, item->mask.mask.coverage[y * item->mask.mask.stride + x]);
        return hash_add(hash, (uint64_t)item->mask.x << 32 ^ (uint32_t)item->mask.y);
    default:
        return hash_path(hash, list, item);
    }
}

/* The whole cells of the picture that an item may touch. It has no area if there are none. */
static Box reach_of(const DrawList *list, const Item *item, Box picture) {
    Box box = box_inset(item_bounds(list, item), -FRINGE, -FRINGE);
    if (!box_overlaps(box, picture))
        return (Box){0};
    double left = floor(MAX(box.x, 0) / CELL), top = floor(MAX(box.y, 0) / CELL);
    double right = ceil(MIN(box_right(box), picture.width) / CELL);
    double bottom = ceil(MIN(box_bottom(box), picture.height) / CELL);
    return (Box){CELL * left, CELL * top, CELL * (right - left), CELL * (bottom - top)};
}

static void hash_cells(const DrawList *list, Box picture, int columns, uint64_t *cells) {
    uint64_t clips[DEEPEST_CLIP + 1] = {0};
    size_t depth = 0;
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        if (item->kind == ITEM_CLIP) {
            clips[++depth] = hash_numbers(1, &item->clip, sizeof item->clip);
        } else if (item->kind == ITEM_UNCLIP) {
            depth -= depth > 0;
        } else {
            uint64_t hash = hash_item(clips[depth], list, item);
            Box reach = reach_of(list, item, picture);
            for (int y = (int)reach.y / CELL; y < (int)box_bottom(reach) / CELL; y++)
                for (int x = (int)reach.x / CELL; x < (int)box_right(reach) / CELL; x++)
                    cells[y * columns + x] = hash_add(cells[y * columns + x], hash);
        }
    }
}

/* Adds `box`, merged with the parts that it touches, or with the last part if the array is full. */
static void add_part(Damage *damage, Box box) {
    for (size_t i = 0; i < damage->count; i++) {
        if (box_overlaps(box_inset(box, -1, -1), damage->parts[i]) || i + 1 == MOST_DAMAGE) {
            box = box_union(box, damage->parts[i]);
            damage->parts[i] = damage->parts[--damage->count];
            add_part(damage, box);
            return;
        }
    }
    damage->parts[damage->count++] = box;
}

/* cairo may round a path differently when a clip cuts it, so parts grow to hold any path that they
 * cut. Returns whether any grew. */
static bool grow_over_cut_paths(Damage *damage, const DrawList *list, Box picture) {
    bool grew = false;
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        if (item->kind != ITEM_FILL && item->kind != ITEM_STROKE && item->kind != ITEM_TEXT)
            continue;
        Box reach = reach_of(list, item, picture);
        for (size_t i = 0; i < damage->count; i++) {
            if (box_overlaps(reach, damage->parts[i]) && !box_encloses(damage->parts[i], reach)) {
                add_part(damage, reach);
                grew = true;
            }
        }
    }
    return grew;
}

void damage_clear(Damage *damage) {
    free(damage->cells);
    *damage = (Damage){0};
}

void damage_find(Damage *damage, const DrawList *list, Colour background, int width, int height) {
    Box picture = {0, 0, width, height};
    if (list->count > MOST_ITEMS) {
        damage_clear(damage);
        add_part(damage, picture);
        return;
    }
    int columns = (width + CELL - 1) / CELL, rows = (height + CELL - 1) / CELL;
    uint64_t *cells = memory_new((size_t)columns * (size_t)rows, sizeof *cells);
    for (int i = 0; i < columns * rows; i++)
        cells[i] = hash_colour(0, background);
    hash_cells(list, picture, columns, cells);
    damage->count = 0;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            if (!damage->cells || damage->cells[y * columns + x] != cells[y * columns + x])
                add_part(damage, (Box){x * CELL, y * CELL, CELL, CELL});
    free(damage->cells);
    damage->cells = cells;
    for (bool grew = true; grew;)
        grew = grow_over_cut_paths(damage, list, picture);
    for (size_t i = 0; i < damage->count; i++)
        damage->parts[i] = box_intersection(damage->parts[i], picture);
}
