#include "app/core/scene_list.h"

#include "app/core/list_state.h"
#include "app/core/look_ahead.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/views/difference.h"

static const ListState *state_of(const SceneList *scenes) {
    return (const ListState *)scenes->workspace->attachment;
}

static void attach(SceneList *scenes) {
    const ListState *state = list_state_new(&scenes->document.list, scenes->document.current,
                                            scenes->readings, state_of(scenes));
    workspace_attach(scenes->workspace, &state->shared);
    shared_release(state);
}

static void plan_ahead(SceneList *scenes) {
    look_ahead_plan(&scenes->document, &scenes->workspace->builder);
}

void scene_list_commit(SceneList *scenes, unsigned stroke) {
    attach(scenes);
    workspace_record_attachment(scenes->workspace, stroke);
    plan_ahead(scenes);
}

static void visit(SceneList *scenes, const Scene *scene, Change change) {
    scenes->visits++;
    scenes->loading = true;
    pointer_leave(&scenes->workspace->viewport->pointer);
    attach(scenes);
    workspace_replace(scenes->workspace, scene, change);
    plan_ahead(scenes);
}

static void load_step(SceneList *scenes, size_t index, Arrival arrival, bool is_edit) {
    scenes->document.current = index;
    const Scene *scene = document_scene(&scenes->document);
    bool waits = scenes->document.list.count > 0 || settings_switch(scene, &OPTION_PAUSED);
    visit(scenes, scene,
          (Change){true, scene_opening(scene), .motion = waits ? MOTION_PAUSE : MOTION_PLAY,
                   .unrecorded = !is_edit, .arrival = arrival});
}

/* Going to another step is nothing to undo, unless it drops a change of the stage. */
static void visit_step(SceneList *scenes, size_t index, Arrival arrival) {
    load_step(scenes, index, arrival,
              document_differs_from_stage(&scenes->document, &scenes->workspace->scene));
}

void scene_list_show(SceneList *scenes, size_t index) {
    visit_step(scenes, index, ARRIVE_AT_END);
}

void scene_list_show_ending(SceneList *scenes, size_t index) {
    visit_step(scenes, index, ARRIVE_AT_LAST_CLICK);
}

void scene_list_return(SceneList *scenes, size_t index, double time) {
    scenes->document.current = index;
    const Scene *step = document_scene(&scenes->document);
    visit(scenes, step,
          (Change){true, time, .motion = MOTION_PAUSE,
                   .arrival = scene_is_stepped(step) ? ARRIVE_AT_END : ARRIVE_PLAYING});
}

void scene_list_play(SceneList *scenes, size_t index) {
    visit_step(scenes, index, ARRIVE_PLAYING);
}

void scene_list_clear(SceneList *scenes) {
    document_clear(&scenes->document);
    lecture_clear(&scenes->before_typing);
}

bool scene_list_open(SceneList *scenes, LectureSource source, const Settings *overrides,
                     Phrase *note, Error *error) {
    if (!document_open(&scenes->document, source, overrides, note, error))
        return false;
    scenes->readings++;
    scenes->listed = scenes->document.list.count > 0;
    const Scene *first = document_scene(&scenes->document);
    bool plays = scene_is_stepped(first) && !settings_switch(first, &OPTION_PAUSED);
    load_step(scenes, 0, plays ? ARRIVE_PLAYING : ARRIVE_AT_END, true);
    Error fault;
    if (!*note->text && !document_check_words(&scenes->document, &fault))
        *note = phrase("%s", fault.message);
    return true;
}

void scene_list_adopt(SceneList *scenes, const Lecture *lecture) {
    lecture_copy(&scenes->document.list, lecture);
}

void scene_list_open_faulty(SceneList *scenes, const char *path, const Settings *overrides,
                            const Error *error) {
    document_open_faulty(&scenes->document, path, overrides);
    workspace_show_error(scenes->workspace, error);
}

void scene_list_recover(SceneList *scenes, const UnsavedLecture *unsaved) {
    document_recover(&scenes->document, unsaved);
    scenes->readings++;
    scenes->listed = unsaved->listed > 0;
    bool has_stage = unsaved->scenes.count > unsaved->listed;
    visit(scenes, &unsaved->scenes.scenes[has_stage ? unsaved->listed : unsaved->current],
          (Change){true, unsaved->time, .motion = MOTION_PAUSE});
}

/* This is asked for every frame, so most steps of a long lecture must be passed over quickly. */
static bool is_unsaved(const Document *document, const Scene *stage) {
    const Lecture *list = &document->list, *saved = &document->saved;
    if (document->recovered || list->count < 2 || list->count != saved->count)
        return document_is_unsaved(document, stage);
    for (size_t i = 0; i < list->count; i++)
        if (!steps_share_settings(&list->scenes[i], &saved->scenes[i]) &&
            scenes_differ(&list->scenes[i], &saved->scenes[i], &(Effect){0}))
            return true;
    return false;
}

bool scene_list_has_unsaved(const SceneList *scenes) {
    const Scene *stage = &scenes->workspace->scene;
    return is_unsaved(&scenes->document, stage) ||
           document_differs_from_stage(&scenes->document, stage);
}

bool scene_list_reload(SceneList *scenes, Phrase *note, Error *error) {
    if (!document_reload(&scenes->document, note, error))
        return false;
    scenes->readings++;
    scenes->loading = true;
    attach(scenes);
    scenes->listed |= !scenes->workspace->shown.model && scenes->document.list.count > 0;
    workspace_dismiss_error(scenes->workspace);
    workspace_replace(scenes->workspace, document_scene(&scenes->document),
                      (Change){.arrival = ARRIVE_AT_END});
    Error fault;
    if (!*note->text && !document_check_words(&scenes->document, &fault))
        *note = phrase("%s", fault.message);
    plan_ahead(scenes);
    return true;
}

bool scene_list_save(SceneList *scenes, const char *path, Error *error) {
    Scene stage = {0};
    settings_copy(&stage, &scenes->workspace->scene);
    if (!scene_is_stepped(&stage))
        workspace_put_moment(scenes->workspace, &stage);
    bool saved = document_save(&scenes->document, path, &stage, error);
    settings_clear(&stage);
    return saved;
}

void scene_list_check_arrival(SceneList *scenes) {
    const Workspace *workspace = scenes->workspace;
    if (!scenes->loading || workspace_is_waiting(workspace))
        return;
    scenes->document.refused =
        workspace->state == BUILD_WITHDRAWN || workspace->error.status != STATUS_OK;
    scenes->loading = false;
}

void scene_list_set_listed(SceneList *scenes, bool listed) {
    scenes->listed = listed;
}

size_t scene_list_scene_count(const SceneList *scenes) {
    return scenes->document.list.count ? state_of(scenes)->scene_count : 0;
}

SceneSteps scene_list_scene(const SceneList *scenes, size_t number) {
    const size_t *starts = state_of(scenes)->scene_starts;
    return (SceneSteps){number, starts[number - 1], starts[number]};
}

SceneSteps scene_list_current_scene(const SceneList *scenes) {
    SceneSteps scene = scene_list_scene(scenes, 1);
    while (scene.end <= scenes->document.current)
        scene = scene_list_scene(scenes, scene.number + 1);
    return scene;
}

void scene_list_show_committed(SceneList *scenes, unsigned stroke) {
    const Scene *step = document_scene(&scenes->document);
    scenes->visits++;
    scenes->loading = true;
    workspace_replace(scenes->workspace, step,
                      (Change){true, scene_opening(step), .motion = MOTION_PAUSE, .stroke = stroke,
                               .unrecorded = true, .arrival = ARRIVE_AT_END});
}

void scene_list_pass_to_stage(SceneList *scenes, const Scene *before, const Scene *after,
                              unsigned stroke) {
    Workspace *workspace = scenes->workspace;
    Scene stage = {0};
    settings_copy(&stage, &workspace->scene);
    settings_replay(&stage, before, after);
    Change change = workspace_is_waiting(workspace) ? workspace->pending : (Change){0};
    change.stroke = stroke;
    workspace_replace(workspace, &stage, change);
    settings_clear(&stage);
}

void scene_list_undo_or_redo(SceneList *scenes, int direction) {
    pointer_leave(&scenes->workspace->viewport->pointer);
    workspace_undo_or_redo(scenes->workspace, direction);
    const ListState *state = state_of(scenes);
    if ((state ? state->reading : 0) != scenes->readings) {
        attach(scenes);
        return;
    }
    list_state_restore(state, &scenes->document.list);
    scenes->document.current = state ? state->current : 0;
    plan_ahead(scenes);
    /* The list has gone back with the stage, so the two still agree. */
    scenes->loading &= scenes->workspace->state != BUILD_WITHDRAWN || !scenes->document.list.count;
}
