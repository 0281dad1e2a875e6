#include "app/platform/program.h"

#include <signal.h>
#include <unistd.h>

#include "app/platform/system.h"

int program_run(int count, char **words, int (*run)(int count, char *const *words)) {
    return run(count, words);
}

/* A shell waits for every program. */
void program_leave_terminal(void) {
}

int system_core_count(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

void system_allow_failed_writes(void) {
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
}

void system_exit_at_once(int status) {
    _exit(status);
}
