#include "app/platform/safe_file.h"

#include <errno.h>
#include <unistd.h>

#include "app/platform/files.h"
#include "app/platform/paths.h"
#include "app/platform/system.h"

static bool cannot_write(const char *path, int code, Error *error) {
    return error_set(error, STATUS_FAILED, "cannot write %s: %s", path,
                     code == ENOENT ? "its folder does not exist" : file_error_phrase(code).text);
}

/* Not mkstemp, whose files only their owner may read. */
static int create_temporary(SafeFile *file) {
    const char *path = text_string(&file->path);
    int folder_length = (int)(path_name(path) - path);
    for (unsigned attempt = 0;; attempt++) {
        text_truncate(&file->temporary, 0);
        text_printf(&file->temporary, "%.*s.staircase-%ld-%zx-%u.part", folder_length, path,
                    (long)getpid(), (size_t)(uintptr_t)file->path.bytes >> 4 & 0xffffff, attempt);
        int descriptor = leftover_create_file(text_string(&file->temporary), &file->leftover);
        if (descriptor >= 0)
            return descriptor;
        if (errno != EEXIST) {
            text_truncate(&file->temporary, 0);
            return -1;
        }
    }
}

bool safe_file_open(SafeFile *file, const char *path, Error *error) {
    *file = (SafeFile){0};
    FileKind earlier = system_file_kind(path);
    bool exists = earlier != FILE_MISSING;
    if (exists && earlier != FILE_ORDINARY)
        return error_set(error, STATUS_FAILED, "cannot write %s: it is %s", path,
                         earlier == FILE_FOLDER ? "a folder" : "not an ordinary file");
    int failure = exists ? system_check_writable(path) : errno == ENOENT ? 0 : errno;
    if (path_has_reserved_name(path_name(path)))
        failure = EILSEQ;
    if (failure)
        return cannot_write(path, failure, error);
    text_set(&file->path, path);
    if (exists)
        path_follow_links(&file->path);
    int descriptor = create_temporary(file);
    if (descriptor >= 0)
        file->stream = fdopen(descriptor, "wb");
    if (!file->stream) {
        cannot_write(path, errno, error);
        if (descriptor >= 0)
            close(descriptor);
        safe_file_abandon(file);
        return false;
    }
    if (exists)
        system_copy_permissions(file->path.bytes, file->temporary.bytes, descriptor);
    return true;
}

static bool give_up(SafeFile *file, int code, Error *error) {
    cannot_write(text_string(&file->path), code, error);
    safe_file_abandon(file);
    return false;
}

void safe_file_put(SafeFile *file, const void *bytes, size_t length) {
    if (fwrite(bytes, 1, length, file->stream) < length)
        file->failure = errno;
}

/* Returns an errno value, or 0. */
static int flush(const SafeFile *file) {
    FILE *stream = file->stream;
    if (file->failure)
        return file->failure;
    /* A stream does not keep the cause of a failure, but one more byte meets it again. */
    if (ferror(stream))
        return fputc(0, stream) == EOF || fflush(stream) ? errno : EIO;
    return fflush(stream) ? errno : 0;
}

static bool close_stream(SafeFile *file, bool waits_for_disk, Error *error) {
    if (!file->stream)
        return true;
    int failure = flush(file);
    if (!failure && waits_for_disk)
        failure = system_wait_for_disk(fileno(file->stream));
    if (fclose(file->stream) && !failure)
        failure = errno;
    file->stream = NULL;
    return !failure || give_up(file, failure, error);
}

/* Without the wait, a power cut soon after the rename could leave an empty file. */
bool safe_file_close(SafeFile *file, Error *error) {
    return close_stream(file, true, error);
}

bool safe_file_close_scratch(SafeFile *file, Error *error) {
    return close_stream(file, false, error);
}

bool safe_file_commit(SafeFile *file, Error *error) {
    if (!safe_file_close(file, error))
        return false;
    int failure = system_replace_file(text_string(&file->temporary), text_string(&file->path));
    if (failure)
        return give_up(file, failure, error);
    text_clear(&file->temporary);
    safe_file_abandon(file);
    return true;
}

void safe_file_abandon(SafeFile *file) {
    if (file->stream)
        fclose(file->stream);
    if (file->temporary.length)
        file_remove(text_string(&file->temporary));
    text_clear(&file->temporary);
    text_clear(&file->path);
    leftover_forget(file->leftover);
    *file = (SafeFile){0};
}

bool safe_file_copy(const char *source, const char *path, Error *error) {
    FILE *input = file_open_to_read(source);
    if (!input)
        return error_set(error, STATUS_BAD_INPUT, "cannot read %s: %s", source,
                         file_error_phrase(errno).text);
    SafeFile file;
    bool opened = safe_file_open(&file, path, error);
    char bytes[BUFSIZ];
    for (size_t count; opened && (count = fread(bytes, 1, sizeof bytes, input)) > 0;)
        safe_file_put(&file, bytes, count);
    if (opened && ferror(input))
        file.failure = errno;
    fclose(input);
    return opened && safe_file_commit(&file, error);
}

bool safe_file_write(const char *path, const void *bytes, size_t length, Error *error) {
    SafeFile file;
    if (!safe_file_open(&file, path, error))
        return false;
    safe_file_put(&file, bytes, length);
    return safe_file_commit(&file, error);
}
