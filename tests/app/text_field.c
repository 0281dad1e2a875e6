/* The field of several lines, in which the words of a lecture are written. */
#include "app/ui/surface.h"
#include "render/scene/words.h"
#include "render/views/options.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_writing.h"
#include "tests/support/check.h"

TEST(the_field_moves_selects_and_undoes_by_keys_and_mouse) {
    TestWindow s;
    open_scene(&s);
    click(&s, "dock:notes");
    text_set(&s.clipboard, "alpha beta\r\nx\r\nalpha beta");
    press_keys(&s, "Ctrl+V Up Up");
    type_text(&s, "!");
    press_keys(&s, "Down Home Shift+End Ctrl+X Ctrl+End Ctrl+Backspace Enter Ctrl+V");
    assert_string_equal(setting(&s, "notes"), "alpha beta!\n\nalpha \nx");
    press_keys(&s, "Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Y");
    assert_string_equal(setting(&s, "notes"), "alpha beta!\nx\nalpha beta");

    Box box = ui_find(s.ui, "words:notes")->box;
    drag(&s, (Point){box.x + 2, box.y + 12}, (Point){box.x + 300, box.y + 36});
    press_key(&s, "Ctrl+C");
    assert_string_equal(s.clipboard.bytes, "alpha beta!\nx");
    send_event(&s, (Event){EVENT_PRESS, {box.x + 20, box.y + 58}, .clicks = 2});
    send_event(&s, (Event){EVENT_RELEASE, {box.x + 20, box.y + 58}});
    send_event(&s, (Event){EVENT_COMPOSE, .text = "かん"});
    assert_true(controls_say(&s, "alphaかん beta"));
    type_text(&s, "漢");
    assert_string_equal(setting(&s, "notes"), "alpha beta!\nx\n漢 beta");
    test_window_close(&s);
}

TEST(the_field_wraps_and_keeps_its_caret_in_sight) {
    TestWindow s;
    open_scene(&s);
    click(&s, "dock:notes");
    for (int i = 0; i < 1000; i++)
        text_printf(&s.clipboard, i < 900 ? "word%d " : "éééé%d", i);
    press_key(&s, "Ctrl+V");
    Box box = ui_find(s.ui, "words:notes")->box;
    assert_true(controls_say(&s, "999") && !controls_say(&s, "word0 "));
    for (int i = 0; i < 100; i++) {
        assert_true(box_contains(box, box_centre(s.picture.caret)));
        press_keys(&s, "Up End");
    }
    assert_true(controls_say(&s, "word0 "));
    test_window_close(&s);
}

TEST(text_past_the_limit_waits_in_its_field) {
    TestWindow s;
    open_scene(&s);
    write_words(&s, "notes", "Kept");
    click(&s, "dock:notes");
    for (int i = 0; i < LONGEST_TEXT / 4; i++)
        text_append(&s.clipboard, " abc");
    press_key(&s, "Ctrl+V");
    assert_true(controls_say(&s, "past the limit"));
    click(&s, "scene-add");
    assert_steps(&s, "notes", "Kept;*;");
    press_key(&s, "Ctrl+Q");
    session_reply(&s.session, REPLY_NO);
    settle(&s);
    assert_true(controls_say(&s, "too long for their step") && !s.session.files.quit);
    press_key(&s, "Esc");
    click(&s, "scene:1");
    click(&s, "dock:notes");
    press_key(&s, "Ctrl+Backspace");
    assert_int_equal(strlen(setting(&s, "notes")), LONGEST_TEXT);
    assert_false(s.session.files.has_drafts);
    test_window_close(&s);
}

TEST(the_caret_goes_leftward_through_hebrew) {
    TestWindow s;
    open_scene(&s);
    click(&s, "dock:notes");
    type_text(&s, "ab אחד");
    press_keys(&s, "Home Right Right Right Right");
    Point after_first = box_centre(s.picture.caret);
    press_key(&s, "Right");
    assert_true(s.picture.caret.x < after_first.x - 4);
    click_at(&s, after_first);
    type_text(&s, "ב");
    assert_string_equal(setting(&s, "notes"), "ab אבחד");
    test_window_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_moves_selects_and_undoes_by_keys_and_mouse),
        cmocka_unit_test(the_field_wraps_and_keeps_its_caret_in_sight),
        cmocka_unit_test(text_past_the_limit_waits_in_its_field),
        cmocka_unit_test(the_caret_goes_leftward_through_hebrew),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
