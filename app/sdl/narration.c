#include "app/sdl/narration.h"

#include <math.h>

#include "app/platform/devices.h"

/* So much is queued ahead that a slow frame makes no gap. */
static const double SECONDS_AHEAD = 4, SHORTEST_SLEEP = 0.01;
/* Further than this from its picture, a recording's sound jumps. */
static const double FOLLOWED_SECONDS_AHEAD = 0.5, LARGEST_LAG = 0.1;

static double seconds_queued(const Narration *narration) {
    return (double)SDL_GetQueuedAudioSize(narration->device) / (SOUND_RATE * SOUND_SAMPLE_BYTES);
}

static void open_device(void *context) {
    Narration *narration = context;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    SDL_AudioSpec wanted = {
        .freq = SOUND_RATE, .format = AUDIO_S16LSB, .channels = SOUND_CHANNELS, .samples = 1024};
    narration->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (narration->device)
        SDL_PauseAudioDevice(narration->device, 0);
    else
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static void close_device(Narration *narration) {
    if (!narration->device)
        return;
    SDL_CloseAudioDevice(narration->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    narration->device = 0;
}

/* A device that has been unplugged stays stopped. */
static void find_device(Narration *narration) {
    if (SDL_GetAudioDeviceStatus(narration->device) == SDL_AUDIO_STOPPED) {
        close_device(narration);
        devices_probe_quietly(open_device, narration);
    }
}

static void stop_decoding(Narration *narration) {
    if (narration->is_decoding)
        sound_decoder_close(&narration->decoder);
    narration->is_decoding = false;
    text_clear(&narration->bytes);
    sound_reader_free(narration->reader);
    shared_release(narration->followed);
    narration->reader = NULL;
    narration->followed = NULL;
}

void narration_clear(Narration *narration) {
    stop_decoding(narration);
    close_device(narration);
}

void narration_play(Narration *narration, const char *path) {
    stop_decoding(narration);
    if (narration->device)
        SDL_ClearQueuedAudio(narration->device);
    if (!path)
        return;
    find_device(narration);
    narration->is_decoding =
        narration->device && sound_decoder_open(&narration->decoder, path, &(Error){0});
}

void narration_follow(Narration *narration, const Recording *recording, double seconds) {
    if (recording != narration->followed) {
        narration_play(narration, NULL);
        narration->followed = shared_hold(recording);
        if (recording)
            find_device(narration);
    }
    if (!recording || !narration->device)
        return;
    if (!narration->reader || fabs(sound_reader_seconds(narration->reader) -
                                   seconds_queued(narration) - seconds) > LARGEST_LAG) {
        SDL_ClearQueuedAudio(narration->device);
        sound_reader_free(narration->reader);
        narration->reader = sound_reader_new(recording_sound(recording), seconds);
    }
    Text *bytes = &narration->bytes;
    double wanted = fmax(0, FOLLOWED_SECONDS_AHEAD - seconds_queued(narration));
    text_truncate(bytes, 0);
    sound_reader_read(narration->reader, (size_t)(wanted * SOUND_RATE), bytes);
    SDL_QueueAudio(narration->device, bytes->bytes, (Uint32)bytes->length);
}

void narration_update(Narration *narration) {
    Text *bytes = &narration->bytes;
    while (narration->is_decoding && seconds_queued(narration) < SECONDS_AHEAD) {
        bool more = sound_decoder_read(&narration->decoder, bytes, false);
        size_t whole = bytes->length - bytes->length % SOUND_SAMPLE_BYTES;
        if (!more || (whole && SDL_QueueAudio(narration->device, bytes->bytes, (Uint32)whole) != 0))
            stop_decoding(narration);
        else if (whole)
            text_splice(bytes, 0, whole, "", 0);
        else
            return;
    }
}

double narration_timeout(const Narration *narration) {
    return narration->is_decoding ? fmax(SHORTEST_SLEEP, seconds_queued(narration) / 4) : INFINITY;
}

bool narration_is_playing(const Narration *narration) {
    return narration->is_decoding || seconds_queued(narration) > 0;
}
