#pragma once

#include "render/draw/image.h"
#include "sim/base/text.h"

/* Appends a JPEG file of the image's colours, without its transparency. */
void jpeg_of_image(const Image *image, Text *bytes);
