/* The microphone, which is open only while the user asks for it. */
#pragma once

#include "app/core/notice.h"
#include "app/core/recorder.h"
#include "app/io/recording/aligner.h"

/* What the window system gives. Zeroed, there is no microphone. */
typedef struct {
    /* Keeps a device that is open and still works. False if there is none. */
    bool (*open)(void *context);
    /* The oldest buffer that has not been read; false if there is none. */
    bool (*read)(void *context, CapturedBuffer *buffer);
    void (*close)(void *context);
    void *context;
} SoundInput;

typedef enum { MICROPHONE_OFF, MICROPHONE_ON, MICROPHONE_MISSING } MicrophoneState;

/* Start from the first three. The recorder and the notice are borrowed. */
typedef struct {
    SoundInput input;
    const Recorder *recorder;
    Notice *notice;

    MicrophoneState state;
    double level;      /* for a meter, from 0 to 1 */
    double now, heard; /* when it was last ticked; and when it last gave a buffer, or was tried */
    unsigned told_of;  /* the last recording that the user was told has no microphone */
} Microphone;

void microphone_clear(Microphone *microphone);
/* Opens or closes it as the recorder asks, and says if it is missing. What it has heard goes to
 * `aligner`, unless that is NULL. Returns whether its state or its meter has changed. */
bool microphone_tick(Microphone *microphone, double now, Aligner *aligner);
