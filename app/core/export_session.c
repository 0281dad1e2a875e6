#include "app/core/export_session.h"

#include <string.h>

#include "app/io/export/csv.h"
#include "app/platform/paths.h"
#include "render/scene/output.h"
#include "render/scene/style.h"
#include "render/scene/words.h"

void export_session_init(ExportSession *export, const SceneList *scenes, Recorder *recorder,
                         Dialog *dialog, Notice *notice, Wake wake) {
    *export = (ExportSession){scenes, recorder, dialog, notice, wake, .plan = {.pointer = true}};
}

void export_session_set_source(ExportSession *export, ExportSource source) {
    export->plan.source = source;
}

/* The window writes the numbers of the scene on the stage, and not those of a lecture. */
static void put_format(ExportPlan *plan, FormatKind format) {
    plan->format = format;
    format_set_extension(&plan->path, FORMATS[format].extension);
    if (FORMATS[format].numbers && plan->source == SOURCE_LECTURE)
        plan->source = SOURCE_SCENE;
}

void export_session_choose_source(ExportSession *export, ExportSource source) {
    export->plan.source = source;
    if (source == SOURCE_LECTURE && FORMATS[export->plan.format].numbers)
        put_format(&export->plan, FORMAT_PDF);
    if (source != SOURCE_RECORDING)
        export->plan.prefers_scene = source == SOURCE_SCENE;
    export_session_open(export);
}

void export_session_toggle_steps(ExportSession *export) {
    export->plan.steps = !export->plan.steps;
}

void export_session_set_handout(ExportSession *export, int share) {
    export->plan.handout = share;
}

void export_session_toggle_split(ExportSession *export) {
    export->plan.split = !export->plan.split;
}

void export_session_toggle_notes(ExportSession *export) {
    export->plan.omits_notes = !export->plan.omits_notes;
}

void export_session_toggle_print(ExportSession *export) {
    export->plan.for_print = !export->plan.for_print;
}

void export_session_toggle_pointer(ExportSession *export) {
    export->plan.pointer = !export->plan.pointer;
}

void export_session_toggle_listening(ExportSession *export) {
    export->plan.listens = !export->plan.listens;
    if (export->plan.listens)
        export->plan.opened = export->scenes->workspace->now;
}

double export_session_preview_time(const ExportSession *export) {
    Span kept = trim_kept(export->recorder->trim, export->recorder->recording);
    return kept.from + fmod(export->scenes->workspace->now - export->plan.opened,
                            fmax(SHORTEST_TRIMMED, kept.to - kept.from));
}

bool export_session_is_heard(const ExportSession *export) {
    return export->plan.listens && export->plan.source == SOURCE_RECORDING &&
           export->dialog->sheet == SHEET_EXPORT;
}

void export_session_set_format(ExportSession *export, FormatKind format) {
    put_format(&export->plan, format);
    export->plan.has_format = true;
}

void export_session_name_after(ExportSession *export, const char *path) {
    path_resolve(&export->plan.path, ".", path);
    put_format(&export->plan, export->plan.format);
}

static bool stage_has_plot(const Workspace *workspace) {
    DrawKit *kit = draw_kit_new();
    bool has_plot = csv_is_offered(kit, &workspace->shown);
    draw_kit_free(kit);
    return has_plot;
}

void export_session_open(ExportSession *export) {
    ExportPlan *plan = &export->plan;
    Workspace *workspace = export->scenes->workspace;
    const Document *document = &export->scenes->document;
    if (!plan->path.length)
        export_session_name_after(export,
                                  document->path.length ? document->path.bytes : "staircase");
    if (FORMATS[plan->format].numbers && !stage_has_plot(workspace)) {
        put_format(plan, FORMAT_PNG);
        plan->has_format = false;
    }
    if (plan->source != SOURCE_RECORDING) {
        bool is_lecture = document->list.count > (plan->source == SOURCE_LECTURE ? 0 : 1);
        is_lecture &= !FORMATS[plan->format].numbers;
        plan->source = is_lecture && !plan->prefers_scene ? SOURCE_LECTURE : SOURCE_SCENE;
    }
    if (plan->source == SOURCE_LECTURE && !plan->has_format)
        put_format(plan, FORMAT_PDF);
    if (plan->source == SOURCE_RECORDING && !format_is_picture_film(&FORMATS[plan->format]))
        export_session_set_format(export, FORMAT_MP4);
    Timeline timeline = workspace_timeline(workspace);
    playhead_pause(&workspace->playhead, &timeline, &workspace->shown.scene);
    const Scene *scene = &workspace->scene;
    if (!settings_has(scene, &OPTION_AT) || scene_moment(scene) == scene_opening(scene) ||
        strcmp(settings_text(scene, &OPTION_AT), plan->moment.text) == 0)
        export_session_use_moment_shown(export);
    plan->opened = workspace->now;
    plan->listens = false;
    dialog_show_sheet(export->dialog, SHEET_EXPORT);
}

void export_session_set_destination(ExportSession *export, const char *path) {
    ExportPlan *plan = &export->plan;
    text_set(&plan->path, path);
    Error error;
    const Format *named = format_of_path(path, &error);
    bool numbers = plan->format == FORMAT_FRAMES && named == &FORMATS[FORMAT_PNG];
    /* With a file for each click, a number in the name is the click's. */
    if (named == &FORMATS[FORMAT_FRAMES] && plan->steps && plan->source != SOURCE_RECORDING &&
        plan->format != FORMAT_FRAMES)
        named = &FORMATS[FORMAT_PNG];
    if (named && !numbers && (named->film || plan->source != SOURCE_RECORDING)) {
        plan->format = named->kind;
        plan->source = named->numbers ? SOURCE_SCENE : plan->source;
        plan->has_format = true;
    }
}

void export_session_use_moment_shown(ExportSession *export) {
    export->plan.moment = moment_phrase(export->scenes->workspace->playhead.time);
    workspace_set(export->scenes->workspace, &OPTION_AT, export->plan.moment.text, 0);
}

void export_session_set_cache(ExportSession *export, bool uses_cache) {
    export->uses_cache = uses_cache;
}

Export export_session_request(const ExportSession *export) {
    const ExportPlan *plan = &export->plan;
    const Document *document = &export->scenes->document;
    const Format *format = &FORMATS[plan->format];
    Export request = {
        .scenes = &export->scenes->workspace->shown.scene,
        .count = 1,
        .recording = plan->source == SOURCE_RECORDING ? export->recorder->recording : NULL,
        .trim = export->recorder->trim,
        .pointer = plan->pointer,
        .path = text_string(&plan->path),
        .format = format,
        .split = plan->split && plan->source == SOURCE_LECTURE,
        .steps = plan->steps && format_is_still(format),
        .handout = format->kind == FORMAT_PDF ? plan->handout : 0,
        .uses_cache = export->uses_cache,
    };
    if (plan->source == SOURCE_RECORDING || !document->list.count)
        return request;
    SceneSteps steps = plan->source == SOURCE_LECTURE
                           ? (SceneSteps){1, 0, document->list.count}
                           : lecture_scene_of(&document->list, document->current);
    bool takes_steps = format->film || format->slides || request.steps || request.handout;
    request.scenes_before = steps.number - 1;
    if (plan->source == SOURCE_LECTURE || (takes_steps && steps.end - steps.first > 1)) {
        request.scenes = document->list.scenes + steps.first;
        request.count = steps.end - steps.first;
    }
    return request;
}

bool request_holds_notes(const Export *request) {
    Medium medium = export_medium(request);
    bool has_place = medium.notes && !medium.subtitles;
    for (size_t i = 0; has_place && i < request->count; i++)
        if (*settings_text(&request->scenes[i], &OPTION_NOTES))
            return true;
    return false;
}

bool request_may_print(const Export *request) {
    return format_is_still(request->format) && !request->handout;
}

/* These are for the export alone, and leave the lecture as it is. */
static void apply_plan(const ExportPlan *plan, const Export *request, Scene *scene) {
    if (plan->omits_notes && !request->format->film)
        settings_unset(scene, &OPTION_NOTES);
    if (plan->for_print && request_may_print(request))
        scene_put_theme(scene, "print");
}

/* A handout has the notes of them all beside the last. */
static void preview_last_step(const Document *document, const Scene *stage, Scene *scene) {
    SceneSteps steps = lecture_scene_of(&document->list, document->current);
    const Scene *last = &document->list.scenes[steps.end - 1];
    if (scenes_build_alike(last, stage))
        settings_copy(scene, last);
    settings_take_all(scene, stage, WHOLE_EXPORT_OPTIONS);
    Text notes = {0};
    for (size_t i = steps.first; i < steps.end && notes.length < LONGEST_TEXT; i++)
        text_printf(&notes, "%s\n\n", settings_text(&document->list.scenes[i], &OPTION_NOTES));
    settings_set(scene, &OPTION_NOTES, notes.bytes, &(Error){0});
    text_clear(&notes);
}

void export_session_previewed(const ExportSession *export, BuiltScene *built) {
    const BuiltScene *stage = &export->scenes->workspace->shown;
    Export request = export_session_request(export);
    built_scene_set(built, &stage->scene, stage->model);
    if (request.count > 1 && !request.steps && format_is_still(request.format))
        preview_last_step(&export->scenes->document, &stage->scene, &built->scene);
    apply_plan(&export->plan, &request, &built->scene);
}

/* Copies the request's scenes, with what the panel has set on the stage. */
static void gather_scenes(const ExportSession *export, const Export *request, Lecture *scenes) {
    const Scene *stage = &export->scenes->workspace->shown.scene;
    const Scene *listed = document_scene(&export->scenes->document);
    Medium medium = export_medium(request);
    Lecture source = export_lecture(request);
    lecture_copy(scenes, &source);
    if (export->plan.source == SOURCE_SCENE && request->count > 1)
        settings_copy(&scenes->scenes[listed - request->scenes], stage);
    for (Scene *scene = scenes->scenes; scene < scenes->scenes + scenes->count; scene++) {
        for (const Option *const *option = WHOLE_EXPORT_OPTIONS; *option; option++)
            /* Scenes keep their own transitions, unless the panel's has been changed. */
            if (*option != &OPTION_TRANSITION || !listed ||
                settings_real(listed, *option) != settings_real(stage, *option))
                settings_take(scene, stage, *option);
        apply_plan(&export->plan, request, scene);
        if (medium.slides)
            settings_take(scene, stage, &OPTION_CROP);
        /* Its row is hidden, so it must not be refused. */
        if (!medium.alpha)
            settings_unset(scene, &OPTION_TRANSPARENT);
    }
}

bool export_session_path(const ExportSession *export, Text *path, Error *error) {
    path_resolve(path, ".", text_string(&export->plan.path));
    if (path_is_folder(path->bytes))
        path_append(path, "staircase");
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
    Export request = export_session_request(export);
    const Workspace *workspace = export->scenes->workspace;
    bool is_built = plan->source == SOURCE_SCENE && request.count == 1 && !workspace->shown_early;
    gather_scenes(export, &request, &scenes);
    request.scenes = scenes.scenes;
    request.model = is_built ? workspace->shown.model : NULL;
    request.path = text_string(&path);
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
    const Format *format = export->exporter->export.format;
    if (exporter_finish(export->exporter, &report, &error)) {
        recorder_note_export(export->recorder, export->recording, trim, format);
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
