/* Unsaved work is written aside, and a later window offers it. */
#include "app/platform/clock.h"
#include "app/platform/paths.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

#define ASIDE ".local/state/staircase/"

static void launch(TestWindow *s, const char *settings) {
    test_window_open(s, settings);
    Scene flags = scene_of(phrase("%s; paused=yes", settings).text);
    require(
        scene_list_open(&s->session.scenes, (LectureSource){0}, &flags, &(Phrase){0}, &(Error){0}));
    settings_clear(&flags);
    session_guard_work(&s->session);
    settle(s);
}

/* The window's clock runs for a second, and the disk takes as long as it needs. */
static void wait_a_second(TestWindow *s) {
    for (int tick = 0; tick < 20; tick++) {
        pass_seconds(s, 0.05);
        while (s->session.autosave.writer && !background_is_done(s->session.autosave.writer))
            clock_sleep(0.001);
    }
}

/* Closing without quitting writes nothing more, so it leaves what a crash would. */
static void crash(TestWindow *s) {
    test_window_close(s);
}

static void add_scene(TestWindow *s) {
    if (!s->session.scenes.listed)
        press_key(s, "Ctrl+L");
    click(s, "scene-add");
}

static int empty_state_folder(void **state) {
    (void)state;
    return make_empty_folder(".local") ? 0 : -1;
}

TEST(a_lecture_comes_back_with_its_file_its_scene_and_its_stage) {
    TestWindow s;
    write_file("talk.stair",
               "# Mine\n[One]\nstart = 2,1,1\n[Two]\nstart = 6\n[Three]\nstart = 7\n");
    launch(&s, "start=3");
    file_action_open(&s.session.files, "talk.stair");
    wait_a_second(&s);
    assert_int_equal(count_files(ASIDE, ""), 0);
    click(&s, "scene:2");
    add_scene(&s);
    enter(&s, "start", "9,9");
    press_key(&s, "Right");
    wait_a_second(&s);
    crash(&s);

    launch(&s, "start=3");
    assert_true(controls_say(&s, "“talk.stair”, with 4 scenes"));
    click(&s, "recover:1");
    assert_int_equal(s.session.scenes.document.current, 2);
    assert_title(&s, "(8, 8, 2) · move 1");
    assert_null(ui_find(s.ui, "recover:1"));
    wait_a_second(&s);
    assert_int_equal(count_files(ASIDE, ".stair"), 1);
    press_key(&s, "Ctrl+S");
    assert_int_equal(s.session.dialog.prompt, PROMPT_UPDATE);
    click(&s, "yes");
    assert_file_contains("talk.stair", "# Mine\n[One]\n");
    assert_file_contains("talk.stair", "[]\nstart = 9,9\n");
    wait_a_second(&s);
    assert_int_equal(count_files(ASIDE, ""), 0);
    test_window_close(&s);
}

TEST(recovered_work_does_not_replace_a_file_that_has_changed_since) {
    TestWindow s;
    write_file("one.stair", "start = 6\n");
    launch(&s, "start=3");
    file_action_open(&s.session.files, "one.stair");
    settle(&s);
    enter(&s, "start", "8");
    wait_a_second(&s);
    crash(&s);
    write_file("one.stair", "start = 7,7\n");

    launch(&s, "start=3");
    click(&s, "recover:1");
    wait_a_second(&s);
    assert_string_equal(setting(&s, "start"), "8");
    press_key(&s, "Ctrl+S");
    assert_int_equal(s.session.dialog.prompt, PROMPT_REPLACE_SAVE);
    test_window_close(&s);
}

TEST(two_windows_keep_their_work_apart_and_offer_only_what_was_left) {
    TestWindow first, second, third;
    launch(&first, "start=5,3");
    add_scene(&first);
    wait_a_second(&first);
    launch(&second, "start=4,4");
    assert_int_equal(second.session.recovery.count, 0);
    add_scene(&second);
    add_scene(&second);
    wait_a_second(&second);
    assert_int_equal(count_files(ASIDE, ".stair"), 2);
    crash(&first);
    crash(&second);

    launch(&third, "start=3");
    assert_true(controls_say(&third, "of 1 scene,") && controls_say(&third, "of 2 scenes,"));
    launch(&first, "start=3");
    assert_int_equal(first.session.recovery.count, 0);
    test_window_close(&first);
    click(&third, "discard:1");
    click(&third, "cancel");
    assert_int_equal(count_files(ASIDE, ".stair"), 2);
    click(&third, "discard:1");
    click(&third, "yes");
    click(&third, "put-off:1");
    press_key(&third, "Ctrl+Q");
    test_window_close(&third);

    launch(&third, "start=3");
    click(&third, "recover:1");
    assert_string_equal(setting(&third, "start"), "5,3");
    press_key(&third, "Ctrl+Q");
    click(&third, "no");
    test_window_close(&third);
    assert_int_equal(count_files(ASIDE, ""), 0);
}

TEST(a_recording_comes_back_even_from_the_middle) {
    TestWindow s;
    launch(&s, "start=5,3");
    click(&s, "record");
    for (int second = 0; second < 3; second++)
        wait_a_second(&s);
    crash(&s);

    launch(&s, "start=3");
    press_key(&s, "F5");
    assert_null(ui_find(s.ui, "recover:1"));
    press_key(&s, "Esc");
    click(&s, "recover:1");
    assert_int_equal(s.session.export.plan.source, SOURCE_RECORDING);
    assert_between(recording_seconds(s.session.recorder.recording), 2, 3);
    enter(&s, "trim-from", "1");
    wait_a_second(&s);
    crash(&s);

    launch(&s, "start=3");
    assert_int_equal(s.session.recovery.count, 1);
    click(&s, "recover:1");
    assert_near(s.session.recorder.trim.head, 1, 0);
    click(&s, "save-recording");
    press_key(&s, "Enter");
    wait_a_second(&s);
    assert_true(path_exists("recording.stairrec"));
    assert_int_equal(count_files(ASIDE, ""), 0);
    test_window_close(&s);
}

TEST(a_scene_with_no_file_is_kept_once_it_has_words_of_the_users) {
    TestWindow s;
    launch(&s, "start=5,3");
    enter(&s, "start", "9");
    wait_a_second(&s);
    assert_int_equal(count_files(ASIDE, ""), 0);
    workspace_set(&s.session.workspace, &OPTION_CAPTION, "Why nine?", 0);
    wait_a_second(&s);
    crash(&s);
    launch(&s, "start=3");
    click(&s, "recover:1");
    assert_string_equal(setting(&s, "caption"), "Why nine?");
    assert_int_equal(s.session.scenes.document.list.count, 0);
    test_window_close(&s);
}

TEST(work_rescued_by_the_first_release_is_offered_too) {
    TestWindow s;
    path_make_folder(ASIDE);
    write_file(ASIDE "unsaved-1700000000.stair", "format = 1\n[A]\nstart = 4\n[B]\nstart = 5\n");
    launch(&s, "start=3");
    click(&s, "recover:1");
    assert_int_equal(s.session.scenes.document.list.count, 2);
    test_window_close(&s);
}

TEST(the_user_is_told_if_work_cannot_be_written_aside) {
    TestWindow s;
    write_file(".local/state", "not a folder");
    launch(&s, "start=5,3");
    add_scene(&s);
    wait_a_second(&s);
    assert_contains(text_string(&s.session.notice.text),
                    "would not survive a crash: cannot write in");
    remove(".local/state");
    for (int second = 0; second < 6; second++)
        wait_a_second(&s);
    assert_int_equal(count_files(ASIDE, ".stair"), 1);
    test_window_close(&s);
}

#define FROM_NOTHING(test) cmocka_unit_test_setup(test, empty_state_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        FROM_NOTHING(a_lecture_comes_back_with_its_file_its_scene_and_its_stage),
        FROM_NOTHING(recovered_work_does_not_replace_a_file_that_has_changed_since),
        FROM_NOTHING(two_windows_keep_their_work_apart_and_offer_only_what_was_left),
        FROM_NOTHING(a_recording_comes_back_even_from_the_middle),
        FROM_NOTHING(a_scene_with_no_file_is_kept_once_it_has_words_of_the_users),
        FROM_NOTHING(work_rescued_by_the_first_release_is_offered_too),
        FROM_NOTHING(the_user_is_told_if_work_cannot_be_written_aside),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
