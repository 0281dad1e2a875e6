#include "app/platform/devices.h"

#include "app/platform/windows/console.h"
#include "app/platform/windows/win32.h"

bool devices_stderr_is_terminal(void) {
    return console_shows_errors();
}

bool devices_include_terminal(void) {
    return GetConsoleCP() != 0;
}

/* Direct3D is quick even without one. */
bool devices_include_gpu(void) {
    return true;
}

void devices_probe_quietly(void (*probe)(void *context), void *context) {
    probe(context);
}
