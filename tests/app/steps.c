/* Steps in the window, and in what it records. */
#include "app/io/recording/file.h"
#include "render/backends/dump.h"
#include "render/scene/step.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static const char TALK[] = "format = 2\n"
                           "[Opening]\nview = text\ntext = Welcome\n"
                           "[Game]\nstart = 3,1,4,1,6\ncaption = First\n"
                           "--\nto = 3\ncaption = After {move}\n"
                           "--\ntext = Aside\n"
                           "--\nto = end\n"
                           "[Later]\nstart = 9,1\nrange = 2..4\n";

static double time_of(const TestWindow *window) {
    return window->session.workspace.playhead.time;
}

static bool stage_says(const TestWindow *window, const char *part) {
    return list_says(&window->viewport.list, part);
}

static void click_through(TestWindow *window, int clicks) {
    for (int i = 0; i < clicks; i++) {
        press_key(window, "PageDown");
        pass_seconds(window, 6);
    }
}

TEST(a_click_changes_the_words_and_then_runs_the_time) {
    TestWindow window;
    test_window_open_file(&window, "talk.stair", TALK);
    click_through(&window, 1);
    assert_true(stage_says(&window, "First") && !stage_says(&window, "Welcome"));
    press_key(&window, "PageDown");
    pass_seconds(&window, 0.2);
    assert_true(stage_says(&window, "First") && !stage_says(&window, "After"));
    pass_seconds(&window, 0.5);
    assert_true(stage_says(&window, "After 0") && !stage_says(&window, "First"));
    assert_near(time_of(&window), 0, 0);
    pass_seconds(&window, 1.6);
    assert_between(time_of(&window), 1.3, 1.7);
    pass_seconds(&window, 5);
    assert_near(time_of(&window), 3, 0);
    assert_true(stage_says(&window, "After 3"));
    click_through(&window, 1);
    assert_near(time_of(&window), 3, 0);
    click_through(&window, 1);
    assert_near(time_of(&window), 7, 0);
    click_through(&window, 1);
    assert_near(time_of(&window), 2, 0);
    test_window_close(&window);
}

TEST(a_click_in_motion_finishes_the_step_and_back_shows_its_end) {
    TestWindow window;
    test_window_open_file(&window, "talk.stair", TALK);
    click_through(&window, 1);
    press_key(&window, "PageDown");
    press_key(&window, "PageDown");
    pass_seconds(&window, 0.4);
    assert_int_equal(window.session.scenes.document.current, 2);
    assert_near(time_of(&window), 3, 0);
    click_through(&window, 2);
    press_key(&window, "PageUp");
    assert_near(time_of(&window), 3, 0);
    assert_true(stage_says(&window, "Aside"));
    press_key(&window, "End");
    click_through(&window, 1);
    assert_near(time_of(&window), 7, 0);
    test_window_close(&window);
}

TEST(an_endless_game_is_played_as_far_as_a_step_asks) {
    TestWindow window;
    test_window_open_file(
        &window, "talk.stair",
        "format = 2\nrule = popov\ncards = 10\nspeed = 100\n--\nto = end\n--\n--\nto = 450\n");
    pass_seconds(&window, 1);
    click_through(&window, 2);
    assert_near(time_of(&window), 100, 0);
    click_through(&window, 1);
    assert_near(time_of(&window), 450, 0);
    test_window_close(&window);
}

TEST(a_file_edited_outside_stays_on_its_step) {
    TestWindow window;
    test_window_open_file(&window, "talk.stair", TALK);
    click_through(&window, 2);
    write_file("talk.stair",
               "format = 2\n[New]\n--\n[Newer]\n[Game]\nstart = 3,1,4,1,6\n--\nto = 2\n"
               "caption = Still $\\lamda$ here\n--\n");
    pass_seconds(&window, 1);
    assert_string_equal(lecture_step_number(&window.session.scenes.document.list,
                                            window.session.scenes.document.current)
                            .text,
                        "3.2");
    assert_near(time_of(&window), 2, 0);
    assert_true(stage_says(&window, "Still"));
    assert_contains(window.session.notice.text.bytes, "talk.stair, line 9: caption: ");
    test_window_close(&window);
}

static Text picture_at(const Recording *recording, double seconds, DrawKit *kit) {
    DrawList list;
    draw_list_init(&list, draw_kit_fonts(kit));
    recording_draw(recording, seconds, false, kit, (Box){0, 0, 1280, 720}, &list);
    assert_int_equal(list_says(&list, "First"), seconds < 0.4);
    assert_int_equal(list_says(&list, "After"), seconds > 0.4);
    Text dump = {0};
    dump_write(&list, &dump);
    draw_list_clear(&list);
    return dump;
}

TEST(a_saved_recording_has_the_change_between_steps) {
    TestWindow window;
    test_window_open_file(&window, "talk.stair", TALK);
    click_through(&window, 1);
    press_key(&window, "Ctrl+R");
    press_key(&window, "PageDown");
    for (int i = 0; i < 40; i++)
        pass_seconds(&window, 0.05);
    press_key(&window, "Ctrl+R");
    const Recording *made = window.session.recorder.recording;
    OpenedRecording opened;
    Error error;
    require(recording_write(made, (Trim){0}, "talk.stairrec", &error) &&
            recording_read(&opened, "talk.stairrec", NULL, &error));
    for (const double *seconds = (double[]){0.2, 0.6, 1.5, 0}; *seconds; seconds++) {
        Text live = picture_at(made, *seconds, window.viewport.kit);
        Text saved = picture_at(opened.recording, *seconds, window.viewport.kit);
        assert_string_equal(saved.bytes, live.bytes);
        text_clear(&live);
        text_clear(&saved);
    }
    shared_release(opened.recording);
    test_window_close(&window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_changes_the_words_and_then_runs_the_time),
        cmocka_unit_test(a_click_in_motion_finishes_the_step_and_back_shows_its_end),
        cmocka_unit_test(an_endless_game_is_played_as_far_as_a_step_asks),
        cmocka_unit_test(a_file_edited_outside_stays_on_its_step),
        cmocka_unit_test(a_saved_recording_has_the_change_between_steps),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
