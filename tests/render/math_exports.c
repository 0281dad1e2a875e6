/* Formulas in the display list, and in each back end. tests/cli/formulas.sh compiles the LaTeX. */
#include "render/backends/damage.h"
#include "render/backends/dump.h"
#include "render/backends/painter.h"
#include "render/backends/svg.h"
#include "render/backends/tex_formula.h"
#include "render/backends/tikz.h"
#include "render/draw/outline.h"
#include "render/draw/transform.h"
#include "render/math/math.h"
#include "tests/support/check.h"

enum { WIDTH = 200, HEIGHT = 120 };

static const Theme THEME = {.ink = COLOUR_HEX(0xffffff), .accent = COLOUR_HEX(0xff0000)};
static const Colour BLACK = COLOUR_HEX(0x000000);
static const char FRACTION[] = "\\frac{\\textcolor{accent}{x^2}}{\\text{all}}";

typedef struct {
    uint32_t at[HEIGHT][WIDTH];
} Picture;

static Fonts *fonts;
static DrawList list;
static Text text;

static const Item *draw_only(const char *source) {
    draw_list_reset(&list);
    text_truncate(&text, 0);
    math_draw(&list, (Point){20, 70}, (MathStyle){40, THEME.ink, &THEME, true}, source);
    require(list.count == 1);
    return list.items;
}

static Picture painted(const DrawList *shown) {
    Picture picture;
    Painter *painter = painter_new();
    painter_repaint(painter, shown, (Canvas){picture.at[0], WIDTH, HEIGHT, WIDTH}, BLACK);
    painter_free(painter);
    return picture;
}

TEST(the_bounds_of_a_formula_are_those_of_its_ink) {
    Box bounds = item_bounds(&list, draw_only(FRACTION)), inked = {0};
    Picture picture = painted(&list);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (picture.at[y][x] & 0xffffff)
                inked = inked.width > 0 ? box_union(inked, (Box){x, y, 1, 1}) : (Box){x, y, 1, 1};
    assert_true(box_encloses(box_inset(bounds, -1.5, -1.5), inked));
    assert_true(box_encloses(inked, box_inset(bounds, 1, 1)));
}

TEST(a_fade_reaches_the_coloured_parts) {
    draw_only("\\textcolor{accent}{\\blacksquare}");
    draw_fade_from(&list, 0, 0.5);
    uint32_t middle = painted(&list).at[60][38];
    assert_between(middle >> 16 & 255, 126, 129);
    assert_int_equal(middle & 0xffff, 0);
}

TEST(a_copy_outlives_its_list_and_its_fonts) {
    draw_only(FRACTION);
    Picture expected = painted(&list);
    Fonts *own = fonts_new();
    DrawList part;
    draw_list_init(&part, own);
    math_draw(&part, (Point){5, 30}, (MathStyle){20, THEME.ink, &THEME, true}, FRACTION);
    draw_transform_from(&part, 0, 2, (Point){10, 10});
    draw_list_reset(&list);
    draw_append(&list, &part);
    draw_list_clear(&part);
    fonts_free(own);
    Picture picture = painted(&list);
    assert_memory_equal(&picture, &expected, sizeof picture);
}

TEST(damage_sees_a_change_that_reads_the_same) {
    Damage damage = {0};
    const char *const sources[] = {"x", "x", "\\mathbf x", "\\textcolor{accent}{\\mathbf x}"};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        draw_only(sources[i]);
        damage_find(&damage, &list, BLACK, WIDTH, HEIGHT);
        assert_int_equal(damage.count > 0, i != 1);
    }
    damage_clear(&damage);
}

TEST(the_dump_and_the_svg_have_the_reading) {
    draw_only("\\lambda<\\frac12");
    dump_write(&list, &text);
    assert_contains(text.bytes, "\"λ < 1/2\"");
    svg_write(&(Page){&list, WIDTH, HEIGHT, .title = ""}, &text);
    assert_contains(text.bytes, ">λ &lt; 1/2</text>");
    assert_contains(text.bytes, "<rect");
}

static TexNeeds latex_of(const char *source) {
    return tex_formula(draw_only(source)->text.formula, THEME.ink, &text);
}

TEST(latex_is_written_from_the_tree) {
    assert_int_equal(latex_of("{λ²\\over 2} ≤ 50%"), TEX_NEEDS_NOTHING);
    assert_string_equal(text.bytes, "$\\displaystyle {\\frac{\\lambda ^{2}}{2}}\\leq 50\\%$");
    assert_int_equal(latex_of("\\N\\text{^^5cinput}"), TEX_NEEDS_AMS);
    assert_contains(text.bytes, "\\mathbb{N}");
    assert_null(strstr(text.bytes, "^^"));
    assert_int_equal(latex_of("\\text{ако}"), TEX_CANNOT_SET);
    assert_int_equal(latex_of("\\mathbb 1"), TEX_CANNOT_SET);
}

TEST(a_faulty_formula_goes_to_tikz_as_outlines) {
    draw_only("\\input{secret}");
    tikz_write(&(Page){&list, WIDTH, HEIGHT, .title = ""}, true, &text);
    assert_contains(text.bytes, "\\fill");
    assert_null(strstr(text.bytes, "input"));
    assert_null(strstr(text.bytes, "secret"));
}

int main(void) {
    fonts = fonts_new();
    draw_list_init(&list, fonts);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bounds_of_a_formula_are_those_of_its_ink),
        cmocka_unit_test(a_fade_reaches_the_coloured_parts),
        cmocka_unit_test(a_copy_outlives_its_list_and_its_fonts),
        cmocka_unit_test(damage_sees_a_change_that_reads_the_same),
        cmocka_unit_test(the_dump_and_the_svg_have_the_reading),
        cmocka_unit_test(latex_is_written_from_the_tree),
        cmocka_unit_test(a_faulty_formula_goes_to_tikz_as_outlines),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    text_clear(&text);
    draw_list_clear(&list);
    fonts_free(fonts);
    return failures;
}
