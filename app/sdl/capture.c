#include "app/sdl/capture.h"

#include <string.h>

#include "app/platform/clock.h"
#include "app/platform/devices.h"
#include "sim/base/memory.h"

/* Nothing is lost unless the window is held up for longer than this. */
enum { QUEUED_SECONDS = 30, QUEUED_BUFFERS = QUEUED_SECONDS * SOUND_RATE / CAPTURE_SAMPLES };

/* On SDL's thread, which alone knows when a buffer came. */
static void receive(void *context, Uint8 *bytes, int length) {
    Capture *capture = context;
    if (capture->count == QUEUED_BUFFERS || length != sizeof capture->queue->samples)
        return;
    CapturedBuffer *buffer = &capture->queue[(capture->first + capture->count++) % QUEUED_BUFFERS];
    buffer->arrived = clock_seconds();
    memcpy(buffer->samples, bytes, sizeof buffer->samples);
}

/* SDL goes on giving silence from a device that has been unplugged. */
static bool works(const Capture *capture) {
    return capture->device && SDL_GetAudioDeviceStatus(capture->device) == SDL_AUDIO_PLAYING;
}

static void close_device(Capture *capture) {
    if (capture->device)
        SDL_CloseAudioDevice(capture->device);
    capture->device = 0;
    capture->count = 0;
}

static void open_device(void *context) {
    Capture *capture = context;
    if (!capture->tried)
        capture->started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    capture->tried = true;
    if (!capture->started)
        return;
    if (!capture->queue)
        capture->queue = memory_new(QUEUED_BUFFERS, sizeof *capture->queue);
    SDL_AudioSpec wanted = {.freq = SOUND_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples = CAPTURE_SAMPLES,
                            .callback = receive,
                            .userdata = capture};
    capture->device = SDL_OpenAudioDevice(NULL, true, &wanted, NULL, 0);
    if (capture->device)
        SDL_PauseAudioDevice(capture->device, 0);
}

static bool capture_open(void *context) {
    Capture *capture = context;
    if (!works(capture)) {
        close_device(capture);
        devices_probe_quietly(open_device, capture);
    }
    return capture->device != 0;
}

static bool capture_read(void *context, CapturedBuffer *buffer) {
    Capture *capture = context;
    if (!works(capture))
        return false;
    SDL_LockAudioDevice(capture->device);
    bool any = capture->count > 0;
    if (any) {
        *buffer = capture->queue[capture->first];
        capture->first = (capture->first + 1) % QUEUED_BUFFERS;
        capture->count--;
    }
    SDL_UnlockAudioDevice(capture->device);
    return any;
}

static void capture_close(void *context) {
    Capture *capture = context;
    close_device(capture);
    if (capture->started)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(capture->queue);
    *capture = (Capture){0};
}

SoundInput capture_input(Capture *capture) {
    return (SoundInput){capture_open, capture_read, capture_close, capture};
}
