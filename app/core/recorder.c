#include "app/core/recorder.h"

void recorder_clear(Recorder *recorder) {
    shared_release(recorder->recording);
    *recorder = (Recorder){0};
}

void recorder_start(Recorder *recorder) {
    recorder_clear(recorder);
    *recorder = (Recorder){recording_new(), .running = true};
}

bool recorder_add(Recorder *recorder, double now, const Frame *frame, const Gesture *gesture) {
    return !recorder->running || recording_append(recorder->recording, now, frame, gesture);
}

void recorder_stop(Recorder *recorder) {
    recorder->running = false;
}

void recorder_note_export(Recorder *recorder, const Recording *recording) {
    recorder->exported |= recording && recording == recorder->recording;
}

bool recorder_has_unexported(const Recorder *recorder) {
    return recorder->recording && !recorder->exported;
}
