#include "render/backends/item_change.h"

#include <string.h>

#include "render/draw/hash.h"
#include "render/draw/outline.h"

/* Anti-aliasing, and the rounding of a glyph's place and size, reach this far past an item's
 * bounds. */
static const double FRINGE = 2;

uint64_t hash_colour(uint64_t hash, Colour colour) {
    uint32_t bits;
    memcpy(&bits, &colour, sizeof bits);
    return hash_add(hash + 1, bits);
}

static uint64_t hash_path(uint64_t hash, const DrawList *list, const Item *item) {
    hash = hash_bytes(hash, (double[]){item->path.width, item->path.dash}, sizeof(double[2]));
    for (size_t i = 0; i < item->path.count; i++) {
        const PathStep *step = &list->steps[item->path.first + i];
        Point points[] = {step->to, step->first_control, step->second_control};
        hash = hash_bytes(hash_add(hash, step->verb), points, sizeof points);
    }
    return hash;
}

static uint64_t hash_mask(uint64_t hash, Mask mask) {
    size_t width = (size_t)mask.width;
    for (int y = 0; y < mask.height; y++)
        hash = hash_bytes(hash, mask.coverage + (ptrdiff_t)y * mask.stride, width);
    return hash_add(hash, width);
}

/* The structs that are hashed whole hold only doubles, and so have no padding. */
uint64_t item_hash(uint64_t hash, const DrawList *list, const Item *item) {
    hash = hash_colour(hash_add(hash, item->kind), item->colour);
    switch (item->kind) {
    case ITEM_TILE:
        return hash_bytes(hash, &item->tile, sizeof item->tile);
    case ITEM_DISC:
        return hash_bytes(hash, &item->disc, sizeof item->disc);
    case ITEM_LINE:
        return hash_bytes(hash, &item->line, sizeof item->line);
    case ITEM_TEXT: {
        double numbers[] = {item->text.origin.x, item->text.origin.y, item->text.size};
        hash = hash_add(hash, item->text.formula
                                  ? item->text.formula->hash
                                  : text_hash(draw_item_text(list, item), item->text.face));
        return hash_bytes(hash, numbers, sizeof numbers);
    }
    case ITEM_IMAGE:
        return hash_bytes(hash_add(hash, item->image.source->hash), &item->image.box,
                          sizeof item->image.box);
    case ITEM_MASK:
        hash = hash_mask(hash, item->mask.mask);
        return hash_add(hash, (uint64_t)item->mask.x << 32 ^ (uint32_t)item->mask.y);
    case ITEM_CLIP:
        return hash_bytes(hash, &item->clip, sizeof item->clip);
    case ITEM_UNCLIP:
        return hash;
    default:
        return hash_path(hash, list, item);
    }
}

/* As item_bounds, with no trigonometry for the shapes that come in thousands. */
static Box quick_bounds(const DrawList *list, const Item *item) {
    if (item->kind == ITEM_TILE && item->tile.angle == 0)
        return box_around(item->tile.centre, item->tile.width, item->tile.height);
    if (item->kind == ITEM_DISC)
        return box_around(item->disc.centre, 2 * item->disc.radius, 2 * item->disc.radius);
    if (item->kind == ITEM_LINE) {
        Point from = item->line.from, to = item->line.to;
        return box_around(point_mix(from, to, 0.5), fabs(to.x - from.x) + item->line.width,
                          fabs(to.y - from.y) + item->line.width);
    }
    return item->kind == ITEM_CLIP ? item->clip : item_bounds(list, item);
}

Box item_reach(const DrawList *list, const Item *item) {
    return box_inset(quick_bounds(list, item), -FRINGE, -FRINGE);
}
