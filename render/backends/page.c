#include "render/backends/page.h"

#include <inttypes.h>
#include <string.h>

#include "render/draw/outline.h"
#include "sim/base/memory.h"
#include "sim/base/sort.h"
#include "sim/base/utf8.h"

enum { STEPS_A_SHAPE = 8 };

/* The most pixels of an image to one of the page: enough for print. */
static const double IMAGE_DENSITY = 2;

typedef struct {
    const DrawList *source;
    DrawList *tidy;
    DrawList outline;
    Box limit;
    double margin;
} Tidier;

static void keep_path(Tidier *tidier, const PathStep *steps, size_t count, Pen pen) {
    DrawList *tidy = tidier->tidy;
    if (box_encloses(tidier->limit, path_bounds(steps, count))) {
        for (size_t i = 0; i < count; i++)
            APPEND(tidy->steps, tidy->step_count, tidy->step_capacity) = steps[i];
    } else {
        path_within(tidy, steps, count, tidier->limit);
    }
    if (pen.width > 0)
        draw_stroke(tidy, (Pen){pen.colour, fmin(pen.width, tidier->margin),
                                pen.dash < 0.25 ? 0 : fmin(pen.dash, tidier->margin)});
    else
        draw_fill(tidy, pen.colour);
}

static void keep_as_path(Tidier *tidier, const Item *item) {
    DrawList *outline = &tidier->outline;
    draw_list_reset(outline);
    if (item->kind == ITEM_TEXT) {
        draw_text_outlines(outline, tidier->source, item);
    } else {
        path_tile(outline, item_tile(item));
        draw_fill(outline, item->colour);
    }
    for (const Item *fill = outline->items; fill < outline->items + outline->count; fill++)
        keep_path(tidier, outline->steps + fill->path.first, fill->path.count,
                  (Pen){.colour = fill->colour});
}

/* How many pixels to keep for `shown` of a side that has `size` over `length`. */
static int pixels_for(double shown, double length, int size) {
    return (int)fmax(1, round(shown * fmin(IMAGE_DENSITY, size / length)));
}

/* A logo or a photo comes again on page after page. The cache is that of the list's fonts. */
static const Image *resampled_once(const Tidier *tidier, const Image *source, Box placed, int width,
                                   int height) {
    if (!tidier->source->fonts)
        return image_resampled(source, placed, width, height);
    LayoutCache *cache = fonts_layouts(tidier->source->fonts);
    Phrase name = phrase("%" PRIx64 " %d", source->hash, source->is_photo);
    LayoutKey key = {"resampled image",
                     name.text,
                     {placed.x, placed.y, placed.width, placed.height, width, height}};
    const Image *image = layout_cache_find(cache, key);
    if (!image) {
        image = image_resampled(source, placed, width, height);
        layout_cache_add(cache, key, image, sizeof(uint32_t) * width * height * 4 / 3);
    }
    return image;
}

static void keep_image(Tidier *tidier, Item item) {
    const Image *source = item.image.source;
    Box box = item.image.box;
    bool is_whole = box_encloses(tidier->limit, box);
    Box part = is_whole ? box : box_intersection(box, tidier->limit);
    if (!(part.width > 0.01 && part.height > 0.01))
        return;
    int width = pixels_for(part.width, box.width, source->width);
    int height = pixels_for(part.height, box.height, source->height);
    if (!source->pixels || (is_whole && width == source->width && height == source->height)) {
        draw_held_item(tidier->tidy, item);
        return;
    }
    double across = width / part.width, down = height / part.height;
    Box placed = {(box.x - part.x) * across, (box.y - part.y) * down, box.width * across,
                  box.height * down};
    item.image.source = resampled_once(tidier, source, placed, width, height);
    item.image.box = part;
    draw_held_item(tidier->tidy, item);
    shared_release(item.image.source);
}

static void keep_visible(Tidier *tidier, Item item, Box bounds) {
    const DrawList *source = tidier->source;
    if (item.kind == ITEM_FILL || item.kind == ITEM_STROKE) {
        keep_path(tidier, source->steps + item.path.first, item.path.count,
                  (Pen){item.colour, item.path.width, item.path.dash});
    } else if (item.kind == ITEM_IMAGE) {
        keep_image(tidier, item);
    } else if (!box_encloses(tidier->limit, bounds)) {
        keep_as_path(tidier, &item);
    } else if (item.kind == ITEM_TEXT && !item.text.formula) {
        const char *text = draw_item_text(source, &item);
        item.text.offset = tidier->tidy->strings.length;
        text_append_bytes(&tidier->tidy->strings, text, strlen(text) + 1);
        draw_held_item(tidier->tidy, item);
    } else {
        draw_held_item(tidier->tidy, item);
    }
}

void page_tidy(const Page *page, DrawList *tidy) {
    const DrawList *list = page->list;
    Box paper = {0, 0, page->width, page->height};
    double margin = fmax(page->width, page->height) / 2;
    Tidier tidier = {list, tidy, .limit = box_inset(paper, -margin, -margin), .margin = margin};
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        if (item->kind == ITEM_CLIP) {
            bool shows = box_overlaps(item->clip, paper);
            draw_clip(tidy, shows ? box_intersection(item->clip, paper) : (Box){0});
        } else if (item->kind == ITEM_UNCLIP) {
            draw_unclip(tidy);
        } else if (item->colour.alpha && item->kind != ITEM_MASK) {
            Box bounds = item_bounds(list, item);
            Box clip = tidy->clip_depth ? tidy->clips[tidy->clip_depth - 1] : paper;
            if (bounds.width + bounds.height < 1e15 && box_overlaps(bounds, clip))
                keep_visible(&tidier, *item, bounds);
        }
    }
    while (tidy->clip_depth)
        draw_unclip(tidy);
    draw_list_clear(&tidier.outline);
}

static size_t weight_of(const Item *item) {
    bool path = item->kind == ITEM_FILL || item->kind == ITEM_STROKE;
    return 1 + (path ? item->path.count / STEPS_A_SHAPE : 0);
}

size_t page_weight(const DrawList *list) {
    size_t weight = 0;
    for (size_t i = 0; i < list->count; i++)
        weight += weight_of(&list->items[i]);
    return weight;
}

typedef struct {
    double ink;
    size_t index;
} Candidate;

static int faintest_first(const void *first, const void *second) {
    const Candidate *a = first, *b = second;
    if (a->ink != b->ink)
        return a->ink < b->ink ? -1 : 1;
    /* Ties are broken by a hash, so shapes are dropped evenly; list order would leave a hole. */
    return a->index * 0x9e3779b97f4a7c15 < b->index * 0x9e3779b97f4a7c15 ? -1 : 1;
}

static double ink_of(const DrawList *list, const Item *item) {
    if (item->kind == ITEM_FILL || item->kind == ITEM_STROKE) {
        Box box = item_bounds(list, item);
        return item->colour.alpha * box.width * box.height / (double)weight_of(item);
    }
    Tile tile = item_tile(item);
    return item->colour.alpha * tile.width * tile.height;
}

void page_thin(DrawList *list, size_t most) {
    Candidate *candidates = memory_new(list->count, sizeof *candidates);
    bool *dropped = memory_new(list->count, sizeof *dropped);
    size_t count = 0, kept = 0, weight = page_weight(list);
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].kind <= ITEM_STROKE)
            candidates[count++] = (Candidate){ink_of(list, &list->items[i]), i};
    sort_stably(candidates, count, sizeof *candidates, faintest_first);
    for (size_t i = 0; i < count && weight > most; i++) {
        dropped[candidates[i].index] = true;
        weight -= weight_of(&list->items[candidates[i].index]);
    }
    for (size_t i = 0; i < list->count; i++)
        if (!dropped[i])
            list->items[kept++] = list->items[i];
    list->count = kept;
    free(candidates);
    free(dropped);
}

uint32_t page_character(const char **cursor) {
    uint32_t character = utf8_next(cursor);
    if (character && utf8_is_control(character))
        return ' ';
    bool reserved = (character & 0xfffe) == 0xfffe || (character >= 0xfdd0 && character <= 0xfdef);
    return reserved ? UTF8_REPLACEMENT : character;
}

/* Two decimals, and up to four for a number as small as a scale or an opacity. */
static void print_number(Text *text, double number) {
    int decimals = fabs(number) < 2 ? 4 : 2;
    int64_t unit = decimals == 4 ? 10000 : 100, scaled = llrint(fabs(number) * (double)unit);
    int64_t fraction = scaled % unit;
    text_printf(text, "%s%" PRId64, number < 0 && scaled ? "-" : "", scaled / unit);
    for (; fraction && fraction % 10 == 0; decimals--)
        fraction /= 10;
    if (fraction)
        text_printf(text, ".%0*" PRId64, decimals, fraction);
}

void page_print(Text *text, const char *format, ...) {
    va_list numbers;
    va_start(numbers, format);
    for (const char *mark; (mark = strchr(format, '#')); format = mark + 1) {
        text_append_bytes(text, format, (size_t)(mark - format));
        print_number(text, va_arg(numbers, double));
    }
    text_append(text, format);
    va_end(numbers);
}
