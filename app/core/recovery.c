#include "app/core/recovery.h"

#include <string.h>

#include "app/io/format.h"
#include "app/platform/clock.h"
#include "app/platform/paths.h"

static Phrase age_of(const char *path) {
    enum { MINUTE = 60, DAY = 86400 };
    int64_t seconds = clock_unix_time() - file_stamp(path).seconds;
    if (seconds < MINUTE)
        return phrase("a moment");
    return seconds < 2 * DAY ? phrase_seconds((double)seconds)
                             : phrase_of((uint64_t)(seconds / DAY), "day");
}

static Phrase contents_of(const char *path) {
    if (path_is_recording(path))
        return phrase("A recording");
    UnsavedLecture unsaved = {0};
    bool read = unsaved_lecture_read(&unsaved, path, &(Error){0});
    Lecture listed = {unsaved.scenes.scenes, unsaved.listed};
    Phrase scenes = phrase_of(unsaved.listed ? lecture_scene_count(&listed) : 1, "scene");
    Phrase words = !read ? phrase("A scene file")
                   : unsaved.path.length
                       ? phrase("Changes to %s, with %s",
                                phrase_quoted(path_name(unsaved.path.bytes)).text, scenes.text)
                   : unsaved.listed ? phrase("A lecture of %s", scenes.text)
                                    : phrase("A scene");
    unsaved_lecture_clear(&unsaved);
    return words;
}

void recovery_find(Recovery *recovery) {
    UnsavedFile files[MOST_OFFERS];
    recovery->count = unsaved_files_find(files, MOST_OFFERS);
    for (size_t i = 0; i < recovery->count; i++) {
        const char *path = files[i].path.bytes;
        recovery->offers[i] =
            (Offer){files[i], phrase("%s, from %s ago", contents_of(path).text, age_of(path).text)};
    }
}

void recovery_clear(Recovery *recovery) {
    while (recovery->count > 0)
        unsaved_file_release(&recovery->offers[--recovery->count].file);
}

UnsavedFile recovery_take(Recovery *recovery, const char *path) {
    for (size_t i = 0; i < recovery->count; i++) {
        UnsavedFile file = recovery->offers[i].file;
        if (strcmp(file.path.bytes, path) != 0)
            continue;
        memmove(recovery->offers + i, recovery->offers + i + 1,
                (--recovery->count - i) * sizeof(Offer));
        return file;
    }
    return (UnsavedFile){0};
}

void recovery_put_off(Recovery *recovery, const char *path) {
    UnsavedFile file = recovery_take(recovery, path);
    unsaved_file_release(&file);
}

void recovery_discard(Recovery *recovery, const char *path) {
    UnsavedFile file = recovery_take(recovery, path);
    unsaved_file_remove(&file);
}
