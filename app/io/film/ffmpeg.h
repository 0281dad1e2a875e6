/* One run of ffmpeg, as a child process that is fed through a pipe. */
#pragma once

#include "app/io/format.h"
#include "app/platform/process.h"
#include "sim/base/progress.h"

#define MAKING_THE_FILM "Making the film"

/* Zeroed, it has no arguments and is not running. Always end with ffmpeg_clear. */
typedef struct {
    char **arguments;
    size_t count, capacity;
    Process process;
    bool has_ended;
    const Progress *progress;
    double fraction; /* of the film that is done, for reports made while waiting */
} Ffmpeg;

/* Appends what `ffmpeg -encoders` prints, which includes its version. It fails if there is no
 * ffmpeg, and says that `format` needs it. */
bool ffmpeg_list_encoders(const Format *format, const Progress *progress, Text *listing,
                          Error *error);

/* Adds the arguments that spaces part. */
void ffmpeg_add_words(Ffmpeg *ffmpeg, const char *words);
void ffmpeg_add_file(Ffmpeg *ffmpeg, const char *path);
bool ffmpeg_start(Ffmpeg *ffmpeg, const Progress *progress, Error *error);
/* Lets it run on to its end, while the caller does other work. */
void ffmpeg_end_input(Ffmpeg *ffmpeg);
/* Both of these fail if cancelled, or with ffmpeg's own message if it has died. */
bool ffmpeg_write(Ffmpeg *ffmpeg, const Text *bytes, Error *error);
bool ffmpeg_finish(Ffmpeg *ffmpeg, Error *error);
/* Ends the child if it still runs. */
void ffmpeg_clear(Ffmpeg *ffmpeg);
