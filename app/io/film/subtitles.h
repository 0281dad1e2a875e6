/* A film's subtitles: each step's notes, or else its caption. */
#pragma once

#include "app/io/film/clip.h"
#include "sim/base/progress.h"

/* Words that are cut into cues, which share its time. */
typedef struct {
    char *plain;
    Span seconds; /* in the film; what a trim has cut into reaches outside it */
    bool is_caption;
} SubtitlePassage;

/* Start from the first two, which are borrowed. */
typedef struct {
    DrawKit *kit;
    const Progress *progress;
    SubtitlePassage *passages;
    size_t count, capacity;
} Subtitles;

void subtitles_clear(Subtitles *subtitles);
/* For a step that begins `start` seconds into the film. Its notes are timed to its `narration`, if
 * that lasts more than 0 seconds. Each of these fails only if it is cancelled. */
bool subtitles_add_step(Subtitles *subtitles, const Clip *clip, double start, double narration,
                        Error *error);
bool subtitles_add_recording(Subtitles *subtitles, const Clip *clip, Error *error);

/* Appends the file for a film of so many seconds, and returns how many cues it has. */
size_t subtitles_write(const Subtitles *subtitles, FormatKind format, double seconds, Text *text);
/* For the user, if any notes pass too quickly to be read; or empty. */
Phrase subtitles_haste_note(const Subtitles *subtitles, double seconds);
