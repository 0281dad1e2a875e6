/* The scene being worked on: what is asked for, what is shown, the playhead and undo.
 *
 * An edit that needs a new model goes to the builder, and the last good picture stays
 * until the model comes. If it is refused instead, the scene goes back to what is shown. */
#pragma once

#include "app/core/builder.h"
#include "app/core/playhead.h"
#include "app/core/undo.h"
#include "app/core/viewport.h"

/* How a step of a lecture comes on to the stage. */
typedef enum {
    ARRIVE_AS_EDIT,
    ARRIVE_AT_END, /* at once, as it looks when it has played; a scene without steps has not */
    ARRIVE_AT_LAST_CLICK, /* the same, and that scene has too */
    ARRIVE_PLAYING,       /* through a transition, and then it plays */
} Arrival;

/* What is leaving the stage, while a transition lasts. */
typedef struct {
    BuiltScene built; /* has no model if there is no transition */
    double time;
    Camera camera;
    double amount, seconds; /* how far it has gone, and how long the whole takes */
} Departure;

/* What goes with an edit. Zeroed, it asks for nothing more. */
typedef struct {
    bool seeks;
    double time;
    bool glide;
    Motion motion;
    const Option *changed; /* in the panel: the view says where the camera then goes */
    unsigned stroke;       /* edits in a row with the same number, not 0, are one step of undo */
    bool unrecorded;       /* undo and redo keep their own account */
    bool reacts;           /* it is the view's own answer to the mouse or a key */
    bool resumes;          /* as `playhead` was going, from `time` */
    Playhead playhead;
    Arrival arrival;
} Change;

typedef enum {
    BUILD_IDLE,
    BUILD_WAITING,   /* for the first model of the scene asked for */
    BUILD_EXTENDING, /* that scene is shown, and a longer or fuller model is on its way */
    BUILD_STOPPED,   /* the extending was cancelled or failed, and waits for the user to play on */
    BUILD_WITHDRAWN, /* the last edit was cancelled or refused, and never reached the stage */
} BuildState;

typedef struct {
    Scene scene;                     /* asked for */
    BuiltScene shown;                /* on the stage; the same scene, except in BUILD_WAITING */
    uint64_t horizon, shown_horizon; /* that each was asked for with */
    bool shown_early;                /* its model is not the one that the build ends with */
    Playhead playhead;
    bool held_still; /* it is off the stage, so its playhead waits */
    Undo undo;
    const Shared *attachment, *shown_attachment; /* what undo keeps with `scene` and `shown` */
    unsigned strokes, last_stroke;

    Builder builder;
    BuildState state;
    double work_began;
    Change pending;

    Error error; /* why the last edit was refused, if its status is not STATUS_OK */
    Scene refused;

    Viewport *viewport; /* of the window that edits come from; borrowed */
    double now;         /* seconds */
    Scene earlier;
    double blend_began;
    Camera flight_from;
    double flight_began;
    Departure departure;
    unsigned arrivals;    /* how many steps have come */
    Arrival last_arrival; /* and how the latest did */
} Workspace;

void workspace_init(Workspace *workspace, Wake wake, Viewport *viewport);
void workspace_clear(Workspace *workspace);
/* Input now comes from the window that has this viewport. */
void workspace_focus(Workspace *workspace, Viewport *viewport);

/* Takes what the builder has made and moves the playhead. Returns whether the picture may have
 * changed. */
bool workspace_tick(Workspace *workspace, double now);
static inline void workspace_hold_still(Workspace *workspace, bool still) {
    workspace->held_still = still;
}

/* Whether it needs another tick soon, with no event to prompt it. */
bool workspace_is_moving(const Workspace *workspace);

static inline bool workspace_is_waiting(const Workspace *workspace) {
    return workspace->state == BUILD_WAITING;
}

static inline bool workspace_is_working(const Workspace *workspace) {
    return workspace->state == BUILD_WAITING || workspace->state == BUILD_EXTENDING;
}

/* Whether its work has gone on long enough to be worth a bar, and holds the user up. */
bool workspace_shows_progress(const Workspace *workspace);

/* Whether the view on the stage is the one asked for. One that is being left takes no more edits.
 */
bool workspace_keeps_view(const Workspace *workspace);

/* Only while `shown` has a model. The frame is valid until the workspace next changes. The second
 * is for the viewport in focus. */
Frame workspace_frame_in(const Workspace *workspace, const Viewport *viewport);
Frame workspace_frame(const Workspace *workspace);
/* The frame that a transition is leaving; false if none is under way. */
bool workspace_departing_frame(const Workspace *workspace, const Viewport *viewport, Frame *frame);
/* Draws the stage, with any transition. Returns what a recording should show of the pointer. */
Gesture workspace_draw(const Workspace *workspace, Viewport *viewport);
Timeline workspace_timeline(const Workspace *workspace);

/* Makes `scene`, which the stage shows, open at the moment that the user has stopped on. A game
 * that is playing, or has played itself out, has no such moment: then it returns false. */
bool workspace_put_moment(const Workspace *workspace, Scene *scene);

#define HURRY_SECONDS 0.2
/* Gets quickly to the end of a click that is coming in or playing. Returns false if there is none,
 * or if it is as good as over. */
bool workspace_hurry(Workspace *workspace);

/* The horizon with which a scene is asked for, to be shown at this time. */
uint64_t workspace_horizon_of(const Scene *scene, double time);
/* Asks for another scene altogether. */
void workspace_replace(Workspace *workspace, const Scene *scene, Change change);
/* Changes one option as the panel does, letting the view adjust others; empty text unsets it.
 * Returns false, with `error` set, if the text is no value of the option. */
bool workspace_set(Workspace *workspace, const Option *option, const char *text, unsigned stroke);
/* Carries out a view's reaction to the frame shown. */
void workspace_react(Workspace *workspace, const Reaction *reaction, unsigned stroke);
/* A number for the edits of a new drag. */
unsigned workspace_new_stroke(Workspace *workspace);

/* Gives undo more to keep: it goes with the next edit, or is made a step by itself. */
void workspace_attach(Workspace *workspace, const Shared *attachment);
void workspace_record_attachment(Workspace *workspace, unsigned stroke);

/* Undo (-1) or redo (+1). */
bool workspace_can_undo_or_redo(const Workspace *workspace, int direction);
void workspace_undo_or_redo(Workspace *workspace, int direction);

/* The latest edit shows at once. */
void workspace_finish_easing(Workspace *workspace);
void workspace_cancel(Workspace *workspace);
/* Lets a game whose extending was stopped be played further. */
void workspace_resume(Workspace *workspace);
/* Whether Cancel has left an early model on the stage. The second asks for the rest of it. */
bool workspace_is_unfinished(const Workspace *workspace);
void workspace_finish_model(Workspace *workspace);
/* For an error that no edit made. */
void workspace_show_error(Workspace *workspace, const Error *error);
void workspace_dismiss_error(Workspace *workspace);
/* Tries the refused edit again, with the change that the error offered. */
void workspace_accept_remedy(Workspace *workspace);
