#include "app/io/lecture.h"

#include "app/io/text_file.h"
#include "app/platform/paths.h"
#include "render/scene/output.h"
#include "render/scene/timeline.h"
#include "render/views/options.h"
#include "sim/base/utf8.h"
#include "sim/dynamics/game.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

static Lecture parsed(const char *text) {
    Lecture lecture = {0};
    Error error = {0};
    if (!lecture_parse(&lecture, text, "talk.stair", &error))
        fail_msg("%s", error.message);
    require(lecture.count > 0);
    return lecture;
}

static void assert_same(const Lecture *found, const Lecture *expected) {
    Effect effect;
    assert_int_equal(found->count, expected->count);
    for (size_t i = 0; i < found->count; i++)
        assert_false(settings_differ(&found->scenes[i], &expected->scenes[i], &effect));
}

static void assert_survives_writing(const Lecture *lecture) {
    Text text = {0};
    lecture_format(lecture, &text);
    Text loaded = {0};
    assert_true(text_decode(text.bytes, text.length, "x", &loaded, &(Phrase){0}, &(Error){0}));
    Lecture again = parsed(text_string(&loaded));
    assert_same(&again, lecture);
    for (size_t i = 0; i < again.count; i++)
        assert_int_equal(settings_has(&again.scenes[i], &OPTION_CAPTION),
                         settings_has(&lecture->scenes[i], &OPTION_CAPTION));
    text_clear(&loaded);
    lecture_clear(&again);
    text_clear(&text);
}

TEST(lines_before_the_first_section_apply_to_every_scene) {
    Lecture lecture = parsed("theme = light\nspeed = 3\ncaption = all\n\n"
                             "[One]\nstart = 3, 1, 4\n[Two]\nduration = 5\ncaption =\n");
    require(lecture.count == 2);
    const Scene *one = &lecture.scenes[0], *two = &lecture.scenes[1];
    assert_string_equal(settings_text(one, &OPTION_TITLE), "One");
    assert_string_equal(settings_text(one, &OPTION_CAPTION), "all");
    assert_string_equal(settings_text(two, &OPTION_THEME), "light");
    assert_false(settings_has(two, &OPTION_START) || settings_has(two, &OPTION_CAPTION) ||
                 settings_has(two, &OPTION_SPEED));
    assert_survives_writing(&lecture);
    lecture_clear(&lecture);
}

TEST(spellings_give_the_same_scene) {
    const char *const spellings[] = {
        "FORMAT=1\n  Theme\t=  LIGHT  \n[ Café ]\nSpeed = 0,5\nLoop = TRUE",
        "theme = \"light\"\n[\"Café\"]\nspeed = '1/2'\nloop",
        "theme: “light”\n[Café]\n--speed\u00a0=\u00a00.5\nloop = on\n\n\n",
        "title = Café\ntheme = dark\ntheme = light\nspeed = 50%\nloop = 1",
    };
    Lecture expected = parsed("theme = light\n[Café]\nspeed = 0.5\nloop = yes\n");
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        Lecture found = parsed(spellings[i]);
        assert_near(settings_real(found.scenes, &OPTION_SPEED), 0.5, 0);
        settings_put(found.scenes, &OPTION_SPEED, "0.5");
        assert_same(&found, &expected);
        lecture_clear(&found);
    }
    lecture_clear(&expected);
}

TEST(a_new_line_needs_quotes) {
    const char *const cases[][2] = {
        {"caption = a\\nb # c", "a\\nb # c"},
        {"caption = \"a\\nb\"", "a\nb"},
        {"caption = \"\\input \\\\n \\\"q\\\"\"", "\\input \\n \"q\""},
        {"caption = \"this\" and \"that\"", "\"this\" and \"that\""},
        {"caption = \"a\\u000db \\rho \\u{a} \\u0000\"", "a\rb \\rho \\u{a} \\u0000"},
        {"caption = \" a\\n\"", "a"},
        {"caption = x = y: z", "x = y: z"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lecture lecture = parsed(cases[i][0]);
        assert_string_equal(settings_text(lecture.scenes, &OPTION_CAPTION), cases[i][1]);
        lecture_clear(&lecture);
    }
}

TEST(comments_survive_saving_and_follow_their_scene) {
    const char *head = "# My talk\nformat = 1\n; for the hall\ntheme = light\n# end of the head\n";
    const char *one = "\n# Slowly!\n#\n[One]\n# from the train\nstart = 3, 1, 4\n# then ask\n";
    const char *two = "\n[Two]\ncards = 18\n# start = 5, 3\n";
    Text text = {0}, saved = {0};
    text_printf(&text, "%s%s%s", head, one, two);
    Lecture lecture = parsed(text_string(&text));
    lecture_move(&lecture, 1, 0);
    lecture_format(&lecture, &saved);
    assert_string_equal(text_string(&saved), phrase("%s%s%s", head, two, one).text);
    assert_survives_writing(&lecture);
    lecture_remove(&lecture, 0);
    lecture_format(&lecture, &saved);
    assert_contains(text_string(&saved), "# Slowly!\n#\nformat = 1\n");
    text_truncate(&text, 0);
    scene_command_line(lecture.scenes, &text);
    assert_string_equal(text_string(&text),
                        ON_WINDOWS ? "staircase --theme light --title One --start \"3, 1, 4\""
                                   : "staircase --theme light --title One --start '3, 1, 4'");
    lecture_clear(&lecture);
    text_clear(&text);
    text_clear(&saved);
}

TEST(a_single_scene_keeps_its_comments_and_gains_nothing) {
    const char *const cases[][2] = {
        {"# Slowly!\n#\nformat = 1\n", "# Slowly!\n#\nformat = 1\n"},
        {"# top\ncards = 5\n# end", "# top\nformat = 1\ncards = 5\n# end\n"},
        {"# top\n\n[A]\n# five\ncards = 5", "# top\nformat = 1\ntitle = A\n# five\ncards = 5\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Lecture lecture = parsed(cases[i][0]);
        Text saved = {0};
        lecture_format(&lecture, &saved);
        assert_string_equal(text_string(&saved), cases[i][1]);
        assert_int_equal(saved.length, strlen(cases[i][1]));
        text_clear(&saved);
        lecture_clear(&lecture);
    }
}

TEST(any_title_survives_writing) {
    const char *const titles[] = {"\"quoted\"", "“curly”", "'tis'",        "a]\n[b",
                                  "# x",        "\\nu",    "\"",           "a\\\nb\\",
                                  "«x»",        "[3,1]",   "a\nspeed = 2", ""};
    Lecture lecture = {0};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        lecture_insert(&lecture, 0, &(Scene){0});
        settings_put(lecture.scenes, &OPTION_TITLE, "%s", titles[i]);
        settings_put(lecture.scenes, &OPTION_CAPTION, "%s", titles[i]);
        assert_survives_writing(&lecture);
    }
    lecture_clear(&lecture);
}

TEST(any_three_awkward_characters_survive_writing) {
    static const char *const pieces[] = {"",  "a", " ",  "\t", "\r", "\n",   "\x1a",   "\u00a0",
                                         "]", "#", "\"", "”",  "\\", "\xe9", "\ufeff", "u000d"};
    size_t count = COUNT_OF(pieces);
    for (size_t i = 0; i < count * count * count; i++) {
        Phrase value = phrase("%s%s%s", pieces[i % count], pieces[i / count % count],
                              pieces[i / count / count]);
        Lecture lecture = {0};
        for (int scenes = 0; scenes < 2; scenes++) {
            lecture_insert(&lecture, 0, &(Scene){0});
            settings_put(lecture.scenes, &OPTION_TITLE, "%s", value.text);
            settings_put(lecture.scenes, &OPTION_CAPTION, "%s", value.text);
            assert_survives_writing(&lecture);
        }
        lecture_clear(&lecture);
    }
}

TEST(errors_name_the_file_the_line_and_the_cause) {
    const char *const cases[][2] = {
        {"\nspeed = 1,000", "talk.stair, line 2: speed: "},
        {"thme = light", "did you mean theme"},
        {"theme = light # dark", "a comment needs a line of its own"},
        {"format = 2 # new", "a comment needs a line of its own"},
        {"format = 2\nmap = '''\nreturn p\n'''", "goes between \"\"\" and"},
        {"format = 2\n-- step 2", "begins with -- on a line alone"},
        {"[Open", "does not end with ]"},
        {"3,1,4", "is not `name = value`"},
        {"format = 3", "newer Staircase"},
        {"start = -", "standard input"},
        {"Output = x.png", "cannot name an output"},
        {"# nothing\n", "talk.stair is empty"},
    };
    Lecture kept = parsed("title = kept");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error = {0};
        assert_false(lecture_parse(&kept, cases[i][0], "talk.stair", &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(error.status, STATUS_BAD_INPUT);
        assert_blames(error, "");
        assert_string_equal(settings_text(kept.scenes, &OPTION_TITLE), "kept");
    }
    lecture_clear(&kept);
}

TEST(a_thousand_scenes_are_the_limit) {
    Text text = {0};
    for (int i = 0; i < MOST_SCENES; i++)
        text_append(&text, "[]\n");
    Lecture lecture = parsed(text_string(&text));
    text_append(&text, "[]\n");
    Error error = {0};
    assert_false(lecture_parse(&lecture, text_string(&text), "long.stair", &error));
    assert_int_equal(error.status, STATUS_PAST_LIMIT);
    lecture_clear(&lecture);
    text_clear(&text);
}

TEST(scenes_are_moved_removed_and_found) {
    Lecture lecture = parsed("[a]\n[b]\n[c]\n[d]"), expected = parsed("[d]\n[c]\n[a]");
    lecture_move(&lecture, 0, 2);
    lecture_move(&lecture, 3, 0);
    lecture_remove(&lecture, 1);
    assert_same(&lecture, &expected);
    SceneSteps found;
    Error error = {0};
    assert_true(lecture_find(&lecture, "A", &found, &error) && found.first == 2);
    assert_true(lecture_find(&lecture, "2", &found, &error) && found.first == 1);
    assert_false(lecture_find(&lecture, "4", &found, &error));
    lecture_clear(&lecture);
    lecture_clear(&expected);
}

TEST(a_command_line_is_safe_in_a_shell) {
    skip_on_windows("tests/windows/processes.c has the same for cmd");
    Scene scene = scene_of("start=4,3|1; title=it's $HOME; caption=--help; loop=yes; crop=no");
    Text text = {0};
    scene_command_line(&scene, &text);
    assert_string_equal(text_string(&text), "staircase --start '4,3|1' --title 'it'\\''s $HOME' "
                                            "--caption=--help --loop --no-crop");
    text_clear(&text);
    settings_clear(&scene);
}

#define BYTES(string) string, sizeof(string) - 1

TEST(text_reads_the_same_however_it_was_saved) {
    const struct {
        const char *bytes;
        size_t length;
        bool assumed;
    } files[] = {
        {BYTES("é=“3\n")},
        {BYTES("\xef\xbb\xbfé=“3\r\n")},
        {BYTES("\xe9=\x93\x33\r\x1a"), true},
        {BYTES("\xe9=“3\n"), true},
        {BYTES("\xff\xfe\xe9\0=\0\x1c\x20\x33\0\r\0\n\0")},
        {BYTES("\xe9\0=\0\x1c\x20\x33\0\n\0")},
        {BYTES("\xfe\xff\0\xe9\0=\x20\x1c\0\x33\0\n")},
        {BYTES("\xff\xfe\0\0\xe9\0\0\0=\0\0\0\x1c\x20\0\0\x33\0\0\0\n\0\0\0")},
    };
    Text text = {0};
    Error error = {0};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Phrase note;
        assert_true(text_decode(files[i].bytes, files[i].length, "x", &text, &note, &error));
        assert_int_equal(strstr(note.text, "Windows-1252") != NULL, files[i].assumed);
        assert_string_equal(text_string(&text), "é=“3\n");
    }
    assert_true(text_decode(BYTES("\xff\xfe\x3c\xd8\xa1\xdc"), "x", &text, &(Phrase){0}, &error));
    assert_string_equal(text_string(&text), "\U0001f0a1");
    assert_true(text_decode(BYTES("\x80\x9d\x9f"), "x", &text, &(Phrase){0}, &error));
    assert_string_equal(text_string(&text), "€\ufffdŸ");
    assert_false(
        text_decode(BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "x", &text, &(Phrase){0}, &error));
    assert_false(text_decode(BYTES("\xff\xfe\x3c\xd8"), "x", &text, &(Phrase){0}, &error));
    assert_contains(error.message, "x is not plain text");
    text_clear(&text);
}

static bool is_used(const Lecture *lecture, const Option *option) {
    for (size_t i = 0; i < lecture->count; i++)
        if (settings_has(&lecture->scenes[i], option))
            return true;
    return false;
}

/* Files that people have saved must open for ever: add to this one, and never change it. */
TEST(format_1_uses_every_key_and_still_opens) {
    Lecture lecture = {0};
    Error error = {0};
    Phrase path = phrase("%.*sformat-1.stair", (int)(path_name(__FILE__) - __FILE__), __FILE__);
    if (!lecture_read(&lecture, path.text, &(Phrase){0}, &error))
        fail_msg("%s", error.message);
    int missing = 0;
    OptionGroup group;
    for (size_t i = 0; (group = scene_option_group(i)).title; i++) {
        const Option *option;
        for (size_t row = 0; (option = option_group_row(group, row).option); row++) {
            if (!option->format && !is_used(&lecture, option)) {
                print_error("add `%s` to %s\n", option->name, path.text);
                missing++;
            }
        }
    }
    assert_int_equal(missing, 0);
    for (size_t i = 0; i < lecture.count; i++) {
        BuiltScene built = {0};
        if (!built_scene_build(&built, &(Build){.scene = &lecture.scenes[i]}, &error))
            fail_msg("%s: %s", settings_text(&lecture.scenes[i], &OPTION_TITLE), error.message);
        built_scene_clear(&built);
    }
    assert_survives_writing(&lecture);
    lecture_clear(&lecture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_before_the_first_section_apply_to_every_scene),
        cmocka_unit_test(spellings_give_the_same_scene),
        cmocka_unit_test(a_new_line_needs_quotes),
        cmocka_unit_test(comments_survive_saving_and_follow_their_scene),
        cmocka_unit_test(a_single_scene_keeps_its_comments_and_gains_nothing),
        cmocka_unit_test(any_title_survives_writing),
        cmocka_unit_test(any_three_awkward_characters_survive_writing),
        cmocka_unit_test(errors_name_the_file_the_line_and_the_cause),
        cmocka_unit_test(a_thousand_scenes_are_the_limit),
        cmocka_unit_test(scenes_are_moved_removed_and_found),
        cmocka_unit_test(a_command_line_is_safe_in_a_shell),
        cmocka_unit_test(text_reads_the_same_however_it_was_saved),
        cmocka_unit_test(format_1_uses_every_key_and_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
