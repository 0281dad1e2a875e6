/* Turns runs of frames into files, through ffmpeg or from the cache. One serves all the films of an
 * export that have the same size and format. */
#pragma once

#include "app/io/film/cache.h"
#include "app/io/film/codec.h"
#include "app/io/film/ffmpeg.h"
#include "app/io/film/pipeline.h"
#include "app/io/film/segments.h"

/* Zeroed, it is closed. Always end with encoder_close. */
typedef struct {
    const VideoSpec *spec;    /* borrowed */
    const Progress *progress; /* borrowed; its owner may change it between films */
    Text listing;             /* of ffmpeg's encoders */
    const Codec *codec;
    Phrase note; /* for the user, if the usual codec is missing */
    FilmCache cache;
    Pipeline *pipeline;     /* this and the renderer are made when they are first needed */
    FrameRenderer renderer; /* for describing segments */
} Encoder;

/* Fails if there is no ffmpeg, or it cannot make such a film. */
bool encoder_open(Encoder *encoder, const VideoSpec *spec, bool uses_cache,
                  const Progress *progress, Error *error);
void encoder_close(Encoder *encoder);

/* Starts a run that takes every frame from its pipe, and writes them to `path`. */
bool encoder_start(const Encoder *encoder, const char *path, Ffmpeg *ffmpeg, Error *error);

/* A file that ffmpeg may still be writing. Zeroed, there is none. */
typedef struct {
    const char *path; /* borrowed */
    Text key;         /* in the cache; empty if it is not to be kept */
    Ffmpeg ffmpeg;    /* never started, if the cache had the file */
} PendingFile;

/* Begins to write one showing of the segment to the pending path, and needs the clip no longer.
 * It reports progress from `part.from` to `part.to`. */
bool encoder_begin_segment(Encoder *encoder, const Clip *clip, FilmSegment segment, Fraction rate,
                           Span part, PendingFile *pending, Error *error);
/* Waits for the file, puts it in the cache and clears `pending`. */
bool encoder_finish(Encoder *encoder, PendingFile *pending, double fraction, Error *error);
/* Ends ffmpeg if it still runs. */
void pending_file_clear(PendingFile *pending);
