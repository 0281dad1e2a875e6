/* The system's usual microphone, through SDL. */
#pragma once

#include <SDL.h>

#include "app/core/microphone.h"

/* Zeroed, it is closed. */
typedef struct {
    bool tried, started; /* SDL's audio */
    SDL_AudioDeviceID device;
    CapturedBuffer *queue; /* a ring, which SDL's thread fills under the device's lock */
    size_t first, count;
} Capture;

SoundInput capture_input(Capture *capture);
