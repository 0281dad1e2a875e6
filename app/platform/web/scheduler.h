/* A page may start real threads only if its server sends certain headers, and a file has no server.
 * So in a browser the threads of threads.h take turns, on the one worker. A thread gives way when
 * it waits for a lock, or reports progress after its turn is up. */
#pragma once

#include <stdbool.h>

/* Gives the next thread that can run a turn of about so many seconds. Call it straight from
 * JavaScript: the caller's stack is unwound and made again, and its result would be lost. */
void scheduler_run(double seconds);
bool scheduler_has_work(void);
