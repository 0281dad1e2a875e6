/* Places a microphone's sound by the program's clock. A sound card counts time by a clock of its
 * own, hands its buffers over late, and loses some, so counting its samples would drift. */
#pragma once

#include "app/io/recording/mixer.h"

enum { CAPTURE_SAMPLES = 512 };

/* One channel, at about SOUND_RATE. */
typedef struct {
    double arrived; /* on our clock: at some time after its last sample was spoken */
    int16_t samples[CAPTURE_SAMPLES];
} CapturedBuffer;

/* Start from the first two. */
typedef struct {
    double began;     /* the clock's time at position 0 */
    int64_t position; /* of the next sample for the mixer: nothing will be placed before it */
    double phase;     /* how far into the next buffer that sample is */
    int16_t last[3];  /* of the buffer before */
    CapturedBuffer *waiting;
    size_t count, capacity;
} Aligner;

void aligner_add(Aligner *aligner, const CapturedBuffer *buffer);
/* Gives the mixer the buffers whose place is known by now. */
void aligner_place(Aligner *aligner, double now, Mixer *mixer);
/* Gives it all the rest, and clears the aligner. */
void aligner_finish(Aligner *aligner, Mixer *mixer);
