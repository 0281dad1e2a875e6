/* The painter's inner loops. One source, kernel_body.h, is compiled for any processor and again
 * for AVX2; both give the same pixels. */
#pragma once

#include "render/backends/raster/canvas.h"
#include "render/draw/list.h"

/* Whole pixels; `right` and `bottom` are just outside. */
typedef struct {
    int left, top, right, bottom;
} Area;

/* A tile made ready for the kernel, which works in single precision. */
typedef struct {
    Point centre;
    float cosine, sine;
    float half_width, half_height, radius;
    float strength;  /* opacity, 0..256 */
    uint32_t colour; /* opaque */
} SdfShape;

typedef struct {
    void (*fill)(uint32_t *pixels, size_t count, uint32_t value);
    /* Paints the rows of `area`. Columns up to `limit` may be rewritten with what they held. */
    void (*sdf)(Canvas canvas, Area area, int limit, const SdfShape *sdf);
    /* Paints `area` through the coverage whose first byte lies on its top left pixel. */
    void (*mask)(Canvas canvas, Area area, const uint8_t *coverage, int stride, Colour colour);
    /* Paints premultiplied pixels over others. */
    void (*over)(uint32_t *pixels, const uint32_t *source, int count, uint8_t opacity);
    /* Copies a canvas to one of its size, which this core will not read soon. */
    void (*send)(Canvas to, Canvas from);
} Kernels;

extern const Kernels portable_kernels;
/* NULL where the processor lacks AVX2. */
const Kernels *avx2_kernels(void);

static inline uint32_t opaque_pixel(Colour colour) {
    return 0xff000000 | (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
}
