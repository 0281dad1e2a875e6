#include "app/platform/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/platform/posix/conventions.h"
#include "app/platform/system.h"

const char PATH_SEPARATORS[] = "/";

size_t system_drive_length(const char *path) {
    (void)path;
    return 0;
}

Phrase path_drive_letters(void) {
    return (Phrase){0};
}

bool path_has_reserved_name(const char *path) {
    (void)path;
    return false;
}

static void append_parts(Text *path, const char *parts) {
    while (*parts) {
        size_t length = strcspn(parts, "/");
        if (length == 2 && strncmp(parts, "..", 2) == 0) {
            const char *slash = strrchr(text_string(path), '/');
            text_truncate(path, slash ? (size_t)(slash - path->bytes) : 0);
        } else if (length > 1 || (length == 1 && *parts != '.')) {
            text_printf(path, "/%.*s", (int)length, parts);
        }
        parts += length + (parts[length] == '/');
    }
}

void path_resolve(Text *path, const char *folder, const char *typed) {
    const char *home = getenv("HOME");
    if (home && typed[0] == '~' && (!typed[1] || typed[1] == '/')) {
        folder = home;
        typed += typed[1] ? 2 : 1;
    }
    Text resolved = {0};
    if (typed[0] != '/') {
        char *real = realpath(folder, NULL);
        append_parts(&resolved, real ? real : folder);
        free(real);
    }
    append_parts(&resolved, typed);
    text_set(path, resolved.length ? resolved.bytes : "/");
    text_clear(&resolved);
}

int path_follow_links(Text *path) {
    char *real = realpath(text_string(path), NULL);
    if (!real)
        return errno;
    text_set(path, real);
    free(real);
    return 0;
}

void path_of_state_folder(Text *path) {
    const char *state = getenv("XDG_STATE_HOME");
    path_resolve(path, ".", state && *state ? state : USUAL_STATE_FOLDER);
    text_append(path, "/staircase");
}
