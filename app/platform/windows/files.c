#include "app/platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

#include "app/platform/paths.h"
#include "app/platform/system.h"
#include "app/platform/windows/win32.h"
#include "sim/base/memory.h"

/* As on other systems, a file that we have open can still be written or removed. */
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* Sets errno if it fails. With no access, it opens folders too. */
static HANDLE open_handle(const char *path, DWORD access, DWORD sharing, DWORD disposition) {
    HANDLE handle = CreateFileW(wide_path(path).text, access, sharing, NULL, disposition,
                                access ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE)
        errno = last_errno();
    return handle;
}

static int descriptor_of(HANDLE handle, int flags) {
    if (handle == INVALID_HANDLE_VALUE)
        return -1;
    int descriptor = _open_osfhandle((intptr_t)handle, flags | _O_BINARY | _O_NOINHERIT);
    if (descriptor < 0)
        CloseHandle(handle);
    return descriptor;
}

FileStamp file_stamp(const char *path) {
    enum { TICKS_A_SECOND = 10000000 };
    HANDLE handle = open_handle(path, 0, SHARE_ALL, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE)
        return (FileStamp){0};
    BY_HANDLE_FILE_INFORMATION status;
    bool known = GetFileInformationByHandle(handle, &status);
    CloseHandle(handle);
    if (!known)
        return (FileStamp){0};
    int64_t ticks =
        (int64_t)status.ftLastWriteTime.dwHighDateTime << 32 | status.ftLastWriteTime.dwLowDateTime;
    uint64_t index = (uint64_t)status.nFileIndexHigh << 32 | status.nFileIndexLow;
    /* Some network drives number no files, and zero would mean that there is none. */
    return (FileStamp){ticks / TICKS_A_SECOND, ticks % TICKS_A_SECOND * 100,
                       (int64_t)status.nFileSizeHigh << 32 | status.nFileSizeLow,
                       index ? (int64_t)index : -1};
}

FILE *file_open_to_read(const char *path) {
    if (path_is_folder(path)) {
        errno = EISDIR;
        return NULL;
    }
    int descriptor =
        descriptor_of(open_handle(path, GENERIC_READ, SHARE_ALL, OPEN_EXISTING), _O_RDONLY);
    FILE *stream = descriptor < 0 ? NULL : _fdopen(descriptor, "rb");
    if (!stream && descriptor >= 0)
        _close(descriptor);
    return stream;
}

void file_touch(const char *path) {
    HANDLE handle = open_handle(path, FILE_WRITE_ATTRIBUTES, SHARE_ALL, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE)
        return;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    SetFileTime(handle, NULL, NULL, &now);
    CloseHandle(handle);
}

void file_remove(const char *path) {
    DeleteFileW(wide_path(path).text);
}

/* To have the file open is to hold the lock. */
int file_lock(const char *path) {
    HANDLE handle = open_handle(path, GENERIC_WRITE, FILE_SHARE_DELETE, OPEN_ALWAYS);
    if (handle == INVALID_HANDLE_VALUE && errno == EBUSY)
        errno = EWOULDBLOCK;
    return descriptor_of(handle, _O_WRONLY);
}

void file_unlock(int handle) {
    _close(handle);
}

FileKind system_file_kind(const char *path) {
    /* NUL and the other devices have this prefix, once their names are made absolute. */
    if (wcsncmp(wide_path(path).text, L"\\\\.\\", 4) == 0)
        return FILE_SPECIAL;
    HANDLE handle = open_handle(path, 0, SHARE_ALL, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE)
        return FILE_MISSING;
    BY_HANDLE_FILE_INFORMATION status;
    bool is_on_disk =
        GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &status);
    CloseHandle(handle);
    return !is_on_disk                                          ? FILE_SPECIAL
           : status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER
                                                                : FILE_ORDINARY;
}

int system_create_file(const char *path) {
    return descriptor_of(open_handle(path, GENERIC_WRITE, SHARE_ALL, CREATE_NEW), _O_WRONLY);
}

int system_open_to_overwrite(const char *path) {
    return descriptor_of(open_handle(path, GENERIC_WRITE, SHARE_ALL, CREATE_ALWAYS), _O_WRONLY);
}

int system_open_to_append(const char *path) {
    return descriptor_of(open_handle(path, GENERIC_WRITE, SHARE_ALL, OPEN_EXISTING),
                         _O_WRONLY | _O_APPEND);
}

int system_check_writable(const char *path) {
    HANDLE handle = open_handle(path, GENERIC_WRITE, SHARE_ALL, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE)
        return errno;
    CloseHandle(handle);
    return 0;
}

int system_wait_for_disk(int descriptor) {
    return FlushFileBuffers(handle_of_descriptor(descriptor)) ||
                   GetLastError() == ERROR_INVALID_FUNCTION
               ? 0
               : last_errno();
}

/* Not ReplaceFile, which can fail with the earlier file gone. */
int system_replace_file(const char *replacement, const char *path) {
    enum { ATTEMPTS = 10, PAUSE_MILLISECONDS = 50 };
    WidePath from = wide_path(replacement), to = wide_path(path);
    int failure = EBUSY;
    /* Virus scanners and indexers hold a new file open for a moment. */
    for (int attempt = 0; failure == EBUSY && attempt < ATTEMPTS; attempt++) {
        Sleep(attempt ? PAUSE_MILLISECONDS : 0);
        failure =
            MoveFileExW(from.text, to.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)
                ? 0
                : last_errno();
        /* This is how it says that the earlier file is open. */
        if (failure == EACCES && system_check_writable(path) != EACCES)
            failure = EBUSY;
    }
    return failure;
}

int system_list_folder(const char *folder,
                       void (*visit)(void *context, const char *name, bool is_folder),
                       void *context) {
    Text name = {0};
    text_set(&name, folder);
    path_append(&name, "*");
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide_path(name.bytes).text, &found);
    /* An empty drive has not even . and .. */
    int failure =
        search != INVALID_HANDLE_VALUE || GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : last_errno();
    if (search != INVALID_HANDLE_VALUE) {
        do {
            text_set_wide(&name, found.cFileName);
            if (!(found.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN))
                visit(context, name.bytes, found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
        } while (FindNextFileW(search, &found));
        FindClose(search);
    }
    text_clear(&name);
    return failure;
}

void system_copy_permissions(const char *source, const char *path, int descriptor) {
    (void)descriptor;
    WidePath from = wide_path(source), to = wide_path(path);
    DWORD size = 0;
    GetFileSecurityW(from.text, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    PSECURITY_DESCRIPTOR permissions = memory_new(size + 1, 1);
    if (GetFileSecurityW(from.text, DACL_SECURITY_INFORMATION, permissions, size, &size))
        SetFileSecurityW(to.text, DACL_SECURITY_INFORMATION, permissions);
    free(permissions);
}

/* It takes the permissions of the user's folder that it is in. */
void system_make_folder(const char *path) {
    CreateDirectoryW(wide_path(path).text, NULL);
}

int path_follow_links(Text *path) {
    HANDLE handle = open_handle(text_string(path), 0, SHARE_ALL, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE)
        return errno;
    WidePath real;
    DWORD count = GetFinalPathNameByHandleW(handle, real.text, LONGEST_PATH, 0);
    int failure = !count ? last_errno() : count >= LONGEST_PATH ? ENAMETOOLONG : 0;
    CloseHandle(handle);
    if (!failure)
        path_set_wide(path, real.text);
    return failure;
}
