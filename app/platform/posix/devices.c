#include "app/platform/devices.h"

#include <fcntl.h>
#include <glob.h>
#include <unistd.h>

bool devices_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO);
}

bool devices_include_terminal(void) {
    return isatty(STDIN_FILENO) || isatty(STDOUT_FILENO) || isatty(STDERR_FILENO);
}

static bool any_path_matches(const char *pattern) {
    glob_t found;
    bool any = glob(pattern, 0, NULL, &found) == 0;
    globfree(&found);
    return any;
}

bool devices_include_gpu(void) {
    return any_path_matches("/dev/dri/renderD*") || any_path_matches("/dev/nvidia[0-9]*");
}

void devices_probe_quietly(void (*probe)(void *context), void *context) {
    int kept = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (kept >= 0 && nowhere >= 0)
        dup2(nowhere, STDERR_FILENO);
    probe(context);
    if (kept >= 0) {
        dup2(kept, STDERR_FILENO);
        close(kept);
    }
    if (nowhere >= 0)
        close(nowhere);
}
