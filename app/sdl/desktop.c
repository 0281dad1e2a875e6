#include "app/sdl/desktop.h"

#include "app/platform/clock.h"

static const double TITLE_BAR = 32, DISPLAY_CHECK_SECONDS = 1;

static void find_displays(Desktop *desktop) {
    desktop->displays = displays_find(desktop->main.screen.window);
    desktop->displays_due = clock_seconds() + DISPLAY_CHECK_SECONDS;
    presenter_set_displays(&desktop->session->presenter, desktop->displays.count);
}

bool desktop_open(Desktop *desktop, Size size, double scale, Error *error) {
    Session *session = desktop->session;
    desktop->pool = thread_pool_new(MOST_PAINTING_THREADS);
    if (!screen_open(&desktop->main.screen, size, scale, true, desktop->pool, error))
        return false;
    desktop->letterer = letterer_new(error);
    if (!desktop->letterer)
        return false;
    desktop->main.ui =
        ui_new(session, session->workspace.viewport, letterer_interface(desktop->letterer));
    find_displays(desktop);
    int displays = desktop->displays.count;
    if (desktop->wanted_display > displays)
        notice_warn(&session->notice, "There is no display %d; this desktop has %s",
                    desktop->wanted_display, phrase_of((uint64_t)displays, "display").text);
    return true;
}

static void close_window(DesktopWindow *window) {
    if (window->ui)
        ui_free(window->ui);
    screen_close(&window->screen);
    *window = (DesktopWindow){0};
}

void desktop_close(Desktop *desktop) {
    close_window(&desktop->speaker);
    close_window(&desktop->main);
    thread_pool_free(desktop->pool);
    letterer_free(desktop->letterer);
}

static void open_speaker(Desktop *desktop) {
    Session *session = desktop->session;
    DesktopWindow *speaker = &desktop->speaker;
    double scale = desktop->main.screen.display_scale;
    Size size = {(int)(SPEAKER_WIDTH * scale), (int)(SPEAKER_HEIGHT * scale)};
    Error error;
    /* Two windows that each waited for their display would halve the frame rate. */
    if (screen_open(&speaker->screen, size, scale, false, desktop->pool, &error)) {
        /* Two windows in the middle of one display would look like one. */
        SDL_Rect room = desktop->displays.bounds[desktop->home_display];
        SDL_SetWindowPosition(speaker->screen.window, room.x, room.y + (int)(TITLE_BAR * scale));
        screen_set_title(&speaker->screen, phrase("Speaker — Staircase"));
        speaker->ui = ui_new_speaker(session, session->workspace.viewport,
                                     letterer_interface(desktop->letterer));
    } else {
        close_window(speaker);
        presenter_set_speaker(&session->presenter, false);
        notice_warn(&session->notice, "%s", error.message);
    }
}

/* The speaker is taken to be at the display that the window was on, and the audience at the next.
 */
static void choose_displays(const Desktop *desktop, SDL_Rect *stage, SDL_Rect *speaker) {
    int count = desktop->displays.count, home = desktop->home_display, next = (home + 1) % count;
    bool is_chosen = desktop->wanted_display > 0 && desktop->wanted_display <= count;
    int audience = is_chosen ? desktop->wanted_display - 1 : next;
    bool swapped = desktop->session->presenter.swapped;
    *(swapped ? speaker : stage) = desktop->displays.bounds[audience];
    *(swapped ? stage : speaker) = desktop->displays.bounds[audience == home ? next : home];
}

static void cover_displays(Desktop *desktop, SDL_Rect stage, SDL_Rect speaker) {
    Screen *main = &desktop->main.screen;
    Screen *other = desktop->speaker.ui ? &desktop->speaker.screen : NULL;
    if (SDL_RectEquals(&main->covered, &stage) &&
        (!other || SDL_RectEquals(&other->covered, &speaker)))
        return;
    /* Both first, since SDL hides a window when another comes to fill its display. */
    screen_leave_full_screen(main);
    if (other)
        screen_leave_full_screen(other);
    screen_cover(main, stage);
    if (other) {
        screen_cover(other, speaker);
        screen_focus(other);
    }
}

static void arrange(Desktop *desktop) {
    const Presenter *presenter = &desktop->session->presenter;
    bool begins = presenter->presenting && !desktop->presenting;
    desktop->presenting = presenter->presenting;
    if (begins || (presenter->presenting && clock_seconds() >= desktop->displays_due))
        find_displays(desktop);
    if (begins || desktop->home_display >= desktop->displays.count)
        desktop->home_display = displays_holding(&desktop->displays, desktop->main.screen.window);
    if (!presenter->speaker && desktop->speaker.ui) {
        screen_focus(&desktop->main.screen); /* so that the clicker still reaches it */
        close_window(&desktop->speaker);
    }
    if (presenter->speaker && !desktop->speaker.ui)
        open_speaker(desktop);
    SDL_Rect stage = {0}, speaker = {0};
    /* On one display two windows must share it, as for a rehearsal or a shared screen. */
    if (presenter->presenting && (presenter->displays > 1 || !presenter->speaker))
        choose_displays(desktop, &stage, &speaker);
    cover_displays(desktop, stage, speaker);
    screen_keep_awake(presenter->presenting);
}

/* Whichever window has the focus, the keys are the speaker's. */
static DesktopWindow *keyboard_window(Desktop *desktop) {
    return desktop->speaker.ui ? &desktop->speaker : &desktop->main;
}

/* NULL for one that has been closed since. */
static DesktopWindow *window_of(Desktop *desktop, const SDL_Event *event) {
    bool is_mouse = event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEWHEEL;
    if (!is_mouse && event->type != SDL_WINDOWEVENT)
        return keyboard_window(desktop);
    /* All these events begin alike. */
    const SDL_Window *source = SDL_GetWindowFromID(event->window.windowID);
    if (source == desktop->main.screen.window)
        return &desktop->main;
    return source ? &desktop->speaker : NULL;
}

/* SDL makes a window's surface anew after any change of size, even one that has been undone. */
static bool loses_picture(const SDL_Event *event) {
    if (event->type != SDL_WINDOWEVENT)
        return false;
    Uint8 what = event->window.event;
    return what == SDL_WINDOWEVENT_EXPOSED || what == SDL_WINDOWEVENT_SIZE_CHANGED ||
           what == SDL_WINDOWEVENT_SHOWN || what == SDL_WINDOWEVENT_RESTORED;
}

void desktop_handle(Desktop *desktop, const SDL_Event *event) {
    Session *session = desktop->session;
    DesktopWindow *window = window_of(desktop, event);
    if (!window)
        return;
    bool closes = event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE;
    if (closes && window == &desktop->speaker) {
        presenter_set_speaker(&session->presenter, false);
    } else if (closes || event->type == SDL_QUIT) {
        file_action_quit(&session->files);
    } else if (event->type == SDL_DROPFILE) {
        tour_stop(&session->tour);
        file_action_open(&session->files, event->drop.file);
        SDL_free(event->drop.file);
    } else if (event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    } else if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET) {
        screen_forget_picture(&desktop->main.screen);
        screen_forget_picture(&desktop->speaker.screen);
    } else if (loses_picture(event)) {
        screen_forget_picture(&window->screen);
    }
    Event translated = input_translate(&window->input, event, window->screen.density,
                                       ui_takes_text(window->ui), session->host.keyboard);
    if (translated.kind != EVENT_NONE)
        ui_handle(window->ui, translated);
    window = keyboard_window(desktop);
    input_follow_focus(&window->input, ui_takes_text(window->ui));
}

static double draw_window(Desktop *desktop, DesktopWindow *window) {
    Screen *screen = &window->screen;
    screen_fit(screen);
    ui_resize(window->ui, screen->canvas.width, screen->canvas.height, screen->scale);
    WindowPicture picture = ui_draw(window->ui);
    screen_show(screen, &picture);
    screen_follow(screen, &picture);
    if (window == keyboard_window(desktop))
        input_follow_focus(&window->input, picture.takes_text);
    return picture.timeout;
}

bool desktop_draw_ahead(Desktop *desktop) {
    Layer layer;
    bool drawn = ui_draw_ahead(desktop->main.ui, &layer);
    if (drawn)
        compositor_prepare(desktop->main.screen.compositor, layer);
    return drawn;
}

double desktop_draw(Desktop *desktop) {
    arrange(desktop);
    letterer_trim(desktop->letterer);
    double timeout = draw_window(desktop, &desktop->main);
    if (desktop->speaker.ui)
        timeout = fmin(timeout, draw_window(desktop, &desktop->speaker));
    return desktop->presenting ? fmin(timeout, DISPLAY_CHECK_SECONDS) : timeout;
}
