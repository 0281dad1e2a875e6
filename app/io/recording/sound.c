#include "app/io/recording/sound.h"

#include <opus.h>
#include <string.h>

#include "app/io/recording/states.h"
#include "sim/base/memory.h"

/* Each packet is coded against those before it, so a decoder needs some to settle. */
enum { PACKETS_TO_SETTLE = 10 };

struct SoundReader {
    const RecordedSound *sound;
    OpusDecoder *decoder;
    size_t next;     /* the index of the packet to decode next */
    size_t position; /* in samples */
    int16_t decoded[PACKET_SAMPLES][SOUND_CHANNELS];
};

const RecordedSound *recording_sound(const Recording *recording) {
    return &recording->sound;
}

double recording_began(const Recording *recording) {
    return recording->count ? recording->began : NAN;
}

bool recording_add_packet(Recording *recording, size_t number, const void *bytes, size_t length,
                          uint8_t peak) {
    RecordedSound *sound = &recording->sound;
    if (number >= MOST_PACKETS ||
        (sound->count && number <= sound->packets[sound->count - 1].number))
        return false;
    if (!length || length > LONGEST_PACKET ||
        opus_packet_get_nb_samples(bytes, (opus_int32)length, SOUND_RATE) != PACKET_SAMPLES)
        return false;
    APPEND(sound->packets, sound->count, sound->capacity) =
        (SoundPacket){number, sound->bytes.length, length, peak};
    text_append_bytes(&sound->bytes, bytes, length);
    return true;
}

void recorded_sound_clear(RecordedSound *sound) {
    free(sound->packets);
    text_clear(&sound->bytes);
    *sound = (RecordedSound){0};
}

/* The index of the first packet that ends after this time. */
static size_t packet_at(const RecordedSound *sound, double seconds) {
    size_t from = 0, to = sound->count;
    while (from < to) {
        size_t middle = from + (to - from) / 2;
        if ((double)(sound->packets[middle].number + 1) <= seconds * PACKETS_A_SECOND)
            from = middle + 1;
        else
            to = middle;
    }
    return from;
}

double recorded_sound_peak(const RecordedSound *sound, double from, double to) {
    int peak = 0;
    for (size_t i = packet_at(sound, from);
         i < sound->count && (double)sound->packets[i].number < to * PACKETS_A_SECOND; i++)
        peak = MAX(peak, sound->packets[i].peak);
    return peak / 255.0;
}

SoundReader *sound_reader_new(const RecordedSound *sound, double seconds) {
    SoundReader *reader = memory_new(1, sizeof *reader);
    reader->sound = sound;
    reader->decoder = opus_decoder_create(SOUND_RATE, SOUND_CHANNELS, NULL);
    if (!reader->decoder)
        memory_exhausted();
    reader->next = MAX(packet_at(sound, seconds), PACKETS_TO_SETTLE) - PACKETS_TO_SETTLE;
    reader->position = (size_t)llrint(seconds * SOUND_RATE);
    return reader;
}

void sound_reader_free(SoundReader *reader) {
    if (reader)
        opus_decoder_destroy(reader->decoder);
    free(reader);
}

/* Decodes up to the packet of this number, and returns whether there is one. */
static bool decode_to(SoundReader *reader, size_t number) {
    const RecordedSound *sound = reader->sound;
    for (; reader->next < sound->count && sound->packets[reader->next].number <= number;
         reader->next++) {
        const SoundPacket *packet = &sound->packets[reader->next];
        if (opus_decode(reader->decoder, (const unsigned char *)sound->bytes.bytes + packet->from,
                        (opus_int32)packet->length, reader->decoded[0], PACKET_SAMPLES,
                        0) != PACKET_SAMPLES)
            memset(reader->decoded, 0, sizeof reader->decoded);
    }
    return reader->next > 0 && sound->packets[reader->next - 1].number == number;
}

void sound_reader_read(SoundReader *reader, size_t samples, Text *bytes) {
    while (samples > 0) {
        size_t first = reader->position % PACKET_SAMPLES;
        size_t count = MIN(samples, PACKET_SAMPLES - first);
        uint8_t some[PACKET_SAMPLES][SOUND_CHANNELS][2] = {0};
        bool sounds = decode_to(reader, reader->position / PACKET_SAMPLES);
        for (size_t i = 0; i < count && sounds; i++) {
            for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
                uint16_t value = (uint16_t)reader->decoded[first + i][channel];
                some[i][channel][0] = (uint8_t)value;
                some[i][channel][1] = (uint8_t)(value >> 8);
            }
        }
        text_append_bytes(bytes, (const char *)some, count * SOUND_SAMPLE_BYTES);
        reader->position += count;
        samples -= count;
    }
}

double sound_reader_seconds(const SoundReader *reader) {
    return (double)reader->position / SOUND_RATE;
}
