/* The program's windows on the desktop: its own, and the speaker's while that is wanted. */
#pragma once

#include "app/sdl/displays.h"
#include "app/sdl/input.h"
#include "app/sdl/lettering.h"
#include "app/sdl/screen.h"

typedef struct {
    Screen screen;
    Ui *ui; /* NULL while it is closed */
    InputState input;
} DesktopWindow;

typedef struct {
    Session *session;
    DesktopWindow main, speaker;
    Letterer *letterer;
    ThreadPool *pool;
    Displays displays;
    double displays_due; /* when to look for them again */
    int wanted_display;  /* for the stage, from 1; or 0 */
    int home_display;    /* that the window was on before the talk */
    bool presenting;     /* as last arranged */
} Desktop;

/* SDL must have started. `size` and `scale` are as for screen_open. Close it even after a failure.
 */
bool desktop_open(Desktop *desktop, Size size, double scale, Error *error);
void desktop_close(Desktop *desktop);

void desktop_handle(Desktop *desktop, const SDL_Event *event);
/* Puts the windows where the talk needs them, and draws them. Returns the seconds until they must
 * be drawn again, with no event. */
double desktop_draw(Desktop *desktop);
/* As ui_draw_ahead, and the painters get ready too. */
bool desktop_draw_ahead(Desktop *desktop);
