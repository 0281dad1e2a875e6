/* The Export panel with a lecture open, and the walk over clicks that its slides rest on. */
#include "app/io/export/slides.h"
#include "app/io/text_file.h"
#include "app/platform/paths.h"
#include "app/platform/threads.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"

static const char TALK[] =
    "format = 2\nsize = 160x90\n"
    "[Steps]\nstart = 6,4,3,1,1\nnotes = At {move}\n--\nto = 2\n--\nto = 1.5\n"
    "[Moves]\nstart = 6,4,3,1,1\nrange = 0.5..2\nsize = 64x64\n"
    "[Whole]\nstart = 6,4,3,1,1\nadvance = scene\n"
    "[Words]\nview = text\ntext = Thanks\n";

static bool list_click(void *context, const Slide *slide) {
    assert_int_equal(slide->before == NULL, slide->index == 0);
    assert_int_equal(scene_size(&slide->built->scene).width, 160);
    assert_near(scene_moment(&slide->built->scene), slide->span.to, 1e-9);
    text_printf(context, "%s%s:%g-%g%s ", slide->opens_scene ? "[" : "", slide_number(slide).text,
                slide->span.from, slide->span.to, slide->closes_scene ? "]" : "");
    return true;
}

TEST(every_kind_of_scene_is_walked_click_by_click) {
    Lecture lecture = {0};
    Error error = {0};
    Text notes = {0}, clicks = {0};
    require(lecture_parse(&lecture, TALK, "talk.stair", &error));
    Export export = {lecture.scenes, lecture.count, .path = "a.html",
                     .format = &FORMATS[FORMAT_HTML]};
    Progress progress = threads_progress(NULL, NULL);
    Job job = {&export, export.format,          &progress,     &notes,
               &error,  export_medium(&export), draw_kit_new()};
    assert_true(slides_visit(&job, 0, lecture.count, "Walking", list_click, &clicks));
    assert_string_equal(clicks.bytes, "[1.1:0-0 1.2:0-2 1.3:2-1.5] [2.1:0.5-0.5 2.2:0.5-1 2.3:1-2] "
                                      "[3.1:0-0 3.2:0-7] [4:0-0] ");
    draw_kit_free(job.kit);
    text_clear(&clicks);
    text_clear(&notes);
    lecture_clear(&lecture);
}

static void choose_format(TestWindow *s, const char *extension) {
    click(s, "format");
    click(s, phrase("format:%s", extension).text);
}

TEST(the_panel_offers_the_lecture_until_a_scene_is_chosen) {
    TestWindow s;
    test_window_open_file(&s, "talk.stair", TALK);
    press_key(&s, "Ctrl+E");
    assert_true(controls_say(&s, "4 pages, one a scene"));
    click(&s, "steps");
    assert_true(controls_say(&s, "One page a click, from 4 scenes"));
    click(&s, "source:scene");
    press_key(&s, "Esc");
    press_key(&s, "Ctrl+E");
    assert_true(controls_say(&s, "3 pages, one a click"));
    click(&s, "handout");
    click(&s, "share:2");
    assert_true(controls_say(&s, "2 pages of A4") && controls_say(&s, "At 0"));
    click(&s, "start-export");
    assert_true(path_exists("talk.pdf"));
    test_window_close(&s);
}

TEST(notes_and_the_print_theme_are_chosen_for_one_export) {
    TestWindow s;
    test_window_open_file(&s, "private.stair",
                          "format = 2\nstart = 3\n--\nnotes = Secret\n--\nto = 1\n");
    press_key(&s, "Ctrl+E");
    click(&s, "handout");
    assert_true(controls_say(&s, "Secret"));
    click(&s, "with-notes");
    assert_false(controls_say(&s, "Secret"));
    choose_format(&s, "html");
    click(&s, "start-export");
    Text page = {0};
    require(text_read_file("private.html", &page, &(Phrase){0}, &(Error){0}));
    assert_null(strstr(page.bytes, "Secret"));
    text_clear(&page);
    press_key(&s, "Ctrl+E");
    choose_format(&s, "svg");
    click(&s, "for-print");
    click(&s, "start-export");
    assert_file_contains("private.svg", "#ffffff");
    assert_false(scene_list_has_unsaved(&s.session.scenes));
    test_window_close(&s);
}

TEST(notes_are_offered_only_where_the_file_has_a_place_for_them) {
    TestWindow s;
    test_window_open_file(&s, "noted.stair", "format = 2\nstart = 3\nnotes = Hello\n--\nto = 1\n");
    press_key(&s, "Ctrl+E");
    choose_format(&s, "tex");
    Export request = export_session_request(&s.session.export);
    request.steps = true;
    request.path = "noted.tex";
    assert_true(request_holds_notes(&request));
    request.path = "noted-%02d.tex";
    assert_false(request_holds_notes(&request));
    test_window_close(&s);
}

TEST(each_format_has_only_the_rows_that_apply) {
    static const char *const rows[] = {"steps",       "handout", "split",      "size",
                                       "transparent", "fps",     "transition", "live"};
    static const char *const shown[][2] = {
        {"png", "steps size transparent "},      {"pdf", "steps handout split size transparent "},
        {"tex", "steps size transparent "},      {"pptx", "split size fps transition "},
        {"html", "split size transition live "}, {"mp4", "split size fps transition "},
        {"srt", "split fps transition "},        {"frames", "size transparent fps transition "},
    };
    TestWindow s;
    test_window_open_file(&s, "talk.stair", TALK);
    press_key(&s, "Ctrl+E");
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        Phrase found = {0};
        choose_format(&s, shown[i][0]);
        for (size_t row = 0; row < COUNT_OF(rows); row++)
            if (ui_find(s.ui, rows[row]))
                found = phrase("%s%s ", found.text, rows[row]);
        assert_string_equal(found.text, shown[i][1]);
    }
    test_window_close(&s);
}

TEST(numbered_clicks_are_not_replaced_unasked) {
    TestWindow s;
    test_window_open_file(&s, "clicks.stair", TALK);
    write_file("clicks-07.svg", "precious");
    press_key(&s, "Ctrl+E");
    choose_format(&s, "svg");
    click(&s, "steps");
    click(&s, "crop");
    click(&s, "start-export");
    assert_true(controls_say(&s, "clicks-07.svg") && controls_say(&s, "Replace the file?"));
    click(&s, "yes");
    assert_true(controls_say(&s, "clicks-01.svg"));
    assert_file_contains("clicks-09.svg", "Thanks");
    assert_false(path_exists("clicks-10.svg"));
    test_window_close(&s);
}

TEST(a_hidden_row_neither_blocks_an_export_nor_shows_in_its_preview) {
    TestWindow s;
    test_window_open(&s, "start=5,3; size=64x36; fps=1; transparent=yes; filmstrip=0..2");
    press_key(&s, "Ctrl+E");
    enter(&s, "filmstrip-blanks", "1");
    assert_true(controls_say(&s, "Moves 0 to 2") && !controls_say(&s, "(4, 2, 2)"));
    choose_format(&s, "html");
    assert_true(controls_say(&s, "4 slides, one a click"));
    choose_format(&s, "gif");
    assert_false(controls_say(&s, "Moves 0 to 2"));
    click(&s, "start-export");
    assert_true(path_exists("staircase.gif"));
    test_window_close(&s);
}

TEST(a_csv_is_offered_where_the_stage_has_a_plot) {
    TestWindow s;
    test_window_open_file(
        &s, "plots.stair",
        "format = 2\n[Basin]\nview = depths\nstart = BWW\n[Words]\nview = text\ntext = Thanks\n");
    press_key(&s, "Ctrl+E");
    choose_format(&s, "csv");
    assert_true(controls_say(&s, "3 columns: depth, positions, gardens_of_eden"));
    click(&s, "start-export");
    assert_file_contains("plots.csv", "depth,positions,gardens_of_eden\n0,3,0\n1,1,0\n2,1,1\n");
    press_key(&s, "6");
    press_key(&s, "Ctrl+E");
    click(&s, "format");
    assert_true(controls_say(&s, "WebM"));
    assert_false(controls_say(&s, "CSV"));
    test_window_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_scene_is_walked_click_by_click),
        cmocka_unit_test(the_panel_offers_the_lecture_until_a_scene_is_chosen),
        cmocka_unit_test(notes_and_the_print_theme_are_chosen_for_one_export),
        cmocka_unit_test(notes_are_offered_only_where_the_file_has_a_place_for_them),
        cmocka_unit_test(each_format_has_only_the_rows_that_apply),
        cmocka_unit_test(a_csv_is_offered_where_the_stage_has_a_plot),
        cmocka_unit_test(numbered_clicks_are_not_replaced_unasked),
        cmocka_unit_test(a_hidden_row_neither_blocks_an_export_nor_shows_in_its_preview),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
