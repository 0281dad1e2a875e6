/* What image_read is made of. An error is worded to follow "cannot read FILE: ". */
#pragma once

#include <stdio.h>

#include "render/draw/image.h"
#include "sim/base/error.h"

enum { LONGEST_IMAGE_SIDE = 16384, LONGEST_KEPT_SIDE = 4096 };

const Image *image_decode_png(FILE *file, Error *error);
const Image *image_decode_jpeg(FILE *file, Error *error);

static inline bool image_check_size(unsigned width, unsigned height, Error *error) {
    return MAX(width, height) <= LONGEST_IMAGE_SIDE ||
           error_set(error, STATUS_PAST_LIMIT,
                     "%ux%u is past the limit for an image, which is %d pixels a side", width,
                     height, LONGEST_IMAGE_SIDE);
}
