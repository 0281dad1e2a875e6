#include "app/io/lecture_lines.h"

#include <string.h>

#include "app/io/lecture_quotes.h"
#include "sim/base/utf8.h"

enum { BLOCK_QUOTES = 3 };

void line_reader_clear(LineReader *reader) {
    text_clear(&reader->words);
    text_clear(&reader->key);
    text_clear(&reader->value);
}

static void trim(Text *text, const char *from, size_t length) {
    Text part = {0};
    text_append_bytes(&part, from, length);
    text_truncate(text, 0);
    utf8_append_trimmed(text, text_string(&part));
    text_clear(&part);
}

/* Returns the length of the line that it steps past. */
static size_t pass_line(LineReader *reader) {
    size_t length = strcspn(reader->rest, "\n");
    reader->rest += length + (reader->rest[length] == '\n');
    reader->count++;
    return length;
}

/* Editors that mend typing turn two hyphens into one long dash. */
static bool is_step_rule(const char *words) {
    const char *at = words;
    while (*at)
        if (utf8_plain(utf8_next(&at)) != '-')
            return false;
    return at - words > 1;
}

static LineKind split(LineReader *reader) {
    const char *words = text_string(&reader->words);
    size_t key_length = strcspn(words, "=:");
    bool has_value = words[key_length];
    trim(&reader->value, words + key_length + has_value, strlen(words) - key_length - has_value);
    trim(&reader->key, words, key_length);
    reader->adds =
        has_value && reader->key.length && reader->key.bytes[reader->key.length - 1] == '+';
    if (reader->adds)
        trim(&reader->key, reader->key.bytes, reader->key.length - 1);
    if (reader->key.length)
        text_splice(&reader->key, 0, strspn(reader->key.bytes, "-"), "", 0);
    return has_value ? LINE_SETTING : LINE_WORDS;
}

static LineKind classify(LineReader *reader) {
    const char *words = text_string(&reader->words);
    if (!*words)
        return LINE_BLANK;
    if (*words == '#' || *words == ';')
        return LINE_COMMENT;
    if (*words == '[') {
        trim(&reader->value, words + 1, MAX(reader->words.length, 2) - 2);
        return LINE_SECTION;
    }
    return is_step_rule(words) ? LINE_STEP : split(reader);
}

LineKind line_read(LineReader *reader) {
    const char *line = reader->rest;
    if (!*line)
        return reader->kind = LINE_END_OF_FILE;
    trim(&reader->words, line, pass_line(reader));
    reader->number = reader->count;
    reader->block_line = 0;
    reader->adds = false;
    return reader->kind = classify(reader);
}

/* What follows three quotes at the start; NULL if they are not there. */
static const char *past_block_quotes(const char *text) {
    for (int i = 0; i < BLOCK_QUOTES; i++)
        if (quote_kind(utf8_next(&text)) != '"')
            return NULL;
    return text;
}

/* The length of the line without the three quotes that end it; SIZE_MAX if none do. */
static size_t before_block_quotes(const char *line, size_t length) {
    while (length > 0 &&
           utf8_is_space(utf8_next(&(const char *){line + utf8_previous(line, length)})))
        length = utf8_previous(line, length);
    for (int i = 0; i < BLOCK_QUOTES; i++) {
        if (length == 0)
            return SIZE_MAX;
        length = utf8_previous(line, length);
    }
    return past_block_quotes(line + length) ? length : SIZE_MAX;
}

/* Within a block, such a line shows that the block was left open. */
static bool opens_another_block(const char *line, size_t length) {
    LineReader reader = {0};
    if (memchr(line, '=', length))
        trim(&reader.words, line, length);
    reader.kind = classify(&reader);
    bool opens = line_opens_block(&reader) && reader.key.length &&
                 !reader.key.bytes[strcspn(reader.key.bytes, " \t")];
    line_reader_clear(&reader);
    return opens;
}

bool words_close_block(const char *words) {
    for (size_t length; *words; words += length + (words[length] == '\n')) {
        length = strcspn(words, "\n");
        if (before_block_quotes(words, length) != SIZE_MAX || opens_another_block(words, length))
            return true;
    }
    return false;
}

bool line_opens_block(const LineReader *reader) {
    return reader->kind == LINE_SETTING && past_block_quotes(text_string(&reader->value));
}

/* Takes the first line's indent off every line, so that an indented block is not Markdown's code.
 */
static void set_block(LineReader *reader, const char *block) {
    size_t indent = 0;
    while (block[indent = strspn(block, " \t")] == '\n') {
        block += indent + 1;
        reader->block_line++;
    }
    Text lines = {0};
    for (size_t length; *block; block += length) {
        block += MIN(indent, strspn(block, " \t"));
        length = strcspn(block, "\n");
        length += block[length] == '\n';
        text_append_bytes(&lines, block, length);
    }
    trim(&reader->value, text_string(&lines), lines.length);
    text_clear(&lines);
}

bool line_read_block(LineReader *reader, Error *error) {
    const char *line = past_block_quotes(text_string(&reader->value));
    line += strspn(line, " \t");
    size_t length = strlen(line), kept;
    Text block = {0};
    bool reopened = false;
    while ((kept = before_block_quotes(line, length)) == SIZE_MAX && *reader->rest && !reopened) {
        text_append_bytes(&block, line, length);
        text_append(&block, "\n");
        line = reader->rest;
        length = pass_line(reader);
        reopened = opens_another_block(line, length);
    }
    bool closed = kept != SIZE_MAX;
    text_append_bytes(&block, line, closed ? kept : 0);
    reader->block_line = reader->number;
    set_block(reader, text_string(&block));
    text_clear(&block);
    if (reopened)
        return error_set(error, STATUS_BAD_INPUT,
                         "the \"\"\" on this line is not closed before line %zu opens another",
                         reader->count);
    return closed ||
           error_set(error, STATUS_BAD_INPUT, "the \"\"\" on this line is never closed by another");
}
