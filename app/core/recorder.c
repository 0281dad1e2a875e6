#include "app/core/recorder.h"

#include "app/io/film/codec.h"
#include "app/io/recording/runs.h"
#include "app/io/recording/sound.h"

static void replace(Recorder *recorder, Recording *recording) {
    shared_release(recorder->recording);
    text_clear(&recorder->path);
    recorder->recording = recording;
    recorder->number++;
    recorder->trim = (Trim){0};
    recorder->note = (Phrase){0};
    recorder->running = recorder->safe = false;
}

static void give_up_opening(Recorder *recorder) {
    if (!recorder->opening)
        return;
    background_cancel(recorder->opening);
    if (background_finish(recorder->opening, &(Error){0}))
        shared_release(recorder->opened.recording);
    recorder->opening = NULL;
}

void recorder_clear(Recorder *recorder) {
    give_up_opening(recorder);
    replace(recorder, NULL);
    text_clear(&recorder->opening_path);
}

void recorder_start(Recorder *recorder) {
    give_up_opening(recorder);
    replace(recorder, recording_new());
    recorder->running = true;
}

bool recorder_add(Recorder *recorder, double now, const Frame *frame, uint64_t horizon,
                  const Gesture *gesture) {
    return !recorder->running ||
           recording_append(recorder->recording, now, frame, horizon, gesture);
}

void recorder_set_scene(Recorder *recorder, size_t number) {
    if (recorder->running)
        recording_set_scene_number(recorder->recording, number);
}

void recorder_annotate(Recorder *recorder, const Annotations *annotations, bool blank) {
    if (recorder->running)
        recording_annotate(recorder->recording, annotations, blank);
}

bool recorder_hold(Recorder *recorder, double now) {
    return !recorder->running || recording_hold(recorder->recording, now);
}

void recorder_stop(Recorder *recorder) {
    recorder->running = false;
}

void recorder_set_microphone(Recorder *recorder, bool wanted) {
    recorder->microphone = wanted;
}

void recorder_trim(Recorder *recorder, Span kept) {
    Trim trim = trim_to(kept, recorder->recording);
    recorder->safe &= trim_equal(trim, recorder->trim);
    recorder->trim = trim;
}

static bool read_file(void *context, const Progress *progress, Error *error) {
    Recorder *recorder = context;
    return recording_read(&recorder->opened, recorder->opening_path.bytes, progress, error);
}

void recorder_open(Recorder *recorder, const char *path, bool recovers, Wake wake) {
    give_up_opening(recorder);
    recorder_stop(recorder);
    text_set(&recorder->opening_path, path);
    recorder->recovers = recovers;
    recorder->opening = background_start(read_file, recorder, wake);
}

bool recorder_finish_opening(Recorder *recorder, Error *error) {
    bool read = background_finish(recorder->opening, error);
    recorder->opening = NULL;
    if (!read)
        return false;
    replace(recorder, recorder->opened.recording);
    recorder->trim = recorder->opened.trim;
    recorder->safe = !recorder->recovers;
    text_set(&recorder->path, recorder->recovers ? "" : recorder->opening_path.bytes);
    recorder->note = recorder->opened.note;
    return true;
}

bool recorder_save(Recorder *recorder, const char *path, Error *error) {
    if (!recording_write(recorder->recording, recorder->trim, path, error))
        return false;
    text_set(&recorder->path, path);
    recorder->safe = true;
    return true;
}

void recorder_note_export(Recorder *recorder, const Recording *recording, Trim trim,
                          const Format *format) {
    recorder->safe |= recording && recording == recorder->recording &&
                      trim_equal(trim, (Trim){0}) && !format->subtitles &&
                      (codec_holds_sound(format) || !recording_sound(recording)->count);
}

bool recorder_has_unsaved(const Recorder *recorder) {
    return recorder->recording && !recorder->safe;
}
