#include "render/draw/image.h"

#include <assert.h>

#include "render/draw/resampler.h"
#include "sim/base/macros.h"
#include "sim/base/memory.h"

static void destroy(void *object) {
    Image *image = object;
    shared_release(image->half);
    free((void *)image->pixels);
    free(image);
}

static Image *make(uint32_t *pixels, int width, int height, bool is_photo) {
    assert(width > 0 && height > 0);
    uint64_t hash = (uint64_t)width * 0x100000000 + (uint64_t)height;
    uint32_t common_bits = UINT32_MAX;
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) {
        hash = (hash ^ hash >> 29 ^ pixels[i]) * 0x9e3779b97f4a7c15;
        common_bits &= pixels[i];
    }
    Image *image = memory_new(1, sizeof *image);
    *image = (Image){.width = width,
                     .height = height,
                     .pixels = pixels,
                     .hash = hash,
                     .origin = hash,
                     .is_opaque = common_bits >> 24 == 255,
                     .is_photo = is_photo};
    shared_init(&image->shared, destroy);
    int columns = (width + 1) / 2, rows = (height + 1) / 2;
    if (width > 1 || height > 1)
        image->half = image_resampled(image, (Box){0, 0, columns, rows}, columns, rows);
    return image;
}

const Image *image_new(uint32_t *pixels, int width, int height, bool is_photo) {
    return make(pixels, width, height, is_photo);
}

const Image *image_resampled(const Image *image, Box box, int width, int height) {
    uint32_t *pixels = memory_new((size_t)width * (size_t)height, sizeof *pixels);
    Resampler *resampler = resampler_new(image, box, 0, width);
    for (int y = 0; y < height; y++)
        resampler_row(resampler, y, pixels + (ptrdiff_t)y * width);
    resampler_free(resampler);
    Image *copy = make(pixels, width, height, image->is_photo);
    copy->origin = image->origin;
    return copy;
}

Box image_fit(const Image *image, Box room) {
    double scale = MAX(0, MIN(room.width / image->width, room.height / image->height));
    return box_around(box_centre(room), scale * image->width, scale * image->height);
}

void image_row_rgb(const Image *image, int y, uint8_t *bytes) {
    const uint32_t *row = image->pixels + (ptrdiff_t)y * image->width;
    for (int x = 0; x < image->width; x++) {
        uint32_t pixel = pixel_straight(row[x]);
        for (int shift = 16; shift >= 0; shift -= 8)
            *bytes++ = (uint8_t)(pixel >> shift);
    }
}
