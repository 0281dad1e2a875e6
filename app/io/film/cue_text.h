/* The words of subtitles: cutting plain text into cues, and writing a cue. */
#pragma once

#include "app/io/format.h"

/* In letters of the usual width; a Chinese one counts as two. A cue has one line or two. */
enum { CUE_LINE_WIDTH = 42 };

#define SHORTEST_CUE_SECONDS 1.0

typedef struct {
    char *lines;
    double seconds; /* that it takes to read */
} CueText;

/* Zeroed, there are none. */
typedef struct {
    CueText *items;
    size_t count, capacity;
    double seconds; /* of them all */
} CueTexts;

/* A line feed in `plain` begins a new cue. */
CueTexts cue_texts_of(const char *plain);
void cue_texts_clear(CueTexts *cues);
double cue_texts_seconds(const char *plain);

/* Appends so many bytes of `plain` as one line, with single spaces and no control characters. */
void cue_text_append_line(Text *text, const char *plain, size_t length);
/* Appends the lines so that a player of SRT or WebVTT takes none of them for a tag or a time. */
void cue_text_escape(Text *text, const char *lines, FormatKind format);
