#include "app/io/recording/aligner.h"

#include <string.h>

#include "sim/base/memory.h"

static const double BUFFER_SECONDS = (double)CAPTURE_SAMPLES / SOUND_RATE;
/* How long a buffer waits for those that tell its place. */
static const double WAIT_SECONDS = 0.5;
/* A small error is worked off over this time, by a change of speed too slight to hear. One of half
 * a frame means that sound was lost, and is put right at once. */
static const double CORRECTION_SECONDS = 0.5, LARGEST_ERROR = 0.008;

void aligner_add(Aligner *aligner, const CapturedBuffer *buffer) {
    APPEND(aligner->waiting, aligner->count, aligner->capacity) = *buffer;
}

/* No buffer comes early, so each gives a latest time at which the first can have begun, and the
 * most punctual gives the best. Looking only ahead tells a delay, which the next buffers make up,
 * from a loss, which they do not. */
static double start_of(const CapturedBuffer *first, const CapturedBuffer *end) {
    double start = INFINITY;
    for (const CapturedBuffer *later = first;
         later < end && later->arrived <= first->arrived + WAIT_SECONDS; later++)
        start = fmin(start, later->arrived - (double)(later - first + 1) * BUFFER_SECONDS);
    return start;
}

/* The Catmull-Rom cubic between the middle two of four samples. */
static double interpolate(const int16_t *four, double x) {
    double a = four[0], b = four[1], c = four[2], d = four[3];
    return b + x / 2 * (c - a + x * (2 * a - 5 * b + 4 * c - d + x * (3 * (b - c) + d - a)));
}

static void resample(Aligner *aligner, const CapturedBuffer *buffer, double stride, Mixer *mixer) {
    int16_t samples[COUNT_OF(aligner->last) + CAPTURE_SAMPLES];
    memcpy(samples, aligner->last, sizeof aligner->last);
    memcpy(samples + COUNT_OF(aligner->last), buffer->samples, sizeof buffer->samples);
    while (aligner->phase < CAPTURE_SAMPLES) {
        int whole = (int)aligner->phase;
        int value = (int)llrint(interpolate(samples + whole, aligner->phase - whole));
        mixer_add(mixer, aligner->position++, value, value);
        aligner->phase += stride;
    }
    aligner->phase -= CAPTURE_SAMPLES;
    memcpy(aligner->last, samples + CAPTURE_SAMPLES, sizeof aligner->last);
}

static void place(Aligner *aligner, const CapturedBuffer *buffer, Mixer *mixer) {
    double start = start_of(buffer, aligner->waiting + aligner->count) - aligner->began;
    double error = start - (double)aligner->position / SOUND_RATE;
    if (error < -LARGEST_ERROR)
        return;
    if (error > LARGEST_ERROR) {
        aligner->position = llrint(start * SOUND_RATE);
        error = 0;
    }
    resample(aligner, buffer, 1 - error / CORRECTION_SECONDS, mixer);
}

void aligner_place(Aligner *aligner, double now, Mixer *mixer) {
    size_t placed = 0;
    while (placed < aligner->count && aligner->waiting[placed].arrived + WAIT_SECONDS <= now)
        place(aligner, &aligner->waiting[placed++], mixer);
    aligner->count -= placed;
    if (placed)
        memmove(aligner->waiting, aligner->waiting + placed,
                aligner->count * sizeof *aligner->waiting);
}

void aligner_finish(Aligner *aligner, Mixer *mixer) {
    aligner_place(aligner, INFINITY, mixer);
    free(aligner->waiting);
    *aligner = (Aligner){0};
}
