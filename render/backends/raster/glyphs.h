/* Glyphs as cached masks, placed to a quarter of a pixel so that moving text glides. */
#pragma once

#include "render/backends/raster/shapes.h"

/* Larger text is better filled as paths. */
enum { LARGEST_MASKED_TEXT = 400 };

typedef struct GlyphCache GlyphCache;

GlyphCache *glyph_cache_new(void);
void glyph_cache_free(GlyphCache *cache);

void paint_glyph(GlyphCache *cache, const RasterTarget *target, const Glyph *glyph, Point origin,
                 double size, Colour colour);
