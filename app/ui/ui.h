/* The window's controls: events in, a display list and commands out. It knows nothing of SDL, so
 * a test can drive it. Coordinates here are pixels. */
#pragma once

#include "app/core/session.h"
#include "render/backends/compositor.h"

/* In points. The speaker's window is read from a step away, so it grows with its pixels. */
enum { SPEAKER_WIDTH = 1150, SPEAKER_HEIGHT = 646 };

typedef enum {
    EVENT_NONE,
    EVENT_MOVE,
    EVENT_LEAVE,
    EVENT_PRESS,
    EVENT_RELEASE,
    EVENT_RIGHT_PRESS,
    EVENT_WHEEL,
    EVENT_KEY,
    EVENT_TEXT,
    EVENT_COMPOSE, /* text that an input method or a dead key has not settled yet */
    EVENT_BLUR,    /* the field that has the keyboard must give it up */
} EventKind;

typedef struct {
    EventKind kind;
    Point at;
    int clicks;
    bool shift;
    double wheel;     /* notches, positive to scroll up */
    bool flipped;     /* by the desktop's natural scrolling, which a zoom should not follow */
    const char *text; /* typed; or a key's name, as in the commands table */
} Event;

/* Hinted text for the controls. Sizes are pixels. */
typedef struct {
    /* Negative if the font lacks a character: the stage's fonts then set that text. */
    double (*measure)(void *context, Face face, int size, const char *text);
    /* The mask stays valid until the frame is painted. `baseline` is from its top. */
    Mask (*render)(void *context, Face face, int size, const char *text, int *baseline);
    void *context;
} Lettering;

typedef enum { CURSOR_ARROW, CURSOR_HAND, CURSOR_TEXT, CURSOR_HIDDEN } Cursor;

/* What to show: the session's stage in its box, and the controls over the whole window. */
typedef struct {
    const DrawList *controls, *picture;
    Box stage;
    Colour background;
    Cursor cursor;
    bool takes_text;
    Box caret;      /* where an input method should put its window */
    double timeout; /* seconds until it must be drawn again, with no event */
} WindowPicture;

Repainted window_picture_paint(const WindowPicture *picture, Compositor *compositor, Canvas canvas);

typedef struct Ui Ui;

enum { LEAST_WINDOW_WIDTH = 960, LEAST_WINDOW_HEIGHT = 600 };

/* The first two are borrowed. With a zeroed Lettering the stage's fonts set all text. */
Ui *ui_new(Session *session, Viewport *viewport, Lettering lettering);
/* The speaker's window, which has a copy of the stage as the other last drew it. */
Ui *ui_new_speaker(Session *session, Viewport *viewport, Lettering lettering);
void ui_free(Ui *ui);

/* `scale` is pixels per point. */
void ui_resize(Ui *ui, double width, double height, double scale);
void ui_handle(Ui *ui, Event event);
/* Draws the session's stage and the controls. */
WindowPicture ui_draw(Ui *ui);
/* In a pause of a talk, draws a step that a click would bring, only so that caches fill. Returns
 * false if none is left to draw. */
bool ui_draw_ahead(Ui *ui, Layer *layer);
/* Whether a field has the keyboard. */
bool ui_takes_text(const Ui *ui);

/* A control in sight, as last drawn. Ids are the names of commands and options, with ":choice"
 * for a part of one. */
typedef struct {
    char id[64];
    Box box;
    bool is_field;
} Control;

/* NULL past the last. */
const Control *ui_control_at(const Ui *ui, size_t index);
const Control *ui_find(const Ui *ui, const char *id);
