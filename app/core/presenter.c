#include "app/core/presenter.h"

#include "render/scene/output.h"
#include "render/scene/step.h"

void presenter_start(Presenter *presenter) {
    presenter->presenting = true;
}

void presenter_stop(Presenter *presenter) {
    presenter->presenting = presenter->blank = false;
}

void presenter_toggle_blank(Presenter *presenter) {
    presenter->blank = !presenter->blank;
}

void presenter_jump(Presenter *presenter, int direction) {
    Workspace *workspace = presenter->scenes->workspace;
    Timeline timeline = workspace_timeline(workspace);
    playhead_jump(&workspace->playhead, &timeline, direction);
    presenter->played = false;
}

/* Presses that come before a slow scene has been built go on past it. */
static bool has_more(const Presenter *presenter, const Timeline *timeline) {
    const Workspace *workspace = presenter->scenes->workspace;
    const Playhead *playhead = &workspace->playhead;
    if (workspace_is_waiting(workspace) || timeline->length == 0 ||
        scene_is_stepped(&workspace->shown.scene))
        return false;
    bool open = timeline->end == TIMELINE_ENDLESS || timeline->end == TIMELINE_GROWING;
    bool unfinished = open || playhead->time < timeline->length;
    if (timeline_advance(timeline, &workspace->shown.scene) == ADVANCE_MOVE)
        return unfinished;
    bool played = presenter->played && presenter->visit == presenter->scenes->visits;
    return unfinished && !played && !playhead->playing;
}

void presenter_next(Presenter *presenter) {
    Workspace *workspace = presenter->scenes->workspace;
    Timeline timeline = workspace_timeline(workspace);
    size_t next = presenter->scenes->document.current + 1;
    if (presenter->blank) {
        presenter->blank = false;
    } else if (workspace_is_playing_step(workspace)) {
        workspace_hurry(workspace);
    } else if (workspace_is_waiting(workspace) && scene_is_stepped(&workspace->scene)) {
        return; /* a step is never skipped */
    } else if (!has_more(presenter, &timeline) && next < presenter->scenes->document.list.count) {
        scene_list_play(presenter->scenes, next);
    } else if (scene_is_stepped(&workspace->shown.scene)) {
        return;
    } else if (timeline_advance(&timeline, &workspace->shown.scene) == ADVANCE_MOVE) {
        playhead_step(&workspace->playhead, &timeline, &workspace->shown.scene, 1);
    } else if (timeline.end != TIMELINE_STOPS || workspace->playhead.time < timeline.length) {
        playhead_play(&workspace->playhead, &timeline, false);
        presenter->played = true;
        presenter->visit = presenter->scenes->visits;
    }
}

void presenter_previous(Presenter *presenter) {
    Workspace *workspace = presenter->scenes->workspace;
    Timeline timeline = workspace_timeline(workspace);
    double opening = scene_opening(&workspace->shown.scene);
    bool at_start =
        playhead_heading(&workspace->playhead) <= opening && !workspace->playhead.playing;
    if (presenter->blank) {
        presenter->blank = false;
    } else if (at_start || workspace_is_waiting(workspace) ||
               scene_is_stepped(&workspace->shown.scene)) {
        if (presenter->scenes->document.current > 0)
            scene_list_show(presenter->scenes, presenter->scenes->document.current - 1);
    } else if (timeline_advance(&timeline, &workspace->shown.scene) == ADVANCE_MOVE) {
        playhead_step(&workspace->playhead, &timeline, &workspace->shown.scene, -1);
    } else {
        presenter_jump(presenter, -1);
        playhead_seek(&workspace->playhead, &timeline, opening);
    }
}
