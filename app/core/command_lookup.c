/* Finding a command by its name or its key, and running it. */
#include "app/core/commands.h"

#include <assert.h>
#include <string.h>

static const Command *find_named(const Command *table, const char *name) {
    while (table->name && strcmp(table->name, name) != 0)
        table++;
    return table->name ? table : NULL;
}

const Command *command_named(const char *name) {
    const Command *command = find_named(COMMANDS, name);
    command = command ? command : find_named(PRESENTING_COMMANDS, name);
    assert(command);
    return command;
}

bool command_applies(const Session *session, const Command *command) {
    return !command->applies || command->applies(session, command->argument);
}

void command_run(Session *session, const Command *command) {
    if (command_applies(session, command))
        command->run(session, command->argument);
}

static bool is_key(const char *key, const char *pressed) {
    return key && strcmp(key, pressed) == 0;
}

static const Command *find_key(const Command *table, const char *key) {
    for (const Command *command = table; command->name; command++)
        if (is_key(command->key, key) || is_key(command->other_key, key))
            return command;
    return NULL;
}

const Command *command_for_key(const char *key) {
    return find_key(COMMANDS, key);
}

Phrase command_key_label(const Session *session, const char *name) {
    return keyboard_label(session->host.keyboard, command_named(name)->key);
}

static bool is_digit(const char *key) {
    return key[0] >= '0' && key[0] <= '9' && !key[1];
}

bool command_key_is_used(const char *key) {
    for (size_t i = 0; view_at(i); i++)
        for (const ViewCommand *command = view_at(i)->commands; command && command->name; command++)
            if (is_key(command->key, key))
                return true;
    return command_for_key(key) || find_key(PRESENTING_COMMANDS, key) || is_digit(key);
}

bool command_has_key_now(const Session *session, const Command *command) {
    const Command *first = find_key(PRESENTING_COMMANDS, command->key);
    return !session->presenter.presenting || first == command ||
           (!first && !is_digit(command->key));
}

static bool run_presenting_key(Session *session, const char *key) {
    const Command *command = find_key(PRESENTING_COMMANDS, key);
    if (is_digit(key))
        presenter_type_digit(&session->presenter, key[0] - '0');
    else if (command && command_applies(session, command))
        command_run(session, command);
    else
        return false;
    return true;
}

/* Returns false for a key that is the window's, which ends the tour if it opens anything. */
static bool run_tour_key(Tour *tour, const char *key) {
    if (is_key("Right", key) || is_key("Space", key) || is_key("Enter", key) ||
        is_key("PageDown", key))
        tour_go(tour, 1);
    else if (is_key("Left", key) || is_key("PageUp", key))
        tour_go(tour, -1);
    else if (is_key("Esc", key))
        tour_stop(tour);
    const Command *command = command_for_key(key);
    return !command || (command != command_named("quit") && command != command_named("help") &&
                        command->run != command_named("view-play")->run);
}

void command_run_key(Session *session, const char *key) {
    if (session->tour.running && run_tour_key(&session->tour, key))
        return;
    if (session->presenter.presenting && run_presenting_key(session, key))
        return;
    if (session->workspace.shown.model) {
        Frame frame = workspace_frame(&session->workspace);
        const ViewCommand *command;
        for (size_t i = 0; (command = view_command_at(&frame, i)); i++) {
            if (is_key(command->key, key)) {
                session_run_view_command(session, command);
                return;
            }
        }
    }
    if (command_for_key(key))
        command_run(session, command_for_key(key));
}
