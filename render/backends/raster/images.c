#include "render/backends/raster/images.h"

#include <string.h>

#include "render/draw/resampler.h"
#include "sim/base/memory.h"

/* Room for an image that fills a 4K frame, and a few more. */
enum { MOST_ENTRIES = 16, MOST_PIXELS = 10 << 20 };

/* An image as it lies on the canvas. A row is made when it is first painted. */
typedef struct {
    uint64_t hash;
    Box box;
    Area area;
    uint32_t *pixels;
    bool *is_made; /* for each row */
} ScaledImage;

struct ImageCache {
    ScaledImage entries[MOST_ENTRIES]; /* the most recently used first */
    size_t count, pixels;
};

static size_t pixels_in(Area area) {
    return (size_t)(area.right - area.left) * (size_t)(area.bottom - area.top);
}

static void drop_oldest(ImageCache *cache) {
    ScaledImage *oldest = &cache->entries[--cache->count];
    cache->pixels -= pixels_in(oldest->area);
    free(oldest->pixels);
    free(oldest->is_made);
}

ImageCache *image_cache_new(void) {
    return memory_new(1, sizeof(ImageCache));
}

void image_cache_free(ImageCache *cache) {
    while (cache->count)
        drop_oldest(cache);
    free(cache);
}

static bool is_scaling_of(const ScaledImage *scaled, const Item *item, Area area) {
    Box box = item->image.box;
    return scaled->hash == item->image.source->hash && scaled->box.x == box.x &&
           scaled->box.y == box.y && scaled->box.width == box.width &&
           scaled->box.height == box.height && memcmp(&scaled->area, &area, sizeof area) == 0;
}

static ScaledImage *find_or_add(ImageCache *cache, const Item *item, Area area) {
    size_t at = 0;
    while (at < cache->count && !is_scaling_of(&cache->entries[at], item, area))
        at++;
    if (at == cache->count) {
        while (cache->count == MOST_ENTRIES ||
               (cache->count && cache->pixels + pixels_in(area) > MOST_PIXELS))
            drop_oldest(cache);
        at = cache->count++;
        cache->pixels += pixels_in(area);
        cache->entries[at] =
            (ScaledImage){item->image.source->hash, item->image.box, area,
                          memory_resize(NULL, pixels_in(area), sizeof(uint32_t)),
                          memory_new((size_t)(area.bottom - area.top), sizeof(bool))};
    }
    ScaledImage found = cache->entries[at];
    memmove(cache->entries + 1, cache->entries, at * sizeof found);
    cache->entries[0] = found;
    return cache->entries;
}

void paint_image(ImageCache *cache, const RasterTarget *target, const Item *item) {
    Box box = item->image.box;
    if (!item->colour.alpha || !(box.width > 1e-6 && box.height > 1e-6) ||
        !(box.width + box.height + fabs(box.x) + fabs(box.y) < 1e15))
        return;
    Box touched = box_inset(box, -0.5, -0.5);
    Area wanted = area_of(touched, target->clip);
    if (!pixels_in(wanted))
        return;
    Area kept = area_of(touched, (Area){0, 0, target->canvas.width, target->canvas.height});
    if (pixels_in(kept) > MOST_PIXELS)
        kept = wanted;
    ScaledImage *scaled = find_or_add(cache, item, kept);
    Resampler *resampler = NULL;
    int width = kept.right - kept.left;
    for (int y = wanted.top; y < wanted.bottom; y++) {
        uint32_t *row = scaled->pixels + (ptrdiff_t)(y - kept.top) * width;
        if (!scaled->is_made[y - kept.top]) {
            if (!resampler)
                resampler = resampler_new(item->image.source, box, kept.left, width);
            resampler_row(resampler, y, row);
            scaled->is_made[y - kept.top] = true;
        }
        target->kernels->over(canvas_row(target->canvas, y) + wanted.left,
                              row + (wanted.left - kept.left), wanted.right - wanted.left,
                              item->colour.alpha);
    }
    resampler_free(resampler);
}
