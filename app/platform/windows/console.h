/* Standard output and error. Files and pipes get the bytes as they are. A console takes UTF-16, so
 * what is printed there goes through a pipe to a thread that converts it; and that thread keeps
 * what has nowhere to go. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

void console_open(void);
/* Lets go of the terminal, if this is the windowed program. */
void console_leave(void);
/* Waits until all is printed, and returns the beginning of what had nowhere to go. It allocates
 * nothing. */
const wchar_t *console_close(void);
bool console_shows_errors(void);
