/* The field of several lines. It shares the keyboard with those of field.h, and only one is on the
 * screen at a time. */
#pragma once

#include "app/ui/surface.h"

typedef struct {
    const char *value;
    const char *placeholder;
    bool refused;
    bool enter_leaves; /* and only Shift+Enter makes a new line */
} TextAreaLook;

/* Returns the text if the user has just changed it; else NULL. */
const char *text_area(Ui *ui, const char *id, Box box, TextAreaLook look);
/* Types at the caret of the one that has the keyboard, which tells of it at the next change. */
void text_area_insert(Ui *ui, const char *text);
