/* The direction of plain text, and where its lines break. */
#include "render/draw/fonts.h"
#include "render/draw/wrap.h"
#include "sim/base/utf8.h"
#include "tests/support/check.h"

/* `expected` is the characters as they stand from left to right. */
static void assert_order(const char *text, const char *expected) {
    Fonts *fonts = fonts_new();
    const Shaped *shaped = fonts_shape(fonts, FACE_REGULAR, text);
    Text seen = {0};
    for (size_t i = 0; i < shaped->count; i++)
        utf8_append(&seen, utf8_next(&(const char *){text + shaped->glyphs[i].cluster}));
    assert_string_equal(text_string(&seen), expected);
    text_clear(&seen);
    fonts_free(fonts);
}

#define ALEF "\u05d0"
#define BET "\u05d1"
#define GIMEL "\u05d2"

TEST(a_number_keeps_its_place_among_right_to_left_words) {
    assert_order(ALEF BET " 15 " GIMEL, GIMEL " 15 " BET ALEF);
    assert_order(ALEF " abc " BET "?", "?" BET " abc " ALEF);
    assert_order("ab " ALEF " " BET ".", "ab " BET " " ALEF ".");
    assert_order("", "");
}

TEST(a_direction_mark_steers_the_order_and_is_not_drawn) {
    assert_order("\u200fab!", "!ab");
}

/* `expected` has "/" after each line. */
static void assert_wraps(const char *text, double width, const char *expected) {
    Text line = {0}, seen = {0};
    while (wrap_next_line((Ruler){wrap_count_characters, NULL, width}, &text, &line))
        text_printf(&seen, "%s/", text_string(&line));
    assert_string_equal(text_string(&seen), expected);
    text_clear(&line);
    text_clear(&seen);
}

TEST(notation_is_not_broken) {
    assert_wraps("from 3,1,4", 8, "from/3,1,4/");
    assert_wraps("about 1/2", 8, "about/1/2/");
    assert_wraps("moves 10–20", 9, "moves/10–20/");
    assert_wraps("use --max-moves", 12, "use/--max-moves/");
    assert_wraps("the n-th", 6, "the/n-th/");
}

TEST(lines_break_at_hyphens_and_between_ideographs) {
    assert_wraps("a well-known game", 8, "a well-/known/game/");
    assert_wraps("一二三。四五", 3, "一二/三。四/五/");
    assert_wraps("a 15\u00a0cards", 8, "a/15\u00a0cards/");
    assert_wraps("et alors ?", 9, "et/alors ?/");
    assert_wraps("ab cd  ", 5, "ab cd/");
}

TEST(a_line_goes_on_past_a_noncharacter) {
    assert_wraps("a\xef\xbf\xbfz yy", 3, "a\xef\xbf\xbfz/yy/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_keeps_its_place_among_right_to_left_words),
        cmocka_unit_test(a_direction_mark_steers_the_order_and_is_not_drawn),
        cmocka_unit_test(notation_is_not_broken),
        cmocka_unit_test(lines_break_at_hyphens_and_between_ideographs),
        cmocka_unit_test(a_line_goes_on_past_a_noncharacter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
