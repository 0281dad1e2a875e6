/* An SDL window, and getting our own pixels onto it. */
#pragma once

#include <SDL.h>

#include "app/platform/thread_pool.h"
#include "app/ui/ui.h"
#include "render/scene/output.h"

typedef struct {
    SDL_Window *window;
    /* With no GPU there is no renderer, and `canvas` is the window's own surface. */
    SDL_Renderer *renderer;
    SDL_Texture *texture;   /* a cache of `canvas`, which may be lost and made again */
    uint32_t *buffer;       /* the canvas's pixels, where they are not the window's */
    Canvas canvas;          /* valid until SDL's events are next read */
    Compositor *compositor; /* knows what the canvas holds */
    double density;         /* pixels per unit of SDL's window size */
    double scale;           /* pixels per point of the controls */
    double chosen_scale;    /* by the user or the desktop, for every display; or 0 */
    int display;            /* that the window is on */
    double display_scale;
    bool waits_for_display;
    double frame_seconds; /* between refreshes of the display */

    SDL_Cursor *cursors[CURSOR_HIDDEN];
    SDL_Rect covered;   /* the display that it fills; empty for an ordinary window */
    SDL_Rect uncovered; /* where to go back to */
    Phrase title;
} Screen;

/* Returns false if there is no display. */
bool screen_start(void);
/* Once every screen is closed. */
void screen_stop(void);
/* Holds off the screensaver. */
void screen_keep_awake(bool awake);

/* A zero size or scale is chosen to suit the display. With `synchronised` it waits for the display
 * where it can. It borrows `pool` to paint with. Close the screen even after a failure. */
bool screen_open(Screen *screen, Size size, double scale, bool synchronised, ThreadPool *pool,
                 Error *error);
void screen_close(Screen *screen);

/* Brings the canvas to the window's size. */
void screen_fit(Screen *screen);
/* For when the system may have lost what was shown: the next picture is painted and shown whole. */
void screen_forget_picture(Screen *screen);
/* Paints and presents what differs from the last picture. */
void screen_show(Screen *screen, const WindowPicture *picture);

/* Call the first before the second, which fills that display; given an empty one, it makes an
 * ordinary window again. */
void screen_leave_full_screen(Screen *screen);
void screen_cover(Screen *screen, SDL_Rect display);
void screen_focus(Screen *screen);

/* Each does nothing if it is so already. */
void screen_set_title(Screen *screen, Phrase title);
/* The cursor, and where an input method should appear. */
void screen_follow(Screen *screen, const WindowPicture *picture);
