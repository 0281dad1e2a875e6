/* Paints images, keeping the latest ones as they were scaled. */
#pragma once

#include "render/backends/raster/shapes.h"

typedef struct ImageCache ImageCache;

ImageCache *image_cache_new(void);
void image_cache_free(ImageCache *cache);

void paint_image(ImageCache *cache, const RasterTarget *target, const Item *item);
