#include "app/core/autosave.h"

#include "app/io/format.h"
#include "app/platform/paths.h"
#include "app/platform/safe_file.h"

static const double CHECK_SECONDS = 0.1, WRITE_SECONDS = 0.5, RETRY_SECONDS = 5;

void autosave_enable(Autosave *autosave) {
    autosave->enabled = true;
}

static void prepare_lecture(Autosave *autosave) {
    const Workspace *workspace = autosave->scenes->workspace;
    UnsavedLecture now = {0}, *written = &autosave->lecture;
    if (scene_list_has_unsaved(autosave->scenes)) {
        document_set_aside(&autosave->scenes->document, &workspace->scene, &now);
        now.time = workspace->playhead.playing ? 0 : playhead_heading(&workspace->playhead);
    } else {
        unsaved_file_remove(&autosave->lecture_file.file);
    }
    bool changed = lectures_differ(&now.scenes, &written->scenes) ||
                   now.listed != written->listed || now.current != written->current ||
                   now.time != written->time || !file_stamp_equal(now.stamp, written->stamp);
    autosave->owes_lecture = changed && now.scenes.count;
    unsaved_lecture_clear(written);
    *written = now;
}

static void prepare_recording(Autosave *autosave) {
    const Recorder *recorder = autosave->recorder;
    bool unsaved = recorder_has_unsaved(recorder);
    if (!unsaved || recorder->number != autosave->recording_number)
        autosave->cursor = (RecordingCursor){0};
    autosave->recording_number = recorder->number;
    autosave->recording_file.appends = autosave->cursor.begun;
    if (!unsaved)
        unsaved_file_remove(&autosave->recording_file.file);
    else if (recording_seconds(recorder->recording) > 0)
        recording_format(recorder->recording, recorder->trim, &autosave->cursor,
                         &autosave->recording_file.pending);
}

/* Returns whether there is anything to write. */
static bool prepare(Autosave *autosave) {
    prepare_lecture(autosave);
    prepare_recording(autosave);
    return autosave->owes_lecture || autosave->recording_file.pending.length;
}

static bool write_file(AutosaveFile *aside, const char *extension, Error *error) {
    Text *text = &aside->pending;
    bool written =
        !text->length ||
        ((aside->file.path.length || unsaved_file_claim(&aside->file, extension, error)) &&
         (aside->appends ? file_append : safe_file_write)(aside->file.path.bytes, text->bytes,
                                                          text->length, error));
    text_clear(text);
    return written;
}

static bool write_files(void *context, const Progress *progress, Error *error) {
    (void)progress;
    Autosave *autosave = context;
    /* Here, since a long lecture takes more than a frame to format. */
    if (autosave->owes_lecture)
        unsaved_lecture_format(&autosave->lecture, &autosave->lecture_file.pending);
    bool wrote_lecture = write_file(&autosave->lecture_file, SCENE_FILE_EXTENSION, error);
    return write_file(&autosave->recording_file, RECORDING_EXTENSION, error) && wrote_lecture;
}

static void write_afresh(Autosave *autosave) {
    unsaved_lecture_clear(&autosave->lecture);
    autosave->cursor = (RecordingCursor){0};
}

static void await_writer(Autosave *autosave) {
    if (!autosave->writer)
        return;
    bool had_failed = autosave->error.status != STATUS_OK;
    if (background_finish(autosave->writer, &autosave->error)) {
        autosave->error = (Error){0};
    } else {
        write_afresh(autosave);
        autosave->next_check += RETRY_SECONDS;
        if (!had_failed)
            notice_warn(autosave->notice, "Your unsaved work would not survive a crash: %s",
                        autosave->error.message);
    }
    autosave->writer = NULL;
}

void autosave_tick(Autosave *autosave, double now) {
    if (!autosave->enabled)
        return;
    if (autosave->writer && background_is_done(autosave->writer))
        await_writer(autosave);
    if (autosave->writer && now >= autosave->next_check)
        autosave->next_check = now + CHECK_SECONDS;
    autosave->owes_check = true;
    if (now < autosave->next_check)
        return;
    autosave->owes_check = prepare(autosave);
    autosave->next_check = now + (autosave->owes_check ? WRITE_SECONDS : CHECK_SECONDS);
    if (autosave->owes_check)
        autosave->writer = background_start(write_files, autosave, (Wake){0});
}

void autosave_adopt(Autosave *autosave, UnsavedFile *file) {
    await_writer(autosave);
    AutosaveFile *aside =
        path_is_recording(file->path.bytes) ? &autosave->recording_file : &autosave->lecture_file;
    unsaved_file_remove(&aside->file);
    aside->file = *file;
    *file = (UnsavedFile){0};
    write_afresh(autosave);
}

void autosave_flush(Autosave *autosave, Text *report) {
    await_writer(autosave);
    Error error;
    if (!autosave->enabled)
        return;
    if (prepare(autosave) && !write_files(autosave, NULL, &error))
        text_printf(report, "the latest unsaved work could not be kept: %s\n", error.message);
    const Text *lecture = &autosave->lecture_file.file.path;
    const Text *recording = &autosave->recording_file.file.path;
    if (lecture->length && path_exists(lecture->bytes))
        text_printf(report, "unsaved changes are in %s\n", lecture->bytes);
    if (recording->length && path_exists(recording->bytes))
        text_printf(report, "the unsaved recording is in %s\n", recording->bytes);
}

void autosave_clear(Autosave *autosave, bool discards) {
    await_writer(autosave);
    (discards ? unsaved_file_remove : unsaved_file_release)(&autosave->lecture_file.file);
    (discards ? unsaved_file_remove : unsaved_file_release)(&autosave->recording_file.file);
    unsaved_lecture_clear(&autosave->lecture);
}
