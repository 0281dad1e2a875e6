/* Drives, backslashes, and the names that a stranger's scene file must not use. */
#include "app/platform/paths.h"
#include "app/io/media/resolve.h"
#include "app/io/scene_media.h"
#include "app/ui/surface.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"

TEST(a_name_follows_either_separator_or_a_drive) {
    const char *const paths[] = {"a.png", "C:a.png", "C:\\x.y\\a.png", "x\\y/a.png", "x/y\\a.png"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        assert_string_equal(path_name(paths[i]), "a.png");
    assert_string_equal(path_extension("x.y\\a"), "");
}

TEST(what_is_typed_is_made_absolute) {
    const char *const cases[][3] = {
        {"C:\\talks", "a/b\\..\\é.stair", "C:\\talks\\a\\é.stair"},
        {"C:\\talks", "..", "C:\\"},
        {"C:\\", "..\\..", "C:\\"},
        {"C:\\talks", "", "C:\\talks"},
        {"C:\\talks", "d:", "D:\\"},
        {"C:\\talks", "D:/x/", "D:\\x"},
        {"D:\\talks", "\\x", "D:\\x"},
        {"C:\\talks", "\"D:\\my talks\\a.stair\"", "D:\\my talks\\a.stair"},
        {"C:\\talks", "\\\\server\\share\\x\\", "\\\\server\\share\\x"},
        {"\\\\server\\share\\x", "\\y", "\\\\server\\share\\y"},
        {"\\\\server\\share\\x", "..\\..", "\\\\server\\share"},
    };
    Text path = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        path_resolve(&path, cases[i][0], cases[i][1]);
        assert_string_equal(path.bytes, cases[i][2]);
    }
    path_resolve(&path, "D:\\", "~\\x");
    assert_string_equal(path.bytes, phrase("%s\\x", getenv("USERPROFILE")).text);
    text_clear(&path);
}

TEST(a_scene_names_only_ordinary_files_within_its_folder) {
    require(make_empty_folder("talk/art") && make_empty_folder("talk2"));
    write_file("talk/art/a.png", "");
    write_file("talk/console.png", "");
    write_file("talk2/b.png", "");
    Text path = {0}, absolute = {0};
    Error error;
    const char *const good[] = {"art/a.png", "art\\a.png", "ART\\..\\art\\.\\A.PNG", "console.png"};
    for (size_t i = 0; i < COUNT_OF(good); i++)
        assert_true(media_resolve("talk", good[i], &path, &error));
    assert_true(media_resolve("", "talk2/b.png", &absolute, &error));
    const char *const bad[][2] = {
        {absolute.bytes, "absolute"},
        {absolute.bytes + 2, "absolute"},
        {"C:b.png", "absolute"},
        {"\\\\.\\pipe\\a", "absolute"},
        {"//./pipe/a", "absolute"},
        {phrase("\\\\?\\%s", absolute.bytes).text, "absolute"},
        {"..\\talk2\\b.png", "leads out"},
        {"art\\../..\\talk2/b.png", "leads out"},
        {".. \\talk2\\b.png", "on Windows"},
        {"...\\b.png", "on Windows"},
        {"art/a.png.", "on Windows"},
        {"art/a.png:stream", "on Windows"},
        {"art/a.png::$DATA", "on Windows"},
        {"art/*.png", "on Windows"},
        {"NUL", "on Windows"},
        {"art\\con.png", "on Windows"},
        {"aux .png", "on Windows"},
        {"COM1", "on Windows"},
        {"lpt².wav", "on Windows"},
        {"CONIN$", "on Windows"},
        {"art", "is a folder"},
        {"", "is a folder"},
        {"b.png", "there is no"},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(media_resolve("talk", bad[i][0], &path, &error));
        assert_contains(error.message, bad[i][1]);
    }
    text_clear(&path);
    text_clear(&absolute);
}

TEST(a_chosen_image_is_named_with_slashes) {
    require(make_empty_folder("talk/art"));
    write_file("talk/art/a.png", "");
    Text name = {0};
    assert_true(media_adopt("talk\\.", "talk\\art\\a.png", &name, &(Error){0}));
    assert_string_equal(name.bytes, "art/a.png");
    text_clear(&name);
}

TEST(the_chooser_goes_to_each_drive) {
    TestWindow s;
    test_window_open(&s, "start=5,3");
    press_key(&s, "Ctrl+O");
    click(&s, "drive:Z");
    assert_string_equal(s.ui->chooser.folder.bytes, "Z:\\");
    click(&s, "drive:C");
    click(&s, "entry:windows");
    assert_string_equal(s.ui->chooser.folder.bytes, "C:\\windows");
    click(&s, "folder-up");
    click(&s, "folder-up");
    assert_string_equal(s.ui->chooser.folder.bytes, "C:\\");
    test_window_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_follows_either_separator_or_a_drive),
        cmocka_unit_test(what_is_typed_is_made_absolute),
        cmocka_unit_test(a_scene_names_only_ordinary_files_within_its_folder),
        cmocka_unit_test(a_chosen_image_is_named_with_slashes),
        cmocka_unit_test(the_chooser_goes_to_each_drive),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
