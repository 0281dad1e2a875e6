#include "app/io/export/job.h"

#include <string.h>

#include "app/io/film/frame_schedule.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/options.h"
#include "render/views/stage_marks.h"
#include "render/views/step_times.h"
#include "sim/base/memory.h"
#include "sim/dynamics/trace.h"

enum { FURTHEST_ENDLESS_MOVE = 10000000 };

void job_note(Job *job, const char *format, ...) {
    Text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&line, format, arguments);
    va_end(arguments);
    text_append(&line, "\n");
    if (!strstr(text_string(job->notes), text_string(&line)))
        text_append(job->notes, text_string(&line));
    text_clear(&line);
}

/* "scene 2.3, “One move”" */
static Phrase step_name(const Export *export, size_t index) {
    const char *title = settings_text(&export->scenes[index], &OPTION_TITLE);
    Lecture lecture = export_lecture(export);
    Phrase number = lecture_step_number(&lecture, index);
    size_t scene = (size_t)strtoull(number.text, NULL, 10) + export->scenes_before;
    return phrase("scene %zu%s%s%s", scene, number.text + strcspn(number.text, "."),
                  *title ? ", " : "", *title ? phrase_quoted(title).text : "");
}

bool job_blame(Job *job, size_t index) {
    const Export *export = job->export;
    if (job->error->status == STATUS_CANCELLED)
        return false;
    if (export->failed_scene)
        *export->failed_scene = index;
    if (export->count > 1)
        error_prefix(job->error, "%s: ", step_name(export, index).text);
    return false;
}

/* Extends the game to move `named`. The limits are checked first, since playing on may be slow. */
static bool play_on(Job *job, BuiltScene *built, double named) {
    const Scene *scene = &built->scene;
    Timeline longer = built_scene_timeline(built);
    longer.length = named;
    Span range = scene_range(scene);
    if (job->format->film && !step_continues(scene) &&
        !film_check_length(timeline_seconds_at(&longer, scene, fmin(range.to, named)) -
                               timeline_seconds_at(&longer, scene, fmin(range.from, named)),
                           scene, job->error))
        return false;
    if (named > FURTHEST_ENDLESS_MOVE && !longer.may_end)
        return error_set(job->error, STATUS_PAST_LIMIT,
                         "an endless game is exported up to move %s; to go further give --moves",
                         phrase_count(FURTHEST_ENDLESS_MOVE).text);
    return built_scene_build(
        built, &(Build){scene, job->progress, (uint64_t)ceil(named), built->model}, job->error);
}

/* What is asked for cannot be made without the game's end, so the search goes as far as it may. */
static bool search_for_end(Job *job, BuiltScene *built) {
    const Scene *scene = &built->scene;
    bool needs_end = settings_switch(scene, &OPTION_LOOP) || scene_still_shows_end(scene);
    if (!needs_end || !built_scene_timeline(built).may_end)
        return true;
    return built_scene_build(built, &(Build){scene, job->progress, TRACE_MOST_WORK, built->model},
                             job->error);
}

static bool names_move_past_end(const BuiltScene *built) {
    Timeline timeline = built_scene_timeline(built);
    return built->model && timeline.end != TIMELINE_CYCLES &&
           scene_last_named_move(&built->scene) > timeline.length;
}

static bool build(Job *job, const Scene *scene, BuiltScene *built) {
    bool is_noted = step_continues(scene) && names_move_past_end(built);
    if (job->export->model)
        built_scene_set(built, scene, job->export->model);
    else if (built->model && step_continues(scene) && scenes_build_alike(&built->scene, scene))
        built_scene_set(built, scene, built->model);
    else if (!built_scene_build(built, &(Build){scene, job->progress}, job->error))
        return false;
    if (!search_for_end(job, built))
        return false;
    double named = scene_last_named_move(scene);
    Timeline timeline = built_scene_timeline(built);
    if (timeline.end == TIMELINE_ENDLESS && named > timeline.length && !play_on(job, built, named))
        return false;
    timeline = built_scene_timeline(built);
    if (names_move_past_end(built) && !is_noted)
        job_note(job, "there is no %s %.15g: the scene ends at %s %.15g", timeline.unit, named,
                 timeline.unit, timeline.length);
    Span range = scene_range(scene), covered = span_within(range, &timeline);
    if (isinf(range.to) && range.from > 0 && covered.from == covered.to)
        job_note(job, "nothing moves in the range %s, which begins at the end",
                 phrase_quoted(settings_text(scene, &OPTION_RANGE)).text);
    if (job->format->film && timeline.may_end && isinf(range.to) && !scene_is_stepped(scene))
        job_note(job,
                 "no position has come twice by move %s, where the film stops; --moves or --range "
                 "goes further",
                 phrase_count((uint64_t)timeline.length).text);
    return true;
}

/* The options table cannot tell, say, that a census leaves a sample nothing to do. */
static void note_idle_flags(Job *job, const Frame *frame) {
    const Settings *flags = job->export->flags;
    if (!flags || job->export->count > 1)
        return;
    for (size_t i = 0; i < flags->count; i++) {
        const Option *option = flags->items[i]->option;
        if (*scene_idle_reason((Situation){frame->scene, &job->medium}, option).text)
            continue;
        OptionState state = {0};
        scene_describe_option(frame, option, &state);
        if (state.hidden)
            job_note(job, "--%s has no effect here: this picture has nothing for it to change",
                     option->name);
        option_state_clear(&state);
    }
}

/* Whether the step before has the very same value, so that one check does for both. */
static bool shares_value(const Export *export, size_t index, const Option *option) {
    const Scene *step = &export->scenes[index];
    return index > 0 && step_continues(step) && scenes_build_alike(step - 1, step) &&
           settings_text(step - 1, option) == settings_text(step, option);
}

static void note_faint_colours(Job *job, const Scene *scene) {
    for (const Option *const *option = COLOUR_OPTIONS; *option; option++) {
        Phrase fault = style_fault(scene, *option);
        if (*fault.text)
            job_note(job, "the %s %s %s", (*option)->name,
                     phrase_quoted(settings_text(scene, *option)).text, fault.text);
    }
}

static bool check_stage(Job *job, size_t index, const BuiltScene *built) {
    const Export *export = job->export;
    note_faint_colours(job, &built->scene);
    bool has_new_marks = !shares_value(export, index, &OPTION_MARK);
    bool has_new_text = !shares_value(export, index, &OPTION_TEXT) &&
                        (export->count == 1 || !settings_has(&built->scene, &STEP_FULL_TEXT));
    if (!has_new_marks && !has_new_text && !settings_has(&built->scene, &OPTION_TO))
        return true;
    Size size = scene_size(&built->scene);
    Frame frame = stage_frame(job->kit, built, 0, size.width, size.height);
    if (has_new_marks && !stage_marks_check(&frame, job->error))
        return false;
    const char *no_fall = step_missing_fall(&frame);
    if (no_fall)
        job_note(job, "%s has `to = fall`, but %s", step_name(job->export, index).text, no_fall);
    if (!has_new_marks && !has_new_text)
        return true;
    if (has_new_text && stage_text_overflows(&frame))
        job_note(job,
                 "the text of %s does not fit at a readable size, and is cut off; shorten it, "
                 "or split the scene",
                 step_name(job->export, index).text);
    if (!frame.view->draw &&
        frame.areas.text.width + frame.areas.image.width + frame.areas.title.width == 0)
        job_note(job, "%s has no text yet", step_name(job->export, index).text);
    note_idle_flags(job, &frame);
    return true;
}

bool job_build(Job *job, size_t index, BuiltScene *built) {
    Scene scene = {0};
    settings_copy(&scene, &job->export->scenes[index]);
    /* Those of another medium must not lengthen the game or change its ending. */
    scene_fit_medium(&scene, &job->medium);
    bool done =
        (build(job, &scene, built) && check_stage(job, index, built)) || job_blame(job, index);
    settings_clear(&scene);
    return done;
}

bool job_keep(Job *job, SafeFile *file) {
    if (!safe_file_close(file, job->error))
        return false;
    APPEND(job->files, job->file_count, job->file_capacity) = *file;
    *file = (SafeFile){0};
    return true;
}

bool job_write(Job *job, const char *path, const Text *bytes) {
    SafeFile file;
    if (!safe_file_open(&file, path, job->error))
        return false;
    safe_file_put(&file, text_string(bytes), bytes->length);
    return job_keep(job, &file);
}

bool job_finish(Job *job, bool succeeded) {
    if (succeeded && (job->export->is_trial || !progress_report(job->progress, "Finishing", -1)))
        succeeded = error_cancelled(job->error);
    if (succeeded && job->file_count && job->export->first_path)
        text_set(job->export->first_path, text_string(&job->files[0].path));
    for (size_t i = 0; i < job->file_count; i++) {
        succeeded = succeeded && safe_file_commit(&job->files[i], job->error);
        safe_file_abandon(&job->files[i]);
    }
    free(job->files);
    return succeeded;
}
