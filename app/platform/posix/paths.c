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

static void path_of_own_folder(Text *path, const char *variable, const char *usual) {
    const char *chosen = getenv(variable);
    path_resolve(path, ".", chosen && *chosen ? chosen : usual);
    text_append(path, "/staircase");
}

void path_of_state_folder(Text *path) {
    path_of_own_folder(path, "XDG_STATE_HOME", USUAL_STATE_FOLDER);
}

void path_of_cache_folder(Text *path) {
    path_of_own_folder(path, "XDG_CACHE_HOME", USUAL_CACHE_FOLDER);
}
