#include "app/sdl/window.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/platform/clock.h"
#include "app/platform/signals.h"
#include "app/platform/threads.h"
#include "app/sdl/capture.h"
#include "app/sdl/desktop.h"
#include "app/sdl/narration.h"

/* How long a first model may take before the window opens without it, and how often the title
 * may change, since some desktops redraw much for that. */
static const double FIRST_MODEL_SECONDS = 0.25, TITLE_SECONDS = 0.1;

/* With no frame for this long there is a pause, in which steps are drawn ahead. */
static const double PAUSE_SECONDS = 0.1;

typedef struct {
    Session session;
    Viewport viewport;
    Desktop desktop;
    Thread thread; /* the one that it runs on */
    bool shows_faults;
    atomic_bool listening; /* SDL is running, so `wake` may push events */
    atomic_int waking;     /* how many threads are in `wake` */
    bool stale;
    double redraw_due, title_due, pause_due, last_frame;
    bool title_stale;
    Capture capture;
    Narration narration;
    FrameLog clicks;   /* from asking for a step to presenting its first frame */
    double clicked_at; /* when the step that has yet to be presented was asked for; or 0 */
    unsigned narrated; /* of the workspace's arrivals */
} Window;

/* For the handlers that take no context. */
static Window *running_window;

static void wake(void *context) {
    Window *window = context;
    atomic_fetch_add(&window->waking, 1);
    if (atomic_load(&window->listening))
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    atomic_fetch_sub(&window->waking, 1);
}

/* On X11 a pushed event is sent to the window, and Xlib exits if that has been closed meanwhile. */
static void stop_listening(Window *window) {
    atomic_store(&window->listening, false);
    while (atomic_load(&window->waking) > 0)
        clock_sleep(0.001);
}

static void wake_for_signal(void) {
    wake(running_window);
}

static void copy_text(void *context, const char *text) {
    (void)context;
    SDL_SetClipboardText(text);
}

static void paste_text(void *context, Text *text) {
    (void)context;
    char *pasted = SDL_GetClipboardText();
    text_set(text, pasted ? pasted : "");
    SDL_free(pasted);
}

static bool load(Session *session, const WindowOptions *options, Error *error) {
    Phrase note;
    export_session_set_cache(&session->export, options->uses_cache);
    session_tick(session, clock_seconds());
    if (session_open(session, options->source, options->scene, &note, error)) {
        if (*note.text)
            notice_warn(&session->notice, "%s", note.text);
    } else if (options->shows_faults) {
        scene_list_open_faulty(&session->scenes, options->source.path, options->scene, error);
    } else {
        return false;
    }
    if (options->recording)
        file_action_open(&session->files, options->recording);
    if (options->present)
        presenter_start(&session->presenter);
    if (options->speaker)
        presenter_set_speaker(&session->presenter, true);
    return true;
}

/* False if the first scene was refused, and nothing has been shown since. */
static bool has_picture(const Workspace *workspace, Error *error) {
    if (workspace->shown.model || workspace->error.status == STATUS_OK)
        return true;
    *error = workspace->error;
    return false;
}

static bool can_go_on(const Window *window, Error *error) {
    return has_picture(&window->session.workspace, error) || window->shows_faults;
}

static bool await_first_model(Window *window, Error *error) {
    Session *session = &window->session;
    double deadline = clock_seconds() + FIRST_MODEL_SECONDS;
    while (workspace_is_waiting(&session->workspace) && clock_seconds() < deadline) {
        clock_sleep(0.001);
        session_tick(session, clock_seconds());
    }
    return can_go_on(window, error);
}

/* A pen wants every point. */
static bool is_followed_by_motion(const Window *window, const SDL_Event *event) {
    SDL_Event next;
    return event->type == SDL_MOUSEMOTION && !window->session.presenter.annotator.drawing &&
           SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION;
}

static void handle(Window *window, const SDL_Event *event) {
    const SceneList *scenes = &window->session.scenes;
    unsigned visits = scenes->visits;
    double began = clock_seconds();
    desktop_handle(&window->desktop, event);
    window->clicked_at = scenes->visits != visits ? began : window->clicked_at;
    window->stale = true;
}

/* Sleeps until there is something to do, but never draws more often than the display shows. */
static void take_events(Window *window) {
    const Screen *screen = &window->desktop.main.screen;
    double due = fmin(window->redraw_due, clock_seconds() + session_timeout(&window->session));
    due = window->title_stale ? fmin(due, window->title_due) : due;
    due = fmin(due, clock_seconds() + narration_timeout(&window->narration));
    due = fmin(due, window->pause_due);
    due = window->stale ? 0 : due;
    double earliest =
        window->last_frame + screen->frame_seconds * (screen->waits_for_display ? 0.5 : 1);
    for (SDL_Event event;; due = 0) {
        double wait = fmax(due, earliest) - clock_seconds();
        int milliseconds = isinf(wait) ? -1 : (int)ceil(1000 * fmax(0, wait) - 0.5);
        if (!SDL_WaitEventTimeout(&event, milliseconds))
            return;
        window->stale |= session_tick(&window->session, clock_seconds());
        if (!is_followed_by_motion(window, &event))
            handle(window, &event);
        if (clock_seconds() > earliest + 0.1 && window->stale && event.type == SDL_MOUSEMOTION)
            return;
    }
}

/* The clicks are counted afresh whenever the frames are. */
static void log_times(Window *window, double began) {
    Session *session = &window->session;
    double now = clock_seconds();
    if (!session->frames.count)
        window->clicks.count = 0;
    frame_log_add(&session->frames, now - began);
    if (window->clicked_at > 0 && !workspace_is_waiting(&session->workspace)) {
        frame_log_add(&window->clicks, now - window->clicked_at);
        window->clicked_at = 0;
    }
}

static void draw(Window *window) {
    const Screen *screen = &window->desktop.main.screen;
    double began = clock_seconds();
    /* Keep to the display's refresh rhythm, unless a frame has been missed. */
    double beat = window->last_frame + screen->frame_seconds;
    window->last_frame = fabs(began - beat) < screen->frame_seconds / 4 ? beat : began;
    window->redraw_due = began + desktop_draw(&window->desktop);
    log_times(window, began);
    window->stale = false;
    window->title_stale = true;
    window->pause_due = clock_seconds() + PAUSE_SECONDS;
}

static void keep_unsaved_work(Session *session) {
    Text report = {0};
    sound_recorder_flush(&session->sound);
    autosave_flush(&session->autosave, &report);
    for (const char *line = text_string(&report); *line; line += strcspn(line, "\n") + 1)
        fprintf(stderr, "staircase: %.*s\n", (int)strcspn(line, "\n"), line);
    text_clear(&report);
}

/* Xlib calls exit when the display is lost, on whichever thread notices. Only the window's own may
 * touch the session, so another gives that one a moment to notice too. */
static void keep_work_at_exit(void) {
    if (running_window && thread_is_current(running_window->thread))
        keep_unsaved_work(&running_window->session);
    else if (running_window)
        clock_sleep(1);
}

/* A step's sound begins as the step is played, and ends when any other comes. */
static void narrate(Window *window) {
    const Workspace *workspace = &window->session.workspace;
    if (window->narrated != workspace->arrivals) {
        narration_play(&window->narration, workspace_step_sound(workspace));
        window->narrated = workspace->arrivals;
    }
    const ExportSession *export = &window->session.export;
    if (export_session_is_heard(export))
        narration_follow(&window->narration, export->recorder->recording,
                         export_session_preview_time(export));
    else
        narration_follow(&window->narration, NULL, 0);
    narration_update(&window->narration);
}

static bool run(Window *window, Error *error) {
    Session *session = &window->session;
    window->stale = true;
    while (!session->files.quit && !signals_received() && can_go_on(window, error)) {
        double now = clock_seconds();
        window->stale |= session_tick(session, now) || now >= window->redraw_due;
        if (window->stale)
            draw(window);
        if (now >= window->pause_due) {
            /* The frame that follows gives the views' caches back to the step on the stage. */
            window->stale = desktop_draw_ahead(&window->desktop);
            window->pause_due = INFINITY;
        }
        if (window->title_stale && now >= window->title_due) {
            double began = clock_seconds();
            screen_set_title(&window->desktop.main.screen, session_title(session));
            /* Reading a position of millions of piles is slow, so it is done more rarely. */
            window->title_due = began + fmax(TITLE_SECONDS, 50 * (clock_seconds() - began));
            window->title_stale = false;
        }
        narrate(window);
        take_events(window);
    }
    if (!session->files.quit)
        keep_unsaved_work(session);
    return has_picture(&session->workspace, error);
}

/* Names a command that draws the same scene with no display. */
static bool refuse_without_display(const Session *session, const WindowOptions *options,
                                   Error *error) {
    Text line = {0};
    scene_command_line(&session->scenes.document.overrides, &line);
    const char *flags = text_string(&line) + strlen("staircase");
    Phrase source = options->source.path       ? phrase(" '%s'", options->source.path)
                    : options->source.built_in ? phrase(" --lecture %s", options->source.built_in)
                                               : phrase("%s", strlen(flags) < 150 ? flags : "");
    text_clear(&line);
    return error_set(error, STATUS_FAILED,
                     "there is no display to open a window on. This works without one:\n"
                     "  staircase export%s -o staircase.png",
                     source.text);
}

static bool open_and_run(Window *window, const WindowOptions *options, Error *error) {
    if (!screen_start())
        return has_picture(&window->session.workspace, error) &&
               refuse_without_display(&window->session, options, error);
    window->desktop = (Desktop){&window->session, .wanted_display = options->display};
    if (!desktop_open(&window->desktop, options->size, options->scale, error))
        return false;
    atomic_store(&window->listening, true);
    session_guard_work(&window->session);
    if (options->offers_tour && tour_claim_first_launch())
        session_start_tour(&window->session);
    running_window = window;
    atexit(keep_work_at_exit);
    signals_watch(wake_for_signal);
    bool done = run(window, error);
    if (options->reports_frames)
        printf("%zu frames, %s\n", window->session.frames.count,
               frame_log_summary(&window->session.frames).text);
    if (options->reports_frames && window->clicks.count)
        printf("%s, %s\n", phrase_of(window->clicks.count, "step").text,
               frame_log_summary(&window->clicks).text);
    narration_clear(&window->narration);
    return done;
}

bool window_run(const WindowOptions *options, Error *error) {
    Window window = {.thread = thread_current(), .shows_faults = options->shows_faults};
    viewport_init(&window.viewport);
    session_init(&window.session,
                 (Host){copy_text,
                        paste_text,
                        NULL,
                        {wake, &window},
                        capture_input(&window.capture),
                        input_keyboard()},
                 &window.viewport);
    bool done = load(&window.session, options, error) && await_first_model(&window, error) &&
                open_and_run(&window, options, error);
    stop_listening(&window);
    desktop_close(&window.desktop);
    /* The session's threads push events, so they end before SDL does. */
    session_clear(&window.session);
    signals_stop();
    running_window = NULL;
    viewport_clear(&window.viewport);
    screen_stop();
    return done;
}
