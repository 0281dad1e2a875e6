/* What the program is attached to. */
#pragma once

#include <stdbool.h>

bool devices_stderr_is_terminal(void);
/* Whether Linux shows a device for a GPU. */
bool devices_include_gpu(void);
