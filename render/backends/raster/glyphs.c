#include "render/backends/raster/glyphs.h"

#include <string.h>

#include "render/draw/typeface.h"
#include FT_OUTLINE_H

#include "sim/base/memory.h"

enum {
    PLACES_A_PIXEL = 4,
    SIZES_A_PIXEL = 16,
    SLOTS = 1 << 14,
    MOST_BYTES = 8 << 20,
    ROW_MULTIPLE = 8, /* the kernels are fastest on whole vectors */
};

typedef struct {
    uint64_t typeface;
    uint32_t glyph;
    uint16_t size; /* zero in an empty slot */
    uint8_t across, down;
} GlyphKey;

typedef struct {
    GlyphKey key;
    uint8_t *coverage;
    int left, top, width, height;
} CachedGlyph;

/* Open addressing. When it is half full, or holds too many bytes, it starts again. */
struct GlyphCache {
    CachedGlyph slots[SLOTS];
    size_t count, bytes;
};

GlyphCache *glyph_cache_new(void) {
    return memory_new(1, sizeof(GlyphCache));
}

static void empty(GlyphCache *cache) {
    for (size_t i = 0; i < SLOTS; i++)
        free(cache->slots[i].coverage);
    memset(cache, 0, sizeof *cache);
}

void glyph_cache_free(GlyphCache *cache) {
    empty(cache);
    free(cache);
}

/* FreeType's coordinates are 64ths of a pixel, with y up. */
static CachedGlyph cached_glyph(const Typeface *typeface, GlyphKey key) {
    CachedGlyph cached = {.key = key};
    FT_Outline *outline = typeface_outline(typeface, key.glyph);
    if (!outline)
        return cached;
    FT_Fixed scale =
        (FT_Fixed)llrint(65536.0 * 64 * key.size / SIZES_A_PIXEL / typeface->units_per_em);
    FT_Outline_Transform(outline, &(FT_Matrix){.xx = scale, .yy = scale});
    FT_Outline_Translate(outline, key.across * 64 / PLACES_A_PIXEL,
                         -key.down * 64 / PLACES_A_PIXEL);
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    int bottom = (int)floor((double)box.yMin / 64);
    cached.left = (int)floor((double)box.xMin / 64);
    cached.top = -(int)ceil((double)box.yMax / 64);
    cached.height = -cached.top - bottom;
    cached.width = ROW_MULTIPLE * (int)ceil(((double)box.xMax / 64 - cached.left) / ROW_MULTIPLE);
    cached.coverage = memory_new((size_t)cached.width, (size_t)cached.height);
    FT_Outline_Translate(outline, -64 * (FT_Pos)cached.left, -64 * (FT_Pos)bottom);
    FT_Bitmap bitmap = {.rows = (unsigned)cached.height,
                        .width = (unsigned)cached.width,
                        .pitch = cached.width,
                        .buffer = cached.coverage,
                        .num_grays = 256,
                        .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Get_Bitmap(typeface->outlines->glyph->library, outline, &bitmap);
    return cached;
}

static const CachedGlyph *find(GlyphCache *cache, const Typeface *typeface, GlyphKey key) {
    if (cache->count > SLOTS / 2 || cache->bytes > MOST_BYTES)
        empty(cache);
    uint64_t mixed = key.typeface ^ ((uint64_t)key.glyph << 24 | (uint64_t)key.size << 8 |
                                     (uint64_t)key.across << 4 | key.down);
    for (size_t at = mixed * 0x9e3779b97f4a7c15 >> 40;; at++) {
        CachedGlyph *cached = &cache->slots[at % SLOTS];
        if (!cached->key.size) {
            *cached = cached_glyph(typeface, key);
            cache->count++;
            cache->bytes += (size_t)cached->width * (size_t)cached->height;
        }
        if (!memcmp(&cached->key, &key, sizeof key))
            return cached;
    }
}

void paint_glyph(GlyphCache *cache, const RasterTarget *target, const Glyph *glyph, Point origin,
                 double size, Colour colour) {
    double across = rint(origin.x * PLACES_A_PIXEL), down = rint(origin.y * PLACES_A_PIXEL);
    int x = (int)floor(across / PLACES_A_PIXEL), y = (int)floor(down / PLACES_A_PIXEL);
    GlyphKey key = {glyph->typeface->identity, glyph->index, (uint16_t)ceil(size * SIZES_A_PIXEL),
                    (uint8_t)(across - x * PLACES_A_PIXEL), (uint8_t)(down - y * PLACES_A_PIXEL)};
    const CachedGlyph *cached = find(cache, glyph->typeface, key);
    Mask mask = {cached->coverage, cached->width, cached->height, cached->width};
    paint_coverage(target, mask, x + cached->left, y + cached->top, colour);
}
