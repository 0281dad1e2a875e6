#include "render/draw/resampler.h"

#include <string.h>

#include "sim/base/macros.h"
#include "sim/base/memory.h"

/* A mip level is used only while it has this many pixels to each one made, which keeps it sharp. */
static const double LEAST_RATIO = 1.5;

enum { WHOLE_WEIGHT = 256, LANES = 4 };

/* Four pixels, each as two halves of two channels. */
typedef uint16_t Halves __attribute__((vector_size(LANES * sizeof(uint32_t))));

/* One direction: `size` source pixels are stretched over `length` from `start`. */
typedef struct {
    double start, length;
    int size;
    int taps; /* the source pixels that go into each one made */
} Stretch;

struct Resampler {
    const Image *source;
    Stretch across, down;
    int count;
    int *firsts;              /* for each column, its first tap */
    uint16_t *column_weights; /* across.taps for each column */
    uint16_t *row_weights;
    uint32_t *mixed; /* the source rows under one row, mixed into one */
};

static Stretch stretch_of(double start, double length, int size) {
    return (Stretch){start, length, size, (int)MIN(ceil(MAX(size / length, 1)) + 1, size)};
}

/* Fills in the weights of the pixel `at`, and returns its first tap. They add up to the share of
 * the pixel that the image covers. */
static int weigh(Stretch stretch, int at, uint16_t *weights) {
    double ratio = stretch.size / stretch.length;
    double near = CLAMP(at - stretch.start, 0, stretch.length);
    double far = CLAMP(at + 1 - stretch.start, 0, stretch.length);
    double width = MAX((far - near) * ratio, 1), from = ((near + far) * ratio - width) / 2;
    int first = (int)CLAMP(floor(from), 0, stretch.size - stretch.taps);
    int64_t given = 0;
    for (int i = 0; i < stretch.taps; i++) {
        double share = i + 1 < stretch.taps ? saturate((first + i + 1 - from) / width) : 1;
        int64_t total = llrint(share * (far - near) * WHOLE_WEIGHT);
        weights[i] = (uint16_t)(total - given);
        given = total;
    }
    return first;
}

Resampler *resampler_new(const Image *image, Box box, int left, int count) {
    while (image->half && image->half->width >= MIN(LEAST_RATIO * box.width, image->width) &&
           image->half->height >= MIN(LEAST_RATIO * box.height, image->height))
        image = image->half;
    Stretch across = stretch_of(box.x, box.width, image->width);
    Stretch down = stretch_of(box.y, box.height, image->height);
    Resampler *resampler = memory_new(1, sizeof *resampler);
    *resampler = (Resampler){
        .source = shared_hold(image),
        .across = across,
        .down = down,
        .count = count,
        .firsts = memory_new((size_t)count, sizeof(int)),
        .column_weights = memory_new((size_t)count * (size_t)across.taps, sizeof(uint16_t)),
        .row_weights = memory_new((size_t)down.taps, sizeof(uint16_t)),
        .mixed = memory_new((size_t)image->width, sizeof(uint32_t)),
    };
    for (int x = 0; x < count; x++)
        resampler->firsts[x] =
            weigh(across, left + x, resampler->column_weights + (ptrdiff_t)x * across.taps);
    return resampler;
}

void resampler_free(Resampler *resampler) {
    if (!resampler)
        return;
    shared_release(resampler->source);
    free(resampler->firsts);
    free(resampler->column_weights);
    free(resampler->row_weights);
    free(resampler->mixed);
    free(resampler);
}

/* The weighted sum of pixels that lie `step` apart, with all four channels in one multiplication.
 */
static inline uint32_t mix_one(const uint32_t *pixels, ptrdiff_t step, const uint16_t *weights,
                               int taps) {
    const uint64_t low_bytes = 0x00ff00ff00ff00ff;
    uint64_t sum = 0x0080008000800080;
    for (int i = 0; i < taps; i++) {
        uint64_t pixel = pixels[i * step];
        sum += ((pixel | pixel << 24) & low_bytes) * weights[i];
    }
    sum = sum >> 8 & low_bytes;
    return (uint32_t)(sum | sum >> 24);
}

/* The same for LANES neighbours. */
static inline void mix_lanes(const uint32_t *pixels, ptrdiff_t step, const uint16_t *weights,
                             int taps, uint32_t *mixed) {
    Halves even = (Halves){0} + 128, odd = even;
    for (int i = 0; i < taps; i++) {
        Halves some;
        memcpy(&some, pixels + i * step, sizeof some);
        even += (some & 255) * weights[i];
        odd += (some >> 8) * weights[i];
    }
    Halves sum = even >> 8 | (odd & 0xff00);
    memcpy(mixed, &sum, sizeof sum);
}

void resampler_row(Resampler *resampler, int y, uint32_t *pixels) {
    const int *firsts = resampler->firsts;
    int width = resampler->source->width, count = resampler->count;
    int rows = resampler->down.taps, columns = resampler->across.taps;
    uint16_t *weights = resampler->row_weights;
    uint32_t *mixed = resampler->mixed;
    const uint32_t *top =
        resampler->source->pixels + (ptrdiff_t)weigh(resampler->down, y, weights) * width;
    int at = firsts[0], end = firsts[count - 1] + columns;
    for (; at + LANES <= end; at += LANES)
        mix_lanes(top + at, width, weights, rows, mixed + at);
    for (; at < end; at++)
        mixed[at] = mix_one(top + at, width, weights, rows);
    weights = resampler->column_weights;
    for (int x = 0; x < count; x++, weights += columns)
        pixels[x] = mix_one(mixed + firsts[x], 1, weights, columns);
}
