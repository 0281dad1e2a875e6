#include "app/platform/files.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "app/platform/paths.h"
#include "app/platform/system.h"
#include "sim/base/memory.h"

bool file_stamp_equal(FileStamp a, FileStamp b) {
    return a.seconds == b.seconds && a.nanoseconds == b.nanoseconds && a.size == b.size &&
           a.inode == b.inode;
}

bool file_read(const char *path, size_t most, Text *bytes) {
    text_set(bytes, "");
    FILE *stream = file_open_to_read(path);
    if (!stream)
        return false;
    char block[1 << 16];
    for (size_t got; bytes->length <= most && (got = fread(block, 1, sizeof block, stream));)
        text_append_bytes(bytes, block, got);
    bool read = !ferror(stream) && bytes->length <= most;
    fclose(stream);
    return read;
}

bool file_overwrite(const char *path, const Text *bytes) {
    int descriptor = system_open_to_overwrite(path);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!stream && descriptor >= 0)
        close(descriptor);
    bool written = stream && fwrite(text_string(bytes), 1, bytes->length, stream) == bytes->length;
    return stream && fclose(stream) == 0 && written;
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
    int descriptor = system_open_to_append(path);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "ab");
    bool written = stream && fwrite(bytes, 1, length, stream) == length && fflush(stream) == 0;
    int failure = written ? system_wait_for_disk(descriptor) : errno;
    if (stream)
        fclose(stream);
    else if (descriptor >= 0)
        close(descriptor);
    return (written && !failure) || error_set(error, STATUS_FAILED, "cannot write %s: %s", path,
                                              file_error_phrase(failure).text);
}

Phrase file_error_phrase(int code) {
    if (code == ENOSPC)
        return phrase("the disk is full");
    if (code == ENOMEM)
        return phrase("out of memory");
    if (code == EISDIR)
        return phrase("it is a folder");
    Phrase words = system_error_phrase(code);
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

typedef struct {
    FolderListing *listing;
    const char *const *extensions;
} FolderFilter;

static void consider_entry(void *context, const char *name, bool is_folder) {
    const FolderFilter *filter = context;
    FolderListing *listing = filter->listing;
    if (name[0] != '.' && (is_folder || has_any_extension(name, filter->extensions)))
        APPEND(listing->entries, listing->count, listing->capacity) =
            (FolderEntry){memory_copy_string(name), is_folder};
}

bool folder_listing_read(FolderListing *listing, const char *folder, const char *const *extensions,
                         Error *error) {
    folder_listing_clear(listing);
    int failure = system_list_folder(folder, consider_entry, &(FolderFilter){listing, extensions});
    if (listing->count)
        qsort(listing->entries, listing->count, sizeof *listing->entries, folders_first);
    return !failure || error_set(error, STATUS_FAILED, "cannot read this folder: %s",
                                 file_error_phrase(failure).text);
}

void folder_listing_clear(FolderListing *listing) {
    for (size_t i = 0; i < listing->count; i++)
        free(listing->entries[i].name);
    free(listing->entries);
    *listing = (FolderListing){0};
}
