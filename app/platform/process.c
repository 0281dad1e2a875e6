#include "app/platform/process.h"

#include <string.h>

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
