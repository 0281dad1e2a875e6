#include "app/platform/files.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/platform/paths.h"
#include "sim/base/memory.h"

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

bool file_stamp_equal(FileStamp a, FileStamp b) {
    return a.seconds == b.seconds && a.nanoseconds == b.nanoseconds && a.size == b.size &&
           a.inode == b.inode;
}

FILE *file_open_to_read(const char *path) {
    return fopen(path, "rb");
}

bool files_equal(const char *first, const char *second) {
    FileStamp stamp = file_stamp(first), other = file_stamp(second);
    if (!stamp.inode || stamp.size != other.size || file_stamp_equal(stamp, other))
        return stamp.inode && stamp.size == other.size;
    FILE *a = file_open_to_read(first), *b = file_open_to_read(second);
    int byte = 0;
    while (a && b && (byte = getc(a)) == getc(b) && byte != EOF)
        continue;
    if (a)
        fclose(a);
    if (b)
        fclose(b);
    return byte == EOF;
}

bool file_append(const char *path, const void *bytes, size_t length, Error *error) {
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "ab");
    bool added = stream && fwrite(bytes, 1, length, stream) == length && fflush(stream) == 0 &&
                 (fsync(descriptor) == 0 || errno == EINVAL);
    if (!added)
        error_set(error, STATUS_FAILED, "cannot write %s: %s", path, file_error_phrase(errno).text);
    if (stream)
        fclose(stream);
    else if (descriptor >= 0)
        close(descriptor);
    return added;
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

Phrase file_error_phrase(int code) {
    if (code == ENOSPC)
        return phrase("the disk is full");
    if (code == ENOMEM)
        return phrase("out of memory");
    if (code == EISDIR)
        return phrase("it is a folder");
    Phrase words = {0};
    if (strerror_r(code, words.text, sizeof words.text))
        return phrase("error %d", code);
    words.text[0] = (char)tolower((unsigned char)words.text[0]);
    return words;
}

static int folders_first(const void *a, const void *b) {
    const FolderEntry *first = a, *second = b;
    if (first->is_folder != second->is_folder)
        return first->is_folder ? -1 : 1;
    return strcasecmp(first->name, second->name);
}

static bool has_any_extension(const char *name, const char *const *extensions) {
    while (*extensions && strcasecmp(path_extension(name), *extensions) != 0)
        extensions++;
    return *extensions != NULL;
}

bool folder_listing_read(FolderListing *listing, const char *folder, const char *const *extensions,
                         Error *error) {
    folder_listing_clear(listing);
    DIR *directory = opendir(folder);
    if (!directory)
        return error_set(error, STATUS_FAILED, "cannot read this folder: %s",
                         file_error_phrase(errno).text);
    Text path = {0};
    for (const struct dirent *found; (found = readdir(directory));) {
        if (found->d_name[0] == '.')
            continue;
        text_truncate(&path, 0);
        text_printf(&path, "%s/%s", folder, found->d_name);
        bool is_folder = path_is_folder(path.bytes);
        if (is_folder || has_any_extension(found->d_name, extensions))
            APPEND(listing->entries, listing->count, listing->capacity) =
                (FolderEntry){memory_copy_string(found->d_name), is_folder};
    }
    text_clear(&path);
    closedir(directory);
    if (listing->count)
        qsort(listing->entries, listing->count, sizeof *listing->entries, folders_first);
    return true;
}

void folder_listing_clear(FolderListing *listing) {
    for (size_t i = 0; i < listing->count; i++)
        free(listing->entries[i].name);
    free(listing->entries);
    *listing = (FolderListing){0};
}
