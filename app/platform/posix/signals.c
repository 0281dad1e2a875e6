#include "app/platform/signals.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "app/platform/emergency.h"
#include "app/platform/threads.h"
#include "sim/base/macros.h"

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

/* A handler may call almost nothing, so it writes to a pipe that a thread of ours is reading. */
static struct {
    int ends[2];
    Thread reader;
    void (*notify)(void);
    bool watching;
    atomic_bool received;
} relay;

static void note_signal(int number) {
    atomic_store(&relay.received, true);
    char byte = (char)number;
    if (write(relay.ends[1], &byte, 1) < 0)
        _exit(1);
}

static void *pass_on(void *unused) {
    (void)unused;
    char byte;
    if (read(relay.ends[0], &byte, 1) != 1)
        return NULL;
    if (relay.notify)
        relay.notify();
    struct pollfd pipe_end = {relay.ends[0], POLLIN};
    if (poll(&pipe_end, 1, 1000 * SIGNAL_GRACE_SECONDS) <= 0 || read(relay.ends[0], &byte, 1) != 0)
        emergency_exit("cancelled");
    return NULL;
}

static void handle_with(void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        sigaction(ENDING_SIGNALS[i], &action, NULL);
}

void signals_watch(void (*notify)(void)) {
    if (pipe(relay.ends) != 0)
        return;
    fcntl(relay.ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(relay.ends[1], F_SETFD, FD_CLOEXEC);
    relay.notify = notify;
    relay.watching = true;
    relay.reader = thread_start(pass_on, NULL);
    handle_with(note_signal);
}

void signals_stop(void) {
    if (!relay.watching)
        return;
    handle_with(SIG_DFL);
    close(relay.ends[1]);
    thread_join(relay.reader);
    close(relay.ends[0]);
    relay.watching = false;
}

bool signals_received(void) {
    return atomic_load(&relay.received);
}
