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

const Kernels *avx2_kernels(void) {
    static const Kernels kernels = {fill, paint_sdf, paint_mask, paint_over};
    return __builtin_cpu_supports("avx2") ? &kernels : NULL;
}

#else

const Kernels *avx2_kernels(void) {
    return NULL;
}

#endif
