/* The zip writer, and what stops it while it packs. */
#include "app/io/pptx/archive.h"

#include <zip.h>

#include "tests/support/app_scratch.h"
#include "tests/support/check.h"

static void open_with_two_entries(Archive *archive, SafeFile *file) {
    Text words = {0};
    for (int i = 0; i < 10000; i++)
        text_printf(&words, "%d ", i);
    require(archive_open(archive, "a.zip", &(Error){0}));
    require(safe_file_open(file, "a.zip", &(Error){0}));
    archive_add_media(archive, "stored", &words);
    text_set(&words, "<words/>");
    archive_add_text(archive, "deflated", &words);
    text_clear(&words);
}

static void entries_read_back_in_order_of_name(void **state) {
    (void)state;
    Archive archive;
    SafeFile file;
    open_with_two_entries(&archive, &file);
    require(archive_write(&archive, &file, NULL, &(Error){0}));
    require(safe_file_commit(&file, &(Error){0}));
    archive_clear(&archive);

    zip_t *zip = zip_open("a.zip", ZIP_RDONLY | ZIP_CHECKCONS, NULL);
    require(zip);
    zip_stat_t second;
    require(zip_stat_index(zip, 1, 0, &second) == 0);
    assert_string_equal(second.name, "stored");
    assert_int_equal(second.comp_size, 48890);
    char words[16] = {0};
    zip_file_t *first = zip_fopen_index(zip, 0, 0);
    zip_fread(first, words, sizeof words - 1);
    assert_string_equal(words, "<words/>");
    zip_fclose(first);
    zip_discard(zip);
}

static bool cancel_half_way(void *context, const char *activity, double fraction) {
    (void)context, (void)activity;
    return fraction < 0.5;
}

static void packing_can_be_cancelled(void **state) {
    (void)state;
    Archive archive;
    SafeFile file;
    Error error;
    open_with_two_entries(&archive, &file);
    assert_false(archive_write(&archive, &file, &(Progress){cancel_half_way}, &error));
    assert_int_equal(error.status, STATUS_CANCELLED);
    safe_file_abandon(&file);
    archive_clear(&archive);
}

static void a_full_disk_is_named(void **state) {
    (void)state;
    Archive archive;
    SafeFile file;
    Error error;
    open_with_two_entries(&archive, &file);
    require(freopen("/dev/full", "wb", file.stream));
    assert_false(archive_write(&archive, &file, NULL, &error));
    assert_string_equal(error.message, "cannot write a.zip: the disk is full");
    safe_file_abandon(&file);
    archive_clear(&archive);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packing_can_be_cancelled),
        cmocka_unit_test(a_full_disk_is_named),
        cmocka_unit_test(entries_read_back_in_order_of_name),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
