/* Numbers, names and options as people type them. */
#include "sim/base/names.h"
#include "sim/base/random.h"
#include "sim/base/remedy.h"
#include "sim/base/settings.h"
#include "sim/base/utf8.h"
#include "tests/support/check.h"

TEST(a_count_reads_the_same_however_it_is_typed) {
    static const char *const texts[] = {"1275",       "1,275",      "1_275",   "1 275",
                                        "1\u202f275", " +1275\r\n", "1.275e3", "1275.0",
                                        "１２７５",   "١٢٧٥",       "1'275"};
    int64_t whole;
    Error error;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(number_read_whole(texts[i], &whole, &error));
        assert_int_equal(whole, 1275);
    }
    assert_true(number_read_whole("10^9", &whole, &error));
    assert_int_equal(whole, 1000000000);
    assert_true(number_read_whole("−3", &whole, &error));
    assert_int_equal(whole, -3);
}

TEST(what_is_no_count_is_refused_with_the_cause) {
    static const char *const cases[][2] = {
        {"", "not a whole"},        {"2.5", "not a whole"},
        {"12,75", "not a whole"},   {"1.000", "ambiguous"},
        {"1e", "not a whole"},      {"1/0", "not a whole"},
        {"1e19", "past the limit"}, {"1e99999999999999999999", "past the limit"},
        {"4 5", "not a whole"},     {"nan", "not a whole"}};
    int64_t whole;
    Error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(number_read_whole(cases[i][0], &whole, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(fractions_are_exact_and_reals_are_nearest) {
    static const char *const texts[] = {"0.07", "0,07", "7/100", "14 / 200", "7%", "7e-2", ".07"};
    Fraction fraction;
    double real;
    Error error;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(number_read_fraction(texts[i], &fraction, &error));
        assert_int_equal(fraction.numerator, 7);
        assert_int_equal(fraction.denominator, 100);
        assert_true(number_read_real(texts[i], &real, &error));
        assert_true(real == 0.07);
    }
}

TEST(a_comma_that_could_mean_two_things_is_never_guessed) {
    static const char *const ambiguous[][2] = {{"1,000", "write 1000 "},
                                               {"-1,000", "write -1000 "},
                                               {"1/1,000", "write 1/1000 "},
                                               {"1,500%", "write 1500% "},
                                               {"1,000e3", "write 1000e3 "}};
    double real;
    int64_t whole;
    Error error;
    for (size_t i = 0; i < COUNT_OF(ambiguous); i++) {
        assert_false(number_read_real(ambiguous[i][0], &real, &error));
        assert_contains(error.message, ambiguous[i][1]);
    }
    assert_true(number_read_real("062,273", &real, &error) && real == 62.273);
    assert_false(number_read_whole("062,273", &whole, &error));
    assert_true(number_read_real("1 000,500", &real, &error) && real == 1000.5);
    assert_false(number_read_whole("1 000,500", &whole, &error));
    assert_true(number_read_whole("2.500e3", &whole, &error) && whole == 2500);
}

/* The first outputs of SplitMix64 from a state of 1234567, as its reference code gives them. */
TEST(the_generator_never_changes) {
    Random random = {1234567};
    assert_int_equal(random_bits(&random), 6457827717110365317U);
    assert_int_equal(random_bits(&random), 3203168211198807973U);
    assert_int_equal(random_bits(&random), 9817491932198370423U);
}

TEST(a_mistyped_name_finds_the_nearest_right_one) {
    static const char *const cases[][2] = {
        {"layuot", "layout"}, {"Cardz", "cards"}, {"dur", "duration"}, {"zebra", NULL}};
    static const char *const names[] = {"cards", "caption", "layout", "duration"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Nearest nearest = {.typed = cases[i][0]};
        for (size_t j = 0; j < COUNT_OF(names); j++)
            nearest_consider(&nearest, names[j]);
        assert_string_equal(nearest.name ? nearest.name : "", cases[i][1] ? cases[i][1] : "");
    }
}

TEST(text_is_cut_between_characters_and_bad_bytes_are_survived) {
    char buffer[8];
    utf8_copy(buffer, sizeof buffer, "жжжж");
    assert_string_equal(buffer, "жж…");
    assert_string_equal(phrase_quoted("a\n\xff\xe2\x82").text, "“a \ufffd\ufffd\ufffd”");
    assert_string_equal(phrase_of(1999833680, "move").text, "1,999,833,680 moves");
}

static const Option SIDES = {"sides", .kind = VALUE_WHOLE, .fallback = "6", .least = 2, .most = 20};
static const Option INK = {"ink", .kind = VALUE_CHOICE, .effect = EFFECT_REDRAW, .fallback = "red",
                           .choices = (const Choice[]){{"red"}, {"sky-blue"}, {0}}};

TEST(a_refused_setting_changes_nothing_and_blames_its_option) {
    Settings settings = {0};
    Error error;
    assert_true(settings_set(&settings, &SIDES, " 12 ", &error));
    assert_false(settings_set(&settings, &SIDES, "1e30", &error));
    assert_int_equal(error.status, STATUS_PAST_LIMIT);
    assert_contains(error.message, "the most is 20");
    assert_blames(error, "sides");
    assert_int_equal(settings_whole(&settings, &SIDES), 12);
    settings_clear(&settings);
}

TEST(only_the_difference_of_an_edit_is_replayed) {
    Settings before = {0}, after = {0}, other = {0};
    Effect effect;
    settings_put(&after, &SIDES, "6");
    assert_false(settings_differ(&before, &after, &effect));
    settings_copy(&before, &after);
    settings_put(&after, &INK, "Sky_Blue");
    assert_true(settings_differ(&before, &after, &effect));
    assert_int_equal(effect, EFFECT_REDRAW);
    settings_put(&other, &SIDES, "8");
    settings_replay(&other, &before, &after);
    assert_string_equal(settings_text(&other, &INK), "sky-blue");
    assert_int_equal(settings_whole(&other, &SIDES), 8);
    settings_clear(&before);
    settings_clear(&after);
    settings_clear(&other);
}

TEST(only_a_value_that_the_option_takes_is_offered) {
    static const Option sides = {.name = "sides", .kind = VALUE_WHOLE, .least = 3, .most = 9};
    Error error = {0};
    error_offer(&error, "Use 10 sides", &sides, "%d", 10);
    assert_false(remedy_exists(&error.remedy));
    error_offer(&error, "Use 9 sides", &sides, "%d", 9);
    Settings settings = {0};
    remedy_apply(&error.remedy, &settings);
    assert_int_equal(settings_whole(&settings, &sides), 9);
    error_offer_unset(&error, "Any sides", &sides);
    remedy_apply(&error.remedy, &settings);
    assert_false(settings_has(&settings, &sides));
    settings_clear(&settings);
}

static bool always_works(const void *request, const Settings *settings, const Progress *progress,
                         Error *error) {
    (void)request, (void)settings, (void)progress, (void)error;
    return true;
}

TEST(a_remedy_keeps_its_label_when_its_first_step_is_not_needed) {
    Settings refused = {0};
    settings_put(&refused, &SIDES, "8");
    Error error = {0};
    error_offer_unset(&error, "Start afresh", &INK);
    error_offer_also_unset(&error, &SIDES);
    remedy_try(&error.remedy, &refused, always_works, NULL);
    assert_int_equal(error.remedy.count, 1);
    assert_string_equal(remedy_label(&error.remedy).text, "Start afresh");
    settings_clear(&refused);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_value_that_the_option_takes_is_offered),
        cmocka_unit_test(a_count_reads_the_same_however_it_is_typed),
        cmocka_unit_test(what_is_no_count_is_refused_with_the_cause),
        cmocka_unit_test(fractions_are_exact_and_reals_are_nearest),
        cmocka_unit_test(a_comma_that_could_mean_two_things_is_never_guessed),
        cmocka_unit_test(the_generator_never_changes),
        cmocka_unit_test(a_mistyped_name_finds_the_nearest_right_one),
        cmocka_unit_test(text_is_cut_between_characters_and_bad_bytes_are_survived),
        cmocka_unit_test(a_refused_setting_changes_nothing_and_blames_its_option),
        cmocka_unit_test(only_the_difference_of_an_edit_is_replayed),
        cmocka_unit_test(a_remedy_keeps_its_label_when_its_first_step_is_not_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
