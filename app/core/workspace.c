#include "app/core/workspace.h"

#include "app/core/workspace_steps.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/views/difference.h"
#include "sim/base/remedy.h"

static const double BLEND_SECONDS = 0.7, FLIGHT_SECONDS = 0.7;
/* After a stall, such as a resize, play on from where it was and not from where it would be. */
static const double LONGEST_TICK = 0.1;
/* Work that is over sooner is not worth a bar. */
static const double QUIET_SECONDS = 0.3;

void workspace_init(Workspace *workspace, Wake wake, Viewport *viewport) {
    *workspace =
        (Workspace){.viewport = viewport, .blend_began = -INFINITY, .flight_began = -INFINITY};
    builder_init(&workspace->builder, wake);
}

void workspace_clear(Workspace *workspace) {
    builder_clear(&workspace->builder);
    undo_clear(&workspace->undo);
    shared_release(workspace->attachment);
    shared_release(workspace->shown_attachment);
    built_scene_clear(&workspace->shown);
    built_scene_clear(&workspace->departure.built);
    settings_clear(&workspace->scene);
    settings_clear(&workspace->refused);
    settings_clear(&workspace->earlier);
}

void workspace_focus(Workspace *workspace, Viewport *viewport) {
    workspace->viewport = viewport;
}

Timeline workspace_timeline(const Workspace *workspace) {
    return built_scene_timeline(&workspace->shown);
}

static double blend_of(const Workspace *workspace) {
    return saturate((workspace->now - workspace->blend_began) / BLEND_SECONDS);
}

static double flight_of(const Workspace *workspace) {
    return saturate((workspace->now - workspace->flight_began) / FLIGHT_SECONDS);
}

Frame workspace_frame_in(const Workspace *workspace, const Viewport *viewport) {
    Frame frame = stage_frame(viewport->kit, &workspace->shown, workspace->playhead.time,
                              viewport->width, viewport->height);
    frame.pace = playhead_pace(&workspace->playhead, &frame.timeline, frame.scene);
    frame.arrived = workspace->departure.built.model ? workspace->departure.amount : 1;
    if (blend_of(workspace) < 1) {
        frame.earlier = &workspace->earlier;
        frame.blend = blend_of(workspace);
    }
    if (flight_of(workspace) < 1)
        frame.camera = view_mix_cameras(&frame, workspace->flight_from, frame.camera,
                                        ease(flight_of(workspace)));
    return frame;
}

Frame workspace_frame(const Workspace *workspace) {
    return workspace_frame_in(workspace, workspace->viewport);
}

bool workspace_shows_progress(const Workspace *workspace) {
    /* An endless game is played on unseen, for as long as the playhead need not wait for it. */
    Timeline timeline = workspace_timeline(workspace);
    bool runs_ahead = !workspace_is_waiting(workspace) && timeline.end == TIMELINE_ENDLESS &&
                      workspace->playhead.time < timeline.length;
    return workspace_is_working(workspace) && !runs_ahead &&
           workspace->now - workspace->work_began > QUIET_SECONDS;
}

bool workspace_keeps_view(const Workspace *workspace) {
    return workspace->shown.model &&
           scene_view(&workspace->scene) == scene_view(&workspace->shown.scene);
}

bool workspace_put_moment(const Workspace *workspace, Scene *scene) {
    const Playhead *playhead = &workspace->playhead;
    bool stopped = workspace->shown.model && !workspace_is_waiting(workspace) &&
                   !playhead->playing && !playhead->ran_out;
    if (stopped)
        scene_put_opening(scene, playhead_heading(playhead));
    return stopped;
}

uint64_t workspace_horizon_of(const Scene *scene, double time) {
    /* The end of an endless game is wherever its horizon is. */
    time = isinf(time) ? 0 : time;
    if (scene_is_stepped(scene))
        time = fmax(time, step_last_named_move(scene));
    return USUAL_HORIZON * (uint64_t)(time / USUAL_HORIZON + 1);
}

static void request(Workspace *workspace, BuildState state, uint64_t horizon) {
    builder_request(&workspace->builder, &workspace->scene,
                    workspace_keeps_view(workspace) ? workspace->shown.model : NULL, horizon);
    workspace->horizon = horizon;
    workspace->work_began = workspace->now;
    workspace->state = state;
}

static void record(Workspace *workspace, Change change) {
    bool continues = change.stroke && change.stroke == workspace->last_stroke;
    if (workspace->shown.model && !change.unrecorded && !continues)
        undo_record(&workspace->undo, &(Snapshot){workspace->shown.scene, workspace->playhead.time,
                                                  workspace->shown_attachment});
    workspace->last_stroke = change.stroke;
}

static void steer_playhead(Workspace *workspace, Change change) {
    Timeline timeline = workspace_timeline(workspace);
    Playhead *playhead = &workspace->playhead;
    if (change.resumes) {
        playhead_resume(playhead, &timeline, &change.playhead);
        return;
    }
    if (change.motion == MOTION_PAUSE)
        playhead_pause(playhead, &timeline, &workspace->shown.scene);
    if (change.seeks && change.glide && change.motion != MOTION_PLAY)
        playhead_glide(playhead, &timeline, &workspace->shown.scene, change.time);
    else if (change.seeks)
        playhead_seek(playhead, &timeline, change.time);
    if (change.motion == MOTION_PLAY && change.seeks)
        *playhead = (Playhead){
            .time = playhead->time, .playing = true, .rest = playhead->time > 0 ? 0 : OPENING_REST};
    else if (change.motion == MOTION_PLAY && (!playhead->playing || playhead->backward))
        playhead_play(playhead, &timeline, false);
}

static bool moves_camera(const Scene *before, const Scene *after) {
    Camera from = scene_camera(before, &OPTION_CAMERA), to = scene_camera(after, &OPTION_CAMERA);
    return from.zoom != to.zoom || point_distance(from.centre, to.centre) > 0;
}

/* Puts `scene` and `model` on the stage, easing from what was there. */
static void present(Workspace *workspace, const Scene *scene, const Model *model, Change change) {
    BuiltScene *shown = &workspace->shown;
    bool same_view = shown->model && scene_view(scene) == scene_view(&shown->scene);
    Effect effect;
    scenes_differ(&shown->scene, scene, &effect);
    Arrival arrival = workspace_arrival_of(workspace, scene, change);
    if (arrival != ARRIVE_AS_EDIT || effect < EFFECT_GLANCE)
        workspace_depart(workspace, arrival);
    if (effect < EFFECT_GLANCE) {
        record(workspace, change);
        settings_copy(&workspace->earlier, &shown->scene);
        workspace->blend_began = same_view ? workspace->now : -INFINITY;
    }
    if (!same_view || moves_camera(&shown->scene, scene)) {
        bool flies = same_view && (change.glide || change.changed || change.unrecorded);
        workspace->flight_from = flies ? workspace_frame(workspace).camera : CAMERA_HOME;
        workspace->flight_began = flies ? workspace->now : -INFINITY;
    }
    if (effect == EFFECT_RESTART || !shown->model)
        playhead_rewind(&workspace->playhead);
    /* What the button went down on has gone, unless the mouse itself asked for this. */
    if (!same_view || (effect == EFFECT_RESTART && !change.reacts))
        pointer_leave(&workspace->viewport->pointer);
    if (!workspace_is_waiting(workspace) || scene == &workspace->scene)
        shared_replace(&workspace->shown_attachment, workspace->attachment);
    built_scene_set(shown, scene, model);
    /* A game that had played itself out goes on, if the edit has made it longer. */
    Playhead *playhead = &workspace->playhead;
    playhead->playing |= playhead->ran_out && effect == EFFECT_REBUILD;
    playhead->ran_out &= !playhead->playing;
    steer_playhead(workspace, change);
    workspace_arrive(workspace, arrival);
}

/* A new game made in the panel has nothing to do with where the camera was in the old one. */
static void aim_camera(Workspace *workspace, const Model *model) {
    const Option *changed = workspace->pending.changed;
    if (!changed || changed->effect != EFFECT_RESTART ||
        moves_camera(&workspace->shown.scene, &workspace->scene))
        return;
    const Viewport *viewport = workspace->viewport;
    BuiltScene coming = {workspace->scene, model};
    Frame frame = stage_frame(viewport->kit, &coming, 0, viewport->width, viewport->height);
    bool reveals = frame.view->reveal && workspace_keeps_view(workspace);
    Camera camera = reveals ? frame.view->reveal(&frame, changed) : CAMERA_HOME;
    scene_put_camera(&workspace->scene, camera);
}

static void stop_waiting(Workspace *workspace) {
    if (workspace_is_waiting(workspace) && workspace->shown.model)
        settings_copy(&workspace->scene, &workspace->shown.scene);
    workspace->state = workspace_is_waiting(workspace) ? BUILD_WITHDRAWN : BUILD_STOPPED;
}

static void refuse(Workspace *workspace, const Error *error) {
    workspace->error = *error;
    /* A statistic that suited the last scene must not bar the way to the next. */
    const Option *blamed = error->option;
    if (blamed && blamed->widget == WIDGET_SCRIPT && !blamed->fallback &&
        blamed != workspace->pending.changed && !remedy_exists(&error->remedy))
        error_offer_unset(&workspace->error, "Go on without it", blamed);
    settings_copy(&workspace->refused, &workspace->scene);
    stop_waiting(workspace);
}

/* An early model that stops short of the moment asked for would lose that moment. */
static bool comes_too_early(const Workspace *workspace, const Outcome *outcome) {
    BuiltScene coming = {workspace->scene, outcome->model};
    Timeline timeline = built_scene_timeline(&coming);
    Change change = workspace->pending;
    return workspace_is_waiting(workspace) && timeline.end == TIMELINE_GROWING &&
           ((change.seeks && timeline.length < change.time) ||
            workspace_step_needs_more(workspace, &coming, change.arrival));
}

static void receive(Workspace *workspace, const Outcome *outcome) {
    if (!outcome->model) {
        refuse(workspace, &outcome->error);
        return;
    }
    if (comes_too_early(workspace, outcome)) {
        shared_release(outcome->model);
        return;
    }
    workspace->shown_horizon = workspace->horizon;
    if (workspace_is_waiting(workspace)) {
        aim_camera(workspace, outcome->model);
        present(workspace, &workspace->scene, outcome->model, workspace->pending);
    } else {
        built_scene_set(&workspace->shown, &workspace->scene, outcome->model);
    }
    workspace->state = outcome->final ? BUILD_IDLE : BUILD_EXTENDING;
    workspace->shown_early = !outcome->final;
    shared_release(outcome->model);
}

/* Keeps an endless game ahead of the playhead, and goes on with one that a refused edit cut short.
 */
static void extend_if_needed(Workspace *workspace, const Timeline *timeline) {
    if (workspace_is_working(workspace) || workspace->state == BUILD_STOPPED)
        return;
    double pace = playhead_pace(&workspace->playhead, timeline, &workspace->shown.scene);
    double needed = playhead_heading(&workspace->playhead) + 2 + 3 * pace;
    /* A step that plays to the end of an endless game must not push that end away. */
    const Playhead *playhead = &workspace->playhead;
    if (scene_is_stepped(&workspace->shown.scene) && (playhead->bounded || !playhead->playing))
        needed = playhead_heading(playhead) + playhead->gliding;
    bool was_cut_short = workspace->state == BUILD_WITHDRAWN && workspace->shown_early;
    if (timeline->end == TIMELINE_GROWING || (was_cut_short && timeline->end != TIMELINE_ENDLESS))
        request(workspace, BUILD_EXTENDING, USUAL_HORIZON);
    else if (timeline->end == TIMELINE_ENDLESS && needed > timeline->length)
        request(workspace, BUILD_EXTENDING, 2 * (uint64_t)fmax(timeline->length, USUAL_HORIZON));
}

bool workspace_is_moving(const Workspace *workspace) {
    const Playhead *playhead = &workspace->playhead;
    bool stuck = workspace->state == BUILD_STOPPED && !playhead->backward &&
                 workspace_timeline(workspace).end != TIMELINE_CYCLES &&
                 playhead->time >= workspace_timeline(workspace).length;
    return (playhead->playing && !stuck) || playhead->gliding || blend_of(workspace) < 1 ||
           flight_of(workspace) < 1 || workspace->departure.built.model;
}

bool workspace_tick(Workspace *workspace, double now) {
    bool moved = workspace_is_moving(workspace) && !workspace->held_still;
    double seconds = CLAMP(now - workspace->now, 0, LONGEST_TICK);
    workspace->now = now;
    Outcome outcome;
    bool received = builder_take(&workspace->builder, &outcome);
    if (received)
        receive(workspace, &outcome);
    if (workspace->shown.model && !workspace->held_still) {
        Timeline timeline = workspace_timeline(workspace);
        workspace_advance_step(workspace, moved ? seconds : 0);
        playhead_advance(&workspace->playhead, &timeline, &workspace->shown.scene, seconds);
        extend_if_needed(workspace, &timeline);
    }
    builder_work_ahead(&workspace->builder, workspace_is_moving(workspace));
    return moved || received;
}

/* While another scene is being built, the one shown must keep the values that its own model was
 * built from. Giving the new value a second time is no change to the scene asked for. */
static void keep_built_values(Scene *edited, const Scene *shown) {
    for (size_t i = edited->count; i-- > 0;)
        if (option_is_built(edited->items[i]->option))
            settings_unset(edited, edited->items[i]->option);
    for (size_t i = 0; i < shown->count; i++)
        if (option_is_built(shown->items[i]->option))
            settings_merge(edited, &(Scene){shown->items + i, 1});
}

/* `before` may be the scene asked for or the one shown: only the difference is taken. */
static void edit(Workspace *workspace, const Scene *before, const Scene *after, Change change) {
    Effect effect;
    scenes_differ(before, after, &effect);
    Scene asked = {0}, shown = {0};
    settings_copy(&asked, &workspace->scene);
    settings_copy(&shown, &workspace->shown.scene);
    settings_replay(&asked, before, after);
    settings_replay(&shown, before, after);
    if (workspace_is_waiting(workspace))
        keep_built_values(&shown, &workspace->shown.scene);
    /* The moment that one game opened at means nothing in the next. */
    if (effect == EFFECT_RESTART && (change.changed || change.reacts))
        scene_put_opening(&asked, 0);
    settings_copy(&workspace->scene, &asked);
    if (workspace->state == BUILD_WITHDRAWN)
        workspace->state = BUILD_IDLE;
    if (effect < EFFECT_GLANCE)
        workspace_dismiss_error(workspace);
    bool has_model = workspace->shown.model && effect > EFFECT_REBUILD;
    bool falls_short = has_model && workspace_step_needs_more(
                                        workspace, &(BuiltScene){shown, workspace->shown.model},
                                        workspace_arrival_of(workspace, &shown, change));
    if (effect <= EFFECT_REBUILD || falls_short ||
        (!workspace->shown.model && !workspace_is_waiting(workspace))) {
        /* An endless game that keeps its playhead must be played at least that far again. */
        bool rewinds = effect == EFFECT_RESTART && !change.seeks;
        double reached = rewinds ? 0 : change.seeks ? change.time : workspace->playhead.time;
        request(workspace, BUILD_WAITING, workspace_horizon_of(&asked, reached));
        workspace->pending = change;
    } else if (workspace->shown.model) {
        present(workspace, &shown, workspace->shown.model, change);
    }
    settings_clear(&asked);
    settings_clear(&shown);
}

void workspace_replace(Workspace *workspace, const Scene *scene, Change change) {
    if (workspace_is_waiting(workspace))
        workspace_cancel(workspace);
    edit(workspace, &workspace->scene, scene, change);
}

bool workspace_set(Workspace *workspace, const Option *option, const char *text, unsigned stroke) {
    Scene edited = {0};
    settings_copy(&edited, &workspace->scene);
    settings_unset(&edited, option);
    workspace_dismiss_error(workspace);
    bool read = !*text || settings_set(&edited, option, text, &workspace->error);
    if (read && workspace_keeps_view(workspace) && option != &OPTION_VIEW) {
        Frame frame = workspace_frame(workspace);
        if (frame.view->adjust)
            frame.view->adjust(&frame, option, &edited);
    }
    if (read)
        edit(workspace, &workspace->scene, &edited, (Change){.changed = option, .stroke = stroke});
    settings_clear(&edited);
    return read;
}

void workspace_react(Workspace *workspace, const Reaction *reaction, unsigned stroke) {
    Change change = {!isnan(reaction->time), reaction->time,   reaction->glide,
                     reaction->motion,       .stroke = stroke, .reacts = true};
    edit(workspace, &workspace->shown.scene, &reaction->scene, change);
}

unsigned workspace_new_stroke(Workspace *workspace) {
    return ++workspace->strokes;
}

void workspace_attach(Workspace *workspace, const Shared *attachment) {
    shared_replace(&workspace->attachment, attachment);
}

void workspace_record_attachment(Workspace *workspace, unsigned stroke) {
    record(workspace, (Change){.stroke = stroke});
    shared_replace(&workspace->shown_attachment, workspace->attachment);
}

bool workspace_can_undo_or_redo(const Workspace *workspace, int direction) {
    return undo_peek(&workspace->undo, direction) ||
           (direction < 0 && workspace_is_waiting(workspace));
}

void workspace_undo_or_redo(Workspace *workspace, int direction) {
    /* An edit that has not reached the stage is undone by withdrawing it. */
    if (workspace_is_waiting(workspace) && !workspace->pending.unrecorded) {
        workspace_cancel(workspace);
        workspace_attach(workspace, workspace->shown_attachment);
        return;
    }
    const Snapshot *snapshot = undo_peek(&workspace->undo, direction);
    if (!snapshot)
        return;
    Snapshot goal = {0};
    snapshot_copy(&goal, snapshot);
    double time =
        workspace_is_waiting(workspace) ? workspace->pending.time : workspace->playhead.time;
    undo_step(&workspace->undo, direction,
              &(Snapshot){workspace->scene, time, workspace->attachment});
    workspace_attach(workspace, goal.attachment);
    Effect effect;
    scenes_differ(&workspace->shown.scene, &goal.scene, &effect);
    workspace_replace(workspace, &goal.scene,
                      (Change){effect == EFFECT_RESTART, goal.time, .unrecorded = true});
    snapshot_clear(&goal);
}

void workspace_finish_easing(Workspace *workspace) {
    workspace->blend_began = workspace->flight_began = -INFINITY;
}

void workspace_cancel(Workspace *workspace) {
    builder_cancel(&workspace->builder);
    stop_waiting(workspace);
}

void workspace_resume(Workspace *workspace) {
    if (workspace->state == BUILD_STOPPED)
        workspace->state = BUILD_IDLE;
}

bool workspace_is_unfinished(const Workspace *workspace) {
    return workspace->state == BUILD_STOPPED && workspace->shown_early &&
           workspace->error.status == STATUS_OK;
}

void workspace_finish_model(Workspace *workspace) {
    request(workspace, BUILD_EXTENDING, workspace->shown_horizon);
}

void workspace_show_error(Workspace *workspace, const Error *error) {
    workspace_dismiss_error(workspace);
    workspace->error = *error;
}

void workspace_dismiss_error(Workspace *workspace) {
    workspace->error = (Error){0};
    settings_clear(&workspace->refused);
}

void workspace_accept_remedy(Workspace *workspace) {
    Scene scene = {0};
    settings_copy(&scene, workspace->refused.count ? &workspace->refused : &workspace->scene);
    remedy_apply(&workspace->error.remedy, &scene);
    workspace_dismiss_error(workspace);
    workspace_replace(workspace, &scene, (Change){.changed = &OPTION_VIEW});
    settings_clear(&scene);
}
