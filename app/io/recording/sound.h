/* A recording's sound, compressed by Opus, so that an hour of it fits in memory and in its file. */
#pragma once

#include "app/io/media/sound.h"
#include "app/io/recording/recording.h"

enum {
    PACKETS_A_SECOND = 50,
    PACKET_SAMPLES = SOUND_RATE / PACKETS_A_SECOND,
    MOST_PACKETS = LONGEST_FILM_SECONDS * PACKETS_A_SECOND,
    LONGEST_PACKET = 1276, /* in bytes */
};

typedef struct {
    size_t number; /* its place in the recording, in fiftieths of a second */
    size_t from, length;
    uint8_t peak; /* its loudest sample, of 255 */
} SoundPacket;

/* Silence has no packets. Zeroed, it is all silence. */
typedef struct {
    SoundPacket *packets; /* by rising number */
    size_t count, capacity;
    Text bytes;
} RecordedSound;

const RecordedSound *recording_sound(const Recording *recording);
/* The clock's time at the first state, once there is one; until then NAN. */
double recording_began(const Recording *recording);
/* False if the bytes are no packet of that length, or it does not come after the others. */
bool recording_add_packet(Recording *recording, size_t number, const void *bytes, size_t length,
                          uint8_t peak);
void recorded_sound_clear(RecordedSound *sound);

/* The loudest sample between two times, from 0 to 1. */
double recorded_sound_peak(const RecordedSound *sound, double from, double to);

typedef struct SoundReader SoundReader;

/* Borrows `sound`, and begins so many seconds into it. */
SoundReader *sound_reader_new(const RecordedSound *sound, double seconds);
void sound_reader_free(SoundReader *reader);
/* Appends the next samples, as app/io/media/sound.h has them. Past the end they are silence. */
void sound_reader_read(SoundReader *reader, size_t samples, Text *bytes);
/* Of the next sample. */
double sound_reader_seconds(const SoundReader *reader);
