/* Replacing, locking and listing files. */
#include <errno.h>

#include "app/platform/files.h"
#include "app/platform/paths.h"
#include "app/platform/safe_file.h"
#include "app/platform/windows/win32.h"
#include "tests/support/app_scratch.h"
#include "tests/support/check.h"

TEST(a_file_is_replaced_only_when_the_new_one_is_whole) {
    const char *path = "лекция 講義 🂡.stair";
    write_file(path, "old\n");
    FileStamp stamp = file_stamp(path);
    SafeFile file;
    require(safe_file_open(&file, path, &(Error){0}));
    safe_file_put(&file, "new\n", 4);
    assert_file_contains(path, "old");
    assert_true(safe_file_commit(&file, &(Error){0}));
    assert_false(file_stamp_equal(stamp, file_stamp(path)));
    assert_true(file_append(path, "more\n", 5, &(Error){0}));
    assert_file_contains(path, "new\nmore\n");
    assert_int_equal(file_stamp(path).size, 9);
    assert_int_equal(count_files(".", ".part"), 0);
}

/* As PowerPoint and most readers of PDFs do. */
static HANDLE hold(const char *path) {
    return CreateFileW(wide_path(path).text, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0,
                       NULL);
}

TEST(a_file_that_is_open_elsewhere_is_kept_and_the_cause_is_named) {
    write_file("held.pdf", "old");
    SafeFile file;
    Error early, late;
    require(safe_file_open(&file, "held.pdf", &late));
    HANDLE holder = hold("held.pdf");
    assert_false(safe_file_write("held.pdf", "new", 3, &early));
    assert_false(safe_file_commit(&file, &late));
    CloseHandle(holder);
    assert_contains(early.message, "another program has it open");
    assert_contains(late.message, "another program has it open");
    assert_file_contains("held.pdf", "old");
    assert_int_equal(count_files(".", ".part"), 0);
}

TEST(what_cannot_be_a_file_is_refused) {
    require(make_empty_folder("folder"));
    const char *const cases[][2] = {
        {"folder", "it is a folder"},
        {"NUL", "not an ordinary file"},
        {"what?.png", "Windows allows"},
        {"10:30.png", "Windows allows"},
        {"none\\a.png", "folder does not exist"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(safe_file_write(cases[i][0], "", 0, &error));
        assert_contains(error.message, cases[i][1]);
    }
    assert_null(file_open_to_read("folder"));
    assert_int_equal(errno, EISDIR);
}

TEST(a_path_may_be_longer_than_windows_usually_allows) {
    Text path = {0};
    for (int i = 0; i < 3; i++)
        path_append(&path, phrase("%0100d", i).text);
    path_make_folder(path.bytes);
    path_append(&path, "a.stair");
    write_file(path.bytes, "first");
    write_file(path.bytes, "second");
    path_resolve(&path, ".", path.bytes);
    assert_int_equal(path.bytes[1], ':');
    assert_file_contains(path.bytes, "second");
    file_remove(path.bytes);
    /* The clearing up of the scratch folder does not reach so far. */
    for (int i = 0; i < 3; i++) {
        path_resolve(&path, path.bytes, "..");
        assert_true(RemoveDirectoryW(wide_path(path.bytes).text));
    }
    text_clear(&path);
}

TEST(a_lock_has_one_holder) {
    int lock = file_lock("a.lock");
    assert_true(lock >= 0);
    assert_int_equal(file_lock("a.lock"), -1);
    assert_int_equal(errno, EWOULDBLOCK);
    file_unlock(lock);
    lock = file_lock("a.lock");
    assert_true(lock >= 0);
    file_remove("a.lock");
    file_unlock(lock);
    assert_false(path_exists("a.lock"));
}

TEST(a_listing_has_unicode_names) {
    require(make_empty_folder("list/ζ"));
    write_file("list/講義.STAIR", "");
    write_file("list/other.txt", "");
    FolderListing listing = {0};
    assert_true(
        folder_listing_read(&listing, "list", (const char *[]){".stair", NULL}, &(Error){0}));
    require(listing.count == 2);
    assert_true(listing.entries[0].is_folder);
    assert_string_equal(listing.entries[0].name, "ζ");
    assert_string_equal(listing.entries[1].name, "講義.STAIR");
    assert_false(folder_listing_read(&listing, "none", (const char *[]){NULL}, &(Error){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_replaced_only_when_the_new_one_is_whole),
        cmocka_unit_test(a_file_that_is_open_elsewhere_is_kept_and_the_cause_is_named),
        cmocka_unit_test(what_cannot_be_a_file_is_refused),
        cmocka_unit_test(a_path_may_be_longer_than_windows_usually_allows),
        cmocka_unit_test(a_lock_has_one_holder),
        cmocka_unit_test(a_listing_has_unicode_names),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
