#include "app/io/pptx/archive.h"

#include <errno.h>
#include <string.h>
#include <zip.h>

#include "app/platform/files.h"
#include "sim/base/memory.h"
#include "sim/base/sort.h"

/* 1 January 1980, which is the earliest date that a zip file can hold; and rw-r--r--. */
enum { FIXED_DATE = 1 << 5 | 1, FIXED_MODE = 0100644 };

bool archive_open(Archive *archive, const char *path, Error *error) {
    *archive = (Archive){0};
    return safe_file_open(&archive->spool, path, error);
}

void archive_clear(Archive *archive) {
    safe_file_abandon(&archive->spool);
    for (size_t i = 0; i < archive->count; i++)
        free(archive->entries[i].name);
    free(archive->entries);
    *archive = (Archive){0};
}

static void begin_entry(Archive *archive, const char *name, bool is_compressed) {
    APPEND(archive->entries, archive->count, archive->capacity) =
        (ArchiveEntry){memory_copy_string(name), archive->length, 0, is_compressed};
}

static void extend_entry(Archive *archive, const char *bytes, size_t length) {
    safe_file_put(&archive->spool, bytes, length);
    archive->entries[archive->count - 1].length += length;
    archive->length += length;
}

void archive_add_text(Archive *archive, const char *name, const Text *text) {
    begin_entry(archive, name, false);
    extend_entry(archive, text->bytes, text->length);
}

void archive_add_media(Archive *archive, const char *name, const Text *bytes) {
    begin_entry(archive, name, true);
    extend_entry(archive, bytes->bytes, bytes->length);
}

bool archive_add_media_file(Archive *archive, const char *name, const char *path, Error *error) {
    FILE *input = file_open_to_read(path);
    if (!input)
        return error_set(error, STATUS_FAILED, "cannot read %s: %s", path,
                         file_error_phrase(errno).text);
    begin_entry(archive, name, true);
    char bytes[BUFSIZ];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, input)) > 0;)
        extend_entry(archive, bytes, count);
    if (ferror(input))
        archive->spool.failure = errno;
    fclose(input);
    return archive_check(archive, error);
}

bool archive_check(Archive *archive, Error *error) {
    return !archive->spool.failure || safe_file_close(&archive->spool, error);
}

/* Given a name, libzip would make a temporary file of its own, which an emergency would leave
 * behind. So it is given this instead. */
typedef struct {
    SafeFile *file;
    const Progress *progress;
    double expected_bytes;
    bool cancelled;
} Output;

static zip_int64_t output_write(Output *output, const void *bytes, zip_uint64_t length) {
    SafeFile *file = output->file;
    safe_file_put(file, bytes, (size_t)length);
    double done = (double)ftello(file->stream) / output->expected_bytes;
    output->cancelled = !progress_report(output->progress, "Packing the file", MIN(done, 1));
    return file->failure || output->cancelled ? -1 : (zip_int64_t)length;
}

static zip_int64_t output_seek(Output *output, const zip_source_args_seek_t *seek) {
    if (fseeko(output->file->stream, seek->offset, seek->whence) == 0)
        return 0;
    output->file->failure = errno;
    return -1;
}

static zip_int64_t output_run(void *context, void *data, zip_uint64_t length,
                              zip_source_cmd_t command) {
    Output *output = context;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_WRITABLE;
    case ZIP_SOURCE_STAT:
        zip_stat_init(data);
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_WRITE:
        return output_write(output, data, length);
    case ZIP_SOURCE_SEEK_WRITE:
        return output_seek(output, data);
    case ZIP_SOURCE_TELL_WRITE:
        return ftello(output->file->stream);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&(zip_error_t){.zip_err = ZIP_ER_WRITE}, data, length);
    default: /* there is nothing to read, and the file's owner keeps or removes it */
        return 0;
    }
}

static bool add_entry(zip_t *zip, const Archive *archive, const ArchiveEntry *entry) {
    zip_source_t *source = zip_source_file(zip, text_string(&archive->spool.temporary),
                                           entry->offset, (zip_int64_t)entry->length);
    zip_int64_t added = source ? zip_file_add(zip, entry->name, source, 0) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    zip_int32_t method = entry->is_compressed ? ZIP_CM_STORE : ZIP_CM_DEFLATE;
    return zip_set_file_compression(zip, index, method, 0) == 0 &&
           zip_file_set_dostime(zip, index, 0, FIXED_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX,
                                            (zip_uint32_t)FIXED_MODE << 16) == 0;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const ArchiveEntry *)a)->name, ((const ArchiveEntry *)b)->name);
}

static bool explain_failure(const Output *output, zip_t *zip, Error *error) {
    if (output->cancelled)
        return error_cancelled(error);
    if (output->file->failure)
        return safe_file_close(output->file, error);
    return error_set(error, STATUS_FAILED, "cannot write %s: %s", text_string(&output->file->path),
                     zip_strerror(zip));
}

bool archive_write(Archive *archive, SafeFile *file, const Progress *progress, Error *error) {
    if (!safe_file_close(&archive->spool, error))
        return false;
    sort_stably(archive->entries, archive->count, sizeof *archive->entries, compare_names);
    Output output = {file, progress, (double)archive->length};
    zip_source_t *source = zip_source_function_create(output_run, &output, NULL);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_CREATE | ZIP_TRUNCATE, NULL) : NULL;
    if (!zip)
        memory_exhausted();
    bool going = true;
    for (size_t i = 0; i < archive->count && going; i++)
        going = add_entry(zip, archive, &archive->entries[i]);
    if (going && zip_close(zip) == 0)
        return true;
    explain_failure(&output, zip, error);
    zip_discard(zip);
    return false;
}
