#include "app/core/export_session.h"

#include <string.h>

#include "app/platform/paths.h"
#include "render/scene/output.h"

void export_session_init(ExportSession *export, const SceneList *scenes, Recorder *recorder,
                         Dialog *dialog, Notice *notice, Wake wake) {
    *export = (ExportSession){scenes, recorder, dialog, notice, wake, .plan = {.pointer = true}};
}

void export_session_set_source(ExportSession *export, ExportSource source) {
    export->plan.source = source;
}

void export_session_toggle_split(ExportSession *export) {
    export->plan.split = !export->plan.split;
}

void export_session_toggle_pointer(ExportSession *export) {
    export->plan.pointer = !export->plan.pointer;
}

void export_session_set_format(ExportSession *export, FormatKind format) {
    export->plan.format = format;
    format_set_extension(&export->plan.path, FORMATS[format].extension);
}

void export_session_name_after(ExportSession *export, const char *path) {
    path_resolve(&export->plan.path, ".", path);
    export_session_set_format(export, export->plan.format);
}

void export_session_open(ExportSession *export) {
    ExportPlan *plan = &export->plan;
    Workspace *workspace = export->scenes->workspace;
    const Document *document = &export->scenes->document;
    if (!plan->path.length)
        export_session_name_after(export,
                                  document->path.length ? document->path.bytes : "staircase");
    if (plan->source == SOURCE_LECTURE && document->list.count == 0)
        plan->source = SOURCE_SCENE;
    if (plan->source == SOURCE_RECORDING && !FORMATS[plan->format].film)
        export_session_set_format(export, FORMAT_MP4);
    Timeline timeline = workspace_timeline(workspace);
    playhead_pause(&workspace->playhead, &timeline, &workspace->shown.scene);
    const Scene *scene = &workspace->scene;
    if (!settings_has(scene, &OPTION_AT) || scene_moment(scene) == scene_opening(scene) ||
        strcmp(settings_text(scene, &OPTION_AT), plan->moment.text) == 0)
        export_session_use_moment_shown(export);
    plan->opened = workspace->now;
    dialog_show_sheet(export->dialog, SHEET_EXPORT);
}

void export_session_set_destination(ExportSession *export, const char *path) {
    ExportPlan *plan = &export->plan;
    text_set(&plan->path, path);
    Error error;
    const Format *named = format_of_path(path, &error);
    bool numbers = plan->format == FORMAT_FRAMES && named == &FORMATS[FORMAT_PNG];
    if (named && !numbers && (named->film || plan->source != SOURCE_RECORDING))
        plan->format = named->kind;
}

void export_session_use_moment_shown(ExportSession *export) {
    export->plan.moment = moment_phrase(export->scenes->workspace->playhead.time);
    workspace_set(export->scenes->workspace, &OPTION_AT, export->plan.moment.text, 0);
}

size_t export_session_steps(const ExportSession *export) {
    const Document *document = &export->scenes->document;
    if (export->plan.source != SOURCE_SCENE || !FORMATS[export->plan.format].film ||
        !document->list.count)
        return 1;
    SceneSteps steps = lecture_scene_of(&document->list, document->current);
    return steps.end - steps.first;
}

static void gather_scenes(const ExportSession *export, Lecture *scenes) {
    const Scene *stage = &export->scenes->workspace->shown.scene;
    const Document *document = &export->scenes->document;
    if (export->plan.source == SOURCE_LECTURE) {
        lecture_copy(scenes, &document->list);
    } else if (export_session_steps(export) > 1) {
        SceneSteps steps = lecture_scene_of(&document->list, document->current);
        lecture_copy(scenes,
                     &(Lecture){document->list.scenes + steps.first, steps.end - steps.first});
        settings_copy(&scenes->scenes[document->current - steps.first], stage);
    } else {
        lecture_insert(scenes, 0, stage);
        return;
    }
    for (size_t i = 0; i < scenes->count; i++)
        for (const Option *const *option = WHOLE_EXPORT_OPTIONS; *option; option++)
            settings_put(&scenes->scenes[i], *option, "%s", settings_text(stage, *option));
}

Medium export_session_medium(const ExportSession *export) {
    const ExportPlan *plan = &export->plan;
    const Lecture *list = &export->scenes->document.list;
    bool is_lecture = plan->source == SOURCE_LECTURE;
    return export_medium(&(Export){.scenes = list->scenes,
                                   .count = is_lecture ? list->count : 1,
                                   .path = text_string(&plan->path),
                                   .format = &FORMATS[plan->format],
                                   .split = plan->split});
}

bool export_session_path(const ExportSession *export, Text *path, Error *error) {
    path_resolve(path, ".", text_string(&export->plan.path));
    if (path_is_folder(path->bytes))
        text_append(path, "/staircase");
    /* Letters after the last dot are meant as a format; "take 1.5" is only a name. */
    const char *extension = path_extension(path->bytes);
    if (extension[0] && extension[1] > '9' && !format_of_path(path->bytes, error))
        return false;
    format_set_extension(path, FORMATS[export->plan.format].extension);
    return path_check_folder(path->bytes, error);
}

void export_session_start(ExportSession *export, bool may_replace) {
    ExportPlan *plan = &export->plan;
    Text path = {0};
    Error error;
    if (export->exporter || !export_session_path(export, &path, &error)) {
        text_clear(&path);
        return;
    }
    Lecture scenes = {0};
    gather_scenes(export, &scenes);
    const Workspace *workspace = export->scenes->workspace;
    bool is_built = plan->source == SOURCE_SCENE && scenes.count == 1 && !workspace->shown_early;
    Export request = {
        .scenes = scenes.scenes,
        .count = scenes.count,
        .model = is_built ? workspace->shown.model : NULL,
        .recording = plan->source == SOURCE_RECORDING ? export->recorder->recording : NULL,
        .trim = export->recorder->trim,
        .pointer = plan->pointer,
        .path = text_string(&path),
        .format = &FORMATS[plan->format],
        .split = plan->split && plan->source == SOURCE_LECTURE,
    };
    Text existing = {0};
    if (!may_replace && export_would_replace(&request, &existing)) {
        dialog_ask_about_file(export->dialog, PROMPT_REPLACE_EXPORT, text_string(&existing));
    } else {
        export->exporter = exporter_start(&request, export->wake);
        export->recording = shared_hold(request.recording);
        dialog_show_sheet(export->dialog, SHEET_NONE);
    }
    text_clear(&path);
    text_clear(&existing);
    lecture_clear(&scenes);
}

static void finish(ExportSession *export) {
    Text report = {0};
    Error error;
    Trim trim = export->exporter->export.trim;
    if (exporter_finish(export->exporter, &report, &error)) {
        recorder_note_export(export->recorder, export->recording, trim);
        notice_tell(export->notice, "%s", text_string(&report));
        notice_prolong(export->notice, 6);
    } else if (error.status == STATUS_CANCELLED) {
        notice_tell(export->notice, "The export was cancelled; no file has changed");
    } else {
        notice_warn(export->notice, "The export failed: %s", error.message);
    }
    shared_release(export->recording);
    export->recording = NULL;
    export->exporter = NULL;
    text_clear(&report);
}

void export_session_tick(ExportSession *export) {
    if (export->exporter && background_is_done(export->exporter->background))
        finish(export);
}

void export_session_clear(ExportSession *export) {
    if (export->exporter) {
        background_cancel(export->exporter->background);
        finish(export);
    }
    text_clear(&export->plan.path);
}
