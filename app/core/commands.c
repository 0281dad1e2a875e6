#include "app/core/commands.h"

#include <assert.h>
#include <string.h>

#include "app/core/clicker.h"
#include "app/core/errands.h"
#include "app/core/scene_list.h"
#include "render/views/options.h"
#include "sim/dynamics/game.h"

const double USUAL_SPEEDS[] = {0.1, 0.25, 0.5, 1, 2, 4, 8, 20, 100, 1e3, 1e4, 1e6, 1e8, 0};

static bool has_show(const Desk *desk, int unused) {
    (void)unused;
    return desk->workspace.show.model != NULL;
}

static bool has_time(const Desk *desk, int unused) {
    (void)unused;
    Timeline timeline = workspace_timeline(&desk->workspace);
    return timeline.length > 0 || timeline.end != TIMELINE_STOPS;
}

static bool has_position(const Desk *desk, int unused) {
    return has_show(desk, unused) && scene_view(&desk->workspace.show.scene)->position;
}

static void play(Desk *desk, int direction) {
    Workspace *workspace = &desk->workspace;
    Playhead *playhead = &workspace->playhead;
    Timeline timeline = workspace_timeline(workspace);
    workspace->stalled = false;
    if (playhead->playing && (direction > 0 || playhead->backward))
        playhead_pause(playhead, &timeline, &workspace->show.scene);
    else
        playhead_play(playhead, &timeline, direction < 0);
}

static void step(Desk *desk, int direction) {
    Timeline timeline = workspace_timeline(&desk->workspace);
    playhead_step(&desk->workspace.playhead, &timeline, &desk->workspace.show.scene, direction);
}

static void step_phase(Desk *desk, int direction) {
    Frame frame = workspace_frame(&desk->workspace);
    frame.time = playhead_heading(&desk->workspace.playhead);
    if (frame.view->next_phase)
        playhead_glide(&desk->workspace.playhead, &frame.timeline, frame.scene,
                       frame.view->next_phase(&frame, direction));
    else
        step(desk, direction);
}

static void jump(Desk *desk, int direction) {
    Timeline timeline = workspace_timeline(&desk->workspace);
    desk->workspace.playhead =
        (Playhead){.time = direction > 0 ? timeline.arrival : 0, .chasing = direction > 0};
    desk->scene_played = false;
}

void command_set_speed(Desk *desk, double speed) {
    workspace_set(&desk->workspace, &OPTION_SPEED, phrase("%g", speed).text, 0);
}

static void change_speed(Desk *desk, int direction) {
    Workspace *workspace = &desk->workspace;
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
    command_set_speed(desk, USUAL_SPEEDS[index]);
}

static void show_view(Desk *desk, int index) {
    desk_show_view(desk, view_at((size_t)index));
}

static void switch_theme(Desk *desk, int unused) {
    (void)unused;
    size_t other = !settings_choice(&desk->workspace.scene, &OPTION_THEME);
    scene_list_set_everywhere(desk, &OPTION_THEME, option_choice(&OPTION_THEME, other).name);
}

enum { CAMERA_REFIT, CAMERA_MARK, CAMERA_TRAVEL };

static bool can_aim(const Desk *desk, int action) {
    return has_show(desk, 0) && !scene_view(&desk->workspace.show.scene)->fixed_camera &&
           (action != CAMERA_TRAVEL || desk->camera_mark.length);
}

static void aim(Desk *desk, int action) {
    Reaction reaction;
    reaction_init(&reaction, &desk->workspace.show.scene);
    reaction.glide = true;
    Scene *scene = &reaction.scene;
    scene_put_camera(scene, action == CAMERA_REFIT ? CAMERA_HOME
                                                   : workspace_frame(&desk->workspace).camera);
    if (action == CAMERA_MARK) {
        text_set(&desk->camera_mark, settings_text(scene, &OPTION_CAMERA));
        desk_tell(desk, "Now zoom and pan to where the camera should end, and press End here");
    } else if (action == CAMERA_TRAVEL) {
        settings_put(scene, &OPTION_CAMERA_TO, "%s", settings_text(scene, &OPTION_CAMERA));
        settings_put(scene, &OPTION_CAMERA, "%s", text_string(&desk->camera_mark));
        desk_tell(desk, "The camera now travels over the scene’s time");
    }
    workspace_react(&desk->workspace, &reaction, 0);
    reaction_clear(&reaction);
}

static bool can_travel(const Desk *desk, int direction) {
    return workspace_can_travel(&desk->workspace, direction);
}

enum { COPY_TIKZ = -1, COPY_COMMAND = -2 };

/* `what` is one of the above, or a NotationStyle. */
static void copy(Desk *desk, int what) {
    Workspace *workspace = &desk->workspace;
    Text text = {0};
    if (what == COPY_TIKZ)
        export_tikz(workspace->kit, &workspace->show, workspace->playhead.time, &text);
    else if (what == COPY_COMMAND)
        scene_command_line(&workspace->show.scene, &text);
    else
        desk_write_position(desk, what, &text);
    desk_copy(desk, text_string(&text),
              what == COPY_TIKZ ? "the picture as TikZ" : phrase_quoted(text_string(&text)).text);
    text_clear(&text);
}

static void paste(Desk *desk, int unused) {
    (void)unused;
    Text text = {0};
    desk->platform.paste(desk->platform.context, &text);
    if (text.length)
        workspace_set(&desk->workspace, &OPTION_START, text.bytes, 0);
    else
        desk_tell(desk, "The clipboard has no text to paste");
    text_clear(&text);
}

static bool has_start(const Desk *desk, int unused) {
    (void)unused;
    return option_rows_find(scene_view(&desk->workspace.scene)->options, &OPTION_START) != NULL;
}

static void click(Desk *desk, int direction) {
    if (desk->blank)
        desk->blank = false;
    else if (direction > 0)
        clicker_next(desk);
    else
        clicker_previous(desk);
}

enum {
    DO_OPEN,
    DO_SAVE,
    DO_SAVE_AS,
    DO_EXPORT,
    DO_RECORD,
    DO_QUIT,
    DO_HELP,
    DO_LECTURE,
    DO_PRESENT,
    DO_BLANK,
    DO_FRAME_TIMES,
};

static void act(Desk *desk, int action) {
    switch (action) {
    case DO_OPEN:
    case DO_SAVE_AS:
        desk->choosing = action == DO_OPEN ? CHOOSE_TO_OPEN : CHOOSE_TO_SAVE;
        break;
    case DO_SAVE:
        errand_save(desk);
        break;
    case DO_EXPORT:
        errand_plan_export(desk);
        break;
    case DO_RECORD:
        errand_toggle_recording(desk);
        break;
    case DO_QUIT:
        errand_quit(desk);
        break;
    case DO_HELP:
        desk->sheet = desk->sheet == SHEET_HELP ? SHEET_NONE : SHEET_HELP;
        break;
    case DO_LECTURE:
        desk->lists_lecture = !desk->lists_lecture;
        break;
    case DO_PRESENT:
        /* Clickers send F5 more than once, so it only ever starts. */
        desk->presenting = true;
        desk->sheet = SHEET_NONE;
        break;
    case DO_BLANK:
        desk->blank = !desk->blank;
        break;
    default:
        desk->times_frames = !desk->times_frames;
        desk->frames.count = 0;
    }
}

static bool is_presenting(const Desk *desk, int unused) {
    (void)unused;
    return desk->presenting;
}

/* Backs out of one thing at a time, the nearest first. It never quits. */
static void escape(Desk *desk, int unused) {
    (void)unused;
    if (desk->question != QUESTION_NONE)
        errand_answer(desk, ANSWER_CANCEL);
    else if (desk->choosing != CHOOSE_NOTHING)
        errand_choose(desk, NULL);
    else if (desk->sheet != SHEET_NONE)
        desk->sheet = SHEET_NONE;
    else if (desk->pointer.pressed)
        pointer_leave(&desk->pointer);
    else if (desk->presenting)
        desk->presenting = desk->blank = false;
    else if (desk->workspace.trouble.status != STATUS_OK)
        workspace_dismiss_trouble(&desk->workspace);
    else
        desk->lists_lecture = false;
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
    {"refit", "Stage", "Refit the picture", "F", NULL, aim, CAMERA_REFIT, can_aim},
    {"switch-theme", "Stage", "Dark or light", "T", NULL, switch_theme},
    {"frame-times", "Stage", "Show frame times", "F3", NULL, act, DO_FRAME_TIMES},
    {"help", "Stage", "Help", "?", "F1", act, DO_HELP},
    {"camera-from", NULL, "The camera’s travel begins here", NULL, NULL, aim, CAMERA_MARK, can_aim},
    {"camera-to", NULL, "The camera’s travel ends here", NULL, NULL, aim, CAMERA_TRAVEL, can_aim},

    {"undo", "Edit", "Undo", "Ctrl+Z", NULL, scene_list_travel, -1, can_travel},
    {"redo", "Edit", "Redo", "Ctrl+Shift+Z", "Ctrl+Y", scene_list_travel, 1, can_travel},
    {"copy", "Edit", "Copy the position", "Ctrl+C", NULL, copy, NOTATION_PLAIN, has_position},
    {"paste", "Edit", "Paste a start", "Ctrl+V", NULL, paste, 0, has_start},
    {"copy-command", "Edit", "Copy as a command line", "Ctrl+Shift+C", NULL, copy, COPY_COMMAND,
     has_show},
    {"copy-sage", NULL, "Copy the position for Sage", NULL, NULL, copy, NOTATION_SAGE,
     has_position},
    {"copy-ydiagram", NULL, "Copy the position for LaTeX’s ytableau", NULL, NULL, copy,
     NOTATION_YDIAGRAM, has_position},
    {"copy-tikz", NULL, "Copy the picture as TikZ", NULL, NULL, copy, COPY_TIKZ, has_show},

    {"open", "Files", "Open a scene file", "Ctrl+O", NULL, act, DO_OPEN},
    {"save", "Files", "Save", "Ctrl+S", NULL, act, DO_SAVE},
    {"save-as", "Files", "Save under another name", "Ctrl+Shift+S", NULL, act, DO_SAVE_AS},
    {"export", "Files", "Export a still or a film", "Ctrl+E", NULL, act, DO_EXPORT, has_show},
    {"record", "Files", "Record, or stop", "Ctrl+R", NULL, act, DO_RECORD, has_show},
    {"quit", "Files", "Quit", "Ctrl+Q", NULL, act, DO_QUIT},

    {"lecture", "Lecture", "The list of scenes", "Ctrl+L", NULL, act, DO_LECTURE},
    {"present", "Lecture", "Present", "F5", "Shift+F5", act, DO_PRESENT},
    {"next", "Lecture", "Next", "PageDown", NULL, click, 1},
    {"previous", "Lecture", "Previous", "PageUp", NULL, click, -1},
    {"blank", "Lecture", "Blank the screen", "B", ".", act, DO_BLANK, is_presenting},
    {"escape", "Lecture", "Leave, or close a panel", "Esc", NULL, escape},
    {0},
};

const Command *command_named(const char *name) {
    const Command *command = COMMANDS;
    while (command->name && strcmp(command->name, name) != 0)
        command++;
    assert(command->name);
    return command;
}

bool command_applies(const Desk *desk, const Command *command) {
    return !command->applies || command->applies(desk, command->argument);
}

void command_run(Desk *desk, const Command *command) {
    if (command_applies(desk, command))
        command->run(desk, command->argument);
}

const ViewCommand *view_command_at(const Frame *frame, size_t index) {
    for (const ViewCommand *command = frame->view->commands; command && command->name; command++)
        if ((!command->applies || command->applies(frame)) && index-- == 0)
            return command;
    return NULL;
}

static bool is_key(const char *key, const char *pressed) {
    return key && strcmp(key, pressed) == 0;
}

const Command *command_for_key(const char *key) {
    for (const Command *command = COMMANDS; command->name; command++)
        if (is_key(command->key, key) || is_key(command->other_key, key))
            return command;
    return NULL;
}

void command_run_key(Desk *desk, const char *key) {
    if (desk->workspace.show.model) {
        Frame frame = workspace_frame(&desk->workspace);
        const ViewCommand *command;
        for (size_t i = 0; (command = view_command_at(&frame, i)); i++) {
            if (is_key(command->key, key)) {
                desk_run_view_command(desk, command);
                return;
            }
        }
    }
    if (command_for_key(key))
        command_run(desk, command_for_key(key));
}
