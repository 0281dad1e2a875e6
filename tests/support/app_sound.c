#include "tests/support/app_sound.h"

#include <math.h>

#include "app/io/media/sound.h"
#include "app/platform/safe_file.h"
#include "tests/support/check.h"

static void append_number(Text *bytes, size_t number, int length) {
    for (int i = 0; i < length; i++)
        text_append_bytes(bytes, &(char){(char)(number >> 8 * i)}, 1);
}

void append_tone(Text *bytes, size_t samples) {
    for (size_t i = 0; i < samples; i++)
        for (int channel = 0; channel < SOUND_CHANNELS; channel++)
            append_number(bytes, (uint16_t)lrint(16000 * cos((double)i / (9 + channel))) | 0x101,
                          2);
}

void write_tone(const char *path, size_t samples) {
    enum { HEADER_BYTES = 36, FORMAT_BYTES = 16, PCM = 1, BITS = 16 };
    Text file = {0};
    text_append(&file, "RIFF");
    append_number(&file, HEADER_BYTES + samples * SOUND_SAMPLE_BYTES, 4);
    text_append(&file, "WAVEfmt ");
    append_number(&file, FORMAT_BYTES, 4);
    append_number(&file, PCM, 2);
    append_number(&file, SOUND_CHANNELS, 2);
    append_number(&file, SOUND_RATE, 4);
    append_number(&file, (size_t)SOUND_RATE * SOUND_SAMPLE_BYTES, 4);
    append_number(&file, SOUND_SAMPLE_BYTES, 2);
    append_number(&file, BITS, 2);
    text_append(&file, "data");
    append_number(&file, samples * SOUND_SAMPLE_BYTES, 4);
    append_tone(&file, samples);
    assert_true(safe_file_write(path, file.bytes, file.length, &(Error){0}));
    text_clear(&file);
}

void read_bytes(const char *path, Text *bytes) {
    FILE *file = fopen(path, "rb");
    require(file);
    char some[4096];
    for (size_t length; (length = fread(some, 1, sizeof some, file));)
        text_append_bytes(bytes, some, length);
    fclose(file);
}
