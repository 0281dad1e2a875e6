#include "app/ui/text_lines.h"

#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/utf8.h"

/* In bytes. No line on a screen is longer, unless it is of characters with no width. */
enum { LONGEST_LINE = 1000 };

void text_lines_clear(TextLines *lines) {
    free(lines->starts);
    *lines = (TextLines){0};
}

void text_lines_excerpt(const char *text, size_t from, size_t to, Text *shown) {
    text_splice(shown, 0, shown->length, text + from, to - from);
    for (size_t i = 0; i < shown->length; i++)
        if ((unsigned char)shown->bytes[i] < ' ')
            shown->bytes[i] = ' ';
}

static double width_of(Ruler ruler, const char *text, size_t from, size_t to, Text *scratch) {
    text_lines_excerpt(text, from, to, scratch);
    return ruler.measure(ruler.context, text_string(scratch));
}

static size_t next_character(const char *text, size_t offset) {
    const char *cursor = text + offset;
    utf8_next(&cursor);
    return (size_t)(cursor - text);
}

size_t text_lines_last_within(Ruler ruler, const char *text, size_t from, size_t to) {
    Text scratch = {0};
    size_t least = from, most = to;
    while (least < most) {
        size_t middle = (least + most + 1) / 2;
        size_t place = MAX(from, utf8_previous(text, middle + 1));
        if (width_of(ruler, text, from, place, &scratch) <= ruler.width)
            least = middle;
        else
            most = middle - 1;
    }
    text_clear(&scratch);
    return MAX(from, utf8_previous(text, least + 1));
}

/* Past a word and the space after it. */
static size_t word_end(const char *text, size_t from) {
    size_t end = from;
    while (end - from < LONGEST_LINE && text[end] && text[end] != '\n' && text[end] != ' ')
        end = next_character(text, end);
    return end + (text[end] == ' ');
}

/* Words are measured one by one, since their widths are then nearly all cached. */
static size_t line_end(Ruler ruler, const char *text, size_t start, Text *scratch) {
    double used = 0;
    size_t end = start;
    while (text[end] && text[end] != '\n') {
        size_t next = word_end(text, end);
        used += width_of(ruler, text, end, next, scratch);
        if (used <= ruler.width && next - start < LONGEST_LINE)
            end = next;
        else if (end > start)
            return end;
        else
            return MAX(next_character(text, start),
                       text_lines_last_within(ruler, text, start, next));
    }
    return end;
}

void text_lines_wrap(TextLines *lines, const char *text, Ruler ruler, double scale) {
    uint64_t key = text_hash(text, text_hash(phrase("%g %g", ruler.width, scale).text, 0));
    if (lines->count && key == lines->key)
        return;
    lines->key = key;
    lines->count = 0;
    Text scratch = {0};
    for (size_t start = 0;;) {
        APPEND(lines->starts, lines->count, lines->capacity) = start;
        size_t end = line_end(ruler, text, start, &scratch);
        if (!text[end])
            break;
        start = end + (text[end] == '\n');
    }
    text_clear(&scratch);
}

size_t text_lines_find(const TextLines *lines, size_t offset) {
    size_t least = 0, most = lines->count - 1;
    while (least < most) {
        size_t middle = (least + most + 1) / 2;
        if (lines->starts[middle] <= offset)
            least = middle;
        else
            most = middle - 1;
    }
    return least;
}

size_t text_lines_end(const TextLines *lines, const char *text, size_t line) {
    size_t start = lines->starts[line];
    if (line + 1 == lines->count)
        return start + strlen(text + start);
    return MAX(start, utf8_previous(text, lines->starts[line + 1]));
}
