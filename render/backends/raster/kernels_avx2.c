#include "render/backends/raster/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

#define LANES 8
#define KERNEL __attribute__((target("avx2")))

typedef float Floats __attribute__((vector_size(32)));
typedef int32_t Ints __attribute__((vector_size(32)));
typedef uint32_t Pixels __attribute__((vector_size(32)));
typedef uint16_t Halves __attribute__((vector_size(32)));

#define least _mm256_min_ps
#define most _mm256_max_ps
#define root _mm256_sqrt_ps

#include "render/backends/raster/kernel_body.h"

/* A streaming store does not first read the memory that it replaces. */
KERNEL static void send_pixels(Canvas to, Canvas from) {
    for (int y = 0; y < from.height; y++) {
        uint32_t *target = canvas_row(to, y);
        const uint32_t *source = canvas_row(from, y);
        int x = 0;
        for (; x < from.width && (uintptr_t)(target + x) % sizeof(__m256i) != 0; x++)
            target[x] = source[x];
        for (; x + LANES <= from.width; x += LANES)
            _mm256_stream_si256((void *)(target + x),
                                _mm256_loadu_si256((const void *)(source + x)));
        for (; x < from.width; x++)
            target[x] = source[x];
    }
    _mm_sfence();
}

const Kernels *avx2_kernels(void) {
    static const Kernels kernels = {fill, paint_sdf, paint_mask, paint_over, send_pixels};
    return __builtin_cpu_supports("avx2") ? &kernels : NULL;
}

#else

const Kernels *avx2_kernels(void) {
    return NULL;
}

#endif
