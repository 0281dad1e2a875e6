/* The print theme, and a lecturer's own colours. */
#include <string.h>

#include "render/views/options.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static int number_of(Colour colour) {
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

static Theme theme_of(const char *settings) {
    Scene scene = scene_of(settings);
    Theme theme = scene_theme(&scene);
    settings_clear(&scene);
    return theme;
}

static Phrase fault_of(const char *settings, const Option *option) {
    Scene scene = scene_of(settings);
    Phrase fault = style_fault(&scene, option);
    settings_clear(&scene);
    return fault;
}

TEST(colours_are_read_as_people_type_them) {
    static const struct {
        const char *text;
        int number;
    } cases[] = {{"#003c71", 0x003c71}, {"003C71", 0x003c71}, {"#f80", 0xff8800},
                 {"1aB", 0x11aabb},     {"Navy", 0x000080},   {"WHITE", 0xffffff}};
    Colour colour;
    Error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(colour_read(cases[i].text, &colour, &error));
        assert_int_equal(number_of(colour), cases[i].number);
    }
    static const char *const bad[] = {"", "#", "#12", "#1234", "12345g", "##123", "0x123", "nayv"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(colour_read(bad[i], &colour, &error));
    assert_contains(error.message, "did you mean navy?");
}

TEST(contrast_is_that_of_wcag) {
    Colour white = COLOUR_HEX(0xffffff);
    assert_true(fabs(colour_contrast(white, (Colour)COLOUR_HEX(0)) - 21) < 1e-9);
    assert_true(fabs(colour_contrast((Colour)COLOUR_HEX(0x767676), white) - 4.54) < 0.005);
}

TEST(a_ramp_has_one_colour_or_several) {
    Theme theme = theme_of("ramp=red, 0f0 #0000ff");
    assert_int_equal(number_of(theme_ramp(&theme, 0)), 0xff0000);
    assert_int_equal(number_of(theme_ramp(&theme, 0.5)), 0x00ff00);
    assert_int_equal(number_of(theme_ramp(&theme, 1)), 0x0000ff);
    theme = theme_of("theme=light; ramp=003c71");
    assert_int_equal(number_of(theme_ramp(&theme, 0)), 0x003c71);
    assert_true(colour_contrast(theme_ramp(&theme, 0), theme_ramp(&theme, 1)) > 3);
    Scene scene = {0};
    Error error;
    assert_false(scene_set(&scene, "ramp", ",", &error));
    assert_false(scene_set(&scene, "ramp", "red, bleu", &error));
    assert_false(scene_set(&scene, "ramp", "111 222 333 444 555 666 777 888 999", &error));
    assert_int_equal(error.status, STATUS_PAST_LIMIT);
}

TEST(what_follows_from_any_background_can_be_read) {
    for (int number = 0; number < 0x1000; number += 7) {
        Theme theme = theme_of(phrase("background=%03x", number).text);
        const Colour words[] = {theme.ink, theme.dim, theme.blue, theme.warning};
        for (size_t i = 0; i < COUNT_OF(words); i++)
            assert_true(colour_contrast(words[i], theme.stage) >= 4.5);
        assert_true(colour_contrast(theme.accent, theme.stage) >= 3);
        for (int i = 0; i <= 8; i++)
            assert_true(colour_contrast(theme_ramp(&theme, i / 8.0), theme.stage) >= 1.4);
    }
}

TEST(spare_cards_stand_out_from_a_ramp_or_an_accent_that_is_given) {
    for (int number = 0; number < 0x1000; number += 37) {
        Phrase accent = phrase("accent=%03x", number);
        assert_null(strstr(fault_of(accent.text, &OPTION_ACCENT).text, "too like"));
    }
    Theme theme = theme_of("ramp=orange");
    assert_true(colour_distance(theme.accent, theme_ramp(&theme, 1)) > 0.25);
}

TEST(a_colour_that_cannot_be_read_is_kept_and_named) {
    const char *faint = "background=white; ink=silver; accent=ff0; ramp=ivory,navy";
    assert_int_equal(number_of(theme_of(faint).ink), 0xc0c0c0);
    assert_contains(fault_of(faint, &OPTION_INK).text, "the contrast is 1.8");
    assert_contains(fault_of(faint, &OPTION_ACCENT).text, "hard to see");
    assert_contains(fault_of(faint, &OPTION_RAMP).text, "hard to see");
    assert_contains(fault_of("accent=red; ramp=red", &OPTION_ACCENT).text, "too like");
    assert_string_equal(fault_of("ink=navy", &OPTION_INK).text, "");
    assert_string_not_equal(fault_of("ink=navy; theme=dark", &OPTION_INK).text, "");
}

TEST(print_is_white_whatever_the_colours_and_reads_in_grey) {
    Theme theme = theme_of("theme=print; background=navy; accent=gold");
    assert_int_equal(number_of(theme.stage), 0xffffff);
    assert_true(colour_contrast(theme.accent, theme.blue) > 2.5);
    for (int i = 0; i <= 8; i++)
        assert_true(colour_contrast(theme.accent, theme_ramp(&theme, i / 8.0)) > 2);
    for (size_t i = 0; i < 6; i++)
        for (size_t j = 0; j < i; j++)
            assert_true(colour_contrast(theme_category(&theme, i), theme_category(&theme, j)) >
                        1.25);
}

TEST(print_outlines_every_card) {
    size_t tiles[2] = {0};
    for (int print = 0; print < 2; print++) {
        Rig rig;
        rig_open(&rig, print ? "start=4,3,2,1; bare=yes; theme=print" : "start=4,3,2,1; bare=yes");
        for (size_t i = 0; i < rig.list.count; i++)
            tiles[print] += rig.list.items[i].kind == ITEM_TILE;
        rig_close(&rig);
    }
    assert_int_equal(tiles[1], tiles[0] + 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_are_read_as_people_type_them),
        cmocka_unit_test(contrast_is_that_of_wcag),
        cmocka_unit_test(a_ramp_has_one_colour_or_several),
        cmocka_unit_test(what_follows_from_any_background_can_be_read),
        cmocka_unit_test(spare_cards_stand_out_from_a_ramp_or_an_accent_that_is_given),
        cmocka_unit_test(a_colour_that_cannot_be_read_is_kept_and_named),
        cmocka_unit_test(print_is_white_whatever_the_colours_and_reads_in_grey),
        cmocka_unit_test(print_outlines_every_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
