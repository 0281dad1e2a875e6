/* What every control is made with. The controls are laid out afresh for each event and each frame,
 * and a control acts as it is laid out. From here down, lengths are points. */
#pragma once

#include "app/core/glossary.h"
#include "app/core/look_ahead.h"
#include "app/core/thumbnails.h"
#include "app/platform/files.h"
#include "app/ui/editor.h"
#include "app/ui/text_lines.h"
#include "app/ui/ui.h"
#include "render/marks/mark.h"

enum { ROW_HEIGHT = 34, CORNER = 7, GAP = 8, MARGIN = 20 };

typedef enum { TYPE_BODY, TYPE_SMALL, TYPE_LABEL, TYPE_STRONG, TYPE_HEADING, TYPE_FIGURES } Type;

typedef struct {
    double offset, content; /* how far down, and how tall the content was when last laid out */
    double grip;            /* where the thumb was grabbed */
} Scroll;

typedef struct {
    Phrase id, label;
} MenuItem;

typedef struct {
    Phrase owner; /* the id of the control that opened it; empty when closed */
    Box anchor;
    MenuItem *items;
    size_t count, capacity;
    int current, lit, picked; /* -1 for none */
    Scroll scroll;
} OpenMenu;

typedef struct {
    Phrase id; /* empty when no field has the keyboard */
    Editor editor;
    Text composing;
    unsigned stroke; /* for undo: one for as long as the field has the keyboard */
    size_t first;    /* the first byte in sight */
    bool fresh;      /* the press that gave it the keyboard is still down, and has not moved */
    bool seen;       /* in this pass: a field that has gone gives up the keyboard */
    Box box, caret;
    Phrase wanted; /* a field that should take the keyboard when next laid out */
    bool resumes;  /* with the caret at the end, and nothing selected */
    bool entered;  /* the last thing done was Enter in a field */
    Phrase last_id;
    Text last_text; /* as last entered: it stays in its field while it is being refused */
} FieldFocus;

typedef struct {
    bool hovered; /* in this pass, a control that has a tooltip: the next three are its */
    Phrase id;
    Text text;
    Box anchor;
    const Term *term; /* under the pointer in this pass; or NULL */
    Box word;
    Phrase subject; /* the control or the term that the pointer has rested on, and since when */
    double since;
    bool dismissed;
    bool muted; /* the keyboard is in use */
} Tip;

typedef struct {
    Choosing purpose; /* that it was opened for */
    Text folder, name;
    FolderListing listing;
    Error error;
    Scroll scroll;
} Chooser;

typedef struct {
    TextLines lines;
    Scroll scroll;
    double goal_x; /* that Up and Down keep to; NAN after any other key */
    bool follows_caret;
} TextArea;

typedef enum {
    DRAFT_NONE,  /* the field shows the scene's own text */
    DRAFT_TYPED, /* and waits for a pause */
    DRAFT_TRIED,
    DRAFT_REFUSED,
} DraftState;

/* What the field of a script holds that the scene has not taken. */
typedef struct {
    const Option *option;
    DraftState state;
    Text text;
    double typed_at;
    uint64_t typed_over; /* the hash of the text that the scene has kept */
    Error refusal;       /* the latest, until a text is taken */
    TextArea area;
} ScriptDraft;

typedef struct {
    Scroll scroll;
    size_t revealed, revealed_count; /* the current step and the length when it last scrolled */
    size_t picked_scene;             /* its first step, if a scene was clicked and not a step */
    bool dragging;
    bool gives_way; /* to the options, in a window that has no room for both */
} StepList;

/* Those before DOCK_MARKS are pages of words. */
typedef enum {
    DOCK_TITLE,
    DOCK_SUBTITLE,
    DOCK_TEXT,
    DOCK_CAPTION,
    DOCK_NOTES,
    DOCK_MARKS,
    DOCK_MORE,
} DockPage;

/* Words that are too long for their step. They come back whenever that field is opened. */
typedef struct {
    DockPage page;
    size_t step;
    uint64_t typed_over; /* the hash of the words that the step has kept */
    Text text;
    Error refusal;
} WordsDraft;

typedef struct {
    bool open; /* otherwise it rests on the notes, or is out of sight */
    DockPage page;
    Error refusal; /* of the last edit */
    Error problem; /* that, or what else is wrong with the step, as last drawn */
    WordsDraft *drafts;
    size_t draft_count, draft_capacity;
    unsigned reading;    /* of the document, when last laid out */
    bool continues_text; /* in a step that has just been added */
    bool was_listed;

    bool armed; /* the next click on the stage places a mark */
    MarkKind tool;
    ReferentKind target; /* preferred among the things under the pointer */
    double wheel;
    Scroll scroll;
} Dock;

typedef struct {
    bool open;
    size_t lit; /* a scene's number */
    Scroll scroll;
} SceneOverview;

typedef enum { FOLD_QUERY, FOLD_MORE, FOLD_SLIDE, FOLD_STYLE, FOLD_COPY, FOLD_COUNT } Fold;

struct Ui {
    Session *session;
    Viewport *viewport;
    Lettering lettering;
    bool is_speaker;
    DrawList list;
    DrawList stage_copy; /* the speaker's, or the audience's while it is frozen */
    LookAhead ahead;
    DrawList unseen; /* the step that it last drew */
    Colour frozen_background;
    bool frozen;
    Thumbnails *thumbnails;
    const Theme *theme;
    Box window, stage, sheet;
    double scale;

    Event event; /* EVENT_NONE once a control has used it */
    Point pointer, pressed_at;
    double typed_at; /* when */
    bool drawing;    /* this pass will be painted */
    bool live;       /* no sheet or menu lies over what is being laid out */
    bool covered;    /* something lies between the pointer and the stage */
    bool error_shown;
    Phrase held; /* the control that the button went down on */
    unsigned stroke;
    Cursor cursor;
    double timeout;

    Control *controls;
    size_t control_count, control_capacity;
    FieldFocus focus;
    OpenMenu menu;
    Tip tip;
    Chooser chooser;
    TextArea text_area;
    ScriptDraft *scripts;
    size_t script_count, script_capacity;
    StepList steps;
    Dock dock;
    SceneOverview overview;
    Scroll panel_scroll, sheet_scroll, notes_scroll;
    uint64_t notes_key; /* of the notes that were scrolled */
    bool unfolded[FOLD_COUNT];
    bool shows_glossary; /* in Help, in place of the keys */
    bool closed_stopped_card;
    const Option *revealed_error;
    Error trim_error; /* of the time last typed for a trim */
};

/* What the pointer is doing to a control. */
typedef struct {
    bool hovered, pressed, held, released, clicked;
} Touch;

/* Registers a control, with any tooltip that tooltips.h has for it, and takes the event if it is
 * the control's. */
Touch ui_touch(Ui *ui, const char *id, Box box);
bool ui_hovers(const Ui *ui, Box box);
/* Whether the event is this key, which is then used up. */
bool ui_take_key(Ui *ui, const char *key);
/* Offers a tooltip for a control under the pointer. `key` may be NULL. */
void ui_tip(Ui *ui, const char *id, Box box, const char *text, const char *key);
double ui_now(const Ui *ui);

/* To whole pixels, so that edges are sharp. */
Box ui_pixels(const Ui *ui, Box box);
Point ui_pixel(const Ui *ui, Point point);
void ui_fill(Ui *ui, Box box, double radius, Colour colour);
void ui_fill_edged(Ui *ui, Box box, double radius, Colour fill, Colour edge);
/* Something that floats over the rest, and keeps the pointer from what is under it. */
void ui_card(Ui *ui, Box box);
void ui_clip(Ui *ui, Box box);
void ui_unclip(Ui *ui);

Face ui_face(Type type);
double ui_measure(Ui *ui, Type type, const char *text);
/* One line in the middle of the box's height, cut short if it is too wide. Returns its width. */
double ui_text(Ui *ui, Box box, Type type, Align align, Colour colour, const char *text);
/* Wraps from the top of the box, and returns the height; with a clear colour it only measures. */
double ui_paragraph(Ui *ui, Box box, Type type, Colour colour, const char *text);
/* The same in no more than so many lines, of which the last is cut short. */
double ui_lines(Ui *ui, Box box, Type type, Colour colour, const char *text, int most);
/* One line from the left of the box, however wide it is. */
void ui_line(Ui *ui, Box box, Type type, Colour colour, const char *text);
