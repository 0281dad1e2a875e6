#pragma once

#include "render/draw/image.h"
#include "sim/base/error.h"

/* Reads a PNG or a JPEG, whatever its extension, as sRGB. A photo is turned upright, and a large
 * image is reduced to 4,096 pixels a side or fewer. Returns NULL, or what the caller releases. */
const Image *image_read(const char *path, Error *error);
