#include "app/io/text_file.h"

#include <errno.h>
#include <string.h>

#include "app/platform/files.h"
#include "app/platform/paths.h"
#include "app/platform/text_decoder.h"
#include "sim/base/macros.h"
#include "sim/base/utf8.h"

static const char FALLBACK_ENCODING[] = "Windows-1252";

typedef struct {
    const char *name, *mark;
    size_t mark_length;
} Encoding;

static const Encoding MARKED[] = {
    {"UTF-32LE", "\xff\xfe\0\0", 4}, {"UTF-32BE", "\0\0\xfe\xff", 4}, {"UTF-16LE", "\xff\xfe", 2},
    {"UTF-16BE", "\xfe\xff", 2},     {"UTF-8", "\xef\xbb\xbf", 3},
};

/* Without a byte-order mark, UTF-16 shows itself by the zero half of each ASCII character. */
static Encoding encoding_of(const char *bytes, size_t length) {
    for (size_t i = 0; i < COUNT_OF(MARKED); i++)
        if (length >= MARKED[i].mark_length &&
            !memcmp(bytes, MARKED[i].mark, MARKED[i].mark_length))
            return MARKED[i];
    size_t zeros[2] = {0};
    for (size_t i = 0; i < length; i++)
        zeros[i % 2] += !bytes[i];
    if (length % 2 == 0 && MAX(zeros[0], zeros[1]) > length / 4)
        return (Encoding){zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE"};
    return (Encoding){"UTF-8"};
}

/* False if the bytes are not text. A line pasted from an old file must not spoil the UTF-8 round
 * it, so only the bytes that are not valid UTF-8 are read in the fallback encoding. */
static bool convert(Encoding encoding, const char *bytes, size_t length, Text *text,
                    bool *fell_back) {
    TextDecoder *unicode = text_decoder_new(encoding.name),
                *fallback = text_decoder_new(FALLBACK_ENCODING);
    text_set(text, "");
    bool valid = unicode != NULL;
    for (size_t done = 0; valid; done++) {
        done += text_decoder_read(unicode, bytes + done, length - done, text);
        if (done == length)
            break;
        *fell_back = true;
        valid = strcmp(encoding.name, "UTF-8") == 0 && fallback;
        /* Five bytes have no meaning in Windows-1252. */
        if (valid && !text_decoder_read(fallback, bytes + done, 1, text))
            utf8_append(text, UTF8_REPLACEMENT);
    }
    text_decoder_free(unicode);
    text_decoder_free(fallback);
    size_t before_zero = strlen(text_string(text));
    valid = valid && before_zero == text->length;
    text_truncate(text, before_zero);
    return valid;
}

/* DOS ends a file with Ctrl-Z. */
static void tidy_line_ends(Text *text) {
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++) {
        char byte = text->bytes[i];
        if (byte == '\r' && text->bytes[i + 1] == '\n')
            continue;
        if (byte != '\x1a' || i + 1 < text->length)
            text->bytes[kept++] = byte == '\r' ? '\n' : byte;
    }
    text_truncate(text, kept);
}

static bool too_long(size_t longest, const char *name, Error *error) {
    return error_set(error, STATUS_PAST_LIMIT, "%s is longer than the limit of %zu MB", name,
                     longest >> 20);
}

static bool decode(size_t longest, const char *bytes, size_t length, const char *name, Text *text,
                   Phrase *note, Error *error) {
    Encoding encoding = encoding_of(bytes, length);
    size_t mark = encoding.mark_length;
    bool fell_back = false;
    *note = (Phrase){0};
    if (!convert(encoding, bytes + mark, length - mark, text, &fell_back))
        return error_set(error, STATUS_BAD_INPUT, "%s is not plain text; save it as UTF-8", name);
    if (fell_back)
        *note =
            phrase("%s is not Unicode, so %s was assumed; if letters look wrong, save it as UTF-8",
                   path_name(name), FALLBACK_ENCODING);
    tidy_line_ends(text);
    return text->length <= longest || too_long(longest, name, error);
}

bool text_decode(const char *bytes, size_t length, const char *name, Text *text, Phrase *note,
                 Error *error) {
    return decode(LONGEST_TEXT_FILE, bytes, length, name, text, note, error);
}

/* No encoding of a character ends in so many zeros. */
static void drop_trailing_zeros(Text *bytes) {
    size_t length = strlen(text_string(bytes)), zeros = 0;
    while (length + zeros < bytes->length && !bytes->bytes[length + zeros])
        zeros++;
    if (zeros > 4)
        text_truncate(bytes, length);
}

static bool read_stream(size_t longest, bool grows, FILE *stream, const char *name, Text *text,
                        Phrase *note, Error *error) {
    size_t most_bytes = 4 * longest + 4; /* the limit's worth of UTF-32 */
    Text bytes = {0};
    char block[16384];
    for (size_t got; bytes.length <= most_bytes && (got = fread(block, 1, sizeof block, stream));)
        text_append_bytes(&bytes, block, got);
    if (grows)
        drop_trailing_zeros(&bytes);
    bool read = false;
    if (ferror(stream))
        error_set(error, STATUS_BAD_INPUT, "%s cannot be read: %s", name,
                  file_error_phrase(errno).text);
    else if (bytes.length > most_bytes)
        too_long(longest, name, error);
    else
        read = decode(longest, text_string(&bytes), bytes.length, name, text, note, error);
    text_clear(&bytes);
    return read;
}

bool text_read_stream(FILE *stream, const char *name, Text *text, Phrase *note, Error *error) {
    return read_stream(LONGEST_TEXT_FILE, false, stream, name, text, note, error);
}

static bool read_file(size_t longest, bool grows, const char *path, Text *text, Phrase *note,
                      Error *error) {
    FILE *stream = file_open_to_read(path);
    if (!stream)
        return error_set(error, STATUS_BAD_INPUT, "%s cannot be read: %s", path,
                         file_error_phrase(errno).text);
    bool read = read_stream(longest, grows, stream, path, text, note, error);
    fclose(stream);
    return read;
}

bool text_read_file(const char *path, Text *text, Phrase *note, Error *error) {
    return read_file(LONGEST_TEXT_FILE, false, path, text, note, error);
}

bool text_read_growing_file(size_t longest, const char *path, Text *text, Phrase *note,
                            Error *error) {
    return read_file(longest, true, path, text, note, error);
}
