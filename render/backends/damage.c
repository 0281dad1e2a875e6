#include "render/backends/damage.h"

#include "render/backends/item_change.h"
#include "render/backends/painter.h"
#include "render/draw/hash.h"
#include "render/draw/outline.h"
#include "sim/base/memory.h"

/* Past this many items, comparing them costs more than it can save. */
enum { CELL = 32, MOST_ITEMS = 20000 };

/* The whole cells of the picture that an item may touch. It has no area if there are none. */
static Box reach_of(const DrawList *list, const Item *item, Box picture) {
    Box box = item_reach(list, item);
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
            clips[++depth] = item_hash(1, list, item);
        } else if (item->kind == ITEM_UNCLIP) {
            depth -= depth > 0;
        } else {
            uint64_t hash = item_hash(clips[depth], list, item);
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
        if (!painter_uses_cairo(item))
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
