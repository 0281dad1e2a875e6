/* The commands table. A row gives a key, a button's label and tooltip, and a line of the help. */
#pragma once

#include "app/core/session.h"

typedef struct {
    const char *name;
    const char *group; /* in the help; NULL for a command with no key */
    const char *label;
    const char *key, *other_key; /* "Ctrl+Shift+Z", "Space", "?"; or NULL */
    void (*run)(Session *session, int argument);
    int argument;
    bool (*applies)(const Session *session, int argument); /* NULL for always */
} Command;

/* Each ends with a NULL name. While presenting, the keys of the second come before all others. */
extern const Command COMMANDS[], PRESENTING_COMMANDS[];

/* The name must be in a table. */
const Command *command_named(const char *name);
/* Of COMMANDS; NULL if there is none. */
const Command *command_for_key(const char *key);
/* The key of the command with this name, as the user is told to press it. */
Phrase command_key_label(const Session *session, const char *name);
/* By the window or by any view. */
bool command_key_is_used(const char *key);
/* False while presenting has taken its key for something else. */
bool command_has_key_now(const Session *session, const Command *command);
bool command_applies(const Session *session, const Command *command);
/* Does nothing if it does not apply. */
void command_run(Session *session, const Command *command);

/* Runs the view's command for this key, or else the window's. */
void command_run_key(Session *session, const char *key);

/* The speeds that the transport offers, rising, and ending in 0. */
extern const double USUAL_SPEEDS[];
void command_set_speed(Session *session, double speed);
