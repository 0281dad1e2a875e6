#include "app/io/unsaved.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <string.h>

#include "app/io/format.h"
#include "app/io/scene_media.h"
#include "app/io/text_file.h"
#include "app/platform/clock.h"
#include "app/platform/paths.h"
#include "render/scene/step.h"

#define NAME_PREFIX "unsaved-"
#define ORIGIN_PREFIX "# Unsaved work: "

/* The file itself is replaced as it is written, so its lock is in another beside it. */
static Text lock_path(const UnsavedFile *file) {
    Text path = {0};
    text_printf(&path, "%s.lock", file->path.bytes);
    return path;
}

/* Returns an errno value, or 0. */
static int take(UnsavedFile *file, const char *folder, const char *name) {
    text_set(&file->path, folder);
    path_append(&file->path, name);
    Text path = lock_path(file);
    file->lock = file_lock(path.bytes);
    int failure = file->lock < 0 ? errno : 0;
    text_clear(&path);
    if (failure)
        text_clear(&file->path);
    return failure;
}

bool unsaved_file_claim(UnsavedFile *file, const char *extension, Error *error) {
    Text folder = {0};
    path_of_state_folder(&folder);
    path_make_folder(folder.bytes);
    int failure = EWOULDBLOCK;
    for (int64_t number = clock_unix_time(); failure == EWOULDBLOCK; number++) {
        failure =
            take(file, folder.bytes, phrase(NAME_PREFIX "%" PRId64 "%s", number, extension).text);
        if (!failure && path_exists(file->path.bytes)) {
            unsaved_file_release(file);
            failure = EWOULDBLOCK;
        }
    }
    if (failure)
        error_set(error, STATUS_FAILED, "cannot write in %s: %s", folder.bytes,
                  file_error_phrase(failure).text);
    text_clear(&folder);
    return !failure;
}

size_t unsaved_files_find(UnsavedFile *files, size_t most) {
    Text folder = {0};
    path_of_state_folder(&folder);
    FolderListing listing = {0};
    folder_listing_read(&listing, folder.bytes,
                        (const char *[]){SCENE_FILE_EXTENSION, RECORDING_EXTENSION, NULL},
                        &(Error){0});
    size_t count = 0;
    for (size_t i = listing.count; i-- > 0 && count < most;) {
        const FolderEntry *entry = &listing.entries[i];
        files[count] = (UnsavedFile){0};
        if (entry->is_folder || strncmp(entry->name, NAME_PREFIX, strlen(NAME_PREFIX)) != 0 ||
            take(&files[count], folder.bytes, entry->name) != 0)
            continue;
        /* Its window may have just removed it. */
        if (path_exists(files[count].path.bytes))
            count++;
        else
            unsaved_file_release(&files[count]);
    }
    folder_listing_clear(&listing);
    text_clear(&folder);
    return count;
}

void unsaved_file_release(UnsavedFile *file) {
    if (!file->path.length)
        return;
    Text path = lock_path(file);
    file_remove(path.bytes);
    file_unlock(file->lock);
    text_clear(&path);
    text_clear(&file->path);
}

void unsaved_file_remove(UnsavedFile *file) {
    if (file->path.length)
        file_remove(file->path.bytes);
    unsaved_file_release(file);
}

void unsaved_lecture_clear(UnsavedLecture *unsaved) {
    lecture_clear(&unsaved->scenes);
    text_clear(&unsaved->path);
    *unsaved = (UnsavedLecture){0};
}

void unsaved_lecture_format(const UnsavedLecture *unsaved, Text *text) {
    FileStamp stamp = unsaved->stamp;
    json_t *origin =
        json_pack("{sIsIs[IIII]}", "listed", (json_int_t)unsaved->listed, "current",
                  (json_int_t)unsaved->current, "stamp", (json_int_t)stamp.seconds,
                  (json_int_t)stamp.nanoseconds, (json_int_t)stamp.size, (json_int_t)stamp.inode);
    json_object_set_new(origin, "time", json_real(unsaved->time));
    /* A path that is not UTF-8 is left out, and then the work comes back without a name. */
    json_object_set_new(origin, "path", json_string(text_string(&unsaved->path)));
    char *line = json_dumps(origin, JSON_COMPACT | JSON_ENSURE_ASCII);
    text_printf(text, ORIGIN_PREFIX "%s\n", line);
    free(line);
    json_decref(origin);
    lecture_format(&unsaved->scenes, text);
}

static void read_origin(UnsavedLecture *unsaved, const char *line, size_t length) {
    json_t *origin = json_loadb(line, length, 0, NULL);
    json_int_t listed = 0, current = 0, stamp[4] = {0};
    const char *path = "";
    if (json_unpack(origin, "{sIsIs[IIII]s?s}", "listed", &listed, "current", &current, "stamp",
                    &stamp[0], &stamp[1], &stamp[2], &stamp[3], "path", &path) == 0) {
        unsaved->listed = (size_t)MIN((uint64_t)listed, unsaved->scenes.count);
        unsaved->current = (uint64_t)current < unsaved->listed ? (size_t)current : 0;
        unsaved->stamp = (FileStamp){stamp[0], stamp[1], stamp[2], stamp[3]};
        unsaved->time = CLAMP(json_number_value(json_object_get(origin, "time")), 0, 1e15);
        text_set(&unsaved->path, path);
    }
    json_decref(origin);
}

bool unsaved_lecture_read(UnsavedLecture *unsaved, const char *path, Error *error) {
    Text text = {0};
    /* Work that is too long to save as one file must still come back. */
    bool read =
        text_read_growing_file(64 * (size_t)LONGEST_TEXT_FILE, path, &text, &(Phrase){0}, error);
    const char *lines = text_string(&text);
    size_t prefix = strlen(ORIGIN_PREFIX);
    size_t first = strncmp(lines, ORIGIN_PREFIX, prefix) == 0 ? strcspn(lines, "\n") : 0;
    read = read && lecture_parse(&unsaved->scenes, lines + first, path, error);
    unsaved->listed = unsaved->scenes.count > 1 ? unsaved->scenes.count : 0;
    if (read && first)
        read_origin(unsaved, lines + prefix, first - prefix);
    Scene *steps = unsaved->scenes.scenes;
    /* The stage was written as a scene of its own, but it is an edit of the current step. */
    if (unsaved->listed && unsaved->scenes.count > unsaved->listed)
        step_take_links(&steps[unsaved->listed], &steps[unsaved->current]);
    lecture_read_files(&unsaved->scenes, text_string(&unsaved->path));
    text_clear(&text);
    return read;
}
