#include "app/io/lecture_quotes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "sim/base/utf8.h"

/* A byte that is not UTF-8 is escaped as a lone surrogate, which no character is. */
enum { RAW_BYTES = 0xdc00, ESCAPE_DIGITS = 4 };

uint32_t quote_kind(uint32_t character) {
    if (character == 0xab || character == 0xbb || character == 0x201e)
        return '"';
    character = utf8_plain(character);
    return character == '"' || character == '\'' ? character : 0;
}

/* Returns whether the value needs its quotes. A dollar by its code opens no formula. */
static bool write_escaped(Text *text, const char *value, bool has_formulas) {
    bool needed = !*value || quote_kind(utf8_next(&(const char *){value}));
    for (const char *at = value; *at;) {
        const char *start = at;
        uint32_t character = utf8_next(&at);
        bool is_raw = character == UTF8_REPLACEMENT && at - start == 1;
        bool at_edge = utf8_is_space(character) && (start == value || !*at);
        bool is_control = utf8_is_control(character) && character != '\t' && character != '\n';
        /* With the opening quote, two curly ones would begin a block. */
        bool is_third_quote = start == value && character != '"' && quote_kind(character) == '"' &&
                              quote_kind(utf8_next(&(const char *){at})) == '"';
        if (is_raw || at_edge || is_control || is_third_quote || (has_formulas && character == '$'))
            text_printf(text, "\\u%04x",
                        is_raw ? (uint32_t)RAW_BYTES + (uint8_t)*start : character);
        else if (character == '\n')
            text_append(text, "\\n");
        else
            text_printf(text, "%s%.*s", character == '"' || character == '\\' ? "\\" : "",
                        (int)(at - start), start);
        needed |= is_raw || at_edge || is_control || character == '\n';
    }
    return needed;
}

void lecture_quote(Text *text, const char *value, bool has_formulas) {
    Text escaped = {0};
    if (write_escaped(&escaped, value, has_formulas))
        text_printf(text, "\"%s\"", text_string(&escaped));
    else
        text_append(text, value);
    text_clear(&escaped);
}

/* Reads the u000d of \u000d, if that comes next. */
static bool take_code(const char **cursor, Text *text) {
    if (**cursor != 'u' || strspn(*cursor + 1, "0123456789abcdefABCDEF") < ESCAPE_DIGITS)
        return false;
    uint32_t code = (uint32_t)strtoull(phrase("%.*s", ESCAPE_DIGITS, *cursor + 1).text, NULL, 16);
    if (code >= RAW_BYTES + 0x80 && code <= RAW_BYTES + 0xff)
        text_append_bytes(text, &(char){(char)(code - RAW_BYTES)}, 1);
    else if (code && (code < 0xd800 || code > 0xdfff))
        utf8_append(text, code);
    else
        return false;
    *cursor += 1 + ESCAPE_DIGITS;
    return true;
}

/* The length of the formula that begins here, with its delimiters; 0 if none does. As in the
 * markup, the dollars of "$5 or $6" make none. `unclosed` remembers the kinds that found no end,
 * so that the rest is not searched again. */
static size_t formula_length(const char *at, unsigned *unclosed) {
    static const char *const delimiters[][2] = {
        {"$$", "$$"}, {"$", "$"}, {"\\(", "\\)"}, {"\\[", "\\]"}};
    for (size_t kind = 0; kind < COUNT_OF(delimiters); kind++) {
        size_t length = strlen(delimiters[kind][0]);
        if (*unclosed >> kind & 1 || strncmp(at, delimiters[kind][0], length) != 0)
            continue;
        const char *end = at + length;
        while (*end && strncmp(end, delimiters[kind][1], length) != 0)
            end += *end == '\\' && end[1] ? 2 : 1;
        *unclosed |= (unsigned)!*end << kind;
        bool is_money =
            length == 1 && *end && (at[1] == ' ' || end[-1] == ' ' || isdigit((uint8_t)end[1]));
        return *end && !is_money ? (size_t)(end - at) + length : 0;
    }
    return 0;
}

/* A value such as `"this" and "that"` is not in quotes, and stays as it is. */
bool lecture_unquote(Text *value, bool has_formulas) {
    const char *at = text_string(value);
    uint32_t opening = utf8_next(&at), kind = quote_kind(opening);
    Text inner = {0};
    bool coded = false, closed = false;
    for (unsigned unclosed = 0; kind && *at;) {
        size_t kept = !has_formulas ? 0 : strncmp(at, "\\$", 2) ? formula_length(at, &unclosed) : 2;
        text_append_bytes(&inner, at, kept);
        at += kept;
        if (kept)
            continue;
        uint32_t character = utf8_next(&at);
        closed = !*at && quote_kind(character) == kind;
        if (closed || character == opening)
            break;
        if (character == '\\' && take_code(&at, &inner)) {
            coded = true;
            continue;
        }
        if (character == '\\' && at[0] && at[1] && strchr("n\\\"'", *at)) {
            character = *at == 'n' ? '\n' : (uint32_t)*at;
            at++;
        }
        utf8_append(&inner, character);
    }
    if (closed)
        text_set(value, text_string(&inner));
    text_clear(&inner);
    return closed && (coded || !value->length);
}
