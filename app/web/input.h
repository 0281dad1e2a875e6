/* The reader's mouse, fingers and keys on the stage of a live page. Points are in its pixels. */
#pragma once

#include "app/web/viewer.h"

void input_press(Viewer *viewer, Point at, bool shift, int clicks);
/* A press becomes a drag once it has gone further than `slack`. Where a finger's drag means nothing
 * to a picture without a camera, it turns the wheel. */
void input_move(Viewer *viewer, Point at, double slack, bool is_finger);
/* Returns whether the press is the page's, to turn it with: the view has had no use for it, and
 * the reader has nothing to lose. */
bool input_release(Viewer *viewer, Point at);
/* Also gives up a drag. */
void input_leave(Viewer *viewer);

void input_right_click(Viewer *viewer, Point at);
void input_wheel(Viewer *viewer, Point at, double notches);
/* Two fingers: their middle has come to `at` by `moved`, and they are `factor` times as far apart.
 */
void input_pinch(Viewer *viewer, Point at, Point moved, double factor);

/* One of the view's commands, by its name. It does nothing if that does not apply. */
void input_command(Viewer *viewer, const char *name);
