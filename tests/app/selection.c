/* The start is the selection: it carries between the views, and undo covers it. */
#include "tests/support/app_window.h"
#include "tests/support/check.h"

TEST(a_selection_carries_across_the_views_and_is_undone) {
    TestWindow window;
    test_window_open(&window, "view=cycles; start=6,5,4,2,1; depth-facts=no");
    press_key(&window, "Up");
    assert_string_equal(setting(&window, "start"), "6,4,4,2,2");
    press_key(&window, "3");
    press_key(&window, "Down");
    assert_string_equal(setting(&window, "start"), "5,5,3,3,1,1");
    press_key(&window, "4");
    press_key(&window, "Enter");
    assert_string_equal(setting(&window, "view"), "play");
    assert_title(&window, "(5, 5, 3, 3, 1, 1) · move 0");

    static const char *const earlier[][2] = {
        {"depths", "5,5,3,3,1,1"}, {"graph", "5,5,3,3,1,1"}, {"graph", "6,4,4,2,2"},
        {"cycles", "6,4,4,2,2"},   {"cycles", "6,5,4,2,1"},
    };
    for (size_t i = 0; i < COUNT_OF(earlier); i++) {
        press_key(&window, "Ctrl+Z");
        assert_string_equal(setting(&window, "view"), earlier[i][0]);
        assert_string_equal(setting(&window, "start"), earlier[i][1]);
    }
    test_window_close(&window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_selection_carries_across_the_views_and_is_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
