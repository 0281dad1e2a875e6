/* Sound files, decoded by ffmpeg. It may open only the one file, and only as one of the ordinary
 * kinds of sound, so a playlist or a script that is named as a sound leads it to nothing else. */
#pragma once

#include "app/platform/process.h"
#include "sim/base/error.h"

/* Every sound is decoded to this. A sample is a signed 16-bit number for each channel, low byte
 * first. */
enum { SOUND_RATE = 48000, SOUND_CHANNELS = 2, SOUND_SAMPLE_BYTES = 2 * SOUND_CHANNELS };

typedef struct {
    Process ffmpeg;
    Phrase name; /* for messages */
} SoundDecoder;

/* After success, always end with sound_decoder_close. */
bool sound_decoder_open(SoundDecoder *decoder, const char *path, Error *error);
/* Appends what is ready, which may be nothing or end within a sample. If `wait`, it first waits a
 * moment for some. Returns false once there is no more. */
bool sound_decoder_read(SoundDecoder *decoder, Text *bytes, bool wait);
/* Once there is no more: whether that was the sound's true end. */
bool sound_decoder_finish(SoundDecoder *decoder, Error *error);
void sound_decoder_close(SoundDecoder *decoder);

/* Decodes it all, since headers only estimate; so keep the result. Refuses more than an hour. */
bool sound_duration(const char *path, double *seconds, Error *error);
