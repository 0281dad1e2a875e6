/* One export under way: what its stills and films share. */
#pragma once

#include "app/io/export/export.h"
#include "app/platform/safe_file.h"

typedef struct {
    const Export *export;
    const Format *format;
    const Progress *progress;
    Text *notes;
    Error *error;
    Medium medium;
    DrawKit *kit;
    SafeFile *files; /* finished files, renamed together at the end */
    size_t file_count, file_capacity;
} Job;

/* Adds a line to the notes, unless it is there already. */
void job_note(Job *job, const char *format, ...) PRINTF_LIKE(2, 3);

/* Builds the step, far enough for every move that its options name, and checks its words and
 * marks. `built` may hold the step before, whose model is then used if it serves. */
bool job_build(Job *job, size_t index, BuiltScene *built);
/* Adds to the current error which scene caused it. Returns false. */
bool job_blame(Job *job, size_t index);

/* Takes over an open file and closes it. */
bool job_keep(Job *job, SafeFile *file);
bool job_write(Job *job, const char *path, const Text *bytes);
/* Renames every file if all went well, and removes them otherwise. */
bool job_finish(Job *job, bool succeeded);
