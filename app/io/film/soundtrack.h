/* A film's narration. */
#pragma once

#include <stdio.h>

#include "app/io/film/cache.h"
#include "app/io/recording/sound.h"
#include "sim/base/error.h"
#include "sim/base/progress.h"

typedef struct {
    const char *path; /* from media_resolve */
    double start;     /* in seconds */
} SoundCue;

/* Zeroed, the film has no sound. A sound is cut off where the next starts or the film ends. */
typedef struct {
    const SoundCue *cues; /* borrowed, in order of time */
    size_t count;
    double seconds;                /* of the whole film */
    const RecordedSound *recorded; /* borrowed; or NULL. It comes in place of any cues */
    double recorded_from;          /* the second of it at which the film begins */
} Soundtrack;

/* As sound_duration, which decodes the whole file; but the cache may know. */
bool narration_duration(FilmCache *cache, const char *path, double *seconds, Error *error);

bool soundtrack_is_silent(const Soundtrack *track);
/* Appends all that decides its samples. False if it is a recording's, which is not kept. */
bool soundtrack_describe(const Soundtrack *track, Text *key);
/* Writes the whole track to an empty file, in the samples of app/io/media/sound.h. The caller
 * checks for a failed write. */
bool soundtrack_write(const Soundtrack *track, FILE *file, const Progress *progress, Error *error);
