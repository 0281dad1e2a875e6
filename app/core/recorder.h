/* The latest recording: being made, being read from a file, or ready to trim, save and export. */
#pragma once

#include "app/core/background.h"
#include "app/io/format.h"
#include "app/io/recording/file.h"

/* Zeroed, nothing has been recorded. */
typedef struct {
    Recording *recording; /* or NULL */
    unsigned number;      /* tells it from the recordings before it */
    Trim trim;
    bool running;
    bool microphone; /* the user has asked for it */
    bool safe;       /* it has been saved or exported whole, or is as its file has it */
    Phrase note;     /* from reading that file */
    Text path;       /* of that file; or empty */

    Background *opening; /* or NULL; until it is done, the next two are its own */
    Text opening_path;
    OpenedRecording opened;
    bool recovers;
} Recorder;

void recorder_clear(Recorder *recorder);

/* In place of any earlier recording. */
void recorder_start(Recorder *recorder);
/* Does nothing unless it is running. Returns false once the recording is full. */
bool recorder_add(Recorder *recorder, double now, const Frame *frame, uint64_t horizon,
                  const Gesture *gesture);
/* The number in the lecture of the scene on the stage, for the frames that follow; or 0. */
void recorder_set_scene(Recorder *recorder, size_t number);
/* For the frame that was added last. */
void recorder_annotate(Recorder *recorder, const Annotations *annotations, bool blank);
/* As recorder_add, with the picture of the frame before. */
bool recorder_hold(Recorder *recorder, double now);
void recorder_stop(Recorder *recorder);
void recorder_set_microphone(Recorder *recorder, bool wanted);
void recorder_trim(Recorder *recorder, Span kept);

/* Begins to read a file, which takes the recording's place once it has been read. One that it
 * `recovers` is no place to save to. */
void recorder_open(Recorder *recorder, const char *path, bool recovers, Wake wake);
/* Call once `opening` is done. */
bool recorder_finish_opening(Recorder *recorder, Error *error);
bool recorder_save(Recorder *recorder, const char *path, Error *error);

/* `recording` may be an earlier one, or NULL. Only a film that has all of it makes it safe. */
void recorder_note_export(Recorder *recorder, const Recording *recording, Trim trim,
                          const Format *format);
bool recorder_has_unsaved(const Recorder *recorder);
