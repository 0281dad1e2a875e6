#include "app/core/scene_edits.h"

#include "app/io/lecture_comments.h"
#include "app/io/lecture_edit.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/scene/words.h"
#include "render/views/difference.h"
#include "render/views/step_times.h"

/* Moments are written to a thousandth of a move. */
static bool same_moment(double a, double b) {
    return fabs(a - b) < 0.00075;
}

static unsigned new_stroke(SceneList *scenes) {
    return workspace_new_stroke(scenes->workspace);
}

/* For an edit that has taken the stage into the list, and so leaves the moment as it is. */
static void commit_in_place(SceneList *scenes, unsigned stroke) {
    Scene stage = {0};
    settings_copy(&stage, &scenes->workspace->scene);
    scenes->document.refused = false;
    scene_list_commit(scenes, stroke);
    scene_list_pass_to_stage(scenes, &stage, document_scene(&scenes->document), stroke);
    settings_clear(&stage);
}

/* For an edit after which the stage must show the step at `index`. */
static void commit_and_show(SceneList *scenes, size_t index, unsigned stroke) {
    scenes->document.current = index;
    scene_list_commit(scenes, stroke);
    if (scenes->document.list.count)
        scene_list_show_committed(scenes, stroke);
}

/* When `step` would begin and end in a scene with steps, after `before`, which may be NULL. It
 * must show the stage's game. */
static Span span_on_stage(const SceneList *scenes, const Scene *before, const Scene *step) {
    Scene linked = {0};
    Text route = {0};
    settings_copy(&linked, step);
    settings_unset(&linked, &STEP_FROM);
    if (before && !step_starts_afresh(before, step))
        step_last_route(before, &route);
    else
        step_first_route(&linked, &route);
    settings_put(&linked, &STEP_FROM, "%s", text_string(&route));
    Frame frame = workspace_frame(scenes->workspace);
    frame.scene = &linked;
    Span span = step_span(&frame);
    settings_clear(&linked);
    text_clear(&route);
    return span;
}

/* The moment that the stage rests on; NAN while it plays or is being built. */
static double resting_moment(const Workspace *workspace) {
    bool rests =
        workspace->shown.model && !workspace_is_waiting(workspace) && !workspace->playhead.playing;
    return rests ? playhead_heading(&workspace->playhead) : NAN;
}

/* Makes `step` end at the moment that the stage rests on. A `to` that leads there is kept. */
static void play_to_stage(const SceneList *scenes, const Scene *before, Scene *step) {
    const Workspace *workspace = scenes->workspace;
    double moment = resting_moment(workspace);
    if (isnan(moment))
        return;
    Span span = span_on_stage(scenes, before, step);
    if (same_moment(moment, span.to) || isinf(span.to))
        return;
    Timeline timeline = workspace_timeline(workspace);
    bool ends = timeline.end == TIMELINE_STOPS && same_moment(moment, timeline_end(&timeline));
    if (same_moment(moment, span.from))
        settings_unset(step, &OPTION_TO);
    else
        settings_put(step, &OPTION_TO, "%s", ends ? "end" : moment_phrase(moment).text);
}

static const Scene *step_before_current(const Document *document) {
    const Scene *step = document_scene(document);
    return step_continues(step) ? step - 1 : NULL;
}

bool scene_list_can_add(const SceneList *scenes, EditScope scope) {
    const Document *document = &scenes->document;
    if (!scenes->workspace->shown.model || document->list.count >= MOST_STEPS)
        return false;
    if (scope == SCOPE_STEP)
        return !document->list.count || !document->refused;
    return scene_list_scene_count(scenes) < MOST_SCENES;
}

static void drop_words(Scene *scene) {
    step_keep_inherited(scene);
    for (const Option *const *option = WORD_OPTIONS; *option; option++)
        if (*option != &OPTION_LOGO && *option != &OPTION_HIDE && *option != &OPTION_MARKUP)
            settings_unset(scene, *option);
}

void scene_list_add(SceneList *scenes) {
    Document *document = &scenes->document;
    Scene added = {0};
    settings_copy(&added, &scenes->workspace->shown.scene);
    if (document->list.count)
        drop_words(&added);
    settings_unset(&added, &OPTION_AT);
    if (!settings_has(&added, &OPTION_TO) && !workspace_put_moment(scenes->workspace, &added))
        scene_put_opening(&added, 0);
    if (scene_opening(&added) > 0 && !settings_has(&added, &OPTION_AT))
        settings_put(&added, &OPTION_AT, "%s", moment_phrase(scene_opening(&added)).text);
    document->current = lecture_add_scene(&document->list, document->current, &added);
    settings_clear(&added);
    commit_in_place(scenes, new_stroke(scenes));
}

/* Puts the stage in a step after the current one. */
static void insert_step(SceneList *scenes) {
    Document *document = &scenes->document;
    Scene step = {0};
    settings_copy(&step, &scenes->workspace->scene);
    if (!document->list.count)
        document->current = lecture_add_scene(&document->list, 0, &step);
    scene_put_opening(&step, scene_opening(document_scene(document)));
    step_keep_inherited(&step);
    document->current = lecture_add_step(&document->list, document->current, &step);
    play_to_stage(scenes, step_before_current(document), &step);
    lecture_change_step(&document->list, document->current, &step);
    settings_clear(&step);
}

void scene_list_add_step(SceneList *scenes) {
    bool rests = !isnan(resting_moment(scenes->workspace));
    insert_step(scenes);
    if (rests)
        commit_in_place(scenes, new_stroke(scenes));
    else
        commit_and_show(scenes, scenes->document.current, new_stroke(scenes));
}

void scene_list_add_text_slide(SceneList *scenes) {
    Document *document = &scenes->document;
    const Scene *stage = &scenes->workspace->scene;
    Scene slide = {0};
    settings_put(&slide, &OPTION_VIEW, "%s", VIEW_TEXT.name);
    settings_take(&slide, stage, &FILE_COMMENTS);
    settings_take_all(&slide, stage, STYLE_OPTIONS);
    settings_take_all(&slide, stage, WHOLE_EXPORT_OPTIONS);
    /* A lone scene that is somebody's work becomes the first of the list. */
    if (!document->list.count && (document->path.length || document_is_unsaved(document, stage)))
        document->current = lecture_add_scene(&document->list, 0, stage);
    size_t index = lecture_add_scene(&document->list, document->current, &slide);
    settings_clear(&slide);
    commit_and_show(scenes, index, new_stroke(scenes));
}

/* The stage, with all that says where the current step stands in its file and in time. */
static Scene stage_as_step(const SceneList *scenes) {
    const Scene *current = document_scene(&scenes->document);
    Scene step = {0};
    settings_copy(&step, &scenes->workspace->scene);
    settings_take(&step, current, &SCENE_COMMENTS);
    step_take_links(&step, current);
    /* The Export panel leaves the moment of its still on the stage. */
    if (scene_is_stepped(current))
        settings_take(&step, current, &OPTION_AT);
    scene_put_opening(&step, scene_opening(current));
    return step;
}

static Scene updated_step(const SceneList *scenes) {
    Scene step = stage_as_step(scenes);
    if (step_continues(&step) || settings_has(&step, &OPTION_TO))
        play_to_stage(scenes, step_before_current(&scenes->document), &step);
    else
        workspace_put_moment(scenes->workspace, &step);
    return step;
}

bool scene_list_can_update(const SceneList *scenes) {
    if (!scenes->document.list.count || scenes->document.refused)
        return false;
    Scene step = updated_step(scenes);
    /* Trying a size in the Export panel is no change to one step. */
    settings_take_all(&step, document_scene(&scenes->document), WHOLE_EXPORT_OPTIONS);
    bool differs = scenes_differ(document_scene(&scenes->document), &step, &(Effect){0});
    settings_clear(&step);
    return differs;
}

void scene_list_update(SceneList *scenes) {
    Scene step = updated_step(scenes);
    lecture_change_step(&scenes->document.list, scenes->document.current, &step);
    settings_clear(&step);
    commit_in_place(scenes, new_stroke(scenes));
}

static size_t steps_in_scene(const SceneList *scenes) {
    SceneSteps scene = scene_list_current_scene(scenes);
    return scene.end - scene.first;
}

static bool takes_scene(const SceneList *scenes, EditScope scope) {
    return scope == SCOPE_SCENE || steps_in_scene(scenes) == 1;
}

bool scene_list_can_duplicate(const SceneList *scenes, EditScope scope) {
    const Document *document = &scenes->document;
    if (!document->list.count || !takes_scene(scenes, scope))
        return document->list.count && document->list.count < MOST_STEPS;
    return scene_list_can_add(scenes, SCOPE_SCENE) &&
           document->list.count + steps_in_scene(scenes) <= MOST_STEPS;
}

void scene_list_duplicate(SceneList *scenes, EditScope scope) {
    Document *document = &scenes->document;
    size_t index =
        takes_scene(scenes, scope)
            ? lecture_duplicate_scene(&document->list, document->current)
            : lecture_add_step(&document->list, document->current, document_scene(document));
    commit_and_show(scenes, index, new_stroke(scenes));
}

void scene_list_remove(SceneList *scenes, EditScope scope) {
    Document *document = &scenes->document;
    size_t index = takes_scene(scenes, scope)
                       ? lecture_remove_scene(&document->list, document->current)
                       : lecture_remove_step(&document->list, document->current);
    unsigned stroke = new_stroke(scenes);
    commit_and_show(scenes, index, stroke);
    if (document->list.count)
        return;
    /* What is left on the stage is a lone scene again. */
    Scene links = {0};
    step_take_links(&links, &scenes->workspace->scene);
    scene_list_pass_to_stage(scenes, &links, &(Scene){0}, stroke);
    settings_clear(&links);
}

void scene_list_move(SceneList *scenes, EditScope scope, size_t to) {
    Document *document = &scenes->document;
    SceneSteps scene = scene_list_current_scene(scenes);
    size_t within = CLAMP(to, scene.first, scene.end - 1);
    if (takes_scene(scenes, scope) && within != to) {
        document->current = lecture_move_scene(&document->list, document->current, to);
        scene_list_commit(scenes, 0);
    } else if (!takes_scene(scenes, scope) && within != document->current) {
        commit_and_show(scenes, lecture_move_step(&document->list, document->current, within),
                        new_stroke(scenes));
    }
}

/* Makes the current step one that begins with what the stage shows. */
static void begin_step_at_stage(SceneList *scenes) {
    Document *document = &scenes->document;
    Scene step = stage_as_step(scenes);
    lecture_change_step(&document->list, document->current, &step);
    settings_clear(&step);
    double moment = resting_moment(scenes->workspace);
    for (int added = 0; added < 2 && !isnan(moment); added++) {
        Span span = span_on_stage(scenes, step_before_current(document), document_scene(document));
        if (!same_moment(moment, span.from))
            insert_step(scenes);
    }
}

bool scene_list_add_mark(SceneList *scenes, const char *mark, Error *error) {
    Document *document = &scenes->document;
    if (document->list.count + 2 > MOST_STEPS)
        return error_set(error, STATUS_PAST_LIMIT, "the lecture is at its limit of %s steps",
                         phrase_count(MOST_STEPS).text);
    Scene marked = {0}, step = {0};
    settings_copy(&marked, scene_list_written(scenes));
    bool fits = settings_add(&marked, &OPTION_MARK, mark, error);
    if (fits && document->list.count) {
        begin_step_at_stage(scenes);
        settings_copy(&step, document_scene(document));
        settings_take(&step, &marked, &OPTION_MARK);
        lecture_change_step(&document->list, document->current, &step);
        commit_in_place(scenes, new_stroke(scenes));
    } else if (fits) {
        if (!scene_is_stepped(&marked))
            workspace_put_moment(scenes->workspace, &marked);
        scene_list_write_step(scenes, &marked, new_stroke(scenes));
    }
    settings_clear(&marked);
    settings_clear(&step);
    return fits;
}
