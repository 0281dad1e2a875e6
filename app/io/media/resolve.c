#include "app/io/media/resolve.h"

#include <errno.h>
#include <string.h>

#include "app/platform/files.h"
#include "app/platform/paths.h"

static bool refuse(const char *name, const char *why, Error *error) {
    return error_set(error, STATUS_BAD_INPUT,
                     "%s %s; put the file in the scene file's folder, and name it from there",
                     phrase_quoted(name).text, why);
}

/* By the name alone, so that the reply tells nothing of what lies outside. */
static bool climbs_out(const char *name) {
    int depth = 0;
    for (const char *part = name; *part && depth >= 0; part += strspn(part, PATH_SEPARATORS)) {
        size_t length = strcspn(part, PATH_SEPARATORS);
        if (length == 2 && strncmp(part, "..", 2) == 0)
            depth--;
        else if (length != 1 || *part != '.')
            depth++;
        part += length;
    }
    return depth < 0;
}

static const char *hint_for_missing(const char *name) {
    if (strstr(name, " #"))
        return "; a comment needs a line of its own";
    bool is_for_windows = strchr(name, '\\') && !strchr(PATH_SEPARATORS, '\\');
    return is_for_windows ? "; write / after a folder, which works on every system" : "";
}

static bool find(const Text *folder, const char *name, Text *path, Error *error) {
    text_set(path, folder->bytes);
    path_append(path, name);
    int failure = path_follow_links(path);
    if (failure == ENOENT || failure == ENOTDIR)
        return error_set(error, STATUS_BAD_INPUT, "there is no %s in the scene file's folder%s",
                         phrase_quoted(name).text, hint_for_missing(name));
    if (failure)
        return error_set(error, STATUS_BAD_INPUT, "cannot read %s: %s", phrase_quoted(name).text,
                         file_error_phrase(failure).text);
    if (!path_after_folder(path->bytes, folder->bytes))
        return refuse(name, "follows a link out of the folder", error);
    return path_is_ordinary_file(path->bytes) ||
           error_set(error, STATUS_BAD_INPUT, "%s is %s", phrase_quoted(name).text,
                     path_is_folder(path->bytes) ? "a folder" : "not an ordinary file");
}

bool media_resolve(const char *folder, const char *name, Text *path, Error *error) {
    text_truncate(path, 0);
    if (!path_is_relative(name))
        return refuse(name, "is an absolute path", error);
    if (climbs_out(name))
        return refuse(name, "leads out of the folder", error);
    if (path_has_reserved_name(name))
        return error_set(error, STATUS_BAD_INPUT, "%s cannot be the name of a file on Windows",
                         phrase_quoted(name).text);
    Text real_folder = {0};
    text_set(&real_folder, *folder ? folder : ".");
    int failure = path_follow_links(&real_folder);
    bool found = failure ? error_set(error, STATUS_BAD_INPUT, "cannot read the folder of %s: %s",
                                     phrase_quoted(name).text, file_error_phrase(failure).text)
                         : find(&real_folder, name, path, error);
    text_clear(&real_folder);
    if (!found)
        text_truncate(path, 0);
    return found;
}
