#include "app/web/viewer.h"

#include "app/core/clicker.h"
#include "app/core/playback.h"
#include "app/core/workspace_steps.h"
#include "app/io/web/packed_steps.h"
#include "render/views/clicks.h"
#include "render/views/difference.h"
#include "sim/base/remedy.h"
#include "sim/dynamics/game.h"

bool viewer_init(Viewer *viewer, Wake wake, const char *steps, size_t length, Error *error) {
    *viewer = (Viewer){.scenes = {&viewer->workspace}, .builds_ahead = true};
    viewport_init(&viewer->viewport);
    workspace_init(&viewer->workspace, wake, &viewer->viewport);
    Lecture lecture = {0};
    bool read = steps_unpack(&lecture, steps, length, error);
    scene_list_adopt(&viewer->scenes, &lecture);
    lecture_clear(&lecture);
    return read;
}

void viewer_clear(Viewer *viewer) {
    scene_list_clear(&viewer->scenes);
    workspace_clear(&viewer->workspace);
    viewport_clear(&viewer->viewport);
    notice_dismiss(&viewer->notice);
    text_clear(&viewer->copied);
    link_clear(&viewer->link);
}

static bool has_arrived(const Viewer *viewer) {
    return viewer->workspace.shown.model && !viewer->scenes.loading &&
           !viewer->scenes.document.refused;
}

bool viewer_is_ready(const Viewer *viewer) {
    return has_arrived(viewer) && link_is_empty(&viewer->link) && !viewer->is_linking;
}

bool viewer_is_explored(const Viewer *viewer) {
    return viewer->is_touched && scenes_differ(document_scene(&viewer->scenes.document),
                                               &viewer->workspace.scene, &(Effect){0});
}

void viewer_show(Viewer *viewer, Click click, const char *link) {
    SceneList *scenes = &viewer->scenes;
    Workspace *workspace = &viewer->workspace;
    bool is_same_step = click.step == scenes->document.current;
    bool goes_on = is_same_step && viewer_is_ready(viewer) && !viewer->is_touched;
    viewer->click = click;
    viewer->is_touched = viewer->is_linking = viewer->will_play = false;
    viewer_dismiss_message(viewer);
    link_clear(&viewer->link);
    Error error = {0};
    if (!link_read(&viewer->link, link, &error))
        notice_warn(&viewer->notice, "%s", error.message);
    if (click.plays && goes_on) {
        Frame frame = workspace_frame(workspace);
        clicker_play_click(workspace, click_reached(&frame, click.moment));
    } else if (click.plays && !is_same_step) {
        scene_list_play(scenes, click.step);
    } else {
        scene_list_return(scenes, click.step, click.moment);
    }
    /* A page's threads take turns with its frames, so it builds no more than the next model. */
    builder_keep_plans(&workspace->builder, viewer->builds_ahead ? 1 : 0);
}

void viewer_reset(Viewer *viewer) {
    viewer_show(viewer, (Click){viewer->click.step, viewer->click.moment}, "");
}

static void follow_link(Viewer *viewer) {
    link_follow(&viewer->link, &viewer->workspace);
    link_clear(&viewer->link);
    viewer->is_touched = viewer->is_linking = true;
}

static void play_from_start(Viewer *viewer) {
    Workspace *workspace = &viewer->workspace;
    viewer->will_play = false;
    if (workspace->state == BUILD_WITHDRAWN || !playback_has_time(workspace))
        return;
    if (!workspace->playhead.playing)
        playback_toggle(workspace, 1);
    playhead_rewind(&workspace->playhead);
}

bool viewer_tick(Viewer *viewer, double now) {
    Workspace *workspace = &viewer->workspace;
    bool changed = workspace_tick(workspace, now);
    scene_list_check_arrival(&viewer->scenes);
    if (has_arrived(viewer) && !link_is_empty(&viewer->link))
        follow_link(viewer);
    if (!viewer->click.plays)
        workspace_depart(workspace, ARRIVE_AT_END);
    if (!workspace_is_waiting(workspace)) {
        if (viewer->is_linking)
            workspace_finish_easing(workspace);
        if (viewer->will_play)
            play_from_start(viewer);
        changed |= viewer->is_linking;
        viewer->is_linking = false;
    }
    notice_tick(&viewer->notice, now);
    return changed;
}

void viewer_draw(Viewer *viewer) {
    workspace_draw(&viewer->workspace, &viewer->viewport);
}

void viewer_toggle_play(Viewer *viewer) {
    if (!viewer_is_ready(viewer) || !playback_has_time(&viewer->workspace))
        return;
    viewer->is_touched = true;
    playback_toggle(&viewer->workspace, 1);
}

void viewer_step(Viewer *viewer, int direction) {
    if (!viewer_is_ready(viewer) || !playback_has_time(&viewer->workspace))
        return;
    viewer->is_touched = true;
    playback_step(&viewer->workspace, direction);
}

void viewer_scrub(Viewer *viewer, double progress, double slack) {
    if (!viewer_is_ready(viewer))
        return;
    viewer->is_touched = true;
    playback_scrub(&viewer->workspace, progress, slack);
}

void viewer_set_start(Viewer *viewer, const char *text) {
    if (!*text) {
        viewer_reset(viewer);
    } else if (viewer_is_ready(viewer) &&
               workspace_set(&viewer->workspace, &OPTION_START, text, 0)) {
        viewer->is_touched = viewer->will_play = true;
    }
}

void viewer_accept_offer(Viewer *viewer) {
    Workspace *workspace = &viewer->workspace;
    if (remedy_exists(&workspace->error.remedy)) {
        viewer->is_touched = true;
        workspace_accept_remedy(workspace);
    } else if (workspace_is_working(workspace)) {
        workspace_cancel(workspace);
    }
}

void viewer_dismiss_message(Viewer *viewer) {
    workspace_dismiss_error(&viewer->workspace);
    notice_dismiss(&viewer->notice);
}
