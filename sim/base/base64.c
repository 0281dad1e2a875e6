#include "sim/base/base64.h"

#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_encode(Text *text, const void *bytes, size_t length) {
    for (size_t at = 0; at < length; at += 3) {
        size_t count = MIN(length - at, 3);
        uint32_t group = 0;
        for (size_t i = 0; i < count; i++)
            group |= (uint32_t)((const uint8_t *)bytes)[at + i] << (16 - 8 * i);
        char letters[] = "====";
        for (size_t i = 0; i <= count; i++)
            letters[i] = DIGITS[group >> (18 - 6 * i) & 63];
        text_append_bytes(text, letters, 4);
    }
}

bool base64_decode(Text *bytes, const char *letters) {
    size_t length = strspn(letters, DIGITS), padding = strspn(letters + length, "=");
    if (letters[length + padding] || padding > 2 || (length + padding) % 4)
        return false;
    for (size_t at = 0; at < length; at += 4) {
        size_t count = MIN(length - at, 4);
        uint32_t group = 0;
        for (size_t i = 0; i < count; i++)
            group |= (uint32_t)(strchr(DIGITS, letters[at + i]) - DIGITS) << (18 - 6 * i);
        const uint8_t three[] = {(uint8_t)(group >> 16), (uint8_t)(group >> 8), (uint8_t)group};
        text_append_bytes(bytes, (const char *)three, count - 1);
    }
    return true;
}
