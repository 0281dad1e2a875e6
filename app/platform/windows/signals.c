#include "app/platform/signals.h"

#include <stdatomic.h>

#include "app/platform/emergency.h"
#include "app/platform/windows/win32.h"

static struct {
    SRWLOCK lock; /* held while `notify` is called */
    void (*notify)(void);
    HANDLE stopped;
    atomic_bool received;
} watch = {SRWLOCK_INIT};

/* Windows calls this on a new thread each time. */
static BOOL WINAPI note_request(DWORD kind) {
    if (atomic_exchange(&watch.received, true))
        emergency_exit("cancelled");
    AcquireSRWLockExclusive(&watch.lock);
    if (watch.notify)
        watch.notify();
    ReleaseSRWLockExclusive(&watch.lock);
    if (WaitForSingleObject(watch.stopped, 1000 * SIGNAL_GRACE_SECONDS) != WAIT_OBJECT_0)
        emergency_exit("cancelled");
    /* When the terminal is closed, to return would end the program before it has cleared up. */
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void signals_watch(void (*notify)(void)) {
    if (!watch.stopped)
        watch.stopped = CreateEventW(NULL, TRUE, FALSE, NULL);
    ResetEvent(watch.stopped);
    watch.notify = notify;
    SetConsoleCtrlHandler(note_request, TRUE);
}

void signals_stop(void) {
    if (!watch.stopped)
        return;
    AcquireSRWLockExclusive(&watch.lock);
    watch.notify = NULL;
    ReleaseSRWLockExclusive(&watch.lock);
    SetEvent(watch.stopped);
    /* To remove the handler would wait for it to return, which it may never do. */
    if (!signals_received())
        SetConsoleCtrlHandler(note_request, FALSE);
}

bool signals_received(void) {
    return atomic_load(&watch.received);
}
