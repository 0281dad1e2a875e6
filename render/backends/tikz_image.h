/* Images in TikZ. The file stands alone, so it holds each one as a PDF object, in hexadecimal. */
#pragma once

#include "render/draw/image.h"
#include "sim/base/text.h"

/* To go once in a tikzpicture, before any image. */
extern const char TIKZ_IMAGE_DEFINITIONS[];

/* Appends what a node needs to show the image at this size, in big points. The image is made
 * coarser if TeX's memory could not hold it. An engine other than pdfTeX and LuaTeX shows a grey
 * box. */
void tikz_image_write(const Image *image, double width, double height, Text *text);
