#include "render/draw/blend.h"

#include <string.h>

#include "render/draw/hash.h"
#include "render/draw/outline.h"
#include "sim/base/memory.h"
#include "sim/base/sort.h"

static const size_t UNPAIRED = SIZE_MAX;
static const Box UNCLIPPED = {-1e9, -1e9, 2e9, 2e9};

typedef struct {
    Item item;
    Box clip;
    uint64_t identity; /* equal for two items that are the same thing */
    size_t partner;    /* in the other picture */
} BlendItem;

typedef struct {
    BlendItem *items;
    size_t count, capacity;
} BlendSide;

/* The odd offset keeps round lengths away from where rounding errors would part them. */
static uint64_t hash_length(uint64_t hash, double length) {
    return hash_add(hash, (uint64_t)llrint(fmin(fmax(length, -1e9), 1e9) * 16 + 0.318309886));
}

static uint64_t identity_of(const DrawList *list, const Item *item) {
    uint64_t hash = hash_add(1, item->kind);
    if (item->key && (item->kind == ITEM_TILE || item->kind == ITEM_DISC))
        return hash_add(hash, item->key);
    Box box = item_bounds(list, item);
    hash = hash_length(hash_length(hash, box.x), box.y);
    hash = hash_length(hash_length(hash, box.width), box.height);
    if (item->kind == ITEM_TEXT)
        return text_hash(draw_item_text(list, item), hash);
    if (item->kind == ITEM_FILL || item->kind == ITEM_STROKE)
        return hash_add(hash, item->path.count);
    return item->kind == ITEM_IMAGE ? hash_add(hash, item->image.source->hash) : hash;
}

static BlendSide side_of(const DrawList *list, size_t first, size_t end) {
    BlendSide side = {0};
    Box clips[DEEPEST_CLIP + 1] = {UNCLIPPED};
    size_t depth = 0;
    for (const Item *item = list->items + first; item < list->items + end; item++) {
        if (item->kind == ITEM_CLIP)
            clips[++depth] = item->clip;
        else if (item->kind == ITEM_UNCLIP)
            depth -= depth > 0;
        else
            APPEND(side.items, side.count, side.capacity) =
                (BlendItem){*item, clips[depth], identity_of(list, item), UNPAIRED};
    }
    return side;
}

typedef struct {
    uint64_t identity;
    size_t index;
} BlendRank;

static int compare_ranks(const void *first, const void *second) {
    const BlendRank *a = first, *b = second;
    if (a->identity != b->identity)
        return a->identity < b->identity ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

static BlendRank *ranks_of(const BlendSide *side) {
    BlendRank *ranks = memory_new(side->count, sizeof *ranks);
    for (size_t i = 0; i < side->count; i++)
        ranks[i] = (BlendRank){side->items[i].identity, i};
    sort_stably(ranks, side->count, sizeof *ranks, compare_ranks);
    return ranks;
}

static void pair_up(BlendSide *from, BlendSide *to) {
    BlendRank *left = ranks_of(from), *right = ranks_of(to);
    for (size_t i = 0, j = 0; i < from->count && j < to->count;) {
        uint64_t a = left[i].identity, b = right[j].identity;
        if (a == b) {
            from->items[left[i].index].partner = right[j].index;
            to->items[right[j].index].partner = left[i].index;
        }
        i += a <= b;
        j += b <= a;
    }
    free(left);
    free(right);
}

static BlendItem between_pair(const BlendItem *from, BlendItem to, double amount) {
    Item *item = &to.item;
    item->colour = colour_mix(from->item.colour, item->colour, amount);
    to.clip = box_union(from->clip, to.clip);
    if (item->kind == ITEM_TILE) {
        Tile a = from->item.tile, b = item->tile;
        item->tile = (Tile){point_mix(a.centre, b.centre, amount), mix(a.width, b.width, amount),
                            mix(a.height, b.height, amount), mix(a.radius, b.radius, amount),
                            mix(a.angle, b.angle, amount)};
    } else if (item->kind == ITEM_DISC) {
        item->disc.centre = point_mix(from->item.disc.centre, item->disc.centre, amount);
        item->disc.radius = mix(from->item.disc.radius, item->disc.radius, amount);
    }
    return to;
}

/* Between two items, at most one clip of the blend's own is open. */
static void clip_to(DrawList *list, Box *open, Box clip) {
    if (box_encloses(*open, clip) && box_encloses(clip, *open))
        return;
    if (!box_encloses(*open, UNCLIPPED))
        draw_unclip(list);
    if (!box_encloses(clip, UNCLIPPED))
        draw_clip(list, clip);
    *open = clip;
}

static void put(DrawList *list, Box *open, BlendItem blended, double opacity) {
    blended.item.colour = colour_fade(blended.item.colour, opacity);
    if (!blended.item.colour.alpha)
        return;
    clip_to(list, open, blended.clip);
    APPEND(list->items, list->count, list->capacity) = blended.item;
}

/* What is leaving has all but gone before anything comes, so two lines of words never mingle. Each
 * item that leaves stays above the one that it followed. */
static void put_leaving(DrawList *list, Box *open, const BlendSide *from, size_t first,
                        double amount) {
    for (size_t i = first; i < from->count && from->items[i].partner == UNPAIRED; i++)
        put(list, open, from->items[i], 1 - ease(amount / 0.5));
}

void draw_blend_from(DrawList *list, size_t first, size_t second, double amount) {
    BlendSide from = side_of(list, first, second), to = side_of(list, second, list->count);
    pair_up(&from, &to);
    list->count = first;
    Box open = UNCLIPPED;
    put_leaving(list, &open, &from, 0, amount);
    for (const BlendItem *next = to.items; next < to.items + to.count; next++) {
        if (next->partner >= from.count) {
            put(list, &open, *next, ease(between(amount, 0.42, 1)));
        } else {
            put(list, &open, between_pair(&from.items[next->partner], *next, ease(amount)), 1);
            put_leaving(list, &open, &from, next->partner + 1, amount);
        }
    }
    clip_to(list, &open, UNCLIPPED);
    free(from.items);
    free(to.items);
}
