#include "app/platform/process.h"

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

void process_append_output(const Process *process, Text *output) {
    char line[256];
    rewind(process->output);
    while (fgets(line, sizeof line, process->output))
        text_append(output, line);
}
