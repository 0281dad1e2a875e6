#include "app/platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <string.h>

#include "app/platform/emergency.h"
#include "app/platform/system.h"
#include "app/platform/windows/launch.h"
#include "sim/base/macros.h"
#include "sim/base/memory.h"

enum {
    WAIT_MILLISECONDS = 10,
    KILL_MILLISECONDS = 2000,
    PIPE_BYTES = 1 << 20,
    READ_BYTES = 1 << 16
};

const char HOW_TO_GET_FFMPEG[] =
    "run winget install Gyan.FFmpeg, or put an ffmpeg.exe from ffmpeg.org beside staircase.exe";

/* Windows cannot poll a pipe. A read or write is begun on `buffer`, and later calls see it end. */
struct Child {
    HANDLE job, process, pipe; /* each NULL when there is none */
    Leftover *leftover;
    bool is_read, is_busy;
    OVERLAPPED transfer;
    char buffer[PIPE_BYTES];
};

static void close_handle(HANDLE *handle) {
    if (*handle && *handle != INVALID_HANDLE_VALUE)
        CloseHandle(*handle);
    *handle = NULL;
}

/* Not tmpfile, which needs leave to write at the top of the drive. It is read as text, without CRs.
 */
static FILE *open_temporary_file(void) {
    WidePath folder, path;
    if (!GetTempPathW(LONGEST_PATH, folder.text) ||
        !GetTempFileNameW(folder.text, L"stc", 0, path.text))
        return NULL;
    int descriptor = _wopen(path.text, _O_RDWR | _O_TEXT | _O_TEMPORARY | _O_NOINHERIT);
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, "rt");
    if (!file && descriptor >= 0)
        _close(descriptor);
    return file;
}

/* Returns the child's end. Only a pipe with a name can be used without waiting. */
static HANDLE open_pipe(Child *child) {
    static atomic_uint count;
    WidePath name = wide_path(
        phrase("\\\\.\\pipe\\staircase-%lu-%u", GetCurrentProcessId(), atomic_fetch_add(&count, 1))
            .text);
    DWORD direction = child->is_read ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND;
    child->pipe = CreateNamedPipeW(
        name.text, direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_BYTES, PIPE_BYTES, 0, NULL);
    if (child->pipe == INVALID_HANDLE_VALUE)
        return INVALID_HANDLE_VALUE;
    return CreateFileW(name.text,
                       child->is_read ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ, 0,
                       NULL, OPEN_EXISTING, 0, NULL);
}

/* Its processes end with ours, however that ends. */
static HANDLE open_job(void) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

/* Returns an errno value, or 0. */
static int connect_and_launch(Process *process, char *const *arguments) {
    Child *child = process->child;
    process->output = open_temporary_file();
    child->job = open_job();
    child->transfer.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL);
    HANDLE its_end = open_pipe(child);
    HANDLE nothing = CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                 OPEN_EXISTING, 0, NULL);
    int failure = EIO;
    if (process->output && child->job && child->transfer.hEvent &&
        its_end != INVALID_HANDLE_VALUE) {
        HANDLE output = handle_of_descriptor(_fileno(process->output));
        const HANDLE streams[] = {child->is_read ? nothing : its_end,
                                  child->is_read ? its_end : output, output};
        child->leftover = leftover_process_group((intptr_t)child->job);
        failure = launch(arguments, streams, child->job, &child->process);
    }
    close_handle(&its_end);
    close_handle(&nothing);
    return failure;
}

int system_start_process(Process *process, char *const *arguments, bool to_read) {
    *process = (Process){memory_new(1, sizeof(Child))};
    process->child->is_read = to_read;
    return connect_and_launch(process, arguments);
}

/* False if the pipe is broken. */
static bool begin_transfer(Child *child, DWORD length) {
    BOOL done = child->is_read
                    ? ReadFile(child->pipe, child->buffer, length, NULL, &child->transfer)
                    : WriteFile(child->pipe, child->buffer, length, NULL, &child->transfer);
    child->is_busy = done || GetLastError() == ERROR_IO_PENDING;
    return child->is_busy;
}

/* False if the pipe is broken. The child is still busy if the time was too short. */
static bool finish_transfer(Child *child, DWORD milliseconds, DWORD *length) {
    *length = 0;
    if (!child->is_busy ||
        WaitForSingleObject(child->transfer.hEvent, milliseconds) == WAIT_TIMEOUT)
        return true;
    child->is_busy = false;
    return GetOverlappedResult(child->pipe, &child->transfer, length, FALSE);
}

bool process_read(Process *process, Text *bytes, bool wait) {
    Child *child = process->child;
    DWORD length = 0;
    if (!(child->is_busy || begin_transfer(child, READ_BYTES)) ||
        !finish_transfer(child, wait ? WAIT_MILLISECONDS : 0, &length))
        return false;
    text_append_bytes(bytes, child->buffer, length);
    return true;
}

/* Bytes count as written only once the transfer has ended. The caller's thread then stays until it
 * has, and Windows cancels the transfers of a thread that ends. */
bool process_write(Process *process, const char *bytes, size_t length, size_t *done) {
    Child *child = process->child;
    if (!child->is_busy) {
        length = MIN(length, sizeof child->buffer);
        memcpy(child->buffer, bytes, length);
        if (!begin_transfer(child, (DWORD)length))
            return false;
    }
    DWORD written = 0;
    bool is_open = finish_transfer(child, WAIT_MILLISECONDS, &written);
    *done += written;
    return is_open;
}

static void close_pipe(Child *child) {
    if (child->is_busy)
        CancelIoEx(child->pipe, &child->transfer);
    finish_transfer(child, INFINITE, &(DWORD){0});
    close_handle(&child->pipe);
}

bool process_await_end(Process *process) {
    Child *child = process->child;
    close_pipe(child);
    if (WaitForSingleObject(child->process, WAIT_MILLISECONDS) == WAIT_TIMEOUT)
        return false;
    DWORD status = 1;
    GetExitCodeProcess(child->process, &status);
    process->status = (int)status;
    return true;
}

Phrase process_ending(const Process *process) {
    /* Windows' own statuses, as for a crash or a missing DLL, are known in hexadecimal. */
    return (unsigned)process->status >> 28 == 0xc
               ? phrase("it was ended with status 0x%X", (unsigned)process->status)
               : phrase("it stopped with status %d", process->status);
}

/* It waits, since a file cannot be removed while ffmpeg has it open. */
void system_kill_process_group(intptr_t group) {
    enum { MOST_MEMBERS = 8 };
    struct {
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
        ULONG_PTR more[MOST_MEMBERS - 1];
    } members = {0};
    HANDLE job = (HANDLE)group; /* NOLINT(performance-no-int-to-ptr): it was a handle */
    HANDLE processes[MOST_MEMBERS];
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, NULL);
    DWORD count = 0;
    for (DWORD i = 0; i < members.list.NumberOfProcessIdsInList; i++) {
        processes[count] = OpenProcess(
            SYNCHRONIZE, FALSE, (DWORD)(i ? members.more[i - 1] : members.list.ProcessIdList[0]));
        count += processes[count] != NULL;
    }
    TerminateJobObject(job, 1);
    if (count)
        WaitForMultipleObjects(count, processes, TRUE, KILL_MILLISECONDS);
    while (count)
        CloseHandle(processes[--count]);
}

void process_close(Process *process) {
    Child *child = process->child;
    if (!child)
        return;
    if (child->process)
        system_kill_process_group((intptr_t)child->job);
    leftover_forget(child->leftover);
    close_pipe(child);
    close_handle(&child->transfer.hEvent);
    close_handle(&child->process);
    close_handle(&child->job);
    if (process->output)
        fclose(process->output);
    free(child);
    *process = (Process){0};
}
