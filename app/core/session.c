#include "app/core/session.h"

#include "render/views/guessing/options.h"

/* How often to redraw a progress bar, and the microphone's meter. */
static const double BAR_SECONDS = 0.1, METER_SECONDS = 0.05;

void session_init(Session *session, Host host, Viewport *viewport) {
    *session = (Session){
        .host = host,
        .scenes = {&session->workspace},
        .presenter = {{&session->scenes}},
        .microphone = {host.microphone, &session->recorder, &session->notice},
        .sound = {&session->workspace, &session->recorder, &session->microphone},
        .autosave = {&session->scenes, &session->recorder, &session->notice},
        .files = {&session->scenes, &session->export, &session->recorder, &session->autosave,
                  &session->recovery, &session->dialog, &session->notice},
    };
    workspace_init(&session->workspace, host.wake, viewport);
    export_session_init(&session->export, &session->scenes, &session->recorder, &session->dialog,
                        &session->notice, host.wake);
}

void session_guard_work(Session *session) {
    autosave_enable(&session->autosave);
    recovery_find(&session->recovery);
}

void session_clear(Session *session) {
    autosave_clear(&session->autosave, session->files.quit);
    recovery_clear(&session->recovery);
    export_session_clear(&session->export);
    file_actions_clear(&session->files);
    sound_recorder_clear(&session->sound);
    microphone_clear(&session->microphone);
    recorder_clear(&session->recorder);
    presenter_clear(&session->presenter);
    scene_list_clear(&session->scenes);
    tour_stop(&session->tour);
    view_limits_clear(&session->limits);
    tabs_clear(&session->tabs);
    workspace_clear(&session->workspace);
    notice_dismiss(&session->notice);
    text_clear(&session->camera_mark);
}

bool session_open(Session *session, LectureSource source, const Scene *flags, Phrase *note,
                  Error *error) {
    Scene scene = {0};
    settings_copy(&scene, flags);
    if (!source.path && !source.built_in) {
        tabs_put_default(&session->tabs, &scene);
        scene_invite_guesses(&scene);
    }
    bool opened = scene_list_open(&session->scenes, source, &scene, note, error);
    settings_clear(&scene);
    return opened;
}

const Workspace *session_staged(const Session *session) {
    return session->tour.running ? &session->tour.workspace : &session->workspace;
}

void session_start_tour(Session *session) {
    dialog_show_sheet(&session->dialog, SHEET_NONE);
    tour_start(&session->tour, &session->workspace, session->host.wake);
}

void session_show_view(Session *session, const View *view) {
    const Document *document = &session->scenes.document;
    tour_stop(&session->tour);
    if (!session->notice.warns)
        notice_dismiss(&session->notice);
    tabs_show(&session->tabs, &session->workspace, &session->limits, view,
              document->path.length || document->list.count);
}

void session_show_example(Session *session, const Example *example) {
    Scene scene = {0};
    settings_copy(&scene, &session->workspace.scene);
    example_apply(example, &scene);
    workspace_dismiss_error(&session->workspace);
    workspace_replace(&session->workspace, &scene, (Change){true, 0, .motion = MOTION_PLAY});
    settings_clear(&scene);
}

static bool is_busy(const Session *session) {
    return workspace_is_working(session_staged(session)) || session->export.exporter ||
           session->recorder.running || session->recorder.opening;
}

/* While a scene is being built, the stage still shows the one before. */
static void tell_recorder_of_scene(Session *session) {
    const Document *document = &session->scenes.document;
    if (session->recorder.running && !workspace_is_waiting(&session->workspace))
        recorder_set_scene(
            &session->recorder,
            document->list.count ? lecture_scene_of(&document->list, document->current).number : 0);
}

/* The user's game stands still meanwhile. A question or a sheet is about that, so it ends the tour.
 */
static bool tick_tour(Session *session, double now) {
    bool is_interrupted = session->tour.running && dialog_is_open(&session->dialog);
    if (is_interrupted)
        tour_stop(&session->tour);
    workspace_hold_still(&session->workspace, session->tour.running);
    return is_interrupted || (session->tour.running && tour_tick(&session->tour, now));
}

bool session_tick(Session *session, double now) {
    bool changed = tick_tour(session, now);
    /* Before, for a scene that was cancelled since the last tick; after, for one that comes in it.
     */
    scene_list_check_arrival(&session->scenes);
    changed |= workspace_tick(&session->workspace, now);
    scene_list_check_arrival(&session->scenes);
    view_limits_follow(&session->limits, &session->workspace);
    tell_recorder_of_scene(session);
    changed |= presenter_tick(&session->presenter, now);
    changed |= notice_tick(&session->notice, now) || is_busy(session);
    changed |= sound_recorder_tick(&session->sound, now);
    export_session_tick(&session->export);
    changed |= file_action_tick(&session->files, now);
    Status before = session->autosave.error.status;
    autosave_tick(&session->autosave, now);
    return changed || session->autosave.error.status != before;
}

double session_timeout(const Session *session) {
    const Workspace *workspace = session_staged(session);
    if (workspace_is_moving(workspace))
        return 0;
    double due = is_busy(session) ? workspace->now + BAR_SECONDS : INFINITY;
    due = fmin(due, presenter_due(&session->presenter));
    if (session->recorder.microphone)
        due = fmin(due, workspace->now + METER_SECONDS);
    if (session->notice.text.length)
        due = fmin(due, session->notice.until);
    if (session->scenes.document.path.length)
        due = fmin(due, session->files.next_check);
    if (session->autosave.owes_check)
        due = fmin(due, session->autosave.next_check);
    return fmax(0.001, due - workspace->now);
}

/* A recording has what the audience saw. Returns false once it is full. */
static bool record_frame(Session *session, const Frame *frame, const Gesture *gesture) {
    const Workspace *workspace = &session->workspace;
    const Presenter *presenter = &session->presenter;
    Recorder *recorder = &session->recorder;
    Annotations annotations = annotator_annotations(&presenter->annotator);
    bool holds =
        presenter->frozen && recorder->running && !isnan(recording_began(recorder->recording));
    bool has_room =
        holds ? recorder_hold(recorder, workspace->now)
              : recorder_add(recorder, workspace->now, frame, workspace->shown_horizon, gesture);
    recorder_annotate(recorder, holds ? NULL : &annotations, presenter->blank);
    return has_room;
}

void session_draw_stage(Session *session, Viewport *viewport) {
    const Workspace *workspace = session_staged(session);
    Gesture gesture = workspace_draw(workspace, viewport);
    if (!workspace->shown.model)
        return;
    Frame frame = workspace_frame_in(workspace, viewport);
    if (viewport == workspace->viewport && !record_frame(session, &frame, &gesture)) {
        session_toggle_recording(session);
        notice_tell(&session->notice, "Recording stopped at its limit of one hour");
    }
    Annotations annotations = annotator_annotations(&session->presenter.annotator);
    annotations_draw(&frame, &annotations, &viewport->list);
}

static const Rule *shown_position(const Session *session, Position *position) {
    if (!session_staged(session)->shown.model)
        return NULL;
    Frame frame = workspace_frame(session_staged(session));
    return frame.view->position ? frame.view->position(&frame, position) : NULL;
}

Phrase session_title(const Session *session) {
    const Workspace *workspace = session_staged(session);
    Position position = {0};
    const Rule *rule = shown_position(session, &position);
    Phrase title = phrase("%s — Staircase", scene_view(&workspace->shown.scene)->label);
    if (rule) {
        Frame frame = workspace_frame(workspace);
        title = phrase("%s · move %s — Staircase",
                       notation_glance(&position, rule->space->zone_mark, 60).text,
                       phrase_count(frame_move(&frame)).text);
    }
    position_clear(&position);
    return title;
}

bool session_write_position(const Session *session, NotationStyle style, Text *text) {
    Position position = {0};
    const Rule *rule = shown_position(session, &position);
    if (rule)
        notation_write(text, &position, rule->space->zone_mark, style);
    position_clear(&position);
    return rule != NULL;
}

static void copy_for_view(void *session, const char *text) {
    session_copy(session, text, "to the clipboard");
}

static void notify_for_view(void *session, const char *notice) {
    notice_tell(&((Session *)session)->notice, "%s", notice);
}

static Listener listener_of(Session *session) {
    return (Listener){copy_for_view, notify_for_view, session};
}

void session_gesture(Session *session, Gesture gesture) {
    if (session->tour.running)
        tour_gesture(&session->tour, gesture);
    else
        view_input_gesture(&session->workspace, gesture, listener_of(session));
}

void session_release(Session *session, Point at) {
    Viewport *viewport = session->workspace.viewport;
    Gesture gesture = viewport_release(viewport, at);
    session_gesture(session, gesture);
    gesture.kind = GESTURE_DOUBLE_CLICK;
    if (viewport_is_double_click(viewport))
        session_gesture(session, gesture);
}

void session_run_view_command(Session *session, const ViewCommand *command) {
    view_input_command(&session->workspace, command, listener_of(session));
}

void session_mark_camera(Session *session, const Scene *scene) {
    text_set(&session->camera_mark, settings_text(scene, &OPTION_CAMERA));
}

static void start_recording(Session *session) {
    /* Its first picture is the stage's, which the audience must then see too. */
    if (session->presenter.frozen)
        presenter_toggle_frozen(&session->presenter);
    recorder_start(&session->recorder);
    export_session_set_source(&session->export, SOURCE_SCENE);
    dialog_show_sheet(&session->dialog, SHEET_NONE);
}

static void stop_recording(Session *session) {
    const Workspace *workspace = &session->workspace;
    Frame frame = workspace_frame(workspace);
    record_frame(session, &frame, &workspace->viewport->pointer.gesture);
    recorder_stop(&session->recorder);
    sound_recorder_flush(&session->sound);
    export_session_set_source(&session->export, SOURCE_RECORDING);
    /* The panel would take the clicker's keys. */
    if (session->presenter.presenting)
        notice_tell(&session->notice, "Recorded %s. %s saves it or makes the film",
                    trim_time_phrase(recording_seconds(session->recorder.recording)).text,
                    keyboard_label(session->host.keyboard, "Ctrl+E").text);
    else
        export_session_open(&session->export);
}

void session_toggle_recording(Session *session) {
    if (session->recorder.running)
        stop_recording(session);
    else if (recorder_has_unsaved(&session->recorder))
        dialog_ask(&session->dialog, PROMPT_RECORD_AGAIN);
    else
        start_recording(session);
}

void session_choose(Session *session, const char *path) {
    Choosing purpose = dialog_choose(&session->dialog, CHOOSE_NOTHING);
    if (!path)
        file_action_cancel(&session->files);
    else if (purpose == CHOOSE_TO_OPEN)
        file_action_open(&session->files, path);
    else if (purpose == CHOOSE_TO_EXPORT)
        export_session_set_destination(&session->export, path);
    else if (purpose == CHOOSE_TO_SAVE_RECORDING)
        file_action_save_recording(&session->files, path);
    else
        file_action_save_as(&session->files, path);
}

void session_reply(Session *session, Reply reply) {
    Prompt prompt = dialog_ask(&session->dialog, PROMPT_NONE);
    if (prompt == PROMPT_REPLACE_EXPORT && reply == REPLY_YES)
        export_session_start(&session->export, true);
    else if (prompt == PROMPT_RECORD_AGAIN && reply == REPLY_YES)
        start_recording(session);
    else
        file_action_reply(&session->files, prompt, reply);
}

void session_copy(Session *session, const char *text, const char *what) {
    session->host.copy(session->host.context, text);
    notice_tell(&session->notice, "Copied %s", what);
}
