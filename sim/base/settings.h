/* The values given to options. Zeroed, it holds none, and every option reads as its default.
 * Copies share their values, so copying is cheap and a copy may go to another thread. */
#pragma once

#include <stddef.h>

#include "sim/base/option.h"
#include "sim/base/shared.h"

enum { LONGEST_SETTING = 4 << 20 };

typedef struct {
    Shared shared;
    const Option *option;
    Value value;
    const Shared *contents; /* of the file that it names, once that is read; or NULL */
    char text[];            /* as typed, but trimmed; a choice or a switch in its usual spelling */
} Setting;

typedef struct Settings {
    const Setting **items; /* in the order given */
    size_t count, capacity;
} Settings;

void settings_clear(Settings *settings);
/* Replaces what `settings` held. */
void settings_copy(Settings *settings, const Settings *source);
/* Adds all of `overrides`, which win. */
void settings_merge(Settings *settings, const Settings *overrides);

/* Makes in `settings` the changes that lead from `before` to `after`. */
void settings_replay(Settings *settings, const Settings *before, const Settings *after);

/* On failure nothing changes, and the error blames the option. */
bool settings_set(Settings *settings, const Option *option, const char *text, Error *error);
/* For values that the program makes, which must be valid. */
void settings_put(Settings *settings, const Option *option, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Adds a line to the value of an option that repeats. */
bool settings_add(Settings *settings, const Option *option, const char *line, Error *error);
void settings_unset(Settings *settings, const Option *option);
/* Gives the option the value that it has in `source`, or unsets it. */
void settings_take(Settings *settings, const Settings *source, const Option *option);
/* The same for each of `options`, which ends with NULL. */
void settings_take_all(Settings *settings, const Settings *source, const Option *const *options);

/* For an option that is set, and names a file. */
void settings_put_contents(Settings *settings, const Option *option, const Shared *contents);
const Shared *settings_contents(const Settings *settings, const Option *option);

/* The scene format that the option needs with this value, or 0 for any. */
int setting_format(const Setting *setting);

bool settings_has(const Settings *settings, const Option *option);
/* These fall back on the default, and then on "" or zero. */
const char *settings_text(const Settings *settings, const Option *option);
bool settings_switch(const Settings *settings, const Option *option);
int settings_choice(const Settings *settings, const Option *option);
int64_t settings_whole(const Settings *settings, const Option *option);
double settings_real(const Settings *settings, const Option *option);
Fraction settings_fraction(const Settings *settings, const Option *option);

/* Whether the option is set, and to the setting's text. */
bool settings_include(const Settings *settings, const Setting *setting);
/* Whether the option reads the same in both, as given or by default. */
bool settings_agree(const Settings *a, const Settings *b, const Option *option);
/* Whether the two differ in any option; if so, `strongest` gets the costliest effect among them. */
bool settings_differ(const Settings *a, const Settings *b, Effect *strongest);
