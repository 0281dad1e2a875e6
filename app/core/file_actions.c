#include "app/core/file_actions.h"

#include "app/platform/paths.h"
#include "render/scene/words.h"

static const double FILE_CHECK_SECONDS = 0.5;

void file_actions_clear(FileActions *files) {
    text_clear(&files->pending_name);
    text_clear(&files->save_path);
}

static const Scene *stage_of(const FileActions *files) {
    return &files->scenes->workspace->scene;
}

static bool differs_from_stage(const FileActions *files) {
    return document_differs_from_stage(&files->scenes->document, stage_of(files));
}

static void open_document(FileActions *files, LectureSource source) {
    Phrase note;
    Error error;
    if (!scene_list_open(files->scenes, source, &(Settings){0}, &note, &error))
        notice_warn(files->notice, "%s", error.message);
    else if (*note.text)
        notice_warn(files->notice, "%s", note.text);
}

static void keep_recovered(FileActions *files, const char *path) {
    UnsavedFile file = recovery_take(files->recovery, path);
    if (file.path.length)
        autosave_adopt(files->autosave, &file);
}

static void recover_document(FileActions *files, const char *path) {
    UnsavedLecture unsaved = {0};
    Error error;
    if (unsaved_lecture_read(&unsaved, path, &error)) {
        scene_list_recover(files->scenes, &unsaved);
        keep_recovered(files, path);
        notice_tell(files->notice, "Recovered, and not yet saved");
    } else {
        notice_warn(files->notice, "%s", error.message);
    }
    unsaved_lecture_clear(&unsaved);
}

static bool opens_recording(const FileActions *files) {
    return (files->pending == PENDING_OPEN_FILE || files->pending == PENDING_RECOVER) &&
           path_is_recording(text_string(&files->pending_name));
}

static void run_pending(FileActions *files) {
    PendingAction action = files->pending;
    const char *name = text_string(&files->pending_name);
    bool is_recording = opens_recording(files);
    files->pending = PENDING_NOTHING;
    if (is_recording) {
        export_session_set_source(files->export, SOURCE_SCENE);
        recorder_open(files->recorder, name, action == PENDING_RECOVER, files->export->wake);
    } else if (action == PENDING_RECOVER) {
        recover_document(files, name);
    } else if (action == PENDING_QUIT) {
        if (files->export->exporter || recorder_has_unsaved(files->recorder) || files->has_drafts)
            dialog_ask(files->dialog, PROMPT_ABANDON);
        else
            files->quit = true;
    } else if (action == PENDING_OPEN_FILE) {
        open_document(files, (LectureSource){.path = name});
    } else if (action == PENDING_OPEN_BUILT_IN) {
        open_document(files, (LectureSource){.built_in = name});
    }
}

static void begin(FileActions *files, PendingAction action, const char *name) {
    files->pending = action;
    text_set(&files->pending_name, name);
    dialog_choose(files->dialog, CHOOSE_NOTHING);
    bool unsaved = opens_recording(files) ? recorder_has_unsaved(files->recorder)
                                          : scene_list_has_unsaved(files->scenes);
    Prompt prompt = opens_recording(files) ? PROMPT_OPEN_RECORDING : PROMPT_UNSAVED;
    dialog_ask(files->dialog, unsaved ? prompt : PROMPT_NONE);
    if (!unsaved)
        run_pending(files);
}

void file_action_open(FileActions *files, const char *path) {
    begin(files, PENDING_OPEN_FILE, path);
}

void file_action_recover(FileActions *files, const char *path) {
    begin(files, PENDING_RECOVER, path);
}

void file_action_discard(FileActions *files, const char *path) {
    text_set(&files->pending_name, path);
    dialog_ask(files->dialog, PROMPT_DISCARD);
}

void file_action_open_built_in(FileActions *files, const char *name) {
    begin(files, PENDING_OPEN_BUILT_IN, name);
}

void file_action_quit(FileActions *files) {
    begin(files, PENDING_QUIT, "");
}

void file_action_note_drafts(FileActions *files, bool has_drafts) {
    files->has_drafts = has_drafts;
}

void file_action_cancel(FileActions *files) {
    files->pending = PENDING_NOTHING;
}

static void write_file(FileActions *files) {
    const char *path = text_string(&files->save_path);
    Error error;
    if (!scene_list_save(files->scenes, path, &error)) {
        file_action_cancel(files);
        notice_warn(files->notice, "%s", error.message);
        return;
    }
    const Document *document = &files->scenes->document;
    double opening = document->list.count ? 0 : scene_opening(document_scene(document));
    if (opening > 0)
        notice_tell(files->notice, "Saved %s, which opens and is filmed from %s %s", path,
                    workspace_timeline(files->scenes->workspace).unit, moment_phrase(opening).text);
    else
        notice_tell(files->notice, "Saved %s", path);
    run_pending(files);
}

static void ask_to_update(FileActions *files) {
    if (differs_from_stage(files))
        dialog_ask(files->dialog, PROMPT_UPDATE);
    else
        write_file(files);
}

static void ask_to_replace(FileActions *files) {
    const char *path = text_string(&files->save_path);
    FileStamp stamp = file_stamp(path);
    const Document *document = &files->scenes->document;
    bool is_ours =
        file_stamp_equal(stamp, document->stamp) && (document->list.count || !document->refused);
    if (is_ours || file_stamp_equal(stamp, (FileStamp){0}))
        ask_to_update(files);
    else
        dialog_ask_about_file(files->dialog, PROMPT_REPLACE_SAVE, path);
}

void file_action_save(FileActions *files) {
    const Text *path = &files->scenes->document.path;
    if (!path->length) {
        dialog_choose(files->dialog, CHOOSE_TO_SAVE);
        return;
    }
    text_set(&files->save_path, path->bytes);
    ask_to_replace(files);
}

void file_action_save_as(FileActions *files, const char *path) {
    text_set(&files->save_path, path);
    if (!path_is_scene_file(path))
        text_append(&files->save_path, SCENE_FILE_EXTENSION);
    ask_to_replace(files);
}

static void write_recording(FileActions *files) {
    Error error;
    if (recorder_save(files->recorder, files->save_path.bytes, &error))
        return;
    notice_warn(files->notice, "%s", error.message);
    dialog_show_sheet(files->dialog, SHEET_NONE); /* which would hide the warning */
}

void file_action_save_recording(FileActions *files, const char *path) {
    text_set(&files->save_path, path);
    format_set_extension(&files->save_path, RECORDING_EXTENSION);
    if (path_exists(files->save_path.bytes))
        dialog_ask_about_file(files->dialog, PROMPT_REPLACE_RECORDING, files->save_path.bytes);
    else
        write_recording(files);
}

void file_action_attach(FileActions *files, const char *path) {
    Choosing purpose = dialog_choose(files->dialog, CHOOSE_NOTHING);
    const Option *option = purpose == CHOOSE_IMAGE  ? &OPTION_IMAGE
                           : purpose == CHOOSE_LOGO ? &OPTION_LOGO
                                                    : &OPTION_SOUND;
    Text name = {0};
    Error error;
    if (!document_adopt_file(&files->scenes->document, path, &name, &error) ||
        !scene_list_write(files->scenes, option, text_string(&name), 0, &error))
        notice_warn(files->notice, "%s", error.message);
    text_clear(&name);
}

void file_action_reply(FileActions *files, Prompt prompt, Reply reply) {
    if (prompt == PROMPT_UPDATE && reply == REPLY_YES)
        scene_list_update(files->scenes);
    if ((prompt == PROMPT_UNSAVED && reply == REPLY_NO) ||
        (prompt == PROMPT_OPEN_RECORDING && reply == REPLY_YES))
        run_pending(files);
    else if (prompt == PROMPT_UPDATE && reply != REPLY_CANCEL)
        write_file(files);
    else if (reply != REPLY_YES)
        file_action_cancel(files);
    else if (prompt == PROMPT_UNSAVED)
        file_action_save(files);
    else if (prompt == PROMPT_REPLACE_SAVE)
        ask_to_update(files);
    else if (prompt == PROMPT_REPLACE_RECORDING)
        write_recording(files);
    else if (prompt == PROMPT_DISCARD)
        recovery_discard(files->recovery, files->pending_name.bytes);
    else if (prompt == PROMPT_ABANDON)
        files->quit = true;
}

static bool show_opened_recording(FileActions *files) {
    Recorder *recorder = files->recorder;
    if (!recorder->opening || !background_is_done(recorder->opening))
        return false;
    Error error;
    if (!recorder_finish_opening(recorder, &error)) {
        if (error.status != STATUS_CANCELLED)
            notice_warn(files->notice, "%s", error.message);
        return true;
    }
    if (recorder->recovers)
        keep_recovered(files, recorder->opening_path.bytes);
    else
        export_session_name_after(files->export, recorder->path.bytes);
    export_session_set_source(files->export, SOURCE_RECORDING);
    export_session_open(files->export);
    return true;
}

static bool watch_document(FileActions *files, double now) {
    const Document *document = &files->scenes->document;
    if (!document->path.length || now < files->next_check)
        return false;
    files->next_check = now + FILE_CHECK_SECONDS;
    FileStamp stamp = file_stamp(document->path.bytes);
    /* Editors often remove a file for a moment as they save it. */
    if (file_stamp_equal(stamp, document->stamp) || file_stamp_equal(stamp, files->noticed) ||
        file_stamp_equal(stamp, (FileStamp){0}))
        return false;
    files->noticed = stamp;
    const char *name = path_name(document->path.bytes);
    Phrase note;
    Error error;
    if (document_is_unsaved(document, stage_of(files)))
        notice_warn(files->notice,
                    "%s has changed on disk. Your own changes are kept; Open reads the file.",
                    name);
    else if (!scene_list_reload(files->scenes, &note, &error))
        notice_warn(files->notice, "%s", error.message);
    else if (*note.text)
        notice_warn(files->notice, "Reloaded %s\n%s", name, note.text);
    else
        notice_tell(files->notice, "Reloaded %s", name);
    return true;
}

bool file_action_tick(FileActions *files, double now) {
    bool opened = show_opened_recording(files);
    return watch_document(files, now) || opened;
}
