#include "app/platform/windows/launch.h"

#include <errno.h>
#include <string.h>

#include "app/platform/paths.h"
#include "sim/base/memory.h"

static bool is_in_folder(Text *path, const char *name) {
    if (path_is_relative(text_string(path)))
        return false;
    path_append(path, name);
    text_append(path, ".exe");
    return path_is_ordinary_file(path->bytes);
}

static bool is_beside_us(Text *path, const char *name) {
    WidePath ours = {0};
    GetModuleFileNameW(NULL, ours.text, LONGEST_PATH - 1);
    path_set_wide(path, ours.text);
    text_truncate(path, (size_t)(path_name(path->bytes) - path->bytes));
    return is_in_folder(path, name);
}

/* Windows' own search includes the current folder, which may be a stranger's. */
static bool find_program(Text *path, const char *name) {
    Text folders = {0};
    environment_read(L"PATH", &folders);
    bool found = is_beside_us(path, name);
    for (const char *at = folders.bytes; !found && *at; at += *at == ';') {
        text_set(path, "");
        for (bool quoted = false; *at && (quoted || *at != ';'); at++) {
            quoted ^= *at == '"';
            text_append_bytes(path, at, *at != '"');
        }
        found = is_in_folder(path, name);
    }
    text_clear(&folders);
    return found;
}

/* As the C library will read it: backslashes are doubled only before a quotation mark. */
static void append_argument(Text *line, const char *argument) {
    text_append(line, line->length ? " \"" : "\"");
    for (const char *at = argument; *at; at++) {
        char after_backslashes = at[strspn(at, "\\")];
        if (after_backslashes == '"' || after_backslashes == '\0')
            text_append(line, "\\");
        text_append_bytes(line, at, 1);
    }
    text_append(line, "\"");
}

static wchar_t *command_line_of(const char *program, char *const *arguments) {
    Text line = {0};
    append_argument(&line, program);
    while (*++arguments)
        append_argument(&line, *arguments);
    wchar_t *wide = wide_from_utf8(line.bytes);
    text_clear(&line);
    return wide;
}

/* Another thread's child must keep none of these open, so each is told exactly which to take. */
static LPPROC_THREAD_ATTRIBUTE_LIST inherit_only(HANDLE *handles, size_t count) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    LPPROC_THREAD_ATTRIBUTE_LIST list = memory_new(size, 1);
    InitializeProcThreadAttributeList(list, 1, 0, &size);
    UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles,
                              count * sizeof *handles, NULL, NULL);
    return list;
}

/* With a hidden console of its own, Ctrl-C reaches it only through us. */
static int create_suspended(const char *program, char *const *arguments, const HANDLE streams[3],
                            PROCESS_INFORMATION *created) {
    HANDLE us = GetCurrentProcess(), copies[3] = {0};
    for (int i = 0; i < 3; i++)
        DuplicateHandle(us, streams[i], us, &copies[i], 0, TRUE, DUPLICATE_SAME_ACCESS);
    STARTUPINFOEXW startup = {{.cb = sizeof startup,
                               .dwFlags = STARTF_USESTDHANDLES,
                               .hStdInput = copies[0],
                               .hStdOutput = copies[1],
                               .hStdError = copies[2]},
                              inherit_only(copies, 3)};
    wchar_t *line = command_line_of(program, arguments);
    DWORD flags = CREATE_NO_WINDOW | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT;
    int failure = CreateProcessW(wide_path(program).text, line, NULL, NULL, TRUE, flags, NULL, NULL,
                                 &startup.StartupInfo, created)
                      ? 0
                      : last_errno();
    free(line);
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    free(startup.lpAttributeList);
    for (int i = 0; i < 3; i++)
        CloseHandle(copies[i]);
    return failure;
}

int launch(char *const *arguments, const HANDLE streams[3], HANDLE job, HANDLE *process) {
    Text program = {0};
    PROCESS_INFORMATION created;
    int failure = find_program(&program, arguments[0])
                      ? create_suspended(program.bytes, arguments, streams, &created)
                      : ENOENT;
    text_clear(&program);
    if (failure)
        return failure;
    /* Before it runs, so that whatever it starts is in the job too. */
    if (AssignProcessToJobObject(job, created.hProcess)) {
        ResumeThread(created.hThread);
        *process = created.hProcess;
    } else {
        failure = last_errno();
        TerminateProcess(created.hProcess, 1);
        CloseHandle(created.hProcess);
    }
    CloseHandle(created.hThread);
    return failure;
}
