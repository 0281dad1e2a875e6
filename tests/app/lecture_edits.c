/* An edit of the list must give what the same edit of the file's lines would. */
#include "app/core/list_state.h"
#include "app/io/lecture_correction.h"
#include "app/io/lecture_edit.h"
#include "render/scene/words.h"
#include "tests/support/check.h"

#define HEAD "format = 2\n[A]\nstart = 6,4,3,1,1\n"
#define NEXT "[B]\nstart = 4\n"

static const char *const STEP_LINES[] = {
    "--\nto = 1\ntext += Two\nmark = arrow card 1,1\nnotes = Mine\n",
    "--\ncaption = Later\nlayout = table\ntext += Three\n",
    "--\nto = +2\nmark = ring pile 2\nhide = answers\n",
    "--\ntext = Afresh\nmark =\ncaption = Last\n",
};

static Lecture parsed(const char *text) {
    Lecture lecture = {0};
    Error error;
    if (!lecture_parse(&lecture, text, "test", &error))
        fail_msg("%s", error.message);
    return lecture;
}

/* `order` has a digit for each of STEP_LINES that follows the first step. */
static Lecture with_steps(const char *order) {
    Text text = {0};
    text_set(&text, HEAD "text = One\ncaption = First\n");
    for (; *order; order++)
        text_append(&text, STEP_LINES[*order - '1']);
    text_append(&text, NEXT);
    Lecture lecture = parsed(text.bytes);
    text_clear(&text);
    return lecture;
}

/* Clears both. */
static void assert_same(Lecture edited, Lecture expected) {
    Text got = {0}, wanted = {0};
    lecture_format(&edited, &got);
    lecture_format(&expected, &wanted);
    if (lectures_differ(&edited, &expected))
        fail_msg("got\n%s\nin place of\n%s", text_string(&got), text_string(&wanted));
    text_clear(&got);
    text_clear(&wanted);
    lecture_clear(&edited);
    lecture_clear(&expected);
}

TEST(deleting_a_step_deletes_its_lines) {
    static const char *const left[] = {"234", "134", "124", "123"};
    for (size_t i = 0; i < COUNT_OF(left); i++) {
        Lecture lecture = with_steps("1234");
        assert_int_equal(lecture_remove_step(&lecture, i + 1), MIN(i + 1, 3));
        assert_same(lecture, with_steps(left[i]));
    }
}

TEST(moving_a_step_moves_its_lines) {
    for (size_t from = 0; from < 4; from++) {
        for (size_t to = 0; to < 4; to++) {
            char order[] = "1234", moved = order[from];
            memmove(order + from, order + from + 1, 3 - from);
            memmove(order + to + 1, order + to, 3 - to);
            order[to] = moved;
            Lecture lecture = with_steps("1234");
            lecture_move_step(&lecture, from + 1, to + 1);
            assert_same(lecture, with_steps(order));
        }
    }
}

TEST(a_first_step_leaves_the_picture_and_the_title_to_its_scene) {
    Lecture lecture = parsed(HEAD "text = One\n--\ntext += Two\n" NEXT);
    lecture_move_step(&lecture, 1, 0);
    assert_same(lecture, parsed(HEAD "text = Two\n--\ntext += One\n" NEXT));
    lecture = parsed(HEAD "text = One\n--\ntext += Two\n" NEXT);
    lecture_remove_step(&lecture, 0);
    assert_same(lecture, parsed(HEAD "text = Two\n" NEXT));
}

static void change(Lecture *lecture, size_t index, const Option *option, const char *text) {
    Scene step = {0};
    settings_copy(&step, &lecture->scenes[index]);
    settings_put(&step, option, "%s", text);
    lecture_change_step(lecture, index, &step);
    settings_clear(&step);
}

TEST(a_change_goes_on_as_far_as_it_is_inherited) {
    Lecture lecture = with_steps("1234");
    change(&lecture, 0, &OPTION_TEXT, "Uno");
    change(&lecture, 0, &OPTION_CAPTION, "Primo");
    change(&lecture, 0, &OPTION_MARK, "brace layer 1");
    change(&lecture, 0, &OPTION_NOTES, "Own");
    Text text = {0};
    text_printf(
        &text, HEAD "text = Uno\ncaption = Primo\nmark = brace layer 1\nnotes = Own\n%s%s%s%s" NEXT,
        STEP_LINES[0], STEP_LINES[1], STEP_LINES[2], STEP_LINES[3]);
    assert_same(lecture, parsed(text.bytes));
    text_clear(&text);
}

TEST(a_correction_goes_back_to_the_steps_that_revealed_its_lines) {
    static const char format[] = HEAD "text = Other\n--\ntext = \"%s\"\n--\n--\ntext += %s\n--\n"
                                      "text += Third\n--\ntext += Fourth\n" NEXT;
    static const char *const corrections[][2] = {{"The first line", "The secnod line"},
                                                 {"The frist line", "The second line"},
                                                 {"The first line", "The second line"},
                                                 {"The first\\nline", "The secnod line"},
                                                 {"Now\\nThe frist line", "The secnod line"}};
    for (size_t i = 0; i < COUNT_OF(corrections); i++) {
        Lecture lecture = parsed(phrase(format, "The frist line", "The secnod line").text);
        Lecture expected = parsed(phrase(format, corrections[i][0], corrections[i][1]).text);
        change(&lecture, 4, &OPTION_TEXT, settings_text(&expected.scenes[4], &OPTION_TEXT));
        assert_true(lecture_step_corrects(&lecture, 4, &OPTION_TEXT));
        lecture_correct_earlier_steps(&lecture, 4, &OPTION_TEXT);
        for (size_t step = 0; step < lecture.count; step++)
            assert_false(lecture_step_corrects(&lecture, step, &OPTION_TEXT));
        assert_same(lecture, expected);
    }
}

TEST(scenes_move_copy_and_go_with_all_their_steps) {
    static const char one[] = "[A]\nstart = 3\n--\nto = 1\n--\nto = 2\n";
    Lecture lecture = parsed(phrase("format = 2\n%s" NEXT, one).text);
    assert_int_equal(lecture_move_scene(&lecture, 1, 3), 2);
    assert_int_equal(lecture_duplicate_scene(&lecture, 2), 5);
    assert_int_equal(lecture_move_scene(&lecture, 5, 0), 1);
    assert_int_equal(lecture_remove_scene(&lecture, 6), 3);
    assert_same(lecture, parsed(phrase("format = 2\n%s" NEXT, one).text));
}

TEST(a_step_is_summed_up_by_what_it_changes) {
    static const char *const parts[][2] = {{"opening", "+ One"},
                                           {"to move 1", "arrow card 1,1"},
                                           {"table", "+ Three"},
                                           {"ring pile 2", "hide answers"},
                                           {"new text", "no marks"}};
    Lecture lecture = with_steps("1234");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        for (int part = 0; part < 2; part++)
            assert_contains(lecture_step_summary(&lecture, i).text, parts[i][part]);
    lecture_clear(&lecture);
}

TEST(undo_shares_the_steps_that_an_edit_leaves_alone) {
    Lecture lecture = with_steps("1234"), restored = {0};
    const ListState *before = list_state_new(&lecture, 0, 0, NULL);
    lecture_remove_step(&lecture, 4);
    const ListState *after = list_state_new(&lecture, 0, 0, before);
    assert_ptr_equal(after->steps[4], before->steps[5]);
    list_state_restore(before, &restored);
    assert_same(restored, with_steps("1234"));
    shared_release(before);
    shared_release(after);
    lecture_clear(&lecture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deleting_a_step_deletes_its_lines),
        cmocka_unit_test(moving_a_step_moves_its_lines),
        cmocka_unit_test(a_first_step_leaves_the_picture_and_the_title_to_its_scene),
        cmocka_unit_test(a_change_goes_on_as_far_as_it_is_inherited),
        cmocka_unit_test(a_correction_goes_back_to_the_steps_that_revealed_its_lines),
        cmocka_unit_test(scenes_move_copy_and_go_with_all_their_steps),
        cmocka_unit_test(a_step_is_summed_up_by_what_it_changes),
        cmocka_unit_test(undo_shares_the_steps_that_an_edit_leaves_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
