/* What the program is attached to. */
#pragma once

#include <stdbool.h>

bool devices_stderr_is_terminal(void);
/* On any of the standard streams. A program started from the desktop has none. */
bool devices_include_terminal(void);
/* Whether Linux shows a device for a GPU. */
bool devices_include_gpu(void);
/* Calls `probe` with standard error shut off: where there is no sound card, ALSA fills it with
 * complaints. */
void devices_probe_quietly(void (*probe)(void *context), void *context);
