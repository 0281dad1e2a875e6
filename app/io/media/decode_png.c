/* libpng's simplified interface wants room for the whole picture, which may be a gigabyte. So this
 * reads rows, and averages each square of pixels as they come. */
#include <assert.h>
#include <png.h>

#include "app/io/media/decoders.h"
#include "sim/base/memory.h"

typedef struct {
    png_structp png;
    png_infop info;
    Error *error;
    unsigned width, height;
    unsigned square, columns, rows; /* the side of a square, and how many there are */
    uint8_t *row;
    uint64_t *sums; /* for each square, its premultiplied channels in 16 bits each */
} PngReader;

static void fail(png_structp png, png_const_charp message) {
    PngReader *reader = png_get_error_ptr(png);
    error_set(reader->error, STATUS_BAD_INPUT, "this PNG is damaged (%s)",
              feof(png_get_io_ptr(png)) ? "it is cut short" : message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static uint64_t premultiplied(const uint8_t *rgba) {
    uint64_t alpha = rgba[3], channels = alpha;
    for (int i = 0; i < 3; i++)
        channels = channels << 16 | (rgba[i] * alpha + 127) / 255;
    return channels;
}

/* Reads the pixels of a lattice: all of them, or one pass of an interlaced file. */
static void read_pass(PngReader *reader, unsigned left, unsigned top, unsigned across,
                      unsigned down) {
    for (unsigned y = top; y < reader->height && left < reader->width; y += down) {
        png_read_row(reader->png, reader->row, NULL);
        uint64_t *sums = reader->sums + (size_t)(y / reader->square) * reader->columns;
        const uint8_t *rgba = reader->row;
        for (unsigned x = left; x < reader->width; x += across, rgba += 4)
            sums[x / reader->square] += premultiplied(rgba);
    }
}

static bool read_sums(PngReader *reader) {
    png_structp png = reader->png;
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Skips every chunk that the pixels do not need. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, reader->info);
    reader->width = png_get_image_width(png, reader->info);
    reader->height = png_get_image_height(png, reader->info);
    if (!image_check_size(reader->width, reader->height, reader->error))
        return false;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    png_read_update_info(png, reader->info);
    reader->square = (MAX(reader->width, reader->height) - 1) / LONGEST_KEPT_SIDE + 1;
    reader->columns = (reader->width - 1) / reader->square + 1;
    reader->rows = (reader->height - 1) / reader->square + 1;
    reader->row = memory_new(reader->width, 4);
    reader->sums = memory_new((size_t)reader->columns * reader->rows, sizeof *reader->sums);
    if (png_get_interlace_type(png, reader->info) == PNG_INTERLACE_NONE)
        read_pass(reader, 0, 0, 1, 1);
    else
        for (unsigned pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
            read_pass(reader, PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass),
                      PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass));
    return true;
}

static uint32_t *means_of(const PngReader *reader) {
    uint32_t *pixels = memory_new((size_t)reader->columns * reader->rows, sizeof *pixels);
    unsigned square = reader->square;
    for (unsigned y = 0, at = 0; y < reader->rows; y++) {
        for (unsigned x = 0; x < reader->columns; x++, at++) {
            unsigned count =
                MIN(square, reader->width - x * square) * MIN(square, reader->height - y * square);
            assert(count > 0);
            for (int shift = 48; shift >= 0; shift -= 16)
                pixels[at] =
                    pixels[at] << 8 | ((uint16_t)(reader->sums[at] >> shift) + count / 2) / count;
        }
    }
    return pixels;
}

const Image *image_decode_png(FILE *file, Error *error) {
    PngReader reader = {.error = error};
    reader.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, fail, ignore_warning);
    reader.info = png_create_info_struct(reader.png);
    if (!reader.info)
        memory_exhausted();
    png_init_io(reader.png, file);
    uint32_t *pixels = read_sums(&reader) ? means_of(&reader) : NULL;
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    free(reader.row);
    free(reader.sums);
    return pixels ? image_new(pixels, (int)reader.columns, (int)reader.rows, false) : NULL;
}
