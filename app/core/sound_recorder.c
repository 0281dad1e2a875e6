#include "app/core/sound_recorder.h"

#include "render/scene/named_file.h"
#include "render/scene/words.h"

const char *workspace_step_sound(const Workspace *workspace) {
    const NamedFile *file = scene_file(&workspace->shown.scene, &OPTION_SOUND);
    bool plays =
        file && file->error.status == STATUS_OK && workspace->last_arrival == ARRIVE_PLAYING;
    return plays ? file->path.bytes : NULL;
}

static int64_t position_at(const SoundRecorder *sound, double time) {
    return llrint(fmin(time - sound->began, LONGEST_FILM_SECONDS) * SOUND_RATE);
}

static void stop_step(StepSound *step) {
    if (step->is_decoding)
        sound_decoder_close(&step->decoder);
    step->is_decoding = false;
    text_clear(&step->bytes);
}

/* If it began before the recording, the mixer drops that part. */
static void start_step(SoundRecorder *sound) {
    StepSound *step = &sound->step;
    step->position = position_at(sound, step->began);
    step->is_decoding = sound->mixer && step->path.length &&
                        sound_decoder_open(&step->decoder, step->path.bytes, &(Error){0});
}

static int sample_at(const Text *bytes, size_t offset) {
    return (int16_t)((uint8_t)bytes->bytes[offset] | (uint8_t)bytes->bytes[offset + 1] << 8);
}

/* Only what is due is mixed, since the next click cuts it off. */
static void mix_step(StepSound *step, int64_t due, Mixer *mixer) {
    Text *bytes = &step->bytes;
    while (step->is_decoding && step->position < due) {
        size_t had = bytes->length, used = 0;
        if (had < SOUND_SAMPLE_BYTES && !sound_decoder_read(&step->decoder, bytes, false))
            stop_step(step);
        if (bytes->length < SOUND_SAMPLE_BYTES)
            return;
        for (; used + SOUND_SAMPLE_BYTES <= bytes->length && step->position < due;
             used += SOUND_SAMPLE_BYTES)
            mixer_add(mixer, step->position++, sample_at(bytes, used), sample_at(bytes, used + 2));
        text_splice(bytes, 0, used, "", 0);
    }
}

static void follow_step(SoundRecorder *sound, double now) {
    StepSound *step = &sound->step;
    if (step->arrival == sound->workspace->arrivals)
        return;
    const char *path = workspace_step_sound(sound->workspace);
    stop_step(step);
    step->arrival = sound->workspace->arrivals;
    text_set(&step->path, path ? path : "");
    step->began = now;
    start_step(sound);
}

static void begin(SoundRecorder *sound) {
    sound->mixer = mixer_new(sound->recorder->recording);
    sound->number = sound->recorder->number;
    sound->began = recording_began(sound->recorder->recording);
    sound->aligner = (Aligner){sound->began};
    start_step(sound);
}

void sound_recorder_flush(SoundRecorder *sound) {
    if (!sound->mixer)
        return;
    stop_step(&sound->step);
    aligner_finish(&sound->aligner, sound->mixer);
    mixer_finish(sound->mixer);
    sound->mixer = NULL;
}

void sound_recorder_clear(SoundRecorder *sound) {
    sound_recorder_flush(sound);
    text_clear(&sound->step.path);
}

static void mix_until(SoundRecorder *sound, double now) {
    int64_t due = position_at(sound, now), settled = due;
    mix_step(&sound->step, due, sound->mixer);
    aligner_place(&sound->aligner, now, sound->mixer);
    if (sound->step.is_decoding)
        settled = MIN(settled, sound->step.position);
    if (sound->microphone->state == MICROPHONE_ON || sound->aligner.count)
        settled = MIN(settled, sound->aligner.position);
    mixer_settle(sound->mixer, settled);
}

bool sound_recorder_tick(SoundRecorder *sound, double now) {
    const Recorder *recorder = sound->recorder;
    if (!recorder->running || recorder->number != sound->number)
        sound_recorder_flush(sound);
    if (recorder->running && !sound->mixer && !isnan(recording_began(recorder->recording)))
        begin(sound);
    bool changed = microphone_tick(sound->microphone, now, sound->mixer ? &sound->aligner : NULL);
    if (sound->mixer)
        mix_until(sound, now);
    follow_step(sound, now);
    return changed;
}
