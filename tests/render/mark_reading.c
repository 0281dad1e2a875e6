/* Marks as people type them, and what is said of a bad one. */
#include "render/marks/mark.h"
#include "tests/support/check.h"

static void assert_reads_as(const char *typed, const char *tidy) {
    SceneMark mark = {0};
    Error error;
    Text written = {0};
    if (!mark_read(typed, &mark, &error))
        fail_msg("%s: %s", typed, error.message);
    mark_write(&written, &mark);
    assert_string_equal(text_string(&written), tidy);
    text_clear(&written);
    mark_clear(&mark);
}

static void assert_refused(const char *marks, const char *part) {
    Error error = {0};
    assert_false(marks_check(marks, &error));
    assert_contains(error.message, part);
    assert_blames(error, "mark");
}

TEST(reads_marks_as_people_type_them) {
    assert_reads_as("Arrow CARD 2, 3", "arrow card 2,3");
    assert_reads_as("  ring card (2,3) :  this one ", "ring card 2,3: this one");
    assert_reads_as("ring card２，３：見て", "ring card 2,3: 見て");
    assert_reads_as("arrow to the card 2 3:odds 1:2\r\nring holes", "arrow card 2,3: odds 1:2");
    assert_reads_as("label position (4, 2, 2): $x$", "label position (4, 2, 2): $x$");
    assert_reads_as("brace row 1", "brace layer 1");
    assert_reads_as("highlight spare cards", "highlight spares");
    assert_reads_as("arrow total 1,000", "arrow total 1000");
    assert_reads_as("spotlight point (30%, .4)", "spotlight point 0.3,0.4");
    assert_reads_as("label point 0,3; 0,4", "label point 0.3,0.4");
    assert_reads_as("ink point 0.1,0.2 0.15, 0.25: a", "ink 0.1,0.2 0.15,0.25: a");
    assert_reads_as("ink pile 2", "ink pile 2");
}

TEST(says_what_is_wrong_and_on_which_line) {
    assert_refused("arow card 1,1", "did you mean arrow?");
    assert_refused("ring diagnal 4", "did you mean diagonal?");
    assert_refused("ring", "needs a target");
    assert_refused("ring pile", "as in “pile 2”");
    assert_refused("arrow card 2,3 this one", "colon before any label");
    assert_refused("ring point 300,400", "off the stage");
    assert_refused("ink 0.1,0.2 0.3", "list of points");
    assert_refused("label pile 1: $\\lamda$", "lambda");
    assert_refused("label pile 1", "needs words");
    Error error;
    assert_true(marks_check("ring holes\n \nring spares", &error));
    assert_false(marks_check("ring holes\nring pile x\nring", &error));
    assert_int_equal(error.offset, strlen("ring holes\n"));

    Text text = {0};
    text_set(&text, "ink");
    for (int i = 0; i <= MOST_INK_POINTS; i++)
        text_append(&text, " 0,1");
    assert_refused(text.bytes, "limit of 2,000 points");
    text_set(&text, "");
    text_printf(&text, "label pile 1: %0*d", LONGEST_LABEL + 1, 0);
    assert_refused(text.bytes, "limit of 500 characters");
    text_clear(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_marks_as_people_type_them),
        cmocka_unit_test(says_what_is_wrong_and_on_which_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
