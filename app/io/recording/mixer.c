#include "app/io/recording/mixer.h"

#include <opus.h>
#include <string.h>

#include "sim/base/memory.h"

enum { WAITING_PACKETS = 8 * PACKETS_A_SECOND, BITS_A_SECOND = 96000, COMPLEXITY = 5 };

/* The end of a sound comes out of the encoder with the silence that follows it. */
enum { SILENT_PACKETS_KEPT = 2 };

struct Mixer {
    Recording *recording;
    OpusEncoder *encoder;
    opus_int32
        delay; /* the encoder's: it is fed so many samples early, and its packets are on time */
    size_t next, end; /* numbers of packets: the next to compress, and the one after all sound */
    int silent;       /* packets in a row */
    int32_t sums[WAITING_PACKETS][PACKET_SAMPLES * SOUND_CHANNELS];
};

Mixer *mixer_new(Recording *recording) {
    Mixer *mixer = memory_new(1, sizeof *mixer);
    mixer->recording = shared_hold(recording);
    mixer->silent = SILENT_PACKETS_KEPT;
    mixer->encoder = opus_encoder_create(SOUND_RATE, SOUND_CHANNELS, OPUS_APPLICATION_AUDIO, NULL);
    if (!mixer->encoder)
        memory_exhausted();
    opus_encoder_ctl(mixer->encoder, OPUS_SET_BITRATE(BITS_A_SECOND));
    opus_encoder_ctl(mixer->encoder, OPUS_SET_COMPLEXITY(COMPLEXITY));
    opus_encoder_ctl(mixer->encoder, OPUS_GET_LOOKAHEAD(&mixer->delay));
    return mixer;
}

static void compress_next(Mixer *mixer) {
    size_t number = mixer->next++;
    if (number >= mixer->end && mixer->silent >= SILENT_PACKETS_KEPT)
        return;
    int32_t *sums = mixer->sums[number % WAITING_PACKETS];
    int16_t samples[PACKET_SAMPLES * SOUND_CHANNELS];
    int peak = 0;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        samples[i] = (int16_t)CLAMP(sums[i], -INT16_MAX, INT16_MAX);
        peak = MAX(peak, abs(samples[i]));
    }
    memset(sums, 0, sizeof *mixer->sums);
    mixer->silent = peak ? 0 : mixer->silent + 1;
    if (mixer->silent > SILENT_PACKETS_KEPT)
        return;
    unsigned char bytes[LONGEST_PACKET];
    opus_int32 length = opus_encode(mixer->encoder, samples, PACKET_SAMPLES, bytes, sizeof bytes);
    if (length > 0)
        recording_add_packet(mixer->recording, number, bytes, (size_t)length, (uint8_t)(peak >> 7));
}

void mixer_finish(Mixer *mixer) {
    while (mixer->next < mixer->end + SILENT_PACKETS_KEPT)
        compress_next(mixer);
    opus_encoder_destroy(mixer->encoder);
    shared_release(mixer->recording);
    free(mixer);
}

void mixer_add(Mixer *mixer, int64_t position, int left, int right) {
    position -= mixer->delay;
    if (position < (int64_t)mixer->next * PACKET_SAMPLES)
        return;
    size_t number = (size_t)position / PACKET_SAMPLES, at = (size_t)position % PACKET_SAMPLES;
    while (number >= mixer->next + WAITING_PACKETS)
        compress_next(mixer);
    int32_t *sums = &mixer->sums[number % WAITING_PACKETS][at * SOUND_CHANNELS];
    sums[0] += left;
    sums[1] += right;
    mixer->end = MAX(mixer->end, number + 1);
}

void mixer_settle(Mixer *mixer, int64_t position) {
    while ((int64_t)(mixer->next + 1) * PACKET_SAMPLES + mixer->delay <= position)
        compress_next(mixer);
}
