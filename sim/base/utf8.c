#include "sim/base/utf8.h"

#include <assert.h>
#include <string.h>

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

uint32_t utf8_next(const char **cursor) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const char *bytes = *cursor;
    uint32_t lead = (unsigned char)bytes[0];
    *cursor += lead != 0;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc2 || lead > 0xf4)
        return UTF8_REPLACEMENT;
    int extra = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t character = lead & (0x3fU >> extra);
    for (int i = 1; i <= extra; i++) {
        if (!is_continuation(bytes[i]))
            return UTF8_REPLACEMENT;
        character = character << 6 | ((unsigned char)bytes[i] & 0x3f);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < least[extra] || character > 0x10ffff || surrogate)
        return UTF8_REPLACEMENT;
    *cursor += extra;
    return character;
}

size_t utf8_previous(const char *string, size_t offset) {
    while (offset > 0 && is_continuation(string[--offset]))
        continue;
    return offset;
}

void utf8_append(Text *text, uint32_t character) {
    static const unsigned char leads[] = {0, 0xc0, 0xe0, 0xf0};
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    char bytes[4] = {(char)(leads[extra] | character >> 6 * extra)};
    for (int i = 1; i <= extra; i++)
        bytes[i] = (char)(0x80 | (character >> 6 * (extra - i) & 0x3f));
    text_append_bytes(text, bytes, (size_t)extra + 1);
}

void utf8_copy(char *buffer, size_t size, const char *string) {
    static const char ellipsis[] = "…";
    assert(size > sizeof ellipsis);
    size_t length = strlen(string);
    if (length < size) {
        memmove(buffer, string, length + 1);
        return;
    }
    length = utf8_previous(string, size - sizeof ellipsis + 1);
    memmove(buffer, string, length);
    memcpy(buffer + length, ellipsis, sizeof ellipsis);
}

bool utf8_is_space(uint32_t character) {
    return character == ' ' || (character >= '\t' && character <= '\r') || character == 0xa0 ||
           (character >= 0x2000 && character <= 0x200b) || character == 0x200e ||
           character == 0x200f || character == 0x2028 || character == 0x2029 ||
           character == 0x202f || character == 0x205f || character == 0x2060 ||
           character == 0x3000 || character == 0xfeff;
}

bool utf8_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

void utf8_append_trimmed(Text *text, const char *string) {
    for (const char *next = string; *string && utf8_is_space(utf8_next(&next));)
        string = next;
    size_t length = strlen(string);
    while (length > 0) {
        const char *last = string + utf8_previous(string, length), *end = last;
        if (!utf8_is_space(utf8_next(&end)) || end != string + length)
            break;
        length = (size_t)(last - string);
    }
    if (length)
        text_append_bytes(text, string, length);
}

Phrase utf8_trimmed(const char *string) {
    Text kept = {0};
    utf8_append_trimmed(&kept, string);
    Phrase result = phrase("%s", text_string(&kept));
    text_clear(&kept);
    return result;
}

uint32_t utf8_plain(uint32_t character) {
    /* Arabic, Persian, Devanagari, Bengali and Thai */
    static const uint32_t zeros[] = {0x660, 0x6f0, 0x966, 0x9e6, 0xe50};
    if (character < 0x80)
        return character;
    for (size_t i = 0; i < COUNT_OF(zeros); i++)
        if (character - zeros[i] < 10)
            return '0' + character - zeros[i];
    if (character >= 0xff01 && character <= 0xff5e)
        return character - 0xfee0;
    if (character == 0x2212 || (character >= 0x2010 && character <= 0x2014))
        return '-';
    if (character == 0x60c || character == 0x3001)
        return ',';
    if (character == 0x2018 || character == 0x2019)
        return '\'';
    if (character >= 0x201c && character <= 0x201e)
        return '"';
    return utf8_is_space(character) ? ' ' : character;
}
