#pragma once

#include <stdint.h>

/* Premultiplied 0xAARRGGBB, borrowed. `stride` is in pixels. */
typedef struct {
    uint32_t *pixels;
    int width, height, stride;
} Canvas;
