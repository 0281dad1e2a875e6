#include "app/platform/program.h"

#include "app/platform/signals.h"
#include "app/platform/system.h"
#include "app/platform/windows/console.h"
#include "app/platform/windows/win32.h"
#include "sim/base/memory.h"

#include <shellapi.h>

static void finish_printing(int status) {
    const wchar_t *unseen = console_close();
    if (status != 0 && *unseen && !signals_received())
        MessageBoxW(NULL, unseen, L"Staircase", MB_ICONERROR | MB_SETFOREGROUND);
}

/* Those that main is given have been through a code page. */
static char **read_arguments(int *count) {
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    if (!wide)
        memory_exhausted();
    char **words = memory_new((size_t)*count + 1, sizeof *words);
    for (int i = 0; i < *count; i++) {
        Text word = {0};
        text_set_wide(&word, wide[i]);
        words[i] = word.bytes;
    }
    LocalFree(wide);
    return words;
}

int program_run(int count, char **words, int (*run)(int count, char *const *words)) {
    /* A drive with no disk is then an error of ours, and not a dialog of the system's. */
    SetErrorMode(SEM_FAILCRITICALERRORS);
    /* A stranger's folder may be the current one, so no DLL is looked for there. */
    SetDllDirectoryW(L"");
    console_open();
    words = read_arguments(&count);
    int status = run(count, words);
    finish_printing(status);
    for (int i = 0; i < count; i++)
        free(words[i]);
    free(words);
    return status;
}

void program_leave_terminal(void) {
    console_leave();
}

int system_core_count(void) {
    return (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

/* On Windows no write ends the program. */
void system_allow_failed_writes(void) {
}

/* Not _exit, which has each DLL clear up after threads that it has just stopped anywhere. */
void system_exit_at_once(int status) {
    finish_printing(status);
    for (;;)
        TerminateProcess(GetCurrentProcess(), (UINT)status);
}
