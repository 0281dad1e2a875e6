#include "app/platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/platform/paths.h"
#include "app/platform/system.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

FileStamp file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileStamp){0};
    return (FileStamp){status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size,
                       (int64_t)status.st_ino};
}

FILE *file_open_to_read(const char *path) {
    return fopen(path, "rb");
}

void file_touch(const char *path) {
    utimensat(AT_FDCWD, path, NULL, 0);
}

void file_remove(const char *path) {
    unlink(path);
}

int file_lock(const char *path) {
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return descriptor;
    int failure = errno;
    close(descriptor);
    errno = failure;
    return -1;
}

void file_unlock(int handle) {
    close(handle);
}

FileKind system_file_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return FILE_MISSING;
    return S_ISREG(status.st_mode)   ? FILE_ORDINARY
           : S_ISDIR(status.st_mode) ? FILE_FOLDER
                                     : FILE_SPECIAL;
}

int system_create_file(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

int system_open_to_append(const char *path) {
    return open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
}

int system_open_to_overwrite(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
}

int system_check_writable(const char *path) {
    return access(path, W_OK) ? errno : 0;
}

int system_wait_for_disk(int descriptor) {
    return fsync(descriptor) && errno != EINVAL ? errno : 0;
}

int system_replace_file(const char *replacement, const char *path) {
    return rename(replacement, path) ? errno : 0;
}

int system_list_folder(const char *folder,
                       void (*visit)(void *context, const char *name, bool is_folder),
                       void *context) {
    DIR *directory = opendir(folder);
    if (!directory)
        return errno;
    Text path = {0};
    for (const struct dirent *found; (found = readdir(directory));) {
        text_set(&path, folder);
        path_append(&path, found->d_name);
        visit(context, found->d_name, path_is_folder(path.bytes));
    }
    text_clear(&path);
    closedir(directory);
    return 0;
}

void system_copy_permissions(const char *source, const char *path, int descriptor) {
    (void)path;
    struct stat status;
    if (stat(source, &status) == 0)
        fchmod(descriptor, status.st_mode & 0777);
}

void system_make_folder(const char *path) {
    mkdir(path, 0700);
}

Phrase system_error_phrase(int code) {
    Phrase words = {0};
    return strerror_r(code, words.text, sizeof words.text) ? phrase("error %d", code) : words;
}
