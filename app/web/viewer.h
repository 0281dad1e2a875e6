/* The stage of a live web page. The page says which click of the lecture is wanted, and passes on
 * what the reader does; the window's own workspace does the rest. Nothing here knows of a browser,
 * so the tests run it as it is. */
#pragma once

#include "app/core/notice.h"
#include "app/core/scene_list.h"
#include "app/web/link.h"

/* One click of the lecture. */
typedef struct {
    size_t step;
    double moment; /* at which it ends */
    bool plays;    /* the reader has come from the click before, and sees the change */
} Click;

/* Its parts point to one another, so it cannot be moved. */
typedef struct {
    Viewport viewport;
    Workspace workspace;
    SceneList scenes;
    Notice notice;
    Text copied; /* by the view, for the clipboard */
    bool builds_ahead;

    Click click;
    Link link;       /* to follow once the click is on the stage */
    bool is_linking; /* what it asks for is being built */
    bool will_play;  /* once the start that was typed is on the stage */
    bool is_touched; /* the reader has changed something, if only the moment */

    bool press_is_used; /* by the view */
    double unscrolled;  /* the part of a notch of the wheel that is left over */
} Viewer;

/* `steps` is as for steps_unpack. Clear the viewer even if this fails. */
bool viewer_init(Viewer *viewer, Wake wake, const char *steps, size_t length, Error *error);
void viewer_clear(Viewer *viewer);

/* `link` is in the form of link.h, and may be empty. */
void viewer_show(Viewer *viewer, Click click, const char *link);
/* Back to the click as the lecturer made it. */
void viewer_reset(Viewer *viewer);
/* Whether the stage has that click, or what the reader has made of it. */
bool viewer_is_ready(const Viewer *viewer);
/* Whether the scene differs from the step, and not only the moment. */
bool viewer_is_explored(const Viewer *viewer);

/* Returns whether the picture may have changed. */
bool viewer_tick(Viewer *viewer, double now);
/* Into the viewport. */
void viewer_draw(Viewer *viewer);

/* The transport and the Start field. Empty text brings back the step's own start. */
void viewer_toggle_play(Viewer *viewer);
void viewer_step(Viewer *viewer, int direction);
void viewer_scrub(Viewer *viewer, double progress, double slack);
void viewer_set_start(Viewer *viewer, const char *text);
/* The first does what a message offers: Cancel, or an error's remedy. */
void viewer_accept_offer(Viewer *viewer);
void viewer_dismiss_message(Viewer *viewer);
