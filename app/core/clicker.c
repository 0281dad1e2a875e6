#include "app/core/clicker.h"

#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/views/clicks.h"

/* Whether the stage has the lecture's own step, and not an experiment or what was left there when
 * the step was refused. */
static bool shows_lecture(const SceneList *scenes) {
    const Workspace *workspace = scenes->workspace;
    const Document *document = &scenes->document;
    return workspace->shown.model && !workspace_is_waiting(workspace) &&
           !(document->list.count && document->refused) &&
           !document_differs_from_stage(document, &workspace->scene);
}

static bool is_exploring(const SceneList *scenes) {
    return document_differs_from_stage(&scenes->document, &scenes->workspace->scene) &&
           !scenes->loading;
}

static bool has_next_step(const SceneList *scenes) {
    return scenes->document.current + 1 < scenes->document.list.count;
}

/* The first click that has not been played out; the count, if all have. */
static size_t unfinished_click(const Frame *frame, const Playhead *playhead) {
    if (frame->timeline.end == TIMELINE_GROWING && !clicks_go_by_moves(frame) &&
        !playhead->chasing && isinf(scene_range(frame->scene).to))
        return 1;
    return click_reached(frame, playhead_heading(playhead)) + 1;
}

void clicker_follow(Clicker *clicker) {
    const Workspace *workspace = clicker->scenes->workspace;
    if (is_exploring(clicker->scenes))
        return;
    clicker->click = 0;
    clicker->clicks = 1;
    if (!shows_lecture(clicker->scenes))
        return;
    Frame frame = workspace_frame(workspace);
    clicker->moment = playhead_heading(&workspace->playhead);
    clicker->clicks = click_count(&frame);
    size_t next = unfinished_click(&frame, &workspace->playhead);
    bool has_begun =
        workspace->playhead.playing || clicker->moment > click_span(&frame, next - 1).to;
    clicker->click = MIN(has_begun ? next : next - 1, clicker->clicks - 1);
}

/* With no end to its range, a game that goes round or on for ever is left to do so. */
static void play_whole(Playhead *playhead, const Frame *frame) {
    bool has_end = !isinf(scene_range(frame->scene).to);
    Span span = click_span(frame, 1);
    if (!playhead->playing || playhead->backward) {
        if (has_end)
            playhead_play_between(playhead, fmax(playhead->time, span.from), span.to, 0);
        else
            playhead_play(playhead, &frame->timeline, false);
        return;
    }
    bool is_known = has_end || frame->timeline.end != TIMELINE_GROWING;
    playhead_play_between(playhead, playhead->time, is_known ? span.to : INFINITY, 0);
    playhead_hurry(playhead, &frame->timeline, HURRY_SECONDS);
}

void clicker_play_click(Workspace *workspace, size_t click) {
    Frame frame = workspace_frame(workspace);
    if (clicks_go_by_moves(&frame))
        playhead_glide(&workspace->playhead, &frame.timeline, frame.scene,
                       click_span(&frame, click).to);
    else
        play_whole(&workspace->playhead, &frame);
}

/* Returns false if a scene without steps has no more to play. */
static bool play_within_scene(SceneList *scenes) {
    Workspace *workspace = scenes->workspace;
    Playhead *playhead = &workspace->playhead;
    Frame frame = workspace_frame(workspace);
    if (scene_is_stepped(frame.scene))
        return false;
    size_t next = unfinished_click(&frame, playhead);
    if (next >= click_count(&frame)) {
        /* A lone game may be taken round its cycle again. */
        if (scenes->document.list.count || frame.timeline.end == TIMELINE_STOPS)
            return false;
        playhead_step(playhead, &frame.timeline, frame.scene, 1);
    } else {
        clicker_play_click(workspace, next);
    }
    return true;
}

void clicker_next(Clicker *clicker) {
    SceneList *scenes = clicker->scenes;
    /* A step is never skipped, however slow it is to build. */
    if (scenes->loading && workspace_is_waiting(scenes->workspace))
        return;
    if (shows_lecture(scenes) && (workspace_hurry(scenes->workspace) || play_within_scene(scenes)))
        return;
    if (is_exploring(scenes) && (clicker->click + 1 < clicker->clicks || !has_next_step(scenes)))
        scene_list_return(scenes, scenes->document.current, clicker->moment);
    else if (has_next_step(scenes))
        scene_list_play(scenes, scenes->document.current + 1);
}

/* Returns false if a scene without steps is at its opening. */
static bool go_back_within_scene(Workspace *workspace) {
    Playhead *playhead = &workspace->playhead;
    Frame frame = workspace_frame(workspace);
    double opening = click_span(&frame, 0).to, heading = playhead_heading(playhead);
    if (scene_is_stepped(frame.scene) || (heading <= opening && !playhead->playing))
        return false;
    if (clicks_go_by_moves(&frame))
        playhead_glide(playhead, &frame.timeline, frame.scene, fmax(opening, ceil(heading) - 1));
    else
        *playhead = (Playhead){.time = opening};
    return true;
}

void clicker_previous(Clicker *clicker) {
    SceneList *scenes = clicker->scenes;
    if (is_exploring(scenes))
        scene_list_return(scenes, scenes->document.current, clicker->moment);
    else if (!(shows_lecture(scenes) && go_back_within_scene(scenes->workspace)) &&
             scenes->document.current > 0)
        scene_list_show_ending(scenes, scenes->document.current - 1);
}

void clicker_go_to_scene(Clicker *clicker, size_t number) {
    if (number >= 1 && number <= scene_list_scene_count(clicker->scenes))
        scene_list_play(clicker->scenes, scene_list_scene(clicker->scenes, number).first);
}

bool clicker_preview(const Clicker *clicker, Scene *scene) {
    const SceneList *scenes = clicker->scenes;
    if (clicker->click + 1 >= clicker->clicks) {
        if (has_next_step(scenes))
            settings_copy(scene, document_scene(&scenes->document) + 1);
        return has_next_step(scenes);
    }
    if (is_exploring(scenes)) {
        settings_copy(scene, document_scene(&scenes->document));
        scene_put_opening(scene, clicker->moment);
    } else {
        Frame frame = workspace_frame(scenes->workspace);
        settings_copy(scene, frame.scene);
        scene_put_opening(scene, click_span(&frame, clicker->click + 1).to);
    }
    return true;
}
