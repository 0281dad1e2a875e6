#include "app/core/document.h"

#include <string.h>

#include "app/io/scene_media.h"
#include "app/platform/paths.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/difference.h"

void document_clear(Document *document) {
    lecture_clear(&document->list);
    lecture_clear(&document->saved);
    text_clear(&document->path);
    settings_clear(&document->overrides);
    *document = (Document){0};
}

/* The same step of the same scene, which is known by its title if that has moved. */
static size_t same_step(const Document *document, const Lecture *lecture) {
    if (!document->list.count)
        return 0;
    SceneSteps was = lecture_scene_of(&document->list, document->current);
    const char *title = settings_text(&document->list.scenes[was.first], &OPTION_TITLE);
    size_t first = 0, distance = SIZE_MAX;
    bool has_title = false;
    for (size_t i = 0, number = 0; i < lecture->count; i++) {
        if (step_continues(&lecture->scenes[i]))
            continue;
        number++;
        bool titled = *title && !strcmp(title, settings_text(&lecture->scenes[i], &OPTION_TITLE));
        size_t apart = MAX(number, was.number) - MIN(number, was.number);
        if (titled > has_title || (titled == has_title && apart < distance)) {
            first = i;
            distance = apart;
            has_title = titled;
        }
    }
    return MIN(first + document->current - was.first, lecture_scene_of(lecture, first).end - 1);
}

static void take_scenes(Document *document, const Lecture *lecture, const char *path) {
    document->current = same_step(document, lecture);
    lecture_copy(&document->saved, lecture);
    lecture_override(&document->saved, &document->overrides);
    lecture_read_files(&document->saved, path);
    lecture_clear(&document->list);
    if (lecture->count > 1)
        lecture_copy(&document->list, &document->saved);
}

static bool read_source(Document *document, LectureSource source, Phrase *note, Error *error) {
    Lecture lecture = {0};
    FileStamp stamp = source.path ? file_stamp(source.path) : (FileStamp){0};
    bool read = lecture_open(&lecture, source, note, error);
    if (read) {
        take_scenes(document, &lecture, source.path);
        document->stamp = stamp;
    }
    lecture_clear(&lecture);
    return read;
}

bool document_open(Document *document, LectureSource source, const Settings *overrides,
                   Phrase *note, Error *error) {
    Document opened = {0};
    settings_copy(&opened.overrides, overrides);
    if (!read_source(&opened, source, note, error)) {
        document_clear(&opened);
        return false;
    }
    text_set(&opened.path, source.path ? source.path : "");
    document_clear(document);
    *document = opened;
    return true;
}

void document_open_faulty(Document *document, const char *path, const Settings *overrides) {
    document_clear(document);
    *document = (Document){.stamp = file_stamp(path), .refused = true};
    text_set(&document->path, path);
    settings_copy(&document->overrides, overrides);
}

bool document_reload(Document *document, Phrase *note, Error *error) {
    return read_source(document, (LectureSource){text_string(&document->path)}, note, error);
}

/* Replaces what `lecture` held with what saving would write. */
static void document_contents(const Document *document, const Scene *stage, Lecture *lecture) {
    lecture_copy(lecture, &document->list);
    if (lecture->count == 0)
        lecture_insert(lecture, 0, stage);
}

bool document_save(Document *document, const char *path, const Scene *stage, Error *error) {
    Lecture contents = {0};
    document_contents(document, stage, &contents);
    Text folder = {0};
    folder_of_file(&folder, path);
    bool saved = lecture_adopt_files(&contents, folder.bytes, error) &&
                 lecture_write(&contents, path, error);
    text_clear(&folder);
    if (saved) {
        if (document->list.count)
            lecture_copy(&document->list, &contents);
        lecture_copy(&document->saved, &contents);
        text_set(&document->path, path);
        document->stamp = file_stamp(path);
        document->refused &= document->list.count > 0;
        document->recovered = false;
        settings_clear(&document->overrides);
    }
    lecture_clear(&contents);
    return saved;
}

void document_set_aside(const Document *document, const Scene *stage, UnsavedLecture *unsaved) {
    *unsaved = (UnsavedLecture){
        .listed = document->list.count, .current = document->current, .stamp = document->stamp};
    document_contents(document, stage, &unsaved->scenes);
    if (document_differs_from_stage(document, stage) && unsaved->listed < MOST_STEPS &&
        lecture_scene_count(&document->list) < MOST_SCENES) {
        lecture_insert(&unsaved->scenes, unsaved->listed, stage);
        step_take_links(&unsaved->scenes.scenes[unsaved->listed], &(Scene){0});
    }
    if (document->path.length)
        path_resolve(&unsaved->path, ".", document->path.bytes);
}

void document_recover(Document *document, const UnsavedLecture *unsaved) {
    document_clear(document);
    *document = (Document){.current = unsaved->current, .stamp = unsaved->stamp, .recovered = true};
    lecture_copy(&document->saved, &unsaved->scenes);
    lecture_copy(&document->list, &(Lecture){unsaved->scenes.scenes, unsaved->listed});
    text_set(&document->path, text_string(&unsaved->path));
}

void document_folder(const Document *document, Text *folder) {
    folder_of_file(folder, text_string(&document->path));
}

bool document_adopt_file(const Document *document, const char *path, Text *name, Error *error) {
    if (!document->path.length)
        return error_set(error, STATUS_BAD_INPUT,
                         "save the lecture first: its images and sounds are kept in its folder");
    Text folder = {0};
    document_folder(document, &folder);
    bool adopted = media_adopt(folder.bytes, path, name, error);
    text_clear(&folder);
    return adopted;
}

static void blame_line(const Document *document, size_t step, Error *error) {
    if (!document->path.length || document->recovered ||
        settings_has(&document->overrides, error->option))
        return;
    const char *path = document->path.bytes;
    lecture_blame_line(path, step, error);
    /* The window knows its file by the name alone. */
    size_t folder = (size_t)(path_name(path) - path);
    if (!error->option && !strncmp(error->message, path, folder))
        memmove(error->message, error->message + folder, strlen(error->message + folder) + 1);
}

bool document_check_words(const Document *document, Error *error) {
    size_t faulty = 0;
    if (lecture_check_words(&document->saved, &faulty, error))
        return true;
    blame_line(document, faulty, error);
    return false;
}

const Scene *document_scene(const Document *document) {
    if (document->list.count)
        return &document->list.scenes[document->current];
    return document->saved.count ? &document->saved.scenes[0] : NULL;
}

static bool has_new_words(const Scene *opened, const Scene *stage) {
    for (const Option *const *option = WORD_OPTIONS; *option; option++) {
        const char *words = settings_text(stage, *option);
        if (option_may_take_markup(*option) && *words &&
            strcmp(words, settings_text(opened, *option)) != 0)
            return true;
    }
    return false;
}

bool document_is_unsaved(const Document *document, const Scene *stage) {
    const Lecture *saved = &document->saved;
    if (document->recovered)
        return true;
    /* With no file, a lone saved scene is only what the flags gave. */
    if (document->list.count)
        return lectures_differ(&document->list, saved) ||
               (!document->path.length && saved->count == 1);
    const Scene *opened = saved->count ? saved->scenes : &(Scene){0};
    if (!document->path.length || !saved->count)
        return saved->count <= 1 && has_new_words(opened, stage);
    /* Only looking around a saved scene is nothing to ask about. */
    Effect effect;
    return !document->refused &&
           (saved->count > 1 || (scenes_differ(opened, stage, &effect) && effect < EFFECT_GLANCE));
}

bool document_differs_from_stage(const Document *document, const Scene *stage) {
    Effect effect;
    return document->list.count && !document->refused &&
           scenes_differ(document_scene(document), stage, &effect) && effect < EFFECT_GLANCE;
}
