/* The plain controls. Each returns what the user did to it in this pass. */
#pragma once

#include "app/ui/icons.h"

typedef enum {
    BUTTON_PLAIN,
    BUTTON_PRIMARY,
    BUTTON_ON, /* of something that stays switched on */
    BUTTON_DISABLED,
} ButtonLook;

double button_width(Ui *ui, const char *label);
bool button(Ui *ui, const char *id, Box box, ButtonLook look, const char *label);
bool icon_button(Ui *ui, const char *id, Box box, ButtonLook look, Icon icon, const char *tip);

/* These two run a row of the commands table, and take their tooltip from it. The first
 * returns whether it has. */
bool command_button(Ui *ui, const char *name, Box box, ButtonLook look, const char *label);
void command_icon(Ui *ui, const char *name, Box box, ButtonLook look, Icon icon);

bool tick_box(Ui *ui, const char *id, Box box, bool ticked, const char *label);

/* Buttons side by side. Returns the index clicked, or -1. A `current` of -1 highlights none. */
int segments(Ui *ui, const char *id, Box box, const Choice *choices, size_t count, int current);
bool segments_fit(Ui *ui, double width, const Choice *choices, size_t count);

/* `fraction` is from 0 to 1. Returns whether the user is moving it. */
bool slider(Ui *ui, const char *id, Box box, double *fraction);
/* A negative fraction sweeps to and fro. */
void progress_bar(Ui *ui, Box box, double fraction);

/* Returns a box to lay the content out in from the top; pass what is left of it to scroll_end. */
Box scroll_begin(Ui *ui, Scroll *scroll, Box box);
void scroll_end(Ui *ui, const char *id, Scroll *scroll, Box box, Box rest);
/* Scrolls as little as will bring `part` of the content into the box. */
void scroll_reveal(Scroll *scroll, Box box, Box part);
