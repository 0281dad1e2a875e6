/* Recording files; docs/reference/recording-files.md has the format. It is JSON, a line at a time,
 * so that a file can grow while the recording is made, and one that was cut short still opens. */
#pragma once

#include "app/io/recording/trim.h"

enum { RECORDING_FORMAT = 2, LONGEST_RECORDING_FILE = 256 << 20 };

/* How much of a recording has been written. Zeroed, none has. */
typedef struct {
    bool begun;
    size_t states, packets;
    Trim trim;
} RecordingCursor;

/* Appends the lines that have not been written, if there are any, and moves the cursor on. */
void recording_format(const Recording *recording, Trim trim, RecordingCursor *cursor, Text *text);
bool recording_write(const Recording *recording, Trim trim, const char *path, Error *error);

typedef struct {
    Recording *recording; /* the caller's to release */
    Trim trim;
    Phrase note; /* for the user, if only the beginning could be read */
} OpenedRecording;

/* These build the models again, which may take long. An error names the file and the line. */
bool recording_parse(OpenedRecording *opened, const char *text, const char *name,
                     const Progress *progress, Error *error);
bool recording_read(OpenedRecording *opened, const char *path, const Progress *progress,
                    Error *error);
