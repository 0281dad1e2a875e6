#include "app/platform/paths.h"

#include <ctype.h>
#include <string.h>

#include "app/platform/system.h"
#include "app/platform/windows/win32.h"
#include "sim/base/macros.h"

const char PATH_SEPARATORS[] = "\\/";

size_t system_drive_length(const char *path) {
    return isalpha((unsigned char)path[0]) && path[1] == ':' ? 2 : 0;
}

Phrase path_drive_letters(void) {
    Phrase letters = {0};
    size_t count = 0;
    DWORD drives = GetLogicalDrives();
    for (int letter = 'A'; letter <= 'Z'; letter++)
        if (drives >> (letter - 'A') & 1)
            letters.text[count++] = (char)letter;
    return letters;
}

/* A device's name is one in any folder, and with any extension. */
static bool names_device(const char *part) {
    static const char *const devices[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    static const char *const port_numbers[] = {"0", "1", "2", "3", "4", "5", "6",
                                               "7", "8", "9", "¹", "²", "³"};
    int length = (int)strcspn(part, "./\\");
    while (length > 0 && part[length - 1] == ' ')
        length--;
    Phrase stem = phrase("%.*s", length, part);
    for (size_t i = 0; i < COUNT_OF(devices); i++)
        if (_stricmp(stem.text, devices[i]) == 0)
            return true;
    bool is_port = _strnicmp(stem.text, "COM", 3) == 0 || _strnicmp(stem.text, "LPT", 3) == 0;
    for (size_t i = 0; is_port && i < COUNT_OF(port_numbers); i++)
        if (strcmp(stem.text + 3, port_numbers[i]) == 0)
            return true;
    return false;
}

/* Windows drops the dots and spaces at the end of a name, and so could read ".. " as "..". */
static bool has_dropped_end(const char *part, size_t length) {
    bool is_folder_itself_or_above = length <= 2 && strspn(part, ".") >= length;
    return !is_folder_itself_or_above && strchr(". ", part[length - 1]);
}

bool path_has_reserved_name(const char *path) {
    if (strpbrk(path, ":*?\"<>|"))
        return true;
    for (const char *part = path; *part; part += strspn(part, PATH_SEPARATORS)) {
        size_t length = strcspn(part, PATH_SEPARATORS);
        if (names_device(part) || has_dropped_end(part, length))
            return true;
        part += length;
    }
    return false;
}

/* The length of "C:" or of "\\server\share" in an absolute path. */
static size_t root_length(const char *path) {
    if (path[0] != '\\')
        return system_drive_length(path);
    size_t length = strspn(path, "\\");
    length += strcspn(path + length, "\\");
    length += path[length] != '\0';
    return length + strcspn(path + length, "\\");
}

static void make_absolute(Text *path) {
    WidePath full = wide_path(path->length ? path->bytes : ".");
    if (*full.text)
        path_set_wide(path, full.text);
}

/* Sets `path` to the folder that `typed` begins from, and returns the rest of it. */
static const char *find_beginning(Text *path, const char *folder, const char *typed) {
    bool is_home = typed[0] == '~' && (!typed[1] || strchr(PATH_SEPARATORS, typed[1]));
    size_t drive = system_drive_length(typed), separators = strspn(typed, PATH_SEPARATORS);
    if (is_home && environment_read(L"USERPROFILE", path))
        return typed + 1 + strspn(typed + 1, PATH_SEPARATORS);
    if (drive) {
        text_set(path, phrase("%c:\\", toupper(*typed)).text);
        return typed + drive + strspn(typed + drive, PATH_SEPARATORS);
    }
    if (separators > 1) {
        text_set(path, "");
        return typed;
    }
    text_set(path, folder);
    make_absolute(path);
    if (separators) {
        text_truncate(path, root_length(path->bytes));
        text_append(path, "\\");
    }
    return typed + separators;
}

void path_resolve(Text *path, const char *folder, const char *typed) {
    Text unquoted = {0}, resolved = {0};
    /* Explorer's "Copy as path" puts it in quotation marks. */
    size_t length = strlen(typed),
           quoted = length > 1 && typed[0] == '"' && typed[length - 1] == '"';
    text_append_bytes(&unquoted, typed + quoted, length - 2 * quoted);
    const char *rest = find_beginning(&resolved, folder, text_string(&unquoted));
    path_append(&resolved, rest);
    make_absolute(&resolved);
    if (!*path_name(resolved.bytes) && resolved.length > strlen("C:\\"))
        text_truncate(&resolved, resolved.length - 1);
    text_set(path, resolved.bytes);
    text_clear(&resolved);
    text_clear(&unquoted);
}

void path_of_state_folder(Text *path) {
    if (!environment_read(L"LOCALAPPDATA", path))
        path_resolve(path, ".", "~\\AppData\\Local");
    path_append(path, "Staircase");
}

void path_of_cache_folder(Text *path) {
    path_of_state_folder(path);
    path_append(path, "Cache");
}
