/* Starting another program. */
#pragma once

#include "app/platform/windows/win32.h"

/* Starts it in `job`, with no console, and with only these handles: its input, output and errors.
 * `arguments` is as for process_start. Returns an errno value, or 0. */
int launch(char *const *arguments, const HANDLE streams[3], HANDLE job, HANDLE *process);
