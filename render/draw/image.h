/* A photo or a logo as pixels. It never changes, so threads share it. */
#pragma once

#include <stdint.h>

#include "render/draw/geometry.h"
#include "sim/base/shared.h"

typedef struct Image Image;

struct Image {
    Shared shared;
    int width, height;
    /* Premultiplied 0xAARRGGBB, with no gap between rows. NULL in the web viewer, where the browser
     * has them. */
    const uint32_t *pixels;
    uint64_t hash;   /* of the size and the pixels */
    uint64_t origin; /* the hash of the image that it was resampled from, or its own */
    bool is_opaque;
    bool is_photo;     /* it came from a JPEG, so a document may hold it as one */
    const Image *half; /* the next mip level; NULL for a single pixel */
};

/* Takes over `pixels`, which came from memory_new. Both sides are at least 1. */
const Image *image_new(uint32_t *pixels, int width, int height, bool is_photo);
/* A new image of this size, on which `image` is stretched over `box`. */
const Image *image_resampled(const Image *image, Box box, int width, int height);
/* The largest box of the image's shape that fits in the middle of `room`. */
Box image_fit(const Image *image, Box room);
/* Three bytes a pixel, not premultiplied. */
void image_row_rgb(const Image *image, int y, uint8_t *bytes);

/* The same pixel with its colour no longer premultiplied. */
static inline uint32_t pixel_straight(uint32_t pixel) {
    uint32_t alpha = pixel >> 24, straight = alpha << 24;
    if (alpha == 255 || alpha == 0)
        return pixel;
    for (int shift = 0; shift < 24; shift += 8)
        straight |= ((pixel >> shift & 255) * 255 + alpha / 2) / alpha << shift;
    return straight;
}
