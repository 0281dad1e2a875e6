/* What the tests need of another Windows program.
 *
 * child print WORD...  prints each word in brackets
 * child detach LINE    runs a command as Explorer would, with no console and no streams, and ends
 * as it does */
#include <stdio.h>
#include <string.h>

#include "app/platform/program.h"
#include "app/platform/windows/win32.h"
#include "sim/base/memory.h"

static int detach(const char *command) {
    wchar_t *line = wide_from_utf8(command);
    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started;
    DWORD status = 99;
    FreeConsole();
    if (CreateProcessW(NULL, line, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &startup,
                       &started)) {
        WaitForSingleObject(started.hProcess, INFINITE);
        GetExitCodeProcess(started.hProcess, &status);
    }
    free(line);
    return (int)status;
}

static int run(int count, char *const *words) {
    if (count == 3 && strcmp(words[1], "detach") == 0)
        return detach(words[2]);
    for (int i = 2; i < count; i++)
        printf("[%s]", words[i]);
    return 0;
}

int main(int count, char **words) {
    return program_run(count, words, run);
}
