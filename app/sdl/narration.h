/* Plays a step's sound in the window, or a recording's. With no audio device, no ffmpeg or a bad
 * file, it is silent.
 */
#pragma once

#include <SDL.h>

#include "app/io/recording/sound.h"

/* Zeroed, it is silent, and SDL's audio has not been started. */
typedef struct {
    SDL_AudioDeviceID device; /* 0 until a sound has found one */
    SoundDecoder decoder;
    bool is_decoding;
    Text bytes;                /* decoded and not yet queued */
    const Recording *followed; /* held; or NULL */
    SoundReader *reader;       /* of its sound */
} Narration;

/* Call it before SDL_Quit. */
void narration_clear(Narration *narration);
/* In place of any sound that is playing. NULL only stops that. */
void narration_play(Narration *narration, const char *path);
/* Plays a recording's sound in place of any other, keeping to the second that its picture has
 * reached. Call it each frame. NULL stops it, and leaves a step's sound alone. */
void narration_follow(Narration *narration, const Recording *recording, double seconds);
/* Call it each frame. It never waits. */
void narration_update(Narration *narration);
/* The seconds for which a window may sleep before the next update; infinite if none is needed. */
double narration_timeout(const Narration *narration);
/* Whether any of the sound is still to be heard. */
bool narration_is_playing(const Narration *narration);
