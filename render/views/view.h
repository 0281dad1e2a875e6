/* A view builds a model from a scene, on the simulation thread, and draws frames from the two.
 * It has no state of its own: whatever the user does to it becomes an edit of the scene. */
#pragma once

#include "render/markup/markup.h"
#include "render/scene/frame.h"
#include "render/scene/plotted.h"
#include "render/scene/referent.h"
#include "render/views/findings.h"

typedef struct {
    const Scene *scene;
    const Progress *progress;
    uint64_t horizon;      /* how many moves are wanted of a game with no end in sight */
    const Model *previous; /* this view's last model, whose parts may be reused; or NULL */
    /* Gives the window an early model to show while the work goes on. NULL outside the window. */
    void (*publish)(void *context, const Model *early);
    void *context;
    const Findings *known; /* by other models, of any view; or NULL */
} Build;

typedef enum {
    GESTURE_NONE, /* the pointer is elsewhere */
    GESTURE_HOVER,
    GESTURE_CLICK,
    GESTURE_DOUBLE_CLICK, /* after the two clicks */
    GESTURE_RIGHT_CLICK,
    GESTURE_DRAG,
    GESTURE_DROP,
    GESTURE_WHEEL,
} GestureKind;

typedef struct {
    GestureKind kind;
    bool shift;
    Point at;
    Hit hit;      /* under `at` */
    Point from;   /* where a drag began */
    Hit grabbed;  /* what was under it then */
    Point moved;  /* since the last GESTURE_DRAG */
    double wheel; /* notches, positive away from the user */
} Gesture;

#define ZOOM_A_NOTCH 1.25

/* A drag, up to and including its drop. */
static inline bool gesture_drags(const Gesture *gesture) {
    return gesture->kind == GESTURE_DRAG || gesture->kind == GESTURE_DROP;
}

typedef enum { MOTION_KEEP, MOTION_PLAY, MOTION_PAUSE } Motion;

/* What a view wants done. It starts out asking for nothing. The edits of one drag are one undo. */
typedef struct {
    Scene scene; /* a copy to edit; an edit with EFFECT_RESTART rewinds, unless `time` is set */
    double time; /* where to put the playhead; NAN leaves it */
    bool glide;  /* move the playhead and the camera there smoothly, not at once */
    Motion motion;
    Text copy;     /* for the clipboard */
    Phrase notice; /* to tell the user */
} Reaction;

/* A view's rows of the commands table. They come before the window's own. */
typedef struct {
    const char *name, *label;
    const char *key; /* "F", "Shift+Up", or NULL */
    bool button;     /* also offered in the panel */
    void (*run)(const Frame *frame, Reaction *reaction);
    bool (*applies)(const Frame *frame); /* NULL for always */
} ViewCommand;

/* How the panel shows an option just now. */
typedef struct {
    bool hidden;            /* it does not apply, or this model gives it nothing to do */
    bool omits_suggestions; /* its ready-made values are of no use in this view */
    Phrase implied;         /* the value in force while the option is unset */
    Text note;              /* under the widget */
    Text detail;            /* under that, in dimmer text */
} OptionState;

static inline void option_state_clear(OptionState *state) {
    text_clear(&state->note);
    text_clear(&state->detail);
}

static inline void option_state_imply(OptionState *state, const Option *option, size_t choice) {
    state->implied = phrase("%s", option_choice(option, choice).name);
}

/* An option as one view or subcommand takes it. A list of rows ends with a NULL option. */
typedef struct {
    const Option *option;
    const Condition *when; /* for this view, besides the option's own; or NULL */
    void (*describe)(const Frame *frame, const Option *option, OptionState *state); /* or NULL */
    bool leads_rule_options; /* the options of the scene's rule are taken too, and come next */
    bool unlisted;           /* it works, but the panel and the help leave it out */
} OptionRow;

struct View {
    const char *name, *label;
    const OptionRow *options; /* in the panel's order */

    /* Options that select this view if a scene names no view, ending in NULL; or NULL. */
    const Option *const *implied_by;

    /* Whether this scene of it pans and zooms; NULL for never. */
    bool (*has_camera)(const Scene *scene);
    /* In mid-move it shows the nearer position, where other views show the one before. */
    bool shows_nearer_move;
    /* Its picture needs the width of the stage more than its height. */
    bool is_wide;

    /* NULL on failure. A view that cannot apply says why, and offers what can (`error_offer`). */
    Model *(*build)(const Build *build, Error *error);
    Timeline (*timeline)(const Scene *scene, const Model *model);
    /* About how much memory a model holds, for the cache of them. Small parts may be left out. */
    size_t (*model_bytes)(const Model *model);
    /* Draws the picture and its headline, and adds regions for the mouse. NULL if it has none. */
    void (*draw)(const Frame *frame, DrawList *list);

    /* The rest may each be NULL. */
    const ViewCommand *commands; /* ends with a NULL name */
    /* For a worksheet: what the picture is drawn on, with nothing that tells of this moment. False,
     * drawing nothing, if this scene has no such thing. */
    bool (*draw_blank)(const Frame *frame, DrawList *list);
    size_t cache_size; /* of `Frame.cache`, which begins zeroed and outlives models */
    void (*cache_clear)(void *cache);
    /* Every gesture but hovering. Its hits may be of an earlier model, so check their numbers. */
    void (*react)(const Frame *frame, const Gesture *gesture, Reaction *reaction);
    /* What hovering or dragging shows, over the picture. Only `grabbed` may be stale. */
    void (*overlay)(const Frame *frame, const Gesture *gesture, DrawList *list);
    /* What the mouse does here, for the hint line. */
    const char *(*hint)(const Frame *frame);
    /* Where the playhead is, if "move 3 / 7" would not say it. */
    Phrase (*status)(const Frame *frame);
    /* The time of the nearest end of a phase, later (+1) or earlier (-1). */
    double (*next_phase)(const Frame *frame, int direction);
    /* The time just before the next fall, later than this one; INFINITY if none is known. */
    double (*next_fall)(const Frame *frame);
    /* Adds where the thing is in this frame, which may be nowhere just now. Fails, saying what
     * there is, if the scene has no such thing. */
    bool (*locate)(const Frame *frame, const Referent *referent, Footprint *footprint,
                   Error *error);
    /* The things at a point with this hit, the smallest first; false past the last. */
    bool (*referent_at)(const Frame *frame, Point point, Hit hit, size_t index, Referent *referent);
    /* A value that `position`, `game` and the timeline do not give; empty to leave it to them. */
    Phrase (*live_value)(const Frame *frame, LiveName name);
    /* Fills in the position shown, for copying and for the window's title; returns its rule. */
    const Rule *(*position)(const Frame *frame, Position *position);
    /* Adds the numbers that it plots, for a CSV file; `plotted` is NULL only to ask, which must be
     * quick. False if this scene plots nothing. */
    bool (*plotted)(const Frame *frame, PlotColumns *plotted);
    /* The game that it shows, or the first of several. */
    const Game *(*game)(const Frame *frame);
    /* What other views of the same game may take from a model. */
    Finding (*finding)(const Model *model);
    /* The other rules that play beside the scene's own; NULL past the last. */
    const Rule *(*rival_at)(const Scene *scene, size_t index);
    /* The user has changed one option in the panel: change any others that must follow. */
    void (*adjust)(const Frame *frame, const Option *changed, Scene *edited);
    /* Where the camera flies once such a change has restarted the scene; NULL for home. */
    Camera (*reveal)(const Frame *frame, const Option *changed);
    /* Whether it moves from the one picture to the other by itself, given `Frame.earlier`, though
     * they are of different positions. */
    bool (*moves_between)(const Frame *before, const Frame *after);
    /* For a view that reads the camera in its own way, in place of `camera_mix`. */
    Camera (*mix_cameras)(const Frame *frame, Camera from, Camera to, double amount);
};

extern const Option OPTION_VIEW;
extern const View VIEW_PLAY, VIEW_CYCLES, VIEW_GRAPH, VIEW_DEPTHS, VIEW_DICE, VIEW_TRICKS,
    VIEW_TABLE, VIEW_GAMES, VIEW_TEXT;

/* NULL past the last. */
const View *view_at(size_t index);
size_t scene_view_index(const Scene *scene);
const View *scene_view(const Scene *scene);

/* The move whose position the frame names, which the title, the transport and Copy all go by. */
uint64_t frame_move(const Frame *frame);

/* Whether the view locates the referent at this point. */
bool view_has_referent_at(const Frame *frame, const Referent *referent, Point point);

bool scene_has_camera(const Scene *scene);
Camera view_mix_cameras(const Frame *frame, Camera from, Camera to, double amount);

/* The usual wheel and drag: zooms about the pointer, or pans. Returns whether it was either. */
bool view_steer_camera(const Frame *frame, Box area, double most_zoom, const Gesture *gesture,
                       Reaction *reaction);
