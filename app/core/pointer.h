/* The mouse on the stage: presses, moves and releases become gestures for the view. */
#pragma once

#include "render/views/view.h"

/* Zeroed, the pointer is elsewhere. */
typedef struct {
    Gesture gesture; /* hovering or dragging: what the overlay should show */
    bool pressed, double_press;
    unsigned stroke;
} Pointer;

/* Each takes the stage as last drawn and a point on it, and returns the gesture for the view to
 * react to, which is GESTURE_NONE if there is none yet. */
Gesture pointer_move(Pointer *pointer, const DrawList *stage, Point at, double slack);
Gesture pointer_release(Pointer *pointer, const DrawList *stage, Point at);
Gesture pointer_tap(const DrawList *stage, GestureKind kind, Point at, bool shift);

void pointer_press(Pointer *pointer, const DrawList *stage, Point at, bool shift, int clicks);
/* Also gives up a drag. */
void pointer_leave(Pointer *pointer);
