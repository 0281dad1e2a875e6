#include "tests/support/app_scratch.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

#include "app/io/text_file.h"
#include "app/platform/paths.h"
#include "app/platform/safe_file.h"
#include "sim/base/memory.h"
#include "tests/support/check.h"

#ifdef _WIN32
static char *make_scratch_folder(void) {
    char *folder = _tempnam(NULL, phrase("staircase-%d-", getpid()).text);
    return folder && mkdir(folder) == 0 ? folder : NULL;
}

static int set_home(const char *folder) {
    return _putenv_s("USERPROFILE", folder) |
           _putenv_s("LOCALAPPDATA", phrase("%s\\.local\\state", folder).text);
}
#else
static char *make_scratch_folder(void) {
    return mkdtemp(memory_copy_string("/tmp/staircase-XXXXXX"));
}

static int set_home(const char *folder) {
    return setenv("HOME", folder, 1) | unsetenv("XDG_STATE_HOME") | unsetenv("XDG_CACHE_HOME");
}
#endif

int enter_scratch_folder(void **state) {
    *state = make_scratch_folder();
    return *state && chdir(*state) == 0 ? set_home(*state) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)walk;
    return kind == FTW_DP ? rmdir(path) : unlink(path);
}

bool make_empty_folder(const char *path) {
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    path_make_folder(path);
    return path_is_folder(path);
}

size_t count_files(const char *folder, const char *ending) {
    size_t count = 0;
    DIR *directory = opendir(folder);
    for (const struct dirent *found; directory && (found = readdir(directory));) {
        size_t length = strlen(found->d_name), wanted = strlen(ending);
        count += strspn(found->d_name, ".") < length && length >= wanted &&
                 !strcmp(found->d_name + length - wanted, ending);
    }
    if (directory)
        closedir(directory);
    return count;
}

void write_file(const char *path, const char *text) {
    Error error;
    assert_true(safe_file_write(path, text, strlen(text), &error));
}

void assert_file_contains(const char *path, const char *part) {
    Text text = {0};
    Error error;
    if (!text_read_file(path, &text, &(Phrase){0}, &error))
        fail_msg("%s", error.message);
    assert_contains(text_string(&text), part);
    text_clear(&text);
}

int leave_scratch_folder(void **state) {
    /* Windows cannot remove the current folder. */
    int result = chdir("..") | nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return result;
}
