/* Stretches an image over a box, a row of pixels at a time. Shrinking averages the area under each
 * pixel, enlarging is bilinear, and the box's edges are anti-aliased. A pixel does not depend on
 * which others are asked for. */
#pragma once

#include "render/draw/image.h"

typedef struct Resampler Resampler;

/* For `count` columns from `left` on. The box is finite and has an area. Holds the image. */
Resampler *resampler_new(const Image *image, Box box, int left, int count);
void resampler_free(Resampler *resampler);
void resampler_row(Resampler *resampler, int y, uint32_t *pixels);
