/* The fast path: tiles, discs, lines and masks, painted without cairo. */
#pragma once

#include "render/backends/raster/kernels.h"

typedef struct {
    Canvas canvas;
    Area clip; /* within the canvas */
    const Kernels *kernels;
} RasterTarget;

/* The pixels of `within` whose centres lie in `box`. */
Area area_of(Box box, Area within);
Box area_box(Area area);

/* Paints items for as long as they are tiles, discs or lines, and returns how many that was. */
size_t paint_shapes(const RasterTarget *target, const Item *items, size_t most);
void paint_coverage(const RasterTarget *target, Mask mask, int x, int y, Colour colour);
