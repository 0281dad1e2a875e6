/* Gives the recording that is being made its sound: the microphone's, and that of the steps. */
#pragma once

#include "app/core/microphone.h"
#include "app/core/workspace.h"

/* The sound of the step on the stage. It is decoded apart from what the window plays, so a machine
 * with no loudspeaker records it too. */
typedef struct {
    unsigned arrival; /* of that step, among the workspace's */
    Text path;        /* empty if it has none */
    double began;     /* on the clock */
    bool is_decoding;
    SoundDecoder decoder;
    Text bytes;       /* decoded and not yet due */
    int64_t position; /* of the first of those */
} StepSound;

/* Start from the first three, which are borrowed. */
typedef struct {
    const Workspace *workspace;
    const Recorder *recorder;
    Microphone *microphone;

    Mixer *mixer;    /* NULL unless a recording is being made */
    unsigned number; /* of that recording */
    double began;
    Aligner aligner;
    StepSound step;
} SoundRecorder;

void sound_recorder_clear(SoundRecorder *sound);
/* Ticks the microphone too, and returns whether what shows of that has changed. */
bool sound_recorder_tick(SoundRecorder *sound, double now);
/* Puts all that has been heard into the recording. Call it on stopping, before that is used. */
void sound_recorder_flush(SoundRecorder *sound);

/* The sound that began as the step on the stage came in; NULL if none did. */
const char *workspace_step_sound(const Workspace *workspace);
