#include "render/backends/jpeg.h"

#include <stdio.h>

#include <jpeglib.h>

#include "sim/base/memory.h"

enum { QUALITY = 90 };

/* With a valid size and no file, nothing else can go wrong. */
static void fail(j_common_ptr jpeg) {
    (void)jpeg;
    memory_exhausted();
}

void jpeg_of_image(const Image *image, Text *bytes) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    errors.error_exit = fail;
    jpeg_create_compress(&jpeg);
    unsigned char *file = NULL;
    unsigned long length = 0;
    jpeg_mem_dest(&jpeg, &file, &length);
    jpeg.image_width = (JDIMENSION)image->width;
    jpeg.image_height = (JDIMENSION)image->height;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, QUALITY, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    JSAMPROW row = memory_new((size_t)image->width, 3);
    for (int y = 0; y < image->height; y++) {
        image_row_rgb(image, y, row);
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    text_append_bytes(bytes, (const char *)file, length);
    free(file);
    free(row);
}
