#include "app/core/microphone.h"

#include <stdlib.h>

/* A device that gives nothing for so long has gone, and is then looked for as often. */
static const double TIMEOUT_SECONDS = 2;
static const double QUIETEST_DECIBELS = -48, LEVEL_FALL_A_SECOND = 1.5, METER_STEPS = 24;

/* A peak from 0 to 1 as the ear takes it, from 0 to 1. */
static double sound_level_of(double peak) {
    return peak > 0 ? CLAMP(1 - 20 * log10(peak) / QUIETEST_DECIBELS, 0, 1) : 0;
}

void microphone_clear(Microphone *microphone) {
    if (microphone->state != MICROPHONE_OFF && microphone->input.close)
        microphone->input.close(microphone->input.context);
    microphone->state = MICROPHONE_OFF;
    microphone->level = 0;
}

static bool open_device(Microphone *microphone) {
    microphone->heard = microphone->now;
    return microphone->input.open && microphone->input.open(microphone->input.context);
}

static void report_missing(Microphone *microphone, const char *cause) {
    const Recorder *recorder = microphone->recorder;
    microphone->state = MICROPHONE_MISSING;
    microphone->told_of = recorder->number;
    notice_warn(microphone->notice, "%s, so %s without your voice", cause,
                recorder->running ? "the recording goes on" : "recordings will be made");
}

/* Returns whether there was any. */
static bool read_buffers(Microphone *microphone, Aligner *aligner) {
    const SoundInput *input = &microphone->input;
    int peak = -1;
    for (CapturedBuffer buffer; input->read && input->read(input->context, &buffer);) {
        for (size_t i = 0; i < CAPTURE_SAMPLES; i++)
            peak = MAX(peak, abs(buffer.samples[i]));
        if (aligner)
            aligner_add(aligner, &buffer);
    }
    microphone->level = fmax(microphone->level, sound_level_of((double)peak / INT16_MAX));
    return peak >= 0;
}

static void keep_listening(Microphone *microphone, Aligner *aligner) {
    const Recorder *recorder = microphone->recorder;
    if (microphone->state == MICROPHONE_OFF) {
        microphone->state = MICROPHONE_ON;
        if (!open_device(microphone))
            report_missing(microphone, "No microphone was found");
    } else if (read_buffers(microphone, aligner)) {
        if (microphone->state == MICROPHONE_MISSING)
            notice_tell(microphone->notice, "The microphone is on");
        microphone->state = MICROPHONE_ON;
        microphone->heard = microphone->now;
    } else if (microphone->now - microphone->heard >= TIMEOUT_SECONDS) {
        if (microphone->state == MICROPHONE_ON)
            report_missing(microphone, "The microphone has stopped");
        open_device(microphone);
    }
    if (microphone->state == MICROPHONE_MISSING && microphone->told_of != recorder->number &&
        recorder->running)
        report_missing(microphone, "No microphone was found");
}

bool microphone_tick(Microphone *microphone, double now, Aligner *aligner) {
    Microphone before = *microphone;
    microphone->now = now;
    microphone->level = fmax(0, before.level - LEVEL_FALL_A_SECOND * (now - before.now));
    if (microphone->recorder->microphone)
        keep_listening(microphone, aligner);
    else
        microphone_clear(microphone);
    return microphone->state != before.state ||
           ceil(METER_STEPS * microphone->level) != ceil(METER_STEPS * before.level);
}
