/* Images in the display list, and in each back end. */
#include "render/backends/damage.h"
#include "render/backends/dump.h"
#include "render/backends/painter.h"
#include "render/backends/pdf.h"
#include "render/backends/svg.h"
#include "render/backends/tikz.h"
#include "render/draw/outline.h"
#include "render/draw/transform.h"
#include "sim/base/memory.h"
#include "sim/base/random.h"
#include "tests/support/check.h"

enum { WIDTH = 123, HEIGHT = 97, PIXELS = WIDTH * HEIGHT };

static const Box WHOLE = {0, 0, WIDTH, HEIGHT};
static const Colour BLUE = COLOUR_HEX(0x0000ff);
static const uint32_t BLACK = 0xff000000, WHITE = 0xffffffff, RED = 0xffff0000;

typedef struct {
    uint32_t at[HEIGHT][WIDTH];
} Picture;

static Painter *painter;
static DrawList list;

static Canvas canvas_of(Picture *picture) {
    return (Canvas){picture->at[0], WIDTH, HEIGHT, WIDTH};
}

/* Paints the list on blue and empties it. */
static Picture painted(void) {
    Picture picture;
    painter_repaint(painter, &list, canvas_of(&picture), BLUE);
    draw_list_reset(&list);
    return picture;
}

static const Image *chequers(int width, int height, uint32_t first, uint32_t second) {
    uint32_t *pixels = memory_new((size_t)width * height, sizeof *pixels);
    for (int i = 0; i < width * height; i++)
        pixels[i] = (i % width + i / width) % 2 ? second : first;
    return image_new(pixels, width, height, false);
}

static const Image *noise(int width, int height, bool is_photo) {
    Random random = random_start(1, 0);
    uint32_t *pixels = memory_new((size_t)width * height, sizeof *pixels);
    for (int i = 0; i < width * height; i++)
        pixels[i] = BLACK | (uint32_t)random_below(&random, 1 << 24);
    return image_new(pixels, width, height, is_photo);
}

/* Leaves the list as the image's only holder. */
static void place(const Image *image, Box box) {
    draw_image(&list, image, box);
    shared_release(image);
}

TEST(at_its_own_size_an_image_is_copied) {
    const Image *image = noise(WIDTH, HEIGHT, false);
    draw_image(&list, image, WHOLE);
    Picture picture = painted();
    assert_memory_equal(picture.at, image->pixels, sizeof picture);
    shared_release(image);
}

TEST(fine_detail_shrinks_to_its_mean) {
    for (int side = 310; side < 3000; side = side * 3 / 2 + 1) {
        place(chequers(side, side, BLACK, WHITE), (Box){0, 0, 90, 90});
        Picture picture = painted();
        for (int i = 0; i < 90 * 90; i++)
            assert_between(picture.at[i / 90][i % 90] & 255, 124, 131);
    }
}

TEST(an_enlarged_image_is_smooth_with_sharp_edges) {
    place(chequers(2, 1, BLACK, RED), (Box){10, 10, 100, 50});
    Picture picture = painted();
    const uint32_t *row = picture.at[10];
    assert_true(row[9] == 0xff0000ff && row[10] == BLACK);
    assert_true(row[109] == RED && row[110] == 0xff0000ff);
    for (int x = 10; x < 109; x++)
        assert_between((row[x + 1] - row[x]) >> 16, 0, 7);
}

TEST(transparency_fades_edges_and_clips_all_show_what_is_beneath) {
    place(chequers(4, 4, 0x80800000, 0x80800000), (Box){0, 0, 10, 10});
    place(chequers(4, 4, RED, RED), (Box){20.5, 0, 10, 10});
    draw_clip(&list, (Box){40, 0, 5, 10});
    place(chequers(4, 4, RED, RED), (Box){40, 0, 10, 10});
    draw_unclip(&list);
    draw_fade_from(&list, 2, 0.5);
    Picture picture = painted();
    assert_int_equal(picture.at[5][5], 0xff80007f);
    assert_int_equal(picture.at[5][20], 0xff80007f);
    assert_int_equal(picture.at[5][44], 0xff80007f);
    assert_int_equal(picture.at[5][45], 0xff0000ff);
}

TEST(repainting_the_damage_gives_what_a_new_painter_paints) {
    const Image *images[] = {noise(300, 200, false), chequers(7, 5, 0x40102030, RED)};
    Random random = random_start(2, 0);
    Damage damage = {0};
    Picture kept, fresh;
    for (int i = 0; i < 200; i++) {
        draw_image(&list, images[i / 3 % 2], (Box){-3.3, 7.7, 90 + (i & 0xf0) / 7.0, 80.1});
        draw_image(&list, images[i % 2], (Box){(double)random_below(&random, 999) / 7, 9, 9, 30});
        draw_fade_from(&list, 1, 0.7);
        damage_find(&damage, &list, BLUE, WIDTH, HEIGHT);
        for (size_t part = 0; part < damage.count; part++)
            painter_repaint_part(painter, &list, canvas_of(&kept), BLUE, damage.parts[part]);
        Painter *portable = painter_new_portable();
        painter_repaint(portable, &list, canvas_of(&fresh), BLUE);
        painter_free(portable);
        assert_memory_equal(&kept, &fresh, sizeof kept);
        draw_list_reset(&list);
    }
    damage_clear(&damage);
    shared_release(images[0]);
    shared_release(images[1]);
}

TEST(absurd_boxes_are_harmless) {
    const double numbers[] = {NAN, INFINITY, -1e300, 1e-300, 1e-5, 0, 50, -1e13, 3e13};
    const size_t count = COUNT_OF(numbers);
    const Image *image = chequers(30, 20, RED, RED);
    for (size_t i = 0; i < count * count * count; i++) {
        double at = numbers[i % count];
        draw_image(&list, image,
                   (Box){at, at, numbers[i / count % count], numbers[i / count / count]});
    }
    DrawList tidy = {0};
    page_tidy(&(Page){&list, WIDTH, HEIGHT}, &tidy);
    assert_true(tidy.count > 0);
    for (size_t i = 0; i < tidy.count; i++)
        assert_true(box_encloses(box_inset(WHOLE, -WIDTH, -WIDTH), tidy.items[i].image.box));
    assert_int_equal(painted().at[90][120], RED);
    draw_list_clear(&tidy);
    shared_release(image);
}

TEST(a_copy_of_a_list_holds_and_moves_its_images) {
    place(chequers(2, 2, RED, RED), (Box){1, 2, 3, 4});
    DrawList copy = {0};
    draw_append(&copy, &list);
    draw_list_reset(&list);
    draw_transform_from(&copy, 0, 2, (Point){10, 20});
    assert_near(box_bottom(draw_bounds(&copy, WHOLE)), 32, 0);
    assert_int_equal(copy.items[0].image.source->shared.holders, 1);
    place(chequers(2, 2, RED, BLACK), (Box){12, 24, 6, 8});
    Text first = {0}, second = {0};
    dump_write(&copy, &first);
    dump_write(&list, &second);
    assert_contains(first.bytes, "image 12 24 size 6 8 pixels ");
    assert_string_not_equal(first.bytes, second.bytes);
    text_clear(&first);
    text_clear(&second);
    draw_list_clear(&copy);
    draw_list_reset(&list);
}

static size_t occurrences(const Text *text, const char *part) {
    size_t count = 0, length = strlen(part);
    for (size_t at = 0; at + length <= text->length; at++)
        count += memcmp(text->bytes + at, part, length) == 0;
    return count;
}

TEST(documents_hold_a_photo_as_jpeg_and_no_finer_than_print_needs) {
    place(noise(1000, 500, true), (Box){0, 0, 100, 50});
    place(chequers(4, 4, 0, RED), (Box){0, 50, 40, 40});
    DrawList tidy = {0};
    page_tidy(&(Page){&list, WIDTH, HEIGHT}, &tidy);
    assert_int_equal(tidy.items[0].image.source->width, 200);
    assert_ptr_equal(tidy.items[1].image.source, list.items[1].image.source);
    Page page = {&tidy, WIDTH, HEIGHT, BLUE, ""};
    Text text = {0};
    Pdf *pdf = pdf_new(&text);
    for (int i = 0; i < 3; i++)
        pdf_add_page(pdf, &page);
    assert_null(pdf_finish(pdf));
    assert_int_equal(occurrences(&text, "/DCTDecode"), 1);
    text_truncate(&text, 0);
    svg_write(&page, &text);
    assert_contains(text.bytes, "data:image/jpeg;base64,/9j/");
    assert_contains(text.bytes, "data:image/png;base64,iVBORw0KGgo");
    text_truncate(&text, 0);
    tikz_write(&page, true, &text);
    assert_int_equal(occurrences(&text, "/DCTDecode"), 1);
    assert_int_equal(occurrences(&text, "/SMask"), 1);
    assert_null(strchr(text.bytes, '#'));
    text_clear(&text);
    draw_list_clear(&tidy);
    draw_list_reset(&list);
}

TEST(tikz_stays_within_the_memory_of_tex) {
    place(noise(1500, 1500, false), (Box){0, 0, 1500, 1500});
    Text text = {0};
    tikz_write(&(Page){&list, 1500, 1500, BLUE, ""}, false, &text);
    assert_between(text.length, 100000, 620000);
    text_clear(&text);
    draw_list_reset(&list);
}

int main(void) {
    painter = painter_new();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_its_own_size_an_image_is_copied),
        cmocka_unit_test(fine_detail_shrinks_to_its_mean),
        cmocka_unit_test(an_enlarged_image_is_smooth_with_sharp_edges),
        cmocka_unit_test(transparency_fades_edges_and_clips_all_show_what_is_beneath),
        cmocka_unit_test(repainting_the_damage_gives_what_a_new_painter_paints),
        cmocka_unit_test(absurd_boxes_are_harmless),
        cmocka_unit_test(a_copy_of_a_list_holds_and_moves_its_images),
        cmocka_unit_test(documents_hold_a_photo_as_jpeg_and_no_finer_than_print_needs),
        cmocka_unit_test(tikz_stays_within_the_memory_of_tex),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    draw_list_clear(&list);
    painter_free(painter);
    return failures;
}
