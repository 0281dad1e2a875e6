#include "render/draw/transform.h"

#include "sim/base/memory.h"

typedef struct {
    double scale;
    Point shift;
} Transform;

static void move(Point *point, Transform by) {
    *point = point_add(point_scale(*point, by.scale), by.shift);
}

static Box moved_box(Box box, Transform by) {
    return (Box){box.x * by.scale + by.shift.x, box.y * by.scale + by.shift.y, box.width * by.scale,
                 box.height * by.scale};
}

static void transform_path(DrawList *list, Item *item, Transform by) {
    for (size_t i = 0; i < item->path.count; i++) {
        PathStep *step = &list->steps[item->path.first + i];
        move(&step->to, by);
        move(&step->first_control, by);
        move(&step->second_control, by);
    }
    item->path.width *= by.scale;
    item->path.dash *= by.scale;
}

static void transform_item(DrawList *list, Item *item, Transform by) {
    switch (item->kind) {
    case ITEM_TILE:
        move(&item->tile.centre, by);
        item->tile.width *= by.scale;
        item->tile.height *= by.scale;
        item->tile.radius *= by.scale;
        break;
    case ITEM_DISC:
        move(&item->disc.centre, by);
        item->disc.radius *= by.scale;
        break;
    case ITEM_LINE:
        move(&item->line.from, by);
        move(&item->line.to, by);
        item->line.width *= by.scale;
        break;
    case ITEM_FILL:
    case ITEM_STROKE:
        transform_path(list, item, by);
        break;
    case ITEM_TEXT:
        move(&item->text.origin, by);
        item->text.size *= by.scale;
        item->text.width *= by.scale;
        break;
    case ITEM_IMAGE:
        item->image.box = moved_box(item->image.box, by);
        break;
    case ITEM_CLIP:
        item->clip = moved_box(item->clip, by);
        break;
    case ITEM_MASK:
    case ITEM_UNCLIP:
        break;
    }
}

void draw_transform_from(DrawList *list, size_t first, double scale, Point shift) {
    for (size_t i = first; i < list->count; i++)
        transform_item(list, &list->items[i], (Transform){scale, shift});
}

void draw_key_from(DrawList *list, size_t first, uint32_t key) {
    for (size_t i = first; i < list->count; i++)
        list->items[i].key = key;
}

void draw_append(DrawList *list, const DrawList *source) {
    size_t first_step = list->step_count, first_byte = list->strings.length;
    for (size_t i = 0; i < source->open_path; i++)
        APPEND(list->steps, list->step_count, list->step_capacity) = source->steps[i];
    list->open_path = list->step_count;
    text_append_bytes(&list->strings, text_string(&source->strings), source->strings.length);
    for (size_t i = 0; i < source->count; i++) {
        Item item = source->items[i];
        if (item.kind == ITEM_FILL || item.kind == ITEM_STROKE)
            item.path.first += first_step;
        if (item.kind == ITEM_TEXT)
            item.text.offset += first_byte;
        if (item.kind == ITEM_CLIP)
            draw_clip(list, item.clip);
        else if (item.kind == ITEM_UNCLIP)
            draw_unclip(list);
        else
            draw_held_item(list, item);
    }
}
