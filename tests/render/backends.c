/* Shaping, the vector back ends' preparation, and the conversions for films. */
#include "render/backends/damage.h"
#include "render/backends/dump.h"
#include "render/backends/indexed.h"
#include "render/backends/svg.h"
#include "render/backends/tex.h"
#include "render/backends/yuv.h"
#include "render/draw/outline.h"
#include "render/draw/transform.h"
#include "sim/base/random.h"
#include "tests/support/check.h"

static const Colour AMBER = COLOUR_HEX(0xffb454);

static Fonts *fonts;

static double width_of(const char *text) {
    return fonts_measure(fonts, FACE_REGULAR, 100, text);
}

TEST(digits_are_tabular_and_commas_are_not) {
    for (int i = 100; i < 1000; i++)
        assert_near(width_of(phrase("(%d, %d.%d)", i / 100, i / 10 % 10, i % 10).text),
                    width_of("(0, 0.0)"), 1e-9);
    assert_true(width_of("1,1") < 2.6 * width_of("1"));
}

TEST(text_is_shown_as_typed_with_every_symbol) {
    assert_int_equal(fonts_shape(fonts, FACE_REGULAR, "a->b")->count, 4);
    for (Face face = FACE_REGULAR; face <= FACE_BOLD_ITALIC; face++) {
        const Shaped *shaped = fonts_shape(fonts, face, "λ↦∈ℕ♠♦♣²…≤×");
        assert_int_equal(shaped->count, 11);
        for (size_t i = 0; i < shaped->count; i++)
            assert_int_not_equal(shaped->glyphs[i].index, 0);
    }
    assert_near(fonts_ink(fonts, FACE_REGULAR, "H").height, CAP_HEIGHT, 0.001);
    assert_near(width_of("a\tb"), width_of("a b"), 1e-9);
}

TEST(the_cache_of_shaped_text_changes_nothing) {
    double before = width_of("Move 14 of 54");
    for (int i = 0; i < 9000; i++)
        width_of(phrase("%c%c%c and thirty more characters or so", 'A' + i % 26, 'a' + i / 26 % 26,
                        'a' + i / 676)
                     .text);
    assert_near(width_of("Move 14 of 54"), before, 0);
}

static void assert_dump(const DrawList *list, const char *expected) {
    Text text = {0};
    dump_write(list, &text);
    assert_string_equal(text_string(&text), expected);
    text_clear(&text);
}

TEST(a_list_is_transformed_appended_and_bounded) {
    DrawList part, list;
    draw_list_init(&part, fonts);
    draw_list_init(&list, fonts);
    draw_line(&list, (Point){20, 30}, (Point){21, 30}, (Pen){AMBER, 2, 3});
    draw_clip(&part, (Box){0, 0, 30, 30});
    draw_disc(&part, (Point){28, 10}, 5, AMBER);
    draw_line(&part, (Point){9, 9}, (Point){10.125, 9}, (Pen){AMBER, 1, 2});
    draw_unclip(&part);
    draw_transform_from(&part, 0, 2, (Point){1, -1});
    draw_append(&list, &part);
    assert_dump(&list, "stroke width 2 dash 3 M20 30L21 30 #ffb454ff\n"
                       "clip 1 -1 size 60 60\n"
                       "disc 57 19 r 10 #ffb454ff\n"
                       "stroke width 2 dash 4 M19 17L21.25 17 #ffb454ff\n"
                       "unclip\n");
    Box bounds = draw_bounds(&list, (Box){0, 0, 100, 100});
    assert_memory_equal(&bounds, (&(Box){18, 9, 43, 22}), sizeof bounds);
    draw_list_clear(&part);
    draw_list_clear(&list);
}

TEST(a_tidy_page_has_only_what_shows_and_no_huge_number) {
    DrawList list, tidy;
    draw_list_init(&list, fonts);
    draw_list_init(&tidy, fonts);
    draw_disc(&list, (Point){500, 50}, 5, AMBER);
    draw_disc(&list, (Point){NAN, 50}, 5, AMBER);
    draw_disc(&list, (Point){50, 50}, 5, AMBER);
    draw_line(&list, (Point){-1e9, 50}, (Point){1e9, 60}, (Pen){AMBER, 2});
    draw_text(&list, (Point){-1e4, 50}, (TextStyle){1e5, AMBER}, "H");
    page_tidy(&(Page){&list, 100, 100}, &tidy);
    assert_int_equal(tidy.count, 3);
    assert_true(box_encloses((Box){-50, -50, 200, 200}, path_bounds(tidy.steps, tidy.step_count)));
    draw_list_clear(&list);
    draw_list_clear(&tidy);
}

TEST(thinning_keeps_text_and_the_largest_shapes) {
    DrawList list;
    draw_list_init(&list, fonts);
    for (int i = 0; i < 100; i++)
        draw_disc(&list, (Point){i, 0}, i == 40 ? 9 : 1, AMBER);
    draw_text(&list, (Point){0}, (TextStyle){1, AMBER}, ".");
    page_thin(&list, 2);
    assert_dump(&list, "disc 40 0 r 9 #ffb454ff\ntext 0 0.3635 size 1 regular \".\" #ffb454ff\n");
    draw_list_clear(&list);
}

TEST(damage_covers_where_a_shape_was_and_is) {
    DrawList list = {0};
    Damage damage = {0};
    draw_disc(&list, (Point){400, 300}, 90, AMBER);
    draw_disc(&list, (Point){48, 48}, 5, AMBER);
    damage_find(&damage, &list, (Colour){0}, 500, 400);
    assert_memory_equal(damage.parts, (&(Box){0, 0, 500, 400}), sizeof(Box));
    damage_find(&damage, &list, (Colour){0}, 500, 400);
    assert_int_equal(damage.count, 0);
    list.items[1].disc.centre.x = 80;
    damage_find(&damage, &list, (Colour){0}, 500, 400);
    assert_int_equal(damage.count, 1);
    assert_memory_equal(damage.parts, (&(Box){32, 32, 64, 32}), sizeof(Box));
    damage_clear(&damage);
    draw_list_clear(&list);
}

TEST(text_stays_text_in_tex_and_svg) {
    Text text = {0};
    assert_int_equal(tex_escape("\\end{x}%#^^41 é3²↦--\n", &text), 0);
    assert_string_equal(
        text_string(&text),
        "\\textbackslash{}end\\{x\\}\\%{\\char35}\\textasciicircum{}\\textasciicircum{}41 "
        "é3\\textsuperscript{2}$\\mapsto$-{\\kern0pt}- ");
    text_truncate(&text, 0);
    assert_int_equal(tex_escape("Erdo\u030bs e\u0301 =\u0338", &text), 0);
    assert_string_equal(text_string(&text), "Erdős é $\\neq$");
    assert_int_equal(tex_escape("q\u0301", &text), 0x301);
    assert_int_equal(tex_escape("aЖ", &text), 0x416);
    svg_write(&(Page){&(DrawList){0}, 9, 9, .title = "</title>&\x01\xff\xef\xbf\xbf"}, &text);
    assert_contains(text_string(&text), "<title>&lt;/title&gt;&amp; \uFFFD\uFFFD</title>");
    text_clear(&text);
}

/* The definition in ITU-R BT.709, section 3. */
static void assert_bt709(const uint8_t *yuv, double red, double green, double blue, double within) {
    double luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    assert_near(yuv[0], 16 + 219 * luma / 255, within);
    assert_near(yuv[1], 128 + 224 * (blue - luma) / 1.8556 / 255, within);
    assert_near(yuv[2], 128 + 224 * (red - luma) / 1.5748 / 255, within);
}

TEST(yuv_is_bt709_in_flat_blocks_and_at_edges) {
    Random random = random_start(1, 0);
    for (int i = 0; i < 3000; i++) {
        uint32_t pixels[20], bits = i < 2 ? (uint32_t)-i : (uint32_t)random_bits(&random);
        Colour colour = COLOUR_HEX(bits);
        Canvas canvas = {pixels, 10, 2, 10};
        uint8_t planes[30];
        canvas_fill(canvas, colour);
        yuv_convert(canvas, (Box){0, 0, 10, 2}, YUV_420, planes);
        assert_bt709((uint8_t[]){planes[0], planes[20], planes[25]}, colour.red, colour.green,
                     colour.blue, 0.51);
        assert_bt709((uint8_t[]){planes[19], planes[24], planes[29]}, colour.red, colour.green,
                     colour.blue, 0.51);
    }
}

TEST(a_transparent_edge_keeps_its_colour) {
    uint32_t pixels[] = {0x80805a2a, 0, 0, 0}; /* amber at half strength */
    uint8_t planes[16];
    yuv_convert((Canvas){pixels, 2, 2, 2}, (Box){0, 0, 2, 2}, YUV_420_ALPHA, planes);
    assert_bt709((uint8_t[]){planes[3], planes[4], planes[5]}, 255, 180, 84, 1.5);
    assert_memory_equal(planes + 6, ((uint8_t[]){128, 0, 0, 0}), 4);
    yuv_convert((Canvas){pixels, 2, 2, 2}, (Box){0, 0, 2, 2}, YUV_444_ALPHA, planes);
    assert_bt709((uint8_t[]){planes[0], planes[4], planes[8]}, 255, 180, 84, 1.5);
    assert_memory_equal(planes + 12, ((uint8_t[]){128, 0, 0, 0}), 4);
}

TEST(flat_colours_are_exact_among_thousands_of_others) {
    enum { SIDE = 100, FLAT_ROWS = 40 };
    static uint32_t pixels[SIDE * SIDE];
    static uint8_t indices[SIDE * SIDE];
    Random random = random_start(1, 0);
    for (uint32_t i = 0; i < SIDE * SIDE; i++)
        pixels[i] = 0xff000000 |
                    (i < FLAT_ROWS * SIDE ? i / SIDE * 0x030506 : (uint32_t)random_bits(&random));
    Canvas canvas = {pixels, SIDE, SIDE, SIDE};
    ColourCounts *counts = colour_counts_new();
    colour_counts_add(counts, canvas);
    ColourTable table = colour_counts_choose(counts);
    colour_table_apply(&table, canvas, indices);
    assert_int_equal(table.count, 255);
    for (int i = 0; i < FLAT_ROWS * SIDE; i++)
        assert_int_equal(table.colours[indices[i]], pixels[i]);
    colour_counts_free(counts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digits_are_tabular_and_commas_are_not),
        cmocka_unit_test(text_is_shown_as_typed_with_every_symbol),
        cmocka_unit_test(the_cache_of_shaped_text_changes_nothing),
        cmocka_unit_test(a_list_is_transformed_appended_and_bounded),
        cmocka_unit_test(a_tidy_page_has_only_what_shows_and_no_huge_number),
        cmocka_unit_test(thinning_keeps_text_and_the_largest_shapes),
        cmocka_unit_test(damage_covers_where_a_shape_was_and_is),
        cmocka_unit_test(text_stays_text_in_tex_and_svg),
        cmocka_unit_test(yuv_is_bt709_in_flat_blocks_and_at_edges),
        cmocka_unit_test(a_transparent_edge_keeps_its_colour),
        cmocka_unit_test(flat_colours_are_exact_among_thousands_of_others),
    };
    fonts = fonts_new();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    fonts_free(fonts);
    return failures;
}
