#include "app/platform/paths.h"

#include <string.h>

#include "app/platform/system.h"

static bool is_separator(char character) {
    return character && strchr(PATH_SEPARATORS, character);
}

const char *path_name(const char *path) {
    const char *name = path + system_drive_length(path);
    for (const char *at = name; *at; at++)
        if (is_separator(*at))
            name = at + 1;
    return name;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool path_is_relative(const char *path) {
    return !is_separator(*path) && !system_drive_length(path);
}

const char *path_after_folder(const char *path, const char *folder) {
    size_t length = strlen(folder);
    if (!length || strncmp(path, folder, length) != 0)
        return NULL;
    const char *rest = path + length;
    return is_separator(*rest) ? rest + 1 : !*rest || is_separator(rest[-1]) ? rest : NULL;
}

void path_append(Text *path, const char *name) {
    if (*path_name(text_string(path)))
        text_append_bytes(path, PATH_SEPARATORS, 1);
    text_append(path, name);
}

void path_make_portable(Text *path) {
    for (size_t i = 0; i < path->length; i++)
        if (is_separator(path->bytes[i]))
            path->bytes[i] = '/';
}

bool path_exists(const char *path) {
    return system_file_kind(path) != FILE_MISSING;
}

bool path_is_folder(const char *path) {
    return system_file_kind(path) == FILE_FOLDER;
}

bool path_is_ordinary_file(const char *path) {
    return system_file_kind(path) == FILE_ORDINARY;
}

bool path_check_folder(const char *path, Error *error) {
    Text folder = {0};
    text_append_bytes(&folder, path, (size_t)(path_name(path) - path));
    bool exists = !folder.length || path_is_folder(folder.bytes) ||
                  error_set(error, STATUS_BAD_INPUT, "there is no folder %s", folder.bytes);
    text_clear(&folder);
    return exists;
}

void path_make_folder(const char *path) {
    Text folder = {0};
    for (const char *at = path; *at; at++) {
        text_append_bytes(&folder, at, 1);
        if (!at[1] || is_separator(at[1]))
            system_make_folder(folder.bytes);
    }
    text_clear(&folder);
}
