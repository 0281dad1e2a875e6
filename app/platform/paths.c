#include "app/platform/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool path_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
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

bool path_is_ordinary_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool path_check_folder(const char *path, Error *error) {
    Text folder = {0};
    text_append_bytes(&folder, path, (size_t)(path_name(path) - path));
    bool exists = !folder.length || path_is_folder(folder.bytes) ||
                  error_set(error, STATUS_BAD_INPUT, "there is no folder %s", folder.bytes);
    text_clear(&folder);
    return exists;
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
    path_resolve(path, ".", state && *state ? state : "~/.local/state");
    text_append(path, "/staircase");
}

void path_make_folder(const char *path) {
    Text folder = {0};
    text_printf(&folder, "%s/", path);
    for (char *slash = folder.bytes; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(folder.bytes, 0700);
        *slash = '/';
    }
    text_clear(&folder);
}
