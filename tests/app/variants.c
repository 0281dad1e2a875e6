/* The options of the rules, changed in the panel. */
#include "tests/support/app_window.h"
#include "tests/support/check.h"

TEST(play_goes_on_when_q_lengthens_a_game_that_had_run_out) {
    TestWindow s;
    test_window_open(&s, "rule=proportion; q=1; start=4,1");
    press_key(&s, "Space");
    pass_seconds(&s, 3);
    assert_title(&s, "(5) · move 1");
    assert_false(s.session.workspace.playhead.playing);
    enter(&s, "q", "1/100");
    pass_seconds(&s, 3);
    assert_true(s.session.workspace.playhead.time > 2);
    test_window_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_goes_on_when_q_lengthens_a_game_that_had_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
