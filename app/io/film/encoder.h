/* ffmpeg as a child process, fed raw frames through a pipe. */
#pragma once

#include "app/io/film/video_spec.h"
#include "app/platform/process.h"
#include "app/platform/safe_file.h"
#include "sim/base/progress.h"

typedef struct {
    Process ffmpeg;
    SafeFile sound, chapters; /* for ffmpeg to read; they are never committed */
    double sound_offset;
    const Progress *progress;
    double fraction; /* of the film that is done, for reports made while waiting */
    Phrase note;     /* for the user, if the usual codec is missing */
} Encoder;

/* Appends what a spec's `encoders` takes. It fails if there is no ffmpeg. */
bool encoder_list(const VideoSpec *spec, const Progress *progress, Text *listing, Error *error);

/* Decodes the spec's soundtrack first, into a temporary file beside `path`. After success, always
 * end with encoder_close. */
bool encoder_open(Encoder *encoder, const VideoSpec *spec, const char *path,
                  const Progress *progress, Error *error);
/* Both of these fail if cancelled, or with ffmpeg's own message if it has died. */
bool encoder_write(Encoder *encoder, const void *bytes, size_t length, Error *error);
bool encoder_finish(Encoder *encoder, Error *error);
/* Ends the child if it still runs. */
void encoder_close(Encoder *encoder);
