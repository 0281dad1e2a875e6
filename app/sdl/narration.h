/* Plays a step's sound in the window. With no audio device, no ffmpeg or a bad file, it is silent.
 */
#pragma once

#include <SDL.h>

#include "app/io/media/sound.h"

/* Zeroed, it is silent, and SDL's audio has not been started. */
typedef struct {
    SDL_AudioDeviceID device; /* 0 until a sound has found one */
    SoundDecoder decoder;
    bool is_decoding;
    Text bytes; /* decoded and not yet queued */
} Narration;

/* Call it before SDL_Quit. */
void narration_clear(Narration *narration);
/* In place of any sound that is playing. NULL only stops that. */
void narration_play(Narration *narration, const char *path);
/* Call it each frame. It never waits. */
void narration_update(Narration *narration);
/* The seconds for which a window may sleep before the next update; infinite if none is needed. */
double narration_timeout(const Narration *narration);
/* Whether any of the sound is still to be heard. */
bool narration_is_playing(const Narration *narration);
