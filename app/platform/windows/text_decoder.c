#include "app/platform/text_decoder.h"

#include <string.h>

#include "app/platform/windows/win32.h"
#include "sim/base/macros.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

/* Windows converts code pages, and has no call for UTF-32 or for the other byte order. */
struct TextDecoder {
    const char *encoding;
    /* Appends one character, and returns how many bytes it took; or 0 if it is not valid. */
    size_t (*read)(const TextDecoder *decoder, const char *bytes, size_t length, Text *text);
    size_t unit_size;
    bool is_big_endian;
};

static size_t read_utf8(const TextDecoder *decoder, const char *bytes, size_t length, Text *text) {
    (void)decoder;
    unsigned char first = (unsigned char)*bytes;
    size_t size = first < 0x80 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    if (size > 1 && (size > length || !MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes,
                                                           (int)size, NULL, 0)))
        return 0;
    text_append_bytes(text, bytes, size);
    return size;
}

static size_t read_1252(const TextDecoder *decoder, const char *bytes, size_t length, Text *text) {
    (void)decoder, (void)length;
    wchar_t character = 0;
    /* It gives control characters for the bytes that have no meaning. */
    if (!MultiByteToWideChar(1252, 0, bytes, 1, &character, 1) ||
        (character >= 0x80 && character < 0xa0))
        return 0;
    utf8_append(text, character);
    return 1;
}

static uint32_t unit_at(const TextDecoder *decoder, const char *bytes) {
    uint32_t unit = 0;
    for (size_t i = 0; i < decoder->unit_size; i++)
        unit = unit << 8 |
               (unsigned char)bytes[decoder->is_big_endian ? i : decoder->unit_size - 1 - i];
    return unit;
}

static size_t read_units(const TextDecoder *decoder, const char *bytes, size_t length, Text *text) {
    size_t size = decoder->unit_size;
    if (size > length)
        return 0;
    uint32_t character = unit_at(decoder, bytes);
    uint32_t second = size == 2 && length >= 4 ? unit_at(decoder, bytes + 2) : 0;
    if (IS_SURROGATE_PAIR(character, second)) {
        character =
            0x10000 + ((character - HIGH_SURROGATE_START) << 10) + second - LOW_SURROGATE_START;
        size = 4;
    }
    if (character > 0x10ffff || IS_HIGH_SURROGATE(character) || IS_LOW_SURROGATE(character))
        return 0;
    utf8_append(text, character);
    return size;
}

TextDecoder *text_decoder_new(const char *encoding) {
    static const TextDecoder known[] = {
        {"UTF-8", read_utf8},        {"Windows-1252", read_1252},
        {"UTF-16LE", read_units, 2}, {"UTF-16BE", read_units, 2, true},
        {"UTF-32LE", read_units, 4}, {"UTF-32BE", read_units, 4, true},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (strcmp(known[i].encoding, encoding) == 0)
            return memcpy(memory_new(1, sizeof *known), &known[i], sizeof *known);
    return NULL;
}

void text_decoder_free(TextDecoder *decoder) {
    free(decoder);
}

size_t text_decoder_read(TextDecoder *decoder, const char *bytes, size_t length, Text *text) {
    size_t done = 0;
    for (size_t size = 1; size && done < length; done += size)
        size = decoder->read(decoder, bytes + done, length - done, text);
    return done;
}
