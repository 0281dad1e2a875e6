/* The files that a scene may name, and reading images from them. */
#include <png.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "app/io/media/image_file.h"
#include "app/io/media/resolve.h"
#include "render/backends/jpeg.h"
#include "render/backends/png.h"
#include "sim/base/memory.h"
#include "sim/base/random.h"
#include "tests/support/app_scratch.h"
#include "tests/support/check.h"

static const uint32_t CORNERS[] = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff};

/* Wine can make no links. tests/windows/paths.c has the names that Windows must refuse. */
#ifndef _WIN32
TEST(only_ordinary_files_within_the_folder_may_be_named) {
    require(make_empty_folder("talk") && make_empty_folder("talk/art") &&
            make_empty_folder("talk2"));
    write_file("talk/art/a.png", "");
    write_file("talk2/b.png", "");
    require(!symlink("art/a.png", "talk/in") && !symlink("../talk2/b.png", "talk/out") &&
            !symlink("../talk2", "talk/away") && !symlink("talk", "alias") &&
            !symlink("loop", "talk/loop") && !mkfifo("talk/pipe", 0600));
    Text path = {0}, absolute = {0};
    Error error;
    const char *const good[] = {"art/a.png", "./art//../art/a.png", "in"};
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_true(media_resolve("alias/", good[i], &path, &error));
        assert_contains(path.bytes, "/talk/art/a.png");
    }
    assert_true(media_resolve("", "talk/in", &absolute, &error));
    const char *const bad[][2] = {
        {absolute.bytes, "absolute"},
        {"../talk2/b.png", "leads out"},
        {"art/../../no", "leads out"},
        {"out", "link out"},
        {"away/b.png", "link out"},
        {"pipe", "not an ordinary file"},
        {"art", "is a folder"},
        {"", "is a folder"},
        {"b.png", "there is no"},
        {"art\\b.png", "write / after"},
        {"b.png # logo", "a comment needs"},
        {"loop", "links"},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(media_resolve("talk", bad[i][0], &path, &error));
        assert_contains(error.message, bad[i][1]);
        assert_int_equal(path.length, 0);
    }
    text_clear(&path);
    text_clear(&absolute);
}
#endif

/* A colour in each quarter. */
static Text quartered_file(int width, int height, bool as_jpeg) {
    uint32_t *pixels = memory_new((size_t)width * height, sizeof *pixels);
    for (int i = 0; i < width * height; i++)
        pixels[i] = CORNERS[(i % width >= width / 2) + 2 * (i / width >= height / 2)];
    const Image *image = image_new(pixels, width, height, as_jpeg);
    Text file = {0};
    if (as_jpeg)
        jpeg_of_image(image, &file);
    else
        png_of_canvas((Canvas){pixels, width, height, width}, false, &file);
    shared_release(image);
    return file;
}

static const Image *read_back(const Text *file, Error *error) {
    FILE *stream = fopen("image.dat", "wb");
    require(stream);
    fwrite(text_string(file), 1, file->length, stream);
    fclose(stream);
    return image_read("image.dat", error);
}

/* `order` gives the index in CORNERS of each corner, in reading order. Clears the file. */
static void assert_reads_as(Text file, int width, int height, const char *order) {
    const Image *image = read_back(&file, &(Error){0});
    require(image && image->width == width && image->height == height);
    for (int i = 0; i < 4; i++) {
        uint32_t pixel = image->pixels[i / 2 * (height - 1) * width + i % 2 * (width - 1)];
        assert_int_equal(pixel & 0xe0e0e0e0, CORNERS[order[i] - '0'] & 0xe0e0e0e0);
    }
    shared_release(image);
    text_clear(&file);
}

static void assert_refused(Text file, const char *part) {
    Error error;
    assert_null(read_back(&file, &error));
    assert_contains(error.message, part);
    text_clear(&file);
}

TEST(a_photo_is_turned_upright) {
    static const char *const orders[] = {"0123", "0123", "1032", "3210", "2301",
                                         "0213", "2031", "3120", "1302", "0123"};
    char big[] = "\xff\xe1\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0";
    char little[] = "\xff\xe1\0\42Exif\0\0II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0?\0\0\0\0\0\0";
    for (size_t i = 0; i < 2 * COUNT_OF(orders); i++) {
        size_t code = i / 2;
        big[29] = little[28] = (char)code;
        Text file = quartered_file(64, 32, true);
        text_splice(&file, 2, 2, i % 2 ? big : little, sizeof big);
        bool on_its_side = code >= 5 && code <= 8;
        assert_reads_as(file, on_its_side ? 32 : 64, on_its_side ? 64 : 32, orders[code]);
    }
}

TEST(a_large_image_is_reduced_and_a_larger_one_refused) {
    for (int as_jpeg = 0; as_jpeg < 2; as_jpeg++) {
        assert_reads_as(quartered_file(16384, 64, as_jpeg), 4096, 16, "0123");
        assert_refused(quartered_file(2, 16385, as_jpeg), "2x16385 is past the limit");
    }
    assert_reads_as(quartered_file(5, 4097, false), 3, 2049, "0123");
}

TEST(the_size_is_refused_from_the_header) {
    enum { HEADER = 12, WIDTH = 16, CHECKSUM = 29 };
    Text file = quartered_file(2, 2, false);
    png_bytep bytes = (png_bytep)file.bytes;
    png_save_uint_32(bytes + WIDTH, 2000000000);
    png_save_uint_32(bytes + CHECKSUM, (png_uint_32)crc32(0, bytes + HEADER, CHECKSUM - HEADER));
    assert_refused(file, "2000000000x2 is past the limit");
}

/* Grey and alpha in 16 bits each: white, with an alpha that tells the pixels apart. */
static void write_interlaced(const char *path, unsigned width, unsigned height) {
    FILE *file = fopen(path, "wb");
    require(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, width, height, 16, PNG_COLOR_TYPE_GA, PNG_INTERLACE_ADAM7, 0, 0);
    png_write_info(png, info);
    uint8_t *row = memory_new(width, 4);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--) {
        for (unsigned y = 0; y < height; y++) {
            for (unsigned i = 0; i < 4 * width; i++)
                row[i] = (uint8_t)(i % 4 < 2 ? 255 : y * width + i / 4);
            png_write_row(png, row);
        }
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    free(row);
    fclose(file);
}

TEST(an_interlaced_transparent_png_is_read_exactly) {
    for (unsigned width = 1; width < 12; width++) {
        unsigned height = 12 - width;
        write_interlaced("interlaced.jpg", width, height);
        const Image *image = image_read("interlaced.jpg", &(Error){0});
        require(image && !image->is_opaque && !image->is_photo);
        for (unsigned i = 0; i < width * height; i++)
            assert_int_equal(image->pixels[i], i * 0x01010101);
        shared_release(image);
    }
}

TEST(other_kinds_of_file_get_advice) {
    const char *const cases[][2] = {
        {"%PDF-1.5", "pdftocairo"},
        {"GIF89a", "one frame"},
        {"<?xml?>\n<svg>", "rsvg-convert"},
        {"words", "neither a PNG nor a JPEG"},
        {"", "it is empty"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text file = {0};
        text_append(&file, cases[i][0]);
        assert_refused(file, cases[i][1]);
    }
}

TEST(damaged_files_give_errors_and_print_nothing) {
    int kept = dup(STDERR_FILENO);
    FILE *printed = tmpfile();
    require(kept >= 0 && printed);
    Random random = random_start(1, 0);
    for (int i = 0; i < 600; i++) {
        Text file = quartered_file(40, 30, i % 2);
        for (int changes = 0; changes < 1 + i % 3; changes++)
            file.bytes[random_below(&random, file.length)] = (char)random_below(&random, 256);
        Error error = {0};
        dup2(fileno(printed), STDERR_FILENO);
        const Image *image = read_back(&file, &error);
        dup2(kept, STDERR_FILENO);
        assert_true(image || error.status != STATUS_OK);
        shared_release(image);
        text_clear(&file);
    }
    assert_int_equal(lseek(fileno(printed), 0, SEEK_END), 0);
    fclose(printed);
    close(kept);
    for (int as_jpeg = 0; as_jpeg < 2; as_jpeg++) {
        Text file = quartered_file(400, 300, as_jpeg);
        text_truncate(&file, file.length * 3 / 4);
        assert_refused(file, "damaged");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
#ifndef _WIN32
        cmocka_unit_test(only_ordinary_files_within_the_folder_may_be_named),
#endif
        cmocka_unit_test(a_photo_is_turned_upright),
        cmocka_unit_test(a_large_image_is_reduced_and_a_larger_one_refused),
        cmocka_unit_test(the_size_is_refused_from_the_header),
        cmocka_unit_test(an_interlaced_transparent_png_is_read_exactly),
        cmocka_unit_test(other_kinds_of_file_get_advice),
        cmocka_unit_test(damaged_files_give_errors_and_print_nothing),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
