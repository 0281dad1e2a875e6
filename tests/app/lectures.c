/* Files, lectures, exporting and recording, as the window offers them. */
#include <unistd.h>

#include "app/platform/paths.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"

static const char TALK[] = "[One]\nstart = 2,1,1\n[Two]\nstart = 15,15,15\n[Three]\nstart = 6\n";

static void name_file(TestWindow *s, const char *name) {
    type_text(s, name);
    press_key(s, "Enter");
}

static void assert_titles(const TestWindow *s, const char *expected) {
    Text titles = {0};
    for (size_t i = 0; i < s->session.scenes.document.list.count; i++)
        text_printf(&titles, "%s%s;", i == s->session.scenes.document.current ? "*" : "",
                    settings_text(&s->session.scenes.document.list.scenes[i], &OPTION_TITLE));
    assert_string_equal(text_string(&titles), expected);
    text_clear(&titles);
}

TEST(a_saved_scene_opens_whole_through_the_chooser) {
    TestWindow s;
    Scene saved = {0};
    require(make_empty_folder("my talks"));
    test_window_open(&s, "start=5,3; layout=cradle; theme=light; caption=100% <é>");
    send_event(&s, (Event){EVENT_WHEEL, {700, 400}, .wheel = 3});
    settings_copy(&saved, &s.session.workspace.scene);
    press_key(&s, "Ctrl+S");
    name_file(&s, "my talks");
    name_file(&s, "première");
    assert_true(controls_say(&s, "Saved"));
    test_window_close(&s);

    test_window_open(&s, "");
    press_key(&s, "Ctrl+O");
    name_file(&s, "missing.stair");
    assert_true(controls_say(&s, "there is no file"));
    click(&s, "entry:my talks");
    press_key(&s, "Down");
    click(&s, "accept");
    Effect effect;
    assert_false(settings_differ(&saved, &s.session.workspace.shown.scene, &effect));
    settings_clear(&saved);
    test_window_close(&s);
}

TEST(saving_asks_before_it_replaces_another_file) {
    TestWindow s;
    write_file("taken.stair", "start = 9\n");
    test_window_open(&s, "start=5,3");
    press_key(&s, "Ctrl+S");
    name_file(&s, "taken.stair");
    assert_true(controls_say(&s, "Replace the file?"));
    press_key(&s, "Enter");
    assert_file_contains("taken.stair", "start = 9");
    press_key(&s, "Ctrl+S");
    name_file(&s, "taken");
    click(&s, "yes");
    assert_file_contains("taken.stair", "start = 5,3");

    press_key(&s, "Ctrl+Shift+S");
    name_file(&s, "no/such/folder.stair");
    assert_true(controls_say(&s, "there is no folder"));
    assert_string_equal(path_name(s.session.scenes.document.path.bytes), "taken.stair");
    test_window_close(&s);
}

TEST(a_file_with_a_fault_changes_nothing) {
    TestWindow s;
    test_window_open_file(&s, "faulty.stair", "start = 4\nlayuot = table\n");
    assert_contains(s.session.notice.text.bytes, "faulty.stair");
    assert_contains(s.session.notice.text.bytes, "layout");
    assert_title(&s, "(3) · move 0");
    test_window_close(&s);
}

TEST(scenes_are_added_reordered_retitled_and_deleted) {
    TestWindow s;
    test_window_open_file(&s, "list.stair", TALK);
    assert_titles(&s, "*One;Two;Three;");
    drag(&s, place_of(&s, "scene:1"), place_of(&s, "scene:3"));
    assert_titles(&s, "Two;Three;*One;");
    click(&s, "scene-up");
    click(&s, "dock:title");
    name_file(&s, "Uno");
    assert_titles(&s, "Two;*Uno;Three;");
    enter(&s, "start", "8");
    click(&s, "scene-add");
    click(&s, "scene:1");
    click(&s, "scene-delete");
    assert_titles(&s, "*Uno;;Three;");
    click(&s, "scene:3");
    enter(&s, "start", "7,1");
    click(&s, "scene-update");
    press_key(&s, "Ctrl+S");
    assert_file_contains("list.stair", "start = 8\n\n[Three]\nstart = 7,1");
    test_window_close(&s);
}

TEST(undo_covers_the_list_and_its_selection) {
    TestWindow s;
    test_window_open_file(&s, "undone.stair", TALK);
    click(&s, "scene:2");
    click(&s, "scene:1");
    click(&s, "scene-delete");
    assert_titles(&s, "*Two;Three;");
    assert_title(&s, "(15, 15, 15) · move 0");
    press_key(&s, "T");
    assert_string_equal(settings_text(&s.session.scenes.document.list.scenes[1], &OPTION_THEME),
                        "light");
    press_key(&s, "Ctrl+Z");
    press_key(&s, "Ctrl+Z");
    assert_titles(&s, "*One;Two;Three;");
    assert_false(scene_list_has_unsaved(&s.session.scenes));
    press_key(&s, "Ctrl+Shift+Z");
    assert_titles(&s, "*Two;Three;");
    test_window_close(&s);
}

TEST(an_edited_stage_is_saved_into_its_lecture_only_on_request) {
    TestWindow s;
    test_window_open_file(&s, "edited.stair", TALK);
    enter(&s, "start", "6,6");
    press_key(&s, "Ctrl+S");
    click(&s, "no");
    assert_file_contains("edited.stair", "start = 2,1,1");
    press_key(&s, "Ctrl+Q");
    click(&s, "yes");
    click(&s, "yes");
    assert_true(s.session.files.quit);
    assert_file_contains("edited.stair", "start = 6,6");
    test_window_close(&s);
}

TEST(a_scene_that_cannot_be_shown_is_not_saved_over_and_still_reloads) {
    TestWindow s;
    test_window_open_file(&s, "refused.stair", "view = graph\ncards = 500\n");
    press_key(&s, "Ctrl+S");
    assert_int_equal(s.session.dialog.prompt, PROMPT_REPLACE_SAVE);
    press_key(&s, "Esc");
    write_file("refused.stair", "view = graph\ncards = 9\n");
    pass_seconds(&s, 1);
    assert_string_equal(setting(&s, "cards"), "9");
    test_window_close(&s);
}

TEST(next_finishes_the_last_move_before_it_leaves) {
    TestWindow s;
    test_window_open_file(&s, "short.stair", "[One]\nstart = 3\n[Two]\nstart = 4\n");
    press_key(&s, "PageDown");
    pass_seconds(&s, 0.5);
    press_key(&s, "PageDown");
    pass_seconds(&s, 1);
    assert_title(&s, "(2, 1) · move 1");
    test_window_close(&s);
}

TEST(a_file_edited_outside_reloads_unless_that_would_lose_work) {
    TestWindow s;
    test_window_open_file(&s, "watched.stair", TALK);
    click(&s, "scene:2");
    write_file("watched.stair", "[One]\nstart = 4\n[Deux]\nstart = 5,5\n");
    pass_seconds(&s, 1);
    assert_titles(&s, "One;*Deux;");
    assert_title(&s, "(5, 5) · move 0");

    write_file("watched.stair", "[One]\nstart = four\n");
    pass_seconds(&s, 1);
    assert_true(s.session.notice.warns);
    assert_titles(&s, "One;*Deux;");

    click(&s, "scene-add");
    write_file("watched.stair", TALK);
    pass_seconds(&s, 1);
    assert_titles(&s, "One;Deux;*;");
    press_key(&s, "Ctrl+S");
    assert_int_equal(s.session.dialog.prompt, PROMPT_REPLACE_SAVE);
    test_window_close(&s);
}

TEST(unsaved_changes_are_not_lost_on_quit) {
    TestWindow s;
    test_window_open(&s, "start=5,3");
    press_key(&s, "Ctrl+L");
    click(&s, "scene-add");

    press_key(&s, "Ctrl+Q");
    click(&s, "cancel");
    press_key(&s, "Ctrl+Q");
    click(&s, "yes");
    click(&s, "cancel");
    assert_false(s.session.files.quit);
    press_key(&s, "Ctrl+Q");
    press_key(&s, "Enter");
    name_file(&s, "kept");
    assert_true(s.session.files.quit);
    assert_file_contains("kept.stair", "start = 5,3");
    test_window_close(&s);
}

TEST(the_export_panel_writes_the_moment_shown_and_asks_before_replacing) {
    TestWindow s;
    test_window_open(&s, "start=5,3");
    press_key(&s, "Ctrl+E");
    press_key(&s, "Esc");
    press_key(&s, "End");
    click(&s, "export");
    click(&s, "format");
    click(&s, "format:svg");
    enter(&s, "size", "wide");
    assert_true(controls_say(&s, "“wide”"));
    enter(&s, "size", "640x480");
    click(&s, "start-export");
    assert_true(controls_say(&s, "Exported"));
    assert_file_contains("staircase.svg", "(4, 2, 2)");
    assert_file_contains("staircase.svg", "640");

    write_file("older.svg", "precious");
    press_key(&s, "Ctrl+E");
    enter(&s, "destination", "figure.jpg");
    assert_true(controls_say(&s, ".jpg") && s.session.dialog.sheet == SHEET_EXPORT);
    enter(&s, "destination", "nowhere/figure.svg");
    assert_true(controls_say(&s, "there is no folder"));
    enter(&s, "destination", "older.svg");
    assert_true(controls_say(&s, "Replace the file?"));
    click(&s, "cancel");
    assert_file_contains("older.svg", "precious");
    click(&s, "start-export");
    click(&s, "yes");
    assert_file_contains("older.svg", "<svg");
    test_window_close(&s);
}

TEST(the_export_panel_previews_a_mere_strip) {
    TestWindow s;
    test_window_open(&s, "rule=owari; start=3,2,1");
    press_key(&s, "Ctrl+E");
    click(&s, "size");
    press_key(&s, "Ctrl+A");
    type_text(&s, "100x2000");
    press_key(&s, "Tab");
    assert_true(controls_say(&s, "100 × 2000"));
    assert_true(controls_say(&s, "Move 0"));
    test_window_close(&s);
}

TEST(a_recording_becomes_a_film_of_its_own_length) {
    TestWindow s;
    test_window_open(&s, "start=5,3; size=160x90; fps=10");
    click(&s, "record");
    press_key(&s, "Space");
    for (int i = 0; i < 4; i++)
        pass_seconds(&s, 0.25);
    click(&s, "record");
    assert_int_equal(s.session.export.plan.source, SOURCE_RECORDING);
    press_key(&s, "Esc");
    press_key(&s, "Ctrl+Q");
    assert_true(controls_say(&s, "has not been saved, or exported whole"));
    click(&s, "cancel");

    press_key(&s, "Ctrl+E");
    enter(&s, "destination", "take%02d.png");
    int frames = 0;
    for (int i = 0; i < 20; i++)
        frames += access(phrase("take%02d.png", i).text, F_OK) == 0;
    assert_between(frames, 11, 12);
    press_key(&s, "Ctrl+Q");
    assert_true(s.session.files.quit);

    /* A take that is still growing is never what the panel exports. */
    press_key(&s, "Ctrl+R");
    press_key(&s, "Ctrl+E");
    assert_int_equal(s.session.export.plan.source, SOURCE_SCENE);
    test_window_close(&s);
}

TEST(a_file_that_never_reached_the_stage_is_not_replaced_unasked) {
    for (int by_undo = 0; by_undo < 2; by_undo++) {
        TestWindow s;
        write_file("slow.stair", "start = 9\n");
        test_window_open(&s, "start=5,3");
        file_action_open(&s.session.files, "slow.stair");
        if (by_undo)
            scene_list_undo_or_redo(&s.session.scenes, -1);
        else
            workspace_cancel(&s.session.workspace);
        settle(&s);
        press_key(&s, "Ctrl+S");
        assert_file_contains("slow.stair", "start = 9");
        assert_true(controls_say(&s, "Replace the file?"));
        test_window_close(&s);
    }
}

TEST(update_takes_the_scene_asked_for_while_it_is_on_its_way) {
    TestWindow s;
    test_window_open_file(&s, "pending.stair", TALK);
    scene_list_show(&s.session.scenes, 1);
    scene_list_update(&s.session.scenes);
    settle(&s);
    assert_titles(&s, "One;*Two;Three;");

    /* A step to another scene that is withdrawn leaves this one open to updates. */
    scene_list_show(&s.session.scenes, 2);
    scene_list_undo_or_redo(&s.session.scenes, -1);
    settle(&s);
    assert_false(s.session.scenes.document.refused);
    test_window_close(&s);
}

TEST(the_list_follows_the_current_scene) {
    TestWindow s;
    Text talk = {0};
    for (int i = 1; i <= 60; i++)
        text_printf(&talk, "[Scene %d]\nstart = %d\n", i, i);
    test_window_open_file(&s, "long.stair", text_string(&talk));
    send_event(&s, (Event){EVENT_WHEEL, place_of(&s, "scene:3"), .wheel = -100});
    assert_null(ui_find(s.ui, "scene:1"));
    click(&s, "scene-down");
    assert_non_null(ui_find(s.ui, "scene:2"));
    text_clear(&talk);
    test_window_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_scene_opens_whole_through_the_chooser),
        cmocka_unit_test(saving_asks_before_it_replaces_another_file),
        cmocka_unit_test(a_file_with_a_fault_changes_nothing),
        cmocka_unit_test(scenes_are_added_reordered_retitled_and_deleted),
        cmocka_unit_test(undo_covers_the_list_and_its_selection),
        cmocka_unit_test(an_edited_stage_is_saved_into_its_lecture_only_on_request),
        cmocka_unit_test(a_scene_that_cannot_be_shown_is_not_saved_over_and_still_reloads),
        cmocka_unit_test(next_finishes_the_last_move_before_it_leaves),
        cmocka_unit_test(a_file_edited_outside_reloads_unless_that_would_lose_work),
        cmocka_unit_test(unsaved_changes_are_not_lost_on_quit),
        cmocka_unit_test(the_export_panel_writes_the_moment_shown_and_asks_before_replacing),
        cmocka_unit_test(the_export_panel_previews_a_mere_strip),
        cmocka_unit_test(a_recording_becomes_a_film_of_its_own_length),
        cmocka_unit_test(a_file_that_never_reached_the_stage_is_not_replaced_unasked),
        cmocka_unit_test(update_takes_the_scene_asked_for_while_it_is_on_its_way),
        cmocka_unit_test(the_list_follows_the_current_scene),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
