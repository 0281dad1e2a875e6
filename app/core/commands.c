#include "app/core/commands.h"

#include "app/core/playback.h"
#include "app/io/export/preview.h"
#include "render/scene/output.h"
#include "render/scene/step.h"
#include "render/views/options.h"
#include "sim/dynamics/game.h"

const double USUAL_SPEEDS[] = {0.1, 0.25, 0.5, 1, 2, 4, 8, 20, 100, 1e3, 1e4, 1e6, 1e8, 0};

static bool has_model(const Session *session, int unused) {
    (void)unused;
    return session->workspace.shown.model != NULL;
}

static bool has_time(const Session *session, int unused) {
    (void)unused;
    return playback_has_time(&session->workspace);
}

static bool has_position(const Session *session, int unused) {
    return has_model(session, unused) && scene_view(&session->workspace.shown.scene)->position;
}

static void play(Session *session, int direction) {
    playback_toggle(&session->workspace, direction);
}

static void step(Session *session, int direction) {
    playback_step(&session->workspace, direction);
}

static void step_phase(Session *session, int direction) {
    Frame frame = workspace_frame(&session->workspace);
    frame.time = playhead_heading(&session->workspace.playhead);
    if (frame.view->next_phase)
        playhead_glide(&session->workspace.playhead, &frame.timeline, frame.scene,
                       frame.view->next_phase(&frame, direction));
    else
        step(session, direction);
}

static void jump(Session *session, int direction) {
    Timeline timeline = workspace_timeline(&session->workspace);
    playhead_jump(&session->workspace.playhead, &timeline, direction);
}

void command_set_speed(Session *session, double speed) {
    workspace_set(&session->workspace, &OPTION_SPEED, phrase("%g", speed).text, 0);
}

static void change_speed(Session *session, int direction) {
    Workspace *workspace = &session->workspace;
    Timeline timeline = workspace_timeline(workspace);
    bool counts_moves = !settings_has(&workspace->scene, &OPTION_CLOCK) ||
                        !timeline_is_logarithmic(&timeline, &workspace->scene);
    double pace = counts_moves
                      ? timeline_pace(&timeline, &workspace->scene, workspace->playhead.time)
                      : settings_real(&workspace->scene, &OPTION_SPEED);
    size_t index = 0;
    while (USUAL_SPEEDS[index + 1] > 0 &&
           (direction > 0 ? USUAL_SPEEDS[index] <= pace : USUAL_SPEEDS[index + 1] < pace))
        index++;
    command_set_speed(session, USUAL_SPEEDS[index]);
}

static void show_view(Session *session, int index) {
    session_show_view(session, view_at((size_t)index));
}

/* It would be shown to an audience, or be recorded. */
static bool can_tour(const Session *session, int unused) {
    (void)unused;
    return !session->presenter.presenting && !session->recorder.running;
}

static void switch_theme(Session *session, int unused) {
    (void)unused;
    bool dark = scene_theme(&session->workspace.scene).dark;
    scene_list_write(&session->scenes, &OPTION_THEME, dark ? "light" : "dark", 0, &(Error){0});
}

enum { CAMERA_REFIT, CAMERA_MARK, CAMERA_TRAVEL };

static bool can_aim(const Session *session, int action) {
    return has_model(session, 0) && scene_has_camera(&session->workspace.shown.scene) &&
           (action != CAMERA_TRAVEL || session->camera_mark.length);
}

static void aim(Session *session, int action) {
    Reaction reaction;
    reaction_init(&reaction, &session->workspace.shown.scene);
    reaction.glide = true;
    Scene *scene = &reaction.scene;
    scene_put_camera(scene, action == CAMERA_REFIT ? CAMERA_HOME
                                                   : workspace_frame(&session->workspace).camera);
    if (action == CAMERA_MARK) {
        session_mark_camera(session, scene);
        notice_tell(&session->notice,
                    "Now zoom and pan to where the camera should end, and press End here");
    } else if (action == CAMERA_TRAVEL) {
        settings_put(scene, &OPTION_CAMERA_TO, "%s", settings_text(scene, &OPTION_CAMERA));
        settings_put(scene, &OPTION_CAMERA, "%s", text_string(&session->camera_mark));
        notice_tell(&session->notice, "The camera now travels over the scene’s time");
    }
    workspace_react(&session->workspace, &reaction, 0);
    reaction_clear(&reaction);
}

static bool can_undo_or_redo(const Session *session, int direction) {
    return workspace_can_undo_or_redo(&session->workspace, direction);
}

static void undo_or_redo(Session *session, int direction) {
    scene_list_undo_or_redo(&session->scenes, direction);
}

enum { COPY_TIKZ = -1, COPY_COMMAND = -2 };

static void write_command_line(const Workspace *workspace, Text *text) {
    Scene scene = {0};
    settings_copy(&scene, &workspace->shown.scene);
    workspace_put_moment(workspace, &scene);
    /* A file's game may go unnamed, where the command would open the view's first example. */
    const View *view = scene_view(&scene);
    if (view->game && example_at(view, 0)->settings[0].option &&
        game_start_kind(&scene) == START_DEFAULT)
        settings_put(&scene, &OPTION_START, "%s", game_rule(&scene)->default_start);
    scene_command_line(&scene, text);
    settings_clear(&scene);
}

/* `what` is one of the above, or a NotationStyle. */
static void copy(Session *session, int what) {
    Workspace *workspace = &session->workspace;
    Text text = {0};
    if (what == COPY_TIKZ)
        export_tikz(workspace->viewport->kit, &workspace->shown, workspace->playhead.time, &text);
    else if (what == COPY_COMMAND)
        write_command_line(workspace, &text);
    else
        session_write_position(session, what, &text);
    session_copy(session, text_string(&text),
                 what == COPY_TIKZ ? "the picture as TikZ"
                                   : phrase_quoted(text_string(&text)).text);
    text_clear(&text);
}

static void paste(Session *session, int unused) {
    (void)unused;
    Text text = {0};
    session->host.paste(session->host.context, &text);
    if (text.length)
        workspace_set(&session->workspace, &OPTION_START, text.bytes, 0);
    else
        notice_tell(&session->notice, "The clipboard has no text to paste");
    text_clear(&text);
}

static bool has_start(const Session *session, int unused) {
    (void)unused;
    return option_rows_find(scene_view(&session->workspace.scene)->options, &OPTION_START) != NULL;
}

static void click(Session *session, int direction) {
    presenter_click(&session->presenter, direction);
}

enum {
    DO_OPEN,
    DO_SAVE,
    DO_SAVE_AS,
    DO_EXPORT,
    DO_RECORD,
    DO_MICROPHONE,
    DO_QUIT,
    DO_HELP,
    DO_TOUR,
    DO_LECTURE,
    DO_PRESENT,
    DO_SPEAKER,
    DO_FRAME_TIMES,
};

enum { LIST_ADD_SCENE, LIST_ADD_STEP, LIST_ADD_SLIDE, LIST_UPDATE };

static bool can_edit_list(const Session *session, int action) {
    if (action == LIST_UPDATE)
        return scene_list_can_update(&session->scenes);
    return scene_list_can_add(&session->scenes, action == LIST_ADD_STEP ? SCOPE_STEP : SCOPE_SCENE);
}

static void edit_list(Session *session, int action) {
    static void (*const edits[])(SceneList *) = {[LIST_ADD_SCENE] = scene_list_add,
                                                 [LIST_ADD_STEP] = scene_list_add_step,
                                                 [LIST_ADD_SLIDE] = scene_list_add_text_slide,
                                                 [LIST_UPDATE] = scene_list_update};
    const Document *document = &session->scenes.document;
    tabs_leave(&session->tabs, &session->workspace);
    edits[action](&session->scenes);
    scene_list_set_listed(&session->scenes, true);
    const Scene *step = document_scene(document);
    if (scene_opening(step) > 0 && !step_continues(step))
        notice_tell(&session->notice, "Scene %zu opens at %s %s",
                    lecture_scene_of(&document->list, document->current).number,
                    workspace_timeline(&session->workspace).unit,
                    moment_phrase(scene_opening(step)).text);
}

static void act(Session *session, int action) {
    switch (action) {
    case DO_OPEN:
    case DO_SAVE_AS:
        dialog_choose(&session->dialog, action == DO_OPEN ? CHOOSE_TO_OPEN : CHOOSE_TO_SAVE);
        break;
    case DO_SAVE:
        file_action_save(&session->files);
        break;
    case DO_EXPORT:
        export_session_open(&session->export);
        break;
    case DO_RECORD:
        session_toggle_recording(session);
        break;
    case DO_MICROPHONE:
        recorder_set_microphone(&session->recorder, !session->recorder.microphone);
        break;
    case DO_QUIT:
        file_action_quit(&session->files);
        break;
    case DO_HELP:
        dialog_show_sheet(&session->dialog,
                          session->dialog.sheet == SHEET_HELP ? SHEET_NONE : SHEET_HELP);
        break;
    case DO_TOUR:
        session_start_tour(session);
        break;
    case DO_LECTURE:
        scene_list_set_listed(&session->scenes, !session->scenes.listed);
        break;
    case DO_PRESENT:
        /* Clickers send F5 more than once, so it only ever starts. */
        presenter_start(&session->presenter);
        dialog_show_sheet(&session->dialog, SHEET_NONE);
        break;
    case DO_SPEAKER:
        presenter_set_speaker(&session->presenter, !session->presenter.speaker);
        break;
    default:
        frame_log_toggle_shown(&session->frames);
    }
}

/* Backs out of one thing at a time, the nearest first. It never quits. */
static void escape(Session *session, int unused) {
    (void)unused;
    if (session->dialog.prompt != PROMPT_NONE)
        session_reply(session, REPLY_CANCEL);
    else if (session->dialog.choosing != CHOOSE_NOTHING)
        session_choose(session, NULL);
    else if (session->dialog.sheet != SHEET_NONE)
        dialog_show_sheet(&session->dialog, SHEET_NONE);
    else if (session->workspace.viewport->pointer.pressed)
        pointer_leave(&session->workspace.viewport->pointer);
    else if (session->presenter.presenting)
        presenter_escape(&session->presenter);
    else if (session->workspace.error.status != STATUS_OK)
        workspace_dismiss_error(&session->workspace);
    else
        scene_list_set_listed(&session->scenes, false);
}

const Command COMMANDS[] = {
    {"play", "Time", "Play or pause", "Space", NULL, play, 1, has_time},
    {"play-backward", "Time", "Play backward", "R", NULL, play, -1, has_time},
    {"next-move", "Time", "One move on", "Right", NULL, step, 1, has_time},
    {"previous-move", "Time", "One move back", "Left", NULL, step, -1, has_time},
    {"next-phase", "Time", "One phase on", "Shift+Right", NULL, step_phase, 1, has_time},
    {"previous-phase", "Time", "One phase back", "Shift+Left", NULL, step_phase, -1, has_time},
    {"to-start", "Time", "To the start", "Home", NULL, jump, -1, has_time},
    {"to-arrival", "Time", "To the arrival", "End", NULL, jump, 1, has_time},
    {"faster", "Time", "Faster", "+", "=", change_speed, 1, has_time},
    {"slower", "Time", "Slower", "-", NULL, change_speed, -1, has_time},

    {"view-play", "Stage", "Play view", "1", NULL, show_view, 0},
    {"view-cycles", "Stage", "Cycles view", "2", NULL, show_view, 1},
    {"view-graph", "Stage", "Graph view", "3", NULL, show_view, 2},
    {"view-depths", "Stage", "Depths view", "4", NULL, show_view, 3},
    {"view-dice", "Stage", "Dice view", "5", NULL, show_view, 4},
    {"view-tricks", "Stage", "Tricks view", "6", NULL, show_view, 5},
    {"view-table", "Stage", "Table view", "7", NULL, show_view, 6},
    {"view-games", "Stage", "Games view", "8", NULL, show_view, 7},
    {"view-text", "Stage", "Text view", "9", NULL, show_view, 8},
    {"refit", "Stage", "Refit the picture", "F", NULL, aim, CAMERA_REFIT, can_aim},
    {"switch-theme", "Stage", "Dark or light", "T", NULL, switch_theme},
    {"frame-times", "Stage", "Show frame times", "F3", NULL, act, DO_FRAME_TIMES},
    {"help", "Stage", "Help", "?", "F1", act, DO_HELP},
    {"tour", NULL, "Take the tour", NULL, NULL, act, DO_TOUR, can_tour},
    {"camera-from", NULL, "The camera’s travel begins here", NULL, NULL, aim, CAMERA_MARK, can_aim},
    {"camera-to", NULL, "The camera’s travel ends here", NULL, NULL, aim, CAMERA_TRAVEL, can_aim},

    {"undo", "Edit", "Undo", "Ctrl+Z", NULL, undo_or_redo, -1, can_undo_or_redo},
    {"redo", "Edit", "Redo", "Ctrl+Shift+Z", "Ctrl+Y", undo_or_redo, 1, can_undo_or_redo},
    {"copy", "Edit", "Copy the position", "Ctrl+C", NULL, copy, NOTATION_PLAIN, has_position},
    {"paste", "Edit", "Paste a start", "Ctrl+V", NULL, paste, 0, has_start},
    {"copy-command", "Edit", "Copy as a command line", "Ctrl+Shift+C", NULL, copy, COPY_COMMAND,
     has_model},
    {"copy-sage", NULL, "Copy the position for Sage", NULL, NULL, copy, NOTATION_SAGE,
     has_position},
    {"copy-ydiagram", NULL, "Copy the position for LaTeX’s ytableau", NULL, NULL, copy,
     NOTATION_YDIAGRAM, has_position},
    {"copy-tikz", NULL, "Copy the picture as TikZ", NULL, NULL, copy, COPY_TIKZ, has_model},

    {"open", "Files", "Open a scene file or a recording", "Ctrl+O", NULL, act, DO_OPEN},
    {"save", "Files", "Save", "Ctrl+S", NULL, act, DO_SAVE},
    {"save-as", "Files", "Save under another name", "Ctrl+Shift+S", NULL, act, DO_SAVE_AS},
    {"export", "Files", "Export a still or a film", "Ctrl+E", NULL, act, DO_EXPORT, has_model},
    {"record", "Files", "Record, or stop", "Ctrl+R", NULL, act, DO_RECORD, has_model},
    {"microphone", "Files", "Record your voice too", "Ctrl+Shift+R", NULL, act, DO_MICROPHONE},
    {"quit", "Files", "Quit", "Ctrl+Q", NULL, act, DO_QUIT},

    {"lecture", "Lecture", "The list of scenes", "Ctrl+L", NULL, act, DO_LECTURE},
    {"scene-add", "Lecture", "Add the stage as a scene", "Ctrl+M", NULL, edit_list, LIST_ADD_SCENE,
     can_edit_list},
    {"step-add", "Lecture", "Add the stage as a step", "Ctrl+Enter", NULL, edit_list, LIST_ADD_STEP,
     can_edit_list},
    {"slide-add", NULL, "Add a scene of text alone, such as a title slide", NULL, NULL, edit_list,
     LIST_ADD_SLIDE, can_edit_list},
    {"scene-update", "Lecture", "Put the stage in this step", "Ctrl+U", NULL, edit_list,
     LIST_UPDATE, can_edit_list},
    {"present", "Lecture", "Present", "F5", "Shift+F5", act, DO_PRESENT},
    {"speaker", "Lecture", "The speaker’s window", "F6", NULL, act, DO_SPEAKER},
    {"next", "Lecture", "Next", "PageDown", NULL, click, 1},
    {"previous", "Lecture", "Previous", "PageUp", NULL, click, -1},
    {"escape", "Lecture", "Leave, or close a panel", "Esc", NULL, escape},
    {0},
};
