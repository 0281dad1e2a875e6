/* Four lanes of the compiler's own vectors, which become SSE2, NEON or plain arithmetic. */
#include "render/backends/raster/kernels.h"

#define LANES 4
#define KERNEL

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint16_t Halves __attribute__((vector_size(16)));

static inline Floats pick(Ints first, Floats a, Floats b) {
    return (Floats)((first & (Ints)a) | (~first & (Ints)b));
}

static inline Floats least(Floats a, Floats b) {
    return pick(a < b, a, b);
}

static inline Floats most(Floats a, Floats b) {
    return pick(a > b, a, b);
}

static inline Floats root(Floats a) {
    return (Floats){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

#include "render/backends/raster/kernel_body.h"

static void send_pixels(Canvas to, Canvas from) {
    for (int y = 0; y < from.height; y++)
        memcpy(canvas_row(to, y), canvas_row(from, y), (size_t)from.width * sizeof *from.pixels);
}

const Kernels portable_kernels = {fill, paint_sdf, paint_mask, paint_over, send_pixels};
