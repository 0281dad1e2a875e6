/* The program's arguments and standard streams, made alike on every system. */
#pragma once

/* Returns what `run` does. That is given its arguments in UTF-8, and may print UTF-8 with LF. If it
 * fails and has nowhere to print, as when Windows' Explorer started it, a dialog shows the cause.
 */
int program_run(int count, char **words, int (*run)(int count, char *const *words));
/* Call before opening a window. It lets go of a terminal that is not waiting for the program. */
void program_leave_terminal(void);
