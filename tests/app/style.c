/* A house style in the window, in scene files and in recordings. */
#include <string.h>

#include "app/core/scene_edits.h"
#include "app/ui/surface.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"

static const char TALK[] = "format = 2\n[One]\nstart = 2,1,1\n--\nto = 1\n[Two]\nstart = 6\n";

static void assert_everywhere(const TestWindow *s, const Option *option, const char *value) {
    const Lecture *list = &s->session.scenes.document.list;
    assert_string_equal(setting(s, option->name), value);
    for (size_t i = 0; i < list->count; i++)
        assert_string_equal(settings_text(&list->scenes[i], option), value);
}

TEST(a_colour_from_the_panel_reaches_every_step_and_new_scenes) {
    TestWindow s;
    test_window_open_file(&s, "house.stair", TALK);
    assert_null(ui_find(s.ui, "background"));
    click(&s, "fold-style");
    enter(&s, "background", "ivory");
    assert_everywhere(&s, &OPTION_BACKGROUND, "ivory");
    assert_ptr_equal(s.ui->theme, &THEME_LIGHT);
    enter(&s, "ink", "white");
    assert_true(controls_say(&s, "hard to read"));
    press_key(&s, "Ctrl+Z");
    assert_everywhere(&s, &OPTION_INK, "");
    scene_list_add_text_slide(&s.session.scenes);
    settle(&s);
    assert_everywhere(&s, &OPTION_BACKGROUND, "ivory");
    enter(&s, "accent", "glod");
    assert_true(controls_say(&s, "gold?"));
    assert_everywhere(&s, &OPTION_ACCENT, "");
    test_window_close(&s);
}

TEST(the_theme_key_swaps_a_background_with_its_ink) {
    TestWindow s;
    test_window_open_file(&s, "swap.stair", "format = 2\nbackground = #003c71\n[A]\n[B]\n");
    press_key(&s, "T");
    assert_everywhere(&s, &OPTION_INK, "#003c71");
    assert_everywhere(&s, &OPTION_BACKGROUND, "");
    assert_false(scene_theme(&s.session.workspace.scene).dark);
    press_key(&s, "T");
    assert_everywhere(&s, &OPTION_INK, "");
    assert_everywhere(&s, &OPTION_BACKGROUND, "#003c71");
    test_window_close(&s);
    test_window_open(&s, "theme=print");
    press_key(&s, "T");
    assert_string_equal(setting(&s, "theme"), "dark");
    test_window_close(&s);
}

static void assert_saved_as(const char *source, const char *saved) {
    Lecture lecture = {0};
    Text text = {0};
    assert_true(lecture_parse(&lecture, source, "test", &(Error){0}));
    lecture_format(&lecture, &text);
    assert_string_equal(text_string(&text), saved);
    text_clear(&text);
    lecture_clear(&lecture);
}

TEST(print_and_colours_need_format_2) {
    assert_saved_as("format = 2\ntheme = light\n", "format = 1\ntheme = light\n");
    assert_saved_as("format = 2\ntheme = Print\n", "format = 2\ntheme = print\n");
    assert_saved_as("format = 2\nramp = #123 #456\n", "format = 2\nramp = #123 #456\n");
    Lecture lecture = {0};
    Error error;
    assert_false(lecture_parse(&lecture, "theme = print\n", "test", &error));
    assert_contains(error.message, "`theme = print` needs the line `format = 2`");
}

TEST(a_recording_gives_the_print_theme_apart_from_its_text_of_format_1) {
    TestWindow s;
    test_window_open(&s, "markup=yes; title=$x$");
    click(&s, "record");
    pass_seconds(&s, 0.5);
    workspace_set(&s.session.workspace, &OPTION_THEME, "print", 0);
    workspace_set(&s.session.workspace, &OPTION_TITLE, "$y$", 0);
    settle(&s);
    pass_seconds(&s, 0.5);
    click(&s, "record");
    click(&s, "save-recording");
    type_text(&s, "print.stairrec");
    press_key(&s, "Enter");
    assert_file_contains("print.stairrec", "\"values\":{\"theme\":\"print\"}");
    test_window_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_from_the_panel_reaches_every_step_and_new_scenes),
        cmocka_unit_test(the_theme_key_swaps_a_background_with_its_ink),
        cmocka_unit_test(print_and_colours_need_format_2),
        cmocka_unit_test(a_recording_gives_the_print_theme_apart_from_its_text_of_format_1),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
