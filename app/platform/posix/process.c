/* For F_SETPIPE_SZ and vmsplice, where the system has them. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): the C library asks for this name */

#include "app/platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/platform/emergency.h"
#include "app/platform/system.h"
#include "sim/base/memory.h"

enum { WAIT_MILLISECONDS = 10, PIPE_BYTES = 1 << 18, READ_BYTES = 1 << 16 };

struct Child {
    pid_t id; /* 0 once it has ended */
    int pipe; /* -1 once closed */
    Leftover *leftover;
};

#ifndef __GLIBC__
extern char **environ;
#endif

/* The child gets a process group of its own, so that Ctrl-C reaches it only through us. */
static int spawn(Process *process, char *const *arguments, int its_end, bool to_read) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    if (to_read) {
        posix_spawn_file_actions_adddup2(&actions, its_end, STDOUT_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    } else {
        posix_spawn_file_actions_adddup2(&actions, its_end, STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, fileno(process->output), STDOUT_FILENO);
    }
    posix_spawn_file_actions_adddup2(&actions, fileno(process->output), STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t id = 0;
    int failure = posix_spawnp(&id, arguments[0], &actions, &attributes, arguments, environ);
    process->child->id = failure ? 0 : id;
    process->child->leftover = failure ? NULL : leftover_process_group(id);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

/* Returns an errno value, or 0. */
static int connect_and_spawn(Process *process, char *const *arguments, bool to_read) {
    int ends[2];
    process->output = tmpfile();
    if (!process->output || pipe(ends))
        return errno == ENOENT ? EIO : errno;
    int its_end = ends[to_read ? 1 : 0];
    process->child->pipe = ends[to_read ? 0 : 1];
    /* Another thread's child must keep neither end open. */
    fcntl(process->child->pipe, F_SETFD, FD_CLOEXEC);
    fcntl(its_end, F_SETFD, FD_CLOEXEC);
    fcntl(process->child->pipe, F_SETFL, O_NONBLOCK);
#ifdef F_SETPIPE_SZ
    fcntl(process->child->pipe, F_SETPIPE_SZ, PIPE_BYTES);
#endif
    int failure = spawn(process, arguments, its_end, to_read);
    close(its_end);
    return failure;
}

int system_start_process(Process *process, char *const *arguments, bool to_read) {
    *process = (Process){memory_new(1, sizeof(Child))};
    process->child->pipe = -1;
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    return connect_and_spawn(process, arguments, to_read);
}

bool process_read(Process *process, Text *bytes, bool wait) {
    if (wait)
        poll(&(struct pollfd){process->child->pipe, POLLIN}, 1, WAIT_MILLISECONDS);
    char some[READ_BYTES];
    ssize_t length = read(process->child->pipe, some, sizeof some);
    if (length > 0)
        text_append_bytes(bytes, some, (size_t)length);
    return length > 0 || (length < 0 && (errno == EAGAIN || errno == EINTR));
}

/* Linux can lend the pipe our pages, which saves copying them. The last pipeful is still copied:
 * once that is in, the child has read all that was lent, and the caller may change it. */
static ssize_t write_some(int pipe, const char *bytes, size_t length) {
#ifdef SPLICE_F_NONBLOCK
    if (length > PIPE_BYTES)
        return vmsplice(pipe, &(struct iovec){(void *)bytes, length - PIPE_BYTES}, 1,
                        SPLICE_F_NONBLOCK);
#endif
    return write(pipe, bytes, length);
}

bool process_write(Process *process, const char *bytes, size_t length, size_t *done) {
    ssize_t written = write_some(process->child->pipe, bytes, length);
    if (written >= 0)
        *done += (size_t)written;
    else if (errno == EAGAIN || errno == EINTR)
        poll(&(struct pollfd){process->child->pipe, POLLOUT}, 1, WAIT_MILLISECONDS);
    else
        return false;
    return true;
}

static void close_pipe(Process *process) {
    if (process->child->pipe >= 0)
        close(process->child->pipe);
    process->child->pipe = -1;
}

bool process_await_end(Process *process) {
    close_pipe(process);
    if (waitpid(process->child->id, &process->status, WNOHANG) == 0) {
        poll(NULL, 0, WAIT_MILLISECONDS);
        return false;
    }
    process->child->id = 0;
    leftover_forget(process->child->leftover);
    return true;
}

Phrase process_ending(const Process *process) {
    int status = process->status;
    return WIFSIGNALED(status) ? phrase("it was ended by signal %d", WTERMSIG(status))
                               : phrase("it stopped with status %d", WEXITSTATUS(status));
}

void system_kill_process_group(intptr_t group) {
    kill(-(pid_t)group, SIGKILL);
}

void process_close(Process *process) {
    Child *child = process->child;
    if (!child)
        return;
    if (child->id) {
        system_kill_process_group(child->id);
        leftover_forget(child->leftover);
        waitpid(child->id, NULL, 0);
    }
    close_pipe(process);
    if (process->output)
        fclose(process->output);
    free(child);
    *process = (Process){0};
}
