#include "app/platform/windows/win32.h"

#include <errno.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

#include "app/platform/system.h"
#include "sim/base/macros.h"
#include "sim/base/memory.h"

/* Only a path with one of these may be longer than MAX_PATH. The second takes the place of the
 * first backslash of \\server. */
#define LONG_PREFIX "\\\\?\\"
#define LONG_SHARE_PREFIX LONG_PREFIX "UNC"

wchar_t *wide_from_utf8(const char *string) {
    int count = MultiByteToWideChar(CP_UTF8, 0, string, -1, NULL, 0);
    wchar_t *wide = memory_new((size_t)count + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, string, -1, wide, count);
    return wide;
}

WidePath wide_path(const char *path) {
    enum { LONGEST_PLAIN = MAX_PATH - 13, ROOM = LONGEST_PATH - sizeof LONG_SHARE_PREFIX };
    WidePath given, full;
    DWORD count = MultiByteToWideChar(CP_UTF8, 0, path, -1, given.text, ROOM)
                      ? GetFullPathNameW(given.text, ROOM, full.text, NULL)
                      : 0;
    if (!count || count >= ROOM)
        return (WidePath){0};
    bool is_shared = full.text[0] == L'\\';
    if (count > LONGEST_PLAIN && !(is_shared && wcschr(L"?.", full.text[2]))) {
        const wchar_t *prefix = is_shared ? L"" LONG_SHARE_PREFIX : L"" LONG_PREFIX;
        wmemmove(full.text + wcslen(prefix), full.text + is_shared, count + 1 - is_shared);
        wmemcpy(full.text, prefix, wcslen(prefix));
    }
    return full;
}

void text_set_wide(Text *text, const wchar_t *string) {
    int size = WideCharToMultiByte(CP_UTF8, 0, string, -1, NULL, 0, NULL, NULL);
    char *bytes = memory_new((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, string, -1, bytes, size, NULL, NULL);
    text_set(text, bytes);
    free(bytes);
}

void path_set_wide(Text *path, const wchar_t *wide) {
    text_set_wide(path, wide);
    if (strncmp(path->bytes, LONG_SHARE_PREFIX, strlen(LONG_SHARE_PREFIX)) == 0)
        text_splice(path, 0, strlen(LONG_SHARE_PREFIX), "\\", 1);
    else if (strncmp(path->bytes, LONG_PREFIX, strlen(LONG_PREFIX)) == 0)
        text_splice(path, 0, strlen(LONG_PREFIX), "", 0);
}

HANDLE handle_of_descriptor(int descriptor) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives it as a number */
    return (HANDLE)_get_osfhandle(descriptor);
}

bool environment_read(const wchar_t *name, Text *value) {
    DWORD count = GetEnvironmentVariableW(name, NULL, 0);
    wchar_t *wide = memory_new(count + 1, sizeof *wide);
    GetEnvironmentVariableW(name, wide, count);
    text_set_wide(value, wide);
    free(wide);
    return value->length > 0;
}

int last_errno(void) {
    static const struct {
        DWORD error;
        int code;
    } codes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_BAD_NET_NAME, ENOENT},
        {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_LOCK_VIOLATION, EBUSY},
        {ERROR_USER_MAPPED_FILE, EBUSY},
        {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
        {ERROR_OUTOFMEMORY, ENOMEM},
        {ERROR_TOO_MANY_OPEN_FILES, EMFILE},
        {ERROR_INVALID_NAME, EILSEQ},
        {ERROR_BAD_PATHNAME, EILSEQ},
        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_NOT_READY, ENODEV},
        {ERROR_BAD_EXE_FORMAT, ENOEXEC},
        {ERROR_EXE_MACHINE_TYPE_MISMATCH, ENOEXEC},
    };
    DWORD error = GetLastError();
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        if (codes[i].error == error)
            return codes[i].code;
    return EIO;
}

Phrase system_error_phrase(int code) {
    return phrase("%s", code == EBUSY     ? "another program has it open"
                        : code == EILSEQ  ? "its name is not one that Windows allows"
                        : code == ENODEV  ? "the drive is not ready"
                        : code == ENOEXEC ? "it is not a program that this Windows can run"
                                          : strerror(code));
}
