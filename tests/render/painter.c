#include "render/backends/painter.h"

#include "render/backends/compositor.h"
#include "sim/base/random.h"
#include "tests/support/cairo_alone.h"
#include "tests/support/check.h"

enum { WIDTH = 123, HEIGHT = 97, PIXELS = WIDTH * HEIGHT };

static const Colour WHITE = COLOUR_HEX(0xffffff), AMBER = COLOUR_HEX(0xffb454);

typedef struct {
    uint32_t pixels[PIXELS];
} Picture;

static Fonts *fonts;
static Painter *painter;
static DrawList list;

static Canvas canvas_of(Picture *picture) {
    return (Canvas){picture->pixels, WIDTH, HEIGHT, WIDTH};
}

static Picture painted_by(Painter *by) {
    Picture picture = {0};
    painter_paint(by, &list, canvas_of(&picture));
    return picture;
}

/* Paints the list on a clear canvas and empties it. */
static Picture painted(void) {
    Picture picture = painted_by(painter);
    draw_list_reset(&list);
    return picture;
}

static double ink(Picture picture) {
    double sum = 0;
    for (int i = 0; i < PIXELS; i++)
        sum += (picture.pixels[i] >> 24) / 255.0;
    return sum;
}

static int worst_difference(Picture a, Picture b) {
    int worst = 0;
    for (int i = 0; i < PIXELS; i++)
        for (int shift = 0; shift < 32; shift += 8)
            worst = MAX(worst,
                        abs((int)(a.pixels[i] >> shift & 255) - (int)(b.pixels[i] >> shift & 255)));
    return worst;
}

static double uniform(Random *random, double least, double most) {
    return mix(least, most, (double)random_below(random, 1 << 20) / (1 << 20));
}

static void draw_random_shape(Random *random, int kind, double least, double most) {
    Point at = {uniform(random, -5, WIDTH + 5), uniform(random, -5, HEIGHT + 5)};
    double width = uniform(random, least, most), height = uniform(random, least, most);
    double angle = kind % 8 < 4 ? uniform(random, 0, 7) : M_PI_4 * kind / 2 * (kind % 3);
    Colour colour = colour_fade(AMBER, kind % 5 ? 1 : 0.6);
    if (kind % 4 == 0)
        draw_disc(&list, at, width / 2, colour);
    else if (kind % 4 == 1)
        draw_line(&list, at, point_on_circle(at, height, angle), (Pen){colour, 1 + width / 8});
    else
        draw_tile(&list, (Tile){at, width, height, kind % 4 == 2 ? width / 5 : 0, angle}, colour);
}

TEST(shapes_match_cairo) {
    Random random = random_start(1, 0);
    for (int i = 0; i < 600; i++) {
        draw_random_shape(&random, i, 4, i % 7 ? 40 : 200);
        Picture expected = {0};
        cairo_alone_paint(&list, canvas_of(&expected), 0.005);
        Picture found = painted();
        assert_between(worst_difference(found, expected), 0, 32);
        assert_near(ink(found), ink(expected), 0.7 + ink(expected) * 0.05);
    }
}

TEST(every_processor_paints_the_same_pixels) {
    Random random = random_start(2, 0);
    Painter *portable = painter_new_portable();
    for (int i = 0; i < 300; i++) {
        draw_random_shape(&random, i, 0.1, i % 3 ? 6 : 150);
        draw_text(&list, (Point){i * 0.37, 40}, (TextStyle){9 + i % 20, WHITE}, "Move 14");
        Picture expected = painted_by(portable);
        assert_int_equal(worst_difference(painted(), expected), 0);
    }
    painter_free(portable);
}

static Picture painted_in_parts(int width, int height) {
    Picture picture = {0};
    for (int y = 0; y < HEIGHT; y += height)
        for (int x = 0; x < WIDTH; x += width)
            painter_paint_part(painter, &list, canvas_of(&picture), (Box){x, y, width, height});
    return picture;
}

/* The kernel has three ways to paint a row, and the part decides which it takes. */
TEST(a_shape_has_the_same_pixels_in_any_part) {
    Random random = random_start(4, 0);
    for (int i = 0; i < 600; i++) {
        draw_random_shape(&random, i, 0.1, i % 3 ? 20 : 150);
        Point from = {uniform(&random, 0, 60), uniform(&random, -40, 40)};
        draw_line(&list, from, point_on_circle(from, 120, uniform(&random, 0, 3)),
                  (Pen){WHITE, uniform(&random, 0.1, 5)});
        Picture columns = painted_in_parts(7, HEIGHT), rows = painted_in_parts(WIDTH, 1 + i % 40);
        assert_int_equal(worst_difference(columns, rows), 0);
        assert_int_equal(worst_difference(painted(), rows), 0);
    }
}

TEST(a_long_stroke_is_whole_in_each_part) {
    for (int i = 0; i < 200; i++)
        path_line(&list, point_on_circle((Point){60, 50}, 5 + i * 0.3, i * 0.11));
    draw_stroke(&list, (Pen){colour_fade(WHITE, 0.7), 4});
    Picture expected = {0};
    cairo_alone_paint(&list, canvas_of(&expected), 0.1);
    assert_between(worst_difference(painted_in_parts(WIDTH, 9), expected), 0, 1);
    draw_list_reset(&list);
}

static void backward(void *context, size_t count, Task task, void *work) {
    (void)context;
    while (count-- > 0)
        task(work, count);
}

static void compose(Compositor *compositor, Picture *picture) {
    compositor_paint(compositor, canvas_of(picture), (Colour){0},
                     &(Layer){&list, {0, 0, WIDTH, HEIGHT}}, 1);
}

TEST(strips_join_without_a_seam_and_keep_nothing_stale) {
    Random random = random_start(3, 0);
    Compositor *compositor = compositor_new((PaintingThreads){backward, NULL, 3});
    Picture kept;
    for (int i = 0; i < 200; i++) {
        path_circle(&list, (Point){60, 50}, 10 + (i & 0xf8) * 0.2);
        draw_stroke(&list, (Pen){WHITE, 2.5, (i & 16) * 0.4});
        draw_clip(&list, (Box){0, 0, 40.3 + (i & 0x3c), 80});
        draw_text(&list, (Point){3, 20 + (i & 0x38)}, (TextStyle){30, WHITE}, "Move 14");
        draw_unclip(&list);
        draw_random_shape(&random, i, 0.1, 20);
        draw_disc(&list, (Point){i % 2 ? NAN : 1e300, 9}, i % 3 ? 5 : INFINITY, AMBER);
        compose(compositor, &kept);
        assert_between(worst_difference(kept, painted()), 0, 1); /* cairo rounds a cut path */
    }
    compositor_free(compositor);
}

TEST(a_mask_is_repainted_when_any_byte_changes) {
    enum { ACROSS = 11, DOWN = 3 };
    uint8_t coverage[ACROSS * DOWN] = {0};
    Compositor *compositor = compositor_new((PaintingThreads){0});
    Picture kept;
    for (size_t i = 0; i < sizeof coverage; i++) {
        coverage[i] = 200;
        draw_mask(&list, (Mask){coverage, ACROSS, DOWN, ACROSS}, 10, 62, WHITE);
        compose(compositor, &kept);
        assert_int_equal(worst_difference(kept, painted()), 0);
    }
    compositor_free(compositor);
}

TEST(a_box_on_whole_pixels_has_hard_edges_and_its_own_colour) {
    draw_box(&list, (Box){3, 4, 100, 50}, 0, AMBER);
    Picture picture = painted();
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            assert_int_equal(picture.pixels[y * WIDTH + x],
                             x >= 3 && x < 103 && y >= 4 && y < 54 ? 0xffffb454 : 0);
}

TEST(hairlines_and_specks_keep_their_area) {
    for (int i = 0; i < 20; i++) {
        Point from = {20 + i * 0.13, 20 + i * 0.21}, to = point_on_circle(from, 60, i * 0.08);
        draw_line(&list, from, to, (Pen){WHITE, 0.1});
        assert_near(ink(painted()), 6, 0.4);
        path_move(&list, from);
        path_line(&list, to);
        draw_stroke(&list, (Pen){WHITE, 0.04});
        assert_near(ink(painted()), 2.4, 0.3);
        double radius = 0.2 + i * 0.1, area = M_PI * radius * radius;
        draw_disc(&list, from, radius, WHITE);
        assert_near(ink(painted()), area, 0.15 * area);
    }
}

TEST(huge_shapes_show_the_part_in_sight) {
    draw_line(&list, (Point){-200, -190}, (Point){300, 310}, (Pen){WHITE, 5});
    Picture line = painted();
    draw_line(&list, (Point){-1e10, 10 - 1e10}, (Point){3e10, 3e10 + 10}, (Pen){WHITE, 5});
    assert_between(worst_difference(painted(), line), 0, 2);
    path_move(&list, (Point){-1e10, 10 - 1e10});
    path_line(&list, (Point){3e10, 3e10 + 10});
    draw_stroke(&list, (Pen){WHITE, 5});
    assert_between(worst_difference(painted(), line), 0, 32);
    draw_line(&list, (Point){-1e10, 50}, (Point){1e10, 50}, (Pen){WHITE, 1, 10});
    assert_near(ink(painted()), WIDTH * 0.54, 6);

    draw_box(&list, (Box){-1e9, -1e9, 1e9 + 20, 1e9 + 30}, 0, WHITE);
    assert_near(ink(painted()), 600, 0);
    path_circle(&list, (Point){20 - 1e8, 0}, 1e8);
    draw_fill(&list, WHITE);
    assert_near(ink(painted()), 20 * HEIGHT, 5);
    draw_disc(&list, (Point){0, 0}, 1e12, WHITE);
    assert_near(ink(painted()), PIXELS, 0);
}

TEST(what_is_out_of_sight_or_not_a_number_paints_nothing) {
    const double places[] = {NAN, INFINITY, -INFINITY, 1e300, -3e9, 5000};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Point at = {places[i], 20};
        draw_disc(&list, at, 9, WHITE);
        draw_tile(&list, (Tile){{20, places[i]}, 9, 9, 2, places[i]}, WHITE);
        draw_line(&list, at, (Point){places[i], 60}, (Pen){WHITE, 2});
        draw_line(&list, at, (Point){places[i], 60}, (Pen){WHITE, 2, 3});
        draw_text(&list, at, (TextStyle){20, WHITE}, "lost");
        assert_near(ink(painted()), 0, 0);
    }
}

TEST(clips_hold_every_kind_of_item) {
    static uint8_t solid[PIXELS];
    memset(solid, 255, sizeof solid);
    for (int kind = 0; kind < 3; kind++) {
        draw_clip(&list, (Box){10, 10, 50, 50});
        draw_clip(&list, (Box){33, 0, 500, 41});
        if (kind == 0)
            draw_disc(&list, (Point){50, 50}, 300, WHITE);
        if (kind == 1)
            draw_mask(&list, (Mask){solid, WIDTH, HEIGHT, WIDTH}, -7, -7, WHITE);
        if (kind == 2)
            path_circle(&list, (Point){50, 50}, 300);
        draw_fill(&list, WHITE);
        draw_unclip(&list);
        draw_unclip(&list);
        draw_box(&list, (Box){100, 80, 2, 2}, 0, WHITE);
        assert_near(ink(painted()), 27 * 31 + 4, 0);
    }
}

static double centre_of_ink(Picture picture) {
    double moment = 0;
    for (int i = 0; i < PIXELS; i++)
        moment += i % WIDTH * (picture.pixels[i] >> 24) / 255.0;
    return moment / ink(picture);
}

TEST(text_glides_between_pixels) {
    draw_text(&list, (Point){20, 40}, (TextStyle){24, WHITE}, "8");
    double start = centre_of_ink(painted());
    for (int i = 1; i < 12; i++) {
        draw_text(&list, (Point){20 + i * 0.1, 40}, (TextStyle){24, WHITE}, "8");
        assert_near(centre_of_ink(painted()) - start, i * 0.1, 0.14);
    }
}

TEST(a_full_glyph_cache_changes_no_pixel) {
    TextStyle style = {31, WHITE, FACE_BOLD};
    draw_text(&list, (Point){5.3, 40}, style, "(5, 3)");
    Picture before = painted();
    for (int i = 0; i < 3000; i++)
        draw_text(&list, (Point){0, 0}, (TextStyle){1 + i / 16.0, WHITE}, ".,'");
    painted();
    draw_text(&list, (Point){5.3, 40}, style, "(5, 3)");
    assert_true(ink(before) > 100);
    assert_int_equal(worst_difference(painted(), before), 0);
}

TEST(text_too_large_for_a_mask_looks_the_same) {
    draw_text(&list, (Point){0, -90}, (TextStyle){400, WHITE}, ".");
    double masked = ink(painted());
    draw_text(&list, (Point){0, -90}, (TextStyle){400.01, WHITE}, ".");
    assert_true(masked > 1000);
    assert_near(ink(painted()), masked, 0.01 * masked);
}

TEST(a_part_is_filled_with_premultiplied_colour) {
    Picture picture = {0};
    canvas_fill(canvas_part(canvas_of(&picture), (Box){110.2, -9, 99, 19}),
                (Colour){255, 100, 0, 51});
    assert_near(ink(picture), 13 * 10 * 0.2, 1e-9);
    assert_int_equal(picture.pixels[WIDTH - 1], 0x33331400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_match_cairo),
        cmocka_unit_test(every_processor_paints_the_same_pixels),
        cmocka_unit_test(a_shape_has_the_same_pixels_in_any_part),
        cmocka_unit_test(a_long_stroke_is_whole_in_each_part),
        cmocka_unit_test(strips_join_without_a_seam_and_keep_nothing_stale),
        cmocka_unit_test(a_mask_is_repainted_when_any_byte_changes),
        cmocka_unit_test(a_box_on_whole_pixels_has_hard_edges_and_its_own_colour),
        cmocka_unit_test(hairlines_and_specks_keep_their_area),
        cmocka_unit_test(huge_shapes_show_the_part_in_sight),
        cmocka_unit_test(what_is_out_of_sight_or_not_a_number_paints_nothing),
        cmocka_unit_test(clips_hold_every_kind_of_item),
        cmocka_unit_test(text_glides_between_pixels),
        cmocka_unit_test(a_full_glyph_cache_changes_no_pixel),
        cmocka_unit_test(text_too_large_for_a_mask_looks_the_same),
        cmocka_unit_test(a_part_is_filled_with_premultiplied_colour),
    };
    fonts = fonts_new();
    painter = painter_new();
    draw_list_init(&list, fonts);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    draw_list_clear(&list);
    painter_free(painter);
    fonts_free(fonts);
    return failures;
}
