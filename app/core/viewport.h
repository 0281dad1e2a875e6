/* The stage as a window shows it: its size, what was last drawn there, and the pointer on it. */
#pragma once

#include "app/core/pointer.h"
#include "render/views/stage.h"

typedef struct {
    DrawKit *kit;
    double width, height; /* in pixels */
    DrawList list;        /* as last drawn */
    Colour background;
    Pointer pointer;
    const void *pointer_source; /* of the windows that show it, the last that the mouse was in */
    double pointer_moved;       /* when */
    bool clicked;               /* since it was last drawn */
} Viewport;

void viewport_init(Viewport *viewport);
void viewport_clear(Viewport *viewport);
void viewport_resize(Viewport *viewport, double width, double height);

/* The button has come up: a drop, a click, or GESTURE_NONE. */
Gesture viewport_release(Viewport *viewport, Point at);
/* Whether that release ended the second click of two. */
bool viewport_is_double_click(const Viewport *viewport);
/* Draws the frame with its overlay, or nothing if it is NULL. Returns what a recording should show
 * of the pointer. */
Gesture viewport_draw(Viewport *viewport, const Frame *frame);
/* The same in mid-transition, where there is no overlay. */
Gesture viewport_draw_transition(Viewport *viewport, const Frame *before, const Frame *after,
                                 double amount);
