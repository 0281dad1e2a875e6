#include "app/core/errands.h"

#include <string.h>

#include "app/io/paths.h"
#include "render/scene/output.h"

void errand_set_format(Desk *desk, FormatKind format) {
    desk->plan.format = format;
    path_set_extension(&desk->plan.path, FORMATS[format].extension);
}

void errand_plan_export(Desk *desk) {
    ExportPlan *plan = &desk->plan;
    if (!plan->path.length) {
        path_resolve(&plan->path, ".",
                     desk->document.path.length ? desk->document.path.bytes : "staircase");
        errand_set_format(desk, plan->format);
    }
    if (plan->source == SOURCE_LECTURE && desk->document.list.count == 0)
        plan->source = SOURCE_SCENE;
    if (plan->source == SOURCE_RECORDING && !FORMATS[plan->format].film)
        errand_set_format(desk, FORMAT_MP4);
    Timeline timeline = workspace_timeline(&desk->workspace);
    playhead_pause(&desk->workspace.playhead, &timeline, &desk->workspace.show.scene);
    const Scene *scene = &desk->workspace.scene;
    if (!settings_has(scene, &OPTION_AT) ||
        strcmp(settings_text(scene, &OPTION_AT), plan->moment.text) == 0)
        errand_export_moment_shown(desk);
    plan->opened = desk->workspace.now;
    desk->sheet = SHEET_EXPORT;
}

void errand_set_destination(Desk *desk, const char *path) {
    ExportPlan *plan = &desk->plan;
    text_set(&plan->path, path);
    Error error;
    const Format *named = format_of_path(path, &error);
    bool numbers = plan->format == FORMAT_FRAMES && named == &FORMATS[FORMAT_PNG];
    if (named && !numbers && (named->film || plan->source != SOURCE_RECORDING))
        plan->format = named->kind;
}

void errand_export_moment_shown(Desk *desk) {
    desk->plan.moment = phrase("%.12g", round(desk->workspace.playhead.time * 100) / 100);
    workspace_set(&desk->workspace, &OPTION_AT, desk->plan.moment.text, 0);
}

static void gather_scenes(const Desk *desk, Lecture *scenes) {
    const Scene *stage = &desk->workspace.show.scene;
    if (desk->plan.source != SOURCE_LECTURE) {
        lecture_insert(scenes, 0, stage);
        return;
    }
    lecture_copy(scenes, &desk->document.list);
    for (size_t i = 0; i < scenes->count; i++)
        for (const Option *const *option = WHOLE_EXPORT_OPTIONS; *option; option++)
            settings_put(&scenes->scenes[i], *option, "%s", settings_text(stage, *option));
}

bool errand_export_path(const Desk *desk, Text *path, Error *error) {
    path_resolve(path, ".", text_string(&desk->plan.path));
    if (path_is_folder(path->bytes))
        text_append(path, "/staircase");
    /* Letters after the last dot are meant as a format; "take 1.5" is only a name. */
    const char *extension = path_extension(path->bytes);
    if (extension[0] && extension[1] > '9' && !format_of_path(path->bytes, error))
        return false;
    path_set_extension(path, FORMATS[desk->plan.format].extension);
    return path_check_folder(path->bytes, error);
}

void errand_export(Desk *desk, bool may_replace) {
    ExportPlan *plan = &desk->plan;
    Text path = {0};
    Error error;
    if (desk->exporter || !errand_export_path(desk, &path, &error)) {
        text_clear(&path);
        return;
    }
    Lecture scenes = {0};
    gather_scenes(desk, &scenes);
    Export export = {scenes.scenes,
                     scenes.count,
                     plan->source == SOURCE_RECORDING ? desk->recording : NULL,
                     plan->pointer,
                     text_string(&path),
                     &FORMATS[plan->format],
                     plan->split && plan->source == SOURCE_LECTURE};
    if (!may_replace && export_would_replace(&export, &desk->subject)) {
        desk->question = QUESTION_REPLACE_EXPORT;
    } else {
        desk->exporter = exporter_start(&export, desk->platform.wake);
        desk->export_began = desk->workspace.now;
        desk->exports_recording = export.recording != NULL;
        desk->sheet = SHEET_NONE;
    }
    text_clear(&path);
    lecture_clear(&scenes);
}

void errand_finish_export(Desk *desk) {
    Text report = {0};
    Error error;
    if (exporter_finish(desk->exporter, &report, &error)) {
        desk->recording_exported |= desk->exports_recording;
        desk_tell(desk, "%s", text_string(&report));
        desk->notice.until += 6;
    } else if (error.status == STATUS_CANCELLED) {
        desk_tell(desk, "The export was cancelled; no file has changed");
    } else {
        desk_warn(desk, "The export failed: %s", error.message);
    }
    desk->exporter = NULL;
    text_clear(&report);
}

void errand_start_recording(Desk *desk) {
    shared_release(desk->recording);
    desk->recording = recording_new();
    desk->is_recording = true;
    desk->plan.source = SOURCE_SCENE;
    desk->recording_exported = desk->exports_recording = false;
    desk->sheet = SHEET_NONE;
}

void errand_toggle_recording(Desk *desk) {
    if (desk->is_recording) {
        Frame frame = workspace_frame(&desk->workspace);
        recording_append(desk->recording, desk->workspace.now, &frame, &desk->pointer.gesture);
        desk->is_recording = false;
        desk->plan.source = SOURCE_RECORDING;
        errand_plan_export(desk);
    } else if (desk->recording && !desk->recording_exported) {
        desk->question = QUESTION_RECORD_AGAIN;
    } else {
        errand_start_recording(desk);
    }
}
