#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

#include "app/io/media/decoders.h"
#include "sim/base/memory.h"

/* A progressive file is held whole until its last scan, and each scan passes over all of it. */
enum { MOST_WORKING_BYTES = 400 << 20, MOST_SCANS = 100 };

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    Error *error;
    JSAMPROW row;
    uint32_t *pixels;
    int width, height;
} JpegReader;

/* How the stored pixels are turned upright: mirrored first, and then transposed. */
typedef struct {
    bool mirror_x, mirror_y, transpose;
} ExifOrientation;

static void fail(j_common_ptr jpeg) {
    JpegReader *reader = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (jpeg->err->msg_code == JERR_NO_BACKING_STORE)
        error_set(reader->error, STATUS_PAST_LIMIT,
                  "a progressive JPEG of this size needs too much memory; save it smaller");
    else
        error_set(reader->error, STATUS_BAD_INPUT, "this JPEG is damaged or of a rare kind (%s)",
                  message);
    longjmp(reader->escape, 1);
}

/* Cameras write files with these slips, and no pixel is the worse for them. */
static void check_warning(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_NOT_SEQUENTIAL && code != JWRN_ADOBE_XFORM)
        fail(jpeg);
}

static void check_scans(j_common_ptr jpeg) {
    JpegReader *reader = jpeg->client_data;
    if (reader->jpeg.input_scan_number <= MOST_SCANS)
        return;
    error_set(reader->error, STATUS_PAST_LIMIT, "this JPEG has more than %d scans; save it again",
              MOST_SCANS);
    longjmp(reader->escape, 1);
}

/* EXIF data is a small TIFF file, whose first byte gives its byte order. Past its end is 0. */
static size_t tiff_number(const uint8_t *tiff, size_t length, size_t at, size_t bytes) {
    size_t number = 0;
    for (size_t i = 0; i < bytes && at < length && bytes <= length - at; i++)
        number = number << 8 | tiff[at + (tiff[0] == 'M' ? i : bytes - 1 - i)];
    return number;
}

static ExifOrientation orientation_of(jpeg_saved_marker_ptr marker) {
    enum { HEADER = 6, ENTRY = 12, ORIENTATION_TAG = 0x112 };
    static const ExifOrientation by_code[] = {
        [2] = {true, false, false}, [3] = {true, true, false}, [4] = {false, true, false},
        [5] = {false, false, true}, [6] = {false, true, true}, [7] = {true, true, true},
        [8] = {true, false, true},
    };
    while (marker && (marker->data_length < HEADER || memcmp(marker->data, "Exif\0", HEADER) != 0))
        marker = marker->next;
    if (!marker)
        return by_code[1];
    const uint8_t *tiff = marker->data + HEADER;
    size_t length = marker->data_length - HEADER, directory = tiff_number(tiff, length, 4, 4);
    for (size_t i = 0; i < tiff_number(tiff, length, directory, 2); i++) {
        size_t entry = directory + 2 + i * ENTRY, code = tiff_number(tiff, length, entry + 8, 2);
        if (tiff_number(tiff, length, entry, 2) == ORIENTATION_TAG && code < COUNT_OF(by_code))
            return by_code[code];
    }
    return by_code[1];
}

/* A CMYK file holds its inks inverted, so they multiply to give the light. */
static uint32_t pixel_of(const JSAMPLE *samples, bool is_cmyk) {
    uint32_t pixel = 255;
    for (int i = 0; i < 3; i++)
        pixel = pixel << 8 | (is_cmyk ? (samples[i] * samples[3] + 127U) / 255 : samples[i]);
    return pixel;
}

static void read_rows(JpegReader *reader, ExifOrientation turn) {
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    size_t columns = jpeg->output_width, rows = jpeg->output_height;
    size_t channels = (size_t)jpeg->output_components;
    reader->width = (int)(turn.transpose ? rows : columns);
    reader->height = (int)(turn.transpose ? columns : rows);
    reader->pixels = memory_new(columns * rows, sizeof *reader->pixels);
    reader->row = memory_new(columns, channels);
    for (size_t row = 0; row < rows; row++) {
        jpeg_read_scanlines(jpeg, &reader->row, 1);
        size_t y = turn.mirror_y ? rows - 1 - row : row;
        for (size_t column = 0; column < columns; column++) {
            size_t x = turn.mirror_x ? columns - 1 - column : column;
            reader->pixels[turn.transpose ? x * rows + y : y * columns + x] =
                pixel_of(reader->row + column * channels, channels == 4);
        }
    }
}

static bool read_pixels(JpegReader *reader, FILE *file) {
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    if (setjmp(reader->escape))
        return false;
    jpeg_create_decompress(jpeg);
    jpeg->mem->max_memory_to_use = MOST_WORKING_BYTES;
    jpeg->progress = &reader->progress;
    jpeg_stdio_src(jpeg, file);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    if (!image_check_size(jpeg->image_width, jpeg->image_height, reader->error))
        return false;
    jpeg->scale_denom = 8;
    jpeg->scale_num = MIN(8, 8 * LONGEST_KEPT_SIDE / MAX(jpeg->image_width, jpeg->image_height));
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_RGB;
    jpeg_start_decompress(jpeg);
    read_rows(reader, orientation_of(jpeg->marker_list));
    return true;
}

const Image *image_decode_jpeg(FILE *file, Error *error) {
    JpegReader reader = {.error = error, .progress.progress_monitor = check_scans};
    reader.jpeg.client_data = &reader;
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = fail;
    reader.errors.emit_message = check_warning;
    bool read = read_pixels(&reader, file);
    jpeg_destroy_decompress(&reader.jpeg);
    free(reader.row);
    if (read)
        return image_new(reader.pixels, reader.width, reader.height, true);
    free(reader.pixels);
    return NULL;
}
