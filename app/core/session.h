/* All that the program's windows share, with no pixels and no SDL. Each part owns its fields:
 * anyone may read them, and only the part's own functions change them. */
#pragma once

#include "app/core/examples.h"
#include "app/core/file_actions.h"
#include "app/core/frame_log.h"
#include "app/core/keyboard.h"
#include "app/core/presenter.h"
#include "app/core/sound_recorder.h"
#include "app/core/tabs.h"
#include "app/core/tour.h"
#include "app/core/view_input.h"
#include "app/core/view_limits.h"
#include "sim/position/notation.h"

/* What the session needs of the window system. */
typedef struct {
    void (*copy)(void *context, const char *text);
    void (*paste)(void *context, Text *text);
    void *context;
    Wake wake;
    SoundInput microphone;
    Keyboard keyboard;
} Host;

/* Its parts point to one another, so it cannot be moved. */
typedef struct {
    Host host;
    Workspace workspace;
    Tabs tabs;
    ViewLimits limits;
    Tour tour;
    SceneList scenes;
    Presenter presenter;
    Recorder recorder;
    Microphone microphone;
    SoundRecorder sound;
    ExportSession export;
    Autosave autosave;
    Recovery recovery;
    FileActions files;
    Dialog dialog;
    Notice notice;
    FrameLog frames;
    Text camera_mark; /* where a travel of the camera will begin */
} Session;

/* `viewport` is the first window's, and must outlive the session. */
void session_init(Session *session, Host host, Viewport *viewport);
/* Unsaved work stays set aside, unless the user has quit. */
void session_clear(Session *session);
/* From now on unsaved work is written aside, and what earlier windows left is on offer. */
void session_guard_work(Session *session);

/* The first scene or lecture, as scene_list_open. With no source, a view that is given no game
 * shows its first example. */
bool session_open(Session *session, LectureSource source, const Scene *flags, Phrase *note,
                  Error *error);

/* The workspace that is on the stage: the tour's while that runs, and otherwise the user's. */
const Workspace *session_staged(const Session *session);
void session_start_tour(Session *session);
void session_show_view(Session *session, const View *view);
void session_show_example(Session *session, const Example *example);

/* Returns whether anything that shows may have changed. */
bool session_tick(Session *session, double now);
/* Seconds until the next tick is due: 0 while things move, INFINITY at rest. */
double session_timeout(const Session *session);

/* Draws the stage into the viewport. If Record is on, the viewport in focus is recorded. */
void session_draw_stage(Session *session, Viewport *viewport);
/* "(5, 4, 3, 2, 1) · move 7 — Staircase" */
Phrase session_title(const Session *session);
/* Appends the position shown. False if the view has none. */
bool session_write_position(const Session *session, NotationStyle style, Text *text);

/* These two are for the viewport in focus. A release is a drop, or a click and perhaps a double
 * click too. */
void session_gesture(Session *session, Gesture gesture);
void session_release(Session *session, Point at);
void session_run_view_command(Session *session, const ViewCommand *command);
/* Remembers the scene's camera. */
void session_mark_camera(Session *session, const Scene *scene);

/* The chooser's result; NULL if it was cancelled. */
void session_choose(Session *session, const char *path);
void session_reply(Session *session, Reply reply);
void session_toggle_recording(Session *session);
void session_copy(Session *session, const char *text, const char *what);
