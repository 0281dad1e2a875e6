/* The command line that names no subcommand, and so opens the window. */
#pragma once

#include "app/cli/subcommand.h"

extern const Option FLAG_WINDOW_SIZE, FLAG_UI_SCALE, FLAG_PRESENT, FLAG_SPEAKER, FLAG_DISPLAY,
    FLAG_FRAME_TIMES;

/* It has no `run`: the program supplies one, so that this layer needs nothing of SDL. */
extern const Subcommand SUBCOMMAND_WINDOW;

/* Says on the terminal what `export` would of the same file and flags. */
bool window_check_lecture(const Invocation *invocation, Error *error);
