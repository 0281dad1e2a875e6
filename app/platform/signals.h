/* Requests to end the program, such as Ctrl-C. The first is only noted; a second ends it. */
#pragma once

#include <stdbool.h>

/* `notify`, unless NULL, is called on a thread of its own when a request comes. */
void signals_watch(void (*notify)(void));
/* After this, a request ends the program and `notify` is not called. */
void signals_stop(void);
bool signals_received(void);
