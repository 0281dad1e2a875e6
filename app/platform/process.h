/* A child process that is fed or read through a pipe. No shell is involved, and no call waits for
 * long. */
#pragma once

#include <stdio.h>

#include "sim/base/text.h"

/* The process and our end of its pipe, as the system knows them. */
typedef struct Child Child;

typedef struct {
    Child *child;
    FILE *output; /* a temporary file with all that it prints, but for what goes down the pipe */
    int status;
} Process;

/* "on Debian or Ubuntu: sudo apt install ffmpeg" */
extern const char HOW_TO_GET_FFMPEG[];

/* `arguments` ends in NULL, and the first is looked for on the PATH; on Windows, beside this
 * program before that. Returns an errno value, which is ENOENT if there is no such program; or 0,
 * and then always end with process_close. */
int process_start(Process *process, char *const *arguments);
/* The same, but the pipe carries its standard output, and it has no input. */
int process_start_to_read(Process *process, char *const *arguments);
/* Appends some of what the pipe holds, after waiting a moment for it if `wait`. False once the
 * process has stopped writing for good. */
bool process_read(Process *process, Text *bytes, bool wait);
/* Writes what the pipe will take within a moment, and adds that to `done`. False if the process has
 * stopped reading for good. */
bool process_write(Process *process, const char *bytes, size_t length, size_t *done);
/* Closes the pipe, and returns whether it ends within a moment. */
bool process_await_end(Process *process);

/* These three are for a process that has ended. */
bool process_succeeded(const Process *process);
/* "it stopped with status 1" */
Phrase process_ending(const Process *process);
void process_append_output(const Process *process, Text *output);

/* Kills it if it still runs. */
void process_close(Process *process);
