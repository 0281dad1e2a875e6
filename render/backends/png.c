#include "render/backends/png.h"

#include <png.h>

#include "sim/base/memory.h"

/* A 4K picture is one band. */
enum { PIXELS_A_BAND = 9 << 20 };

typedef struct {
    png_structp png;
    png_infop info;
    bool with_alpha;
    uint8_t *row;
} PngWriter;

static void append(png_structp png, png_bytep bytes, size_t length) {
    text_append_bytes(png_get_io_ptr(png), (const char *)bytes, length);
}

/* libpng would print that it has no memory, before the program says so itself. */
static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void flush_nothing(png_structp png) {
    (void)png;
}

/* With a valid size and no file, nothing else can go wrong. */
static void fail(png_structp png, png_const_charp message) {
    (void)png, (void)message;
    memory_exhausted();
}

static PngWriter writer_begin(int width, int height, bool with_alpha, Text *bytes) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, fail, ignore_warning);
    PngWriter writer = {png, png_create_info_struct(png), with_alpha, memory_new((size_t)width, 4)};
    if (!writer.info)
        memory_exhausted();
    png_set_write_fn(png, bytes, append, flush_nothing);
    png_set_IHDR(png, writer.info, (uint32_t)width, (uint32_t)height, 8,
                 with_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_bKGD(png, writer.info, &(png_color_16){.red = 255, .green = 255, .blue = 255});
    png_write_info(png, writer.info);
    return writer;
}

/* A PNG's colours are not premultiplied. */
static void writer_add_row(const PngWriter *writer, const uint32_t *pixels, int width) {
    uint8_t *out = writer->row;
    for (int x = 0; x < width; x++) {
        uint32_t pixel = writer->with_alpha ? pixel_straight(pixels[x]) : pixels[x];
        for (int shift = 16; shift >= 0; shift -= 8)
            *out++ = (uint8_t)(pixel >> shift);
        if (writer->with_alpha)
            *out++ = (uint8_t)(pixel >> 24);
    }
    png_write_row(writer->png, writer->row);
}

static void writer_end(PngWriter *writer, bool is_whole) {
    if (is_whole)
        png_write_end(writer->png, writer->info);
    png_destroy_write_struct(&writer->png, &writer->info);
    free(writer->row);
}

void png_of_canvas(Canvas canvas, bool with_alpha, Text *bytes) {
    PngWriter writer = writer_begin(canvas.width, canvas.height, with_alpha, bytes);
    for (int y = 0; y < canvas.height; y++)
        writer_add_row(&writer, canvas_row(canvas, y), canvas.width);
    writer_end(&writer, true);
}

bool png_of_page(const Page *page, const Progress *progress, Text *bytes) {
    int width = (int)page->width, height = (int)page->height;
    int rows = MIN(PIXELS_A_BAND / width, height);
    Canvas band = {memory_new((size_t)width * (size_t)rows, sizeof(uint32_t)), width, height,
                   width};
    PngWriter writer = writer_begin(width, height, !page->background.alpha, bytes);
    Painter *painter = painter_new();
    bool going = true;
    for (int y = 0; y < height && going; y++) {
        if (y % rows == 0) {
            band.first_row = y;
            painter_repaint_part(painter, page->list, band, page->background,
                                 (Box){0, y, width, rows});
        }
        writer_add_row(&writer, canvas_row(band, y), width);
        going = progress_report(progress, "Making the picture", (double)y / height);
    }
    writer_end(&writer, going);
    painter_free(painter);
    free(band.pixels);
    return going;
}
