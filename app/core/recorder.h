/* The Record button: the latest recording, and whether it is still being made. */
#pragma once

#include "app/io/recording.h"

/* Zeroed, nothing has been recorded. */
typedef struct {
    Recording *recording; /* or NULL */
    bool running, exported;
} Recorder;

void recorder_clear(Recorder *recorder);

/* In place of any earlier recording. */
void recorder_start(Recorder *recorder);
/* Does nothing unless it is running. Returns false once the recording is full. */
bool recorder_add(Recorder *recorder, double now, const Frame *frame, const Gesture *gesture);
void recorder_stop(Recorder *recorder);

/* `recording` may be an earlier one, or NULL. */
void recorder_note_export(Recorder *recorder, const Recording *recording);
bool recorder_has_unexported(const Recorder *recorder);
