#include "app/core/workspace_steps.h"

#include "render/scene/step.h"
#include "render/views/clicks.h"
#include "render/views/step_times.h"
#include "render/views/transition.h"

static Span span_of(const Workspace *workspace, const BuiltScene *built) {
    const Viewport *viewport = workspace->viewport;
    Frame frame = stage_frame(viewport->kit, built, 0, viewport->width, viewport->height);
    return step_span(&frame);
}

Arrival workspace_arrival_of(const Workspace *workspace, const Scene *scene, Change change) {
    const Scene *shown = &workspace->shown.scene;
    bool moves_end =
        scene_is_stepped(scene) && !change.seeks && !change.resumes &&
        (!settings_agree(shown, scene, &OPTION_TO) || !settings_agree(shown, scene, &STEP_FROM));
    return change.arrival == ARRIVE_AS_EDIT && moves_end ? ARRIVE_AT_END : change.arrival;
}

void workspace_depart(Workspace *workspace, Arrival arrival) {
    Departure *departure = &workspace->departure;
    built_scene_clear(&departure->built);
    if (arrival != ARRIVE_PLAYING || !workspace->shown.model)
        return;
    Frame frame = workspace_frame(workspace);
    *departure = (Departure){.time = frame.time, .camera = frame.camera};
    built_scene_set(&departure->built, frame.scene, frame.model);
}

bool workspace_departing_frame(const Workspace *workspace, const Viewport *viewport, Frame *frame) {
    const Departure *departure = &workspace->departure;
    if (!departure->built.model)
        return false;
    *frame = stage_frame(viewport->kit, &departure->built, departure->time, viewport->width,
                         viewport->height);
    frame->camera = departure->camera;
    return true;
}

Gesture workspace_draw(const Workspace *workspace, Viewport *viewport) {
    if (!workspace->shown.model)
        return viewport_draw(viewport, NULL);
    Frame before, frame = workspace_frame_in(workspace, viewport);
    return workspace_departing_frame(workspace, viewport, &before)
               ? viewport_draw_transition(viewport, &before, &frame, frame.arrived)
               : viewport_draw(viewport, &frame);
}

static double begin_transition(Workspace *workspace) {
    Frame before, after = workspace_frame(workspace);
    if (!workspace_departing_frame(workspace, workspace->viewport, &before))
        return 0;
    workspace->departure.seconds = transition_seconds(&before, &after);
    if (workspace->departure.seconds <= 0)
        built_scene_clear(&workspace->departure.built);
    return workspace->departure.seconds;
}

static void go_to_last_click(Workspace *workspace) {
    Frame frame = workspace_frame(workspace);
    workspace->playhead = (Playhead){.time = click_span(&frame, click_count(&frame) - 1).to,
                                     .chasing = frame.timeline.end == TIMELINE_GROWING};
}

void workspace_arrive(Workspace *workspace, Arrival arrival) {
    if (arrival == ARRIVE_AS_EDIT)
        return;
    workspace->arrivals++;
    workspace->last_arrival = arrival;
    workspace_finish_easing(workspace);
    const Scene *step = &workspace->shown.scene;
    if (!scene_is_stepped(step)) {
        if (arrival == ARRIVE_AT_LAST_CLICK)
            go_to_last_click(workspace);
        begin_transition(workspace);
        return;
    }
    Span span = span_of(workspace, &workspace->shown);
    Timeline timeline = workspace_timeline(workspace);
    double first = arrival == ARRIVE_PLAYING ? span.from : span.to;
    workspace->playhead =
        (Playhead){.time = isinf(first) ? timeline_end(&timeline) : first, .chasing = isinf(first)};
    if (arrival == ARRIVE_PLAYING && !isinf(first))
        playhead_play_between(&workspace->playhead, span.from, span.to,
                              begin_transition(workspace) + step_lead_seconds(step));
    else
        begin_transition(workspace);
}

void workspace_advance_step(Workspace *workspace, double seconds) {
    Departure *departure = &workspace->departure;
    if (departure->built.model) {
        departure->amount += seconds / departure->seconds;
        if (departure->amount >= 1)
            built_scene_clear(&departure->built);
    }
    if (workspace->playhead.bounded && isinf(workspace->playhead.goal))
        workspace->playhead.goal = span_of(workspace, &workspace->shown).to;
}

bool workspace_step_needs_more(const Workspace *workspace, const BuiltScene *built,
                               Arrival arrival) {
    if (arrival == ARRIVE_AS_EDIT || !scene_is_stepped(&built->scene))
        return false;
    Timeline timeline = built_scene_timeline(built);
    if (timeline.end == TIMELINE_ENDLESS)
        return step_last_named_move(&built->scene) > timeline.length;
    Span span = span_of(workspace, built);
    return isinf(arrival == ARRIVE_PLAYING ? span.from : span.to);
}

/* A glide within a step is the speaker's own stepping, and no part of the click. */
static double seconds_left(const Workspace *workspace, const Timeline *timeline) {
    const Departure *departure = &workspace->departure;
    const Playhead *playhead = &workspace->playhead;
    const Scene *scene = &workspace->shown.scene;
    if (playhead->bounded)
        return fmax(0, playhead->rest) + fabs(timeline_seconds_at(timeline, scene, playhead->goal) -
                                              timeline_seconds_at(timeline, scene, playhead->time));
    if (playhead->gliding && !scene_is_stepped(scene))
        return fabs(playhead->goal - playhead->time) / playhead->glide_pace;
    return departure->built.model ? (1 - departure->amount) * departure->seconds : 0;
}

bool workspace_hurry(Workspace *workspace) {
    Timeline timeline = workspace_timeline(workspace);
    if (seconds_left(workspace, &timeline) <= HURRY_SECONDS + 1e-6)
        return false;
    playhead_hurry(&workspace->playhead, &timeline, HURRY_SECONDS);
    workspace->departure.seconds = fmin(workspace->departure.seconds, HURRY_SECONDS);
    return true;
}
