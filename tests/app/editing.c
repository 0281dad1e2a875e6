/* Writing a lecture in the window: steps, words and marks. */
#include "app/platform/clock.h"
#include "app/platform/paths.h"
#include "app/ui/surface.h"
#include "render/scene/words.h"
#include "render/views/options.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_writing.h"
#include "tests/support/check.h"

static void play_moves(TestWindow *s, int moves) {
    for (int i = 0; i < moves; i++)
        press_key(s, "Right");
    pass_seconds(s, 3);
}

static Point centre_on_stage(const TestWindow *s, Box box) {
    return on_stage(s, box_centre(box));
}

static Point place_of_words(const TestWindow *s, const char *words) {
    const DrawList *list = &s->viewport.list;
    size_t i = 0;
    while (i < list->count && (list->items[i].kind != ITEM_TEXT ||
                               !strstr(draw_item_text(list, &list->items[i]), words)))
        i++;
    require(i < list->count);
    Point origin = list->items[i].text.origin;
    return centre_on_stage(s, (Box){origin.x, origin.y - 8, 8, 8});
}

TEST(a_step_takes_the_moment_stopped_on) {
    TestWindow s;
    test_window_open(&s, GAME);
    play_moves(&s, 3);
    press_key(&s, "Ctrl+Enter");
    assert_steps(&s, "to", ";*3;");
    assert_true(controls_say(&s, "to move 3"));
    click(&s, "step-add");
    press_key(&s, "End");
    assert_true(controls_say(&s, "The stage differs from step 1.3"));
    click(&s, "step-add");
    assert_steps(&s, "to", ";3;;*end;");
    assert_false(scene_list_can_update(&s.session.scenes));

    click(&s, "step:1.2");
    assert_title(&s, "(5, 3, 3, 3, 1) · move 3");
    play_moves(&s, 1);
    click(&s, "layout:table");
    click(&s, "scene-update");
    assert_steps(&s, "to", ";*4;;end;");
    assert_steps(&s, "layout", "french;*table;table;table;");
    assert_steps(&s, "range", "0..end;*0..end;0..end;0..end;");
    test_window_close(&s);
}

TEST(typing_shows_at_once_keeps_reveals_and_is_one_undo) {
    TestWindow s;
    open_scene(&s);
    click(&s, "dock:text");
    type_text(&s, "One");
    assert_string_equal(setting(&s, "text"), "One");
    press_key(&s, "Ctrl+Enter");
    type_text(&s, "Two");
    press_key(&s, "Esc");
    assert_true(s.session.scenes.listed && !s.picture.takes_text);
    click(&s, "step-add");
    write_words(&s, "text", "U");
    click(&s, "step:1.1");
    write_words(&s, "text", "Uno");
    assert_steps(&s, "text", "*Uno;Uno\n\nTwo;U;");
    assert_false(scene_list_can_update(&s.session.scenes));
    press_key(&s, "Ctrl+Z");
    assert_steps(&s, "text", "*One;One\n\nTwo;U;");
    assert_string_equal(setting(&s, "text"), "One");
    test_window_close(&s);
}

TEST(words_that_pass_through_a_later_steps_own_leave_it_alone) {
    TestWindow s;
    open_scene(&s);
    click(&s, "step-add");
    write_words(&s, "caption", "Wh");
    click(&s, "step:1.1");
    write_words(&s, "caption", "Why");
    assert_steps(&s, "caption", "*Why;Wh;");
    test_window_close(&s);
}

TEST(words_spare_a_picture_that_has_not_been_updated) {
    TestWindow s;
    open_scene(&s);
    enter(&s, "start", "9");
    write_words(&s, "title", "Nine");
    assert_steps(&s, "start", "*6,4,3,1,1;");
    assert_steps(&s, "title", "*Nine;");
    assert_string_equal(setting(&s, "start"), "9");
    assert_true(controls_say(&s, "The stage differs"));
    test_window_close(&s);
}

TEST(a_click_on_words_edits_them_except_while_presenting) {
    TestWindow s;
    test_window_open(&s, GAME "; title=Old; caption=Mine");
    click_at(&s, centre_on_stage(&s, workspace_frame(&s.session.workspace).areas.title));
    type_text(&s, "$T$");
    assert_string_equal(setting(&s, "title"), "$T$");
    assert_string_equal(setting(&s, "markup"), "yes");
    const Control *field = ui_find(s.ui, "words:title");
    require(field);
    assert_false(box_overlaps(field->box, s.picture.stage));
    click_at(&s, centre_on_stage(&s, workspace_frame(&s.session.workspace).areas.caption));
    type_text(&s, "$\\lamda$");
    assert_true(controls_say(&s, "\\lambda") && controls_say(&s, "\\lamda"));
    press_key(&s, "F5");
    click_at(&s, centre_on_stage(&s, workspace_frame(&s.session.workspace).areas.title));
    assert_false(s.picture.takes_text);
    assert_null(ui_control_at(s.ui, 0));
    assert_string_equal(setting(&s, "caption"), "$\\lamda$");
    test_window_close(&s);
}

TEST(old_words_with_dollars_keep_their_look) {
    TestWindow s;
    test_window_open(&s, GAME "; caption=$5 or 6$");
    press_key(&s, "Ctrl+L");
    write_words(&s, "title", "Money");
    assert_string_equal(setting(&s, "markup"), "no");
    test_window_close(&s);
}

TEST(a_slip_mended_in_a_later_step_can_be_mended_in_the_earlier_ones) {
    TestWindow s;
    open_scene(&s);
    write_words(&s, "title", "Neckalces");
    click(&s, "step-add");
    write_words(&s, "title", "Quite another");
    click(&s, "dock:title");
    assert_false(controls_say(&s, "Correct the earlier"));
    type_text(&s, "Necklaces");
    click(&s, "correct-earlier");
    assert_steps(&s, "title", "Necklaces;*Necklaces;");
    assert_false(controls_say(&s, "Correct the earlier"));
    press_keys(&s, "Esc Ctrl+Z");
    assert_steps(&s, "title", "Neckalces;*Necklaces;");
    test_window_close(&s);
}

TEST(a_hidden_answer_is_not_given_by_the_controls) {
    TestWindow s;
    open_scene(&s);
    assert_true(controls_say(&s, "move 0 / 7"));
    click(&s, "dock:more");
    click(&s, "hide:answers");
    press_key(&s, "Esc");
    assert_true(controls_say(&s, "move 0") && !controls_say(&s, "/ 7"));
    test_window_close(&s);
}

TEST(going_about_the_list_is_no_edit_and_keeps_redo) {
    TestWindow s;
    open_scene(&s);
    click(&s, "scene-add");
    write_words(&s, "notes", "Mine");
    click(&s, "scene:1");
    click(&s, "scene:2");
    press_key(&s, "Ctrl+Z");
    assert_steps(&s, "notes", ";*;");
    click(&s, "scene:1");
    press_key(&s, "Ctrl+Shift+Z");
    assert_steps(&s, "notes", ";*Mine;");
    test_window_close(&s);
}

TEST(revert_drops_an_experiment_and_undo_brings_it_back) {
    TestWindow s;
    open_scene(&s);
    click(&s, "layout:table");
    click(&s, "revert");
    assert_string_equal(setting(&s, "layout"), "french");
    press_key(&s, "Ctrl+Z");
    assert_string_equal(setting(&s, "layout"), "table");
    test_window_close(&s);
}

TEST(the_game_outlasts_a_text_slide) {
    TestWindow s;
    open_scene(&s);
    click(&s, "slide-add");
    press_keys(&s, "Esc 2");
    assert_string_equal(setting(&s, "start"), "6,4,3,1,1");
    test_window_close(&s);
}

TEST(looking_at_the_export_panel_changes_no_step) {
    TestWindow s;
    test_window_open(&s, GAME);
    play_moves(&s, 3);
    press_keys(&s, "Ctrl+Enter Ctrl+E");
    enter(&s, "size", "720p");
    press_key(&s, "Esc");
    assert_false(scene_list_can_update(&s.session.scenes));
    test_window_close(&s);
}

TEST(a_new_scene_drops_the_words_and_keeps_what_is_hidden) {
    TestWindow s;
    test_window_open(&s, GAME "; title=Mine; text=Words; mark=ring pile 1");
    press_key(&s, "Ctrl+M");
    click(&s, "dock:more");
    click(&s, "hide:answers");
    click(&s, "scene-add");
    assert_steps(&s, "title", "Mine;*;");
    assert_steps(&s, "mark", "ring pile 1;*;");
    assert_steps(&s, "hide", "answers;*answers;");
    assert_string_equal(setting(&s, "text"), "");
    click(&s, "slide-add");
    type_text(&s, "# Thanks");
    assert_steps(&s, "view", ";;*text;");
    assert_steps(&s, "text", "Words;;*# Thanks;");
    test_window_close(&s);
}

TEST(the_tools_act_on_the_step_or_the_scene_that_was_picked) {
    TestWindow s;
    test_window_open_file(&s, "tools.stair",
                          "format = 2\n[A]\nstart = 9\n--\nto = 1\n--\nto = 2\n[B]\nstart = 4\n");
    drag(&s, place_of(&s, "step:1.3"), place_of(&s, "step:1.2"));
    assert_steps(&s, "to", ";*2;1;;");
    click(&s, "scene-duplicate");
    click(&s, "scene-down");
    click(&s, "scene-down");
    assert_steps(&s, "to", ";2;1;*2;;");
    click(&s, "scene-delete");
    assert_steps(&s, "to", ";2;*1;;");
    drag(&s, place_of(&s, "scene:1"), place_of(&s, "scene:2"));
    click(&s, "scene-duplicate");
    assert_steps(&s, "title", "B;A;A;A;*A;A;A;");
    click(&s, "scene-delete");
    assert_steps(&s, "title", "B;*A;A;A;");
    press_keys(&s, "Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_steps(&s, "title", "*A;A;A;B;");
    test_window_close(&s);
}

TEST(a_mark_goes_on_what_is_clicked_and_is_edited_as_text) {
    TestWindow s;
    open_scene(&s);
    click(&s, "dock:marks");
    send_event(&s, (Event){EVENT_MOVE, place_of_card(&s, 2, 3)});
    assert_true(controls_say(&s, "card 2,3") && controls_say(&s, "pile 2"));
    click_at(&s, place_of_card(&s, 2, 3));
    type_text(&s, "this one");
    press_key(&s, "Enter");
    click(&s, "mark-tool:brace");
    send_event(&s, (Event){EVENT_RIGHT_PRESS, place_of_card(&s, 1, 1)});
    click_at(&s, place_of_card(&s, 1, 1));
    press_key(&s, "Enter");
    assert_steps(&s, "mark", "*arrow card 2,3: this one\nbrace layer 1;");
    enter(&s, "mark:2", "ring pile 99");
    assert_true(controls_say(&s, "pile 99") && s.ui->dock.problem.option == &OPTION_MARK);
    click(&s, "mark-delete:2");
    assert_steps(&s, "mark", "*arrow card 2,3: this one;");
    press_key(&s, "Esc");
    click_at(&s, place_of_words(&s, "this"));
    type_text(&s, "that");
    assert_steps(&s, "mark", "*arrow card 2,3: that;");
    press_key(&s, "Esc");

    /* With no tool, the cards are the view's again. */
    drag(&s, place_of_card(&s, 1, 6), place_of_card(&s, 3, 3));
    assert_title(&s, "(5, 4, 4, 1, 1) · move 0");
    test_window_close(&s);
}

TEST(a_mark_on_a_later_moment_gets_a_step_that_begins_there) {
    TestWindow s;
    open_scene(&s);
    play_moves(&s, 3);
    click(&s, "dock:marks");
    click_at(&s, place_of_card(&s, 4, 3));
    press_key(&s, "Esc");
    assert_steps(&s, "to", ";3;*;");
    assert_steps(&s, "mark", ";;*arrow card 4,3;");
    assert_title(&s, "(5, 3, 3, 3, 1) · move 3");
    press_key(&s, "Ctrl+Z");
    assert_steps(&s, "mark", "*;");
    test_window_close(&s);
}

TEST(a_step_is_told_where_to_stop_and_refuses_nonsense) {
    TestWindow s;
    open_scene(&s);
    click(&s, "dock:more");
    enter(&s, "step-to", "soon");
    assert_true(controls_say(&s, "is not a moment") && s.picture.takes_text);
    enter(&s, "step-to", "3");
    enter(&s, "step-hold", "4");
    assert_steps(&s, "to", "*3;");
    assert_steps(&s, "hold", "*4;");
    assert_title(&s, "(5, 3, 3, 3, 1) · move 3");
    test_window_close(&s);
}

TEST(saving_in_mid_sentence_keeps_the_keyboard_and_a_reload_refreshes_the_field) {
    TestWindow s;
    test_window_open_file(&s, "typed.stair", "format = 2\n[A]\nstart = 9\n--\nto = 1\n");
    click(&s, "dock:text");
    type_text(&s, "One");
    press_key(&s, "Ctrl+S");
    assert_file_contains("typed.stair", "text = One");
    write_file("typed.stair", "format = 2\n[A]\nstart = 9\ntext = Outside\n--\nto = 1\n");
    pass_seconds(&s, 1);
    type_text(&s, " in");
    assert_steps(&s, "text", "*Outside in;Outside in;");
    test_window_close(&s);
}

TEST(an_image_from_elsewhere_is_copied_beside_the_lecture) {
    TestWindow s;
    require(make_empty_folder("talk"));
    write_file("broken.png", "not a picture");
    test_window_open_file(&s, "talk/one.stair", "[A]\nstart = 9\nsize = 64x48\n[B]\nstart = 4\n");
    press_key(&s, "Ctrl+E");
    click(&s, "source:scene");
    enter(&s, "destination", "photo.png");
    click(&s, "dock:more");
    click(&s, "step-image");
    click(&s, "folder-up");
    click(&s, "entry:photo.png");
    click(&s, "accept");
    assert_steps(&s, "image", "*photo.png;;");
    assert_true(path_exists("talk/photo.png"));
    assert_true(workspace_frame(&s.session.workspace).areas.image.width > 0);
    click(&s, "step-logo");
    type_text(&s, "../broken.png");
    press_key(&s, "Enter");
    assert_true(s.session.notice.warns);
    assert_steps(&s, "logo", "*;;");
    click(&s, "step-image-remove");
    assert_steps(&s, "image", "*;;");
    test_window_close(&s);
}

static size_t count_images(const DrawList *list) {
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        count += list->items[i].kind == ITEM_IMAGE;
    return count;
}

TEST(thumbnails_arrive_and_a_scene_that_cannot_be_built_says_so) {
    TestWindow s;
    test_window_open_file(&s, "thumbnails.stair",
                          "[A]\nstart = 4\n[B]\nview = text\n[C]\nview = graph\ncards = 500\n");
    while (count_images(s.picture.controls) < 2 || !controls_say(&s, "Cannot be built")) {
        clock_sleep(0.001);
        settle(&s);
    }
    assert_int_equal(count_images(s.picture.controls), 2);
    test_window_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_takes_the_moment_stopped_on),
        cmocka_unit_test(typing_shows_at_once_keeps_reveals_and_is_one_undo),
        cmocka_unit_test(words_that_pass_through_a_later_steps_own_leave_it_alone),
        cmocka_unit_test(words_spare_a_picture_that_has_not_been_updated),
        cmocka_unit_test(a_click_on_words_edits_them_except_while_presenting),
        cmocka_unit_test(old_words_with_dollars_keep_their_look),
        cmocka_unit_test(a_slip_mended_in_a_later_step_can_be_mended_in_the_earlier_ones),
        cmocka_unit_test(a_hidden_answer_is_not_given_by_the_controls),
        cmocka_unit_test(going_about_the_list_is_no_edit_and_keeps_redo),
        cmocka_unit_test(revert_drops_an_experiment_and_undo_brings_it_back),
        cmocka_unit_test(the_game_outlasts_a_text_slide),
        cmocka_unit_test(looking_at_the_export_panel_changes_no_step),
        cmocka_unit_test(a_new_scene_drops_the_words_and_keeps_what_is_hidden),
        cmocka_unit_test(the_tools_act_on_the_step_or_the_scene_that_was_picked),
        cmocka_unit_test(a_mark_goes_on_what_is_clicked_and_is_edited_as_text),
        cmocka_unit_test(a_mark_on_a_later_moment_gets_a_step_that_begins_there),
        cmocka_unit_test(a_step_is_told_where_to_stop_and_refuses_nonsense),
        cmocka_unit_test(
            saving_in_mid_sentence_keeps_the_keyboard_and_a_reload_refreshes_the_field),
        cmocka_unit_test(an_image_from_elsewhere_is_copied_beside_the_lecture),
        cmocka_unit_test(thumbnails_arrive_and_a_scene_that_cannot_be_built_says_so),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
