/* The progress bar on standard error, and Ctrl-C. */
#pragma once

#include "app/platform/threads.h"

typedef struct {
    Lock lock;
    bool interactive, showing;
    const char *activity;
    double opened, activity_began, last_drawn;
} Terminal;

/* From here on an interrupt cancels the work, and a second one ends the program. */
Progress terminal_open(Terminal *terminal);
void terminal_wipe(Terminal *terminal);
void terminal_close(Terminal *terminal);
