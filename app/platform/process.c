#include "app/platform/process.h"

#include <string.h>

#include "app/platform/system.h"

static int start(Process *process, char *const *arguments, bool to_read) {
    int failure = system_start_process(process, arguments, to_read);
    if (failure)
        process_close(process);
    return failure;
}

int process_start(Process *process, char *const *arguments) {
    return start(process, arguments, false);
}

int process_start_to_read(Process *process, char *const *arguments) {
    return start(process, arguments, true);
}

bool process_succeeded(const Process *process) {
    return process->status == 0;
}

Phrase process_first_line(const Process *process) {
    char line[512] = "";
    rewind(process->output);
    if (!fgets(line, sizeof line, process->output))
        return (Phrase){0};
    return phrase("%.*s", (int)strcspn(line, "\r\n"), line);
}
