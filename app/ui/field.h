/* The text field. */
#pragma once

#include "app/ui/surface.h"

typedef struct {
    const char *value;
    const char *placeholder; /* shown dimly when the value is empty; or NULL */
    bool refused;
    bool flat;         /* part of a stepper: centred, with no box of its own until it is edited */
    bool live;         /* give the text at each change, and not only when it is entered */
    bool shows_end;    /* of a text that is too long, as for a path */
    double right_room; /* left free for a button */
} FieldLook;

/* Returns the text if the user has just entered it, by Enter or by leaving it changed; else NULL.
 */
const char *field(Ui *ui, const char *id, Box box, FieldLook look);

bool field_has_focus(const Ui *ui, const char *id);
/* Focuses this field, with its text selected, when it is next laid out. */
void field_focus(Ui *ui, const char *id);
bool field_is_wanted(const Ui *ui, const char *id);

/* For text_area.c, whose field behaves alike. */
Touch field_touch(Ui *ui, const char *id, Box box);
/* Returns whether the field has just taken the keyboard, with `value` as its text. */
bool field_follow_focus(Ui *ui, const char *id, Touch touch, const char *value);
/* Gives typing and the keys of editing to the field's editor. Returns whether the event was one. */
bool field_type(Ui *ui);
void field_draw_box(Ui *ui, Box box, bool refused, bool focused, bool hovered);
