#include "render/draw/wrap.h"

#include <string.h>

#include "render/draw/line_breaks.h"
#include "sim/base/utf8.h"

/* No line is this long, and measuring megabytes would stall a frame. */
enum { LONGEST_LINE = 600 };

double wrap_count_characters(void *unused, const char *text) {
    (void)unused;
    double count = 0;
    while (utf8_next(&text))
        count++;
    return count;
}

static size_t whole_characters(const char *text, size_t length) {
    return utf8_previous(text, length + 1);
}

static bool fits(Ruler ruler, const char *text, size_t length, const char *ending, Text *line) {
    text_splice(line, 0, line->length, text, length);
    text_append(line, ending);
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)line->bytes[i] < ' ')
            line->bytes[i] = ' ';
    return ruler.measure(ruler.context, line->bytes) <= ruler.width + 1e-6;
}

/* The most of the first `length` bytes that fit before `ending`. */
static size_t longest_fit(Ruler ruler, const char *text, size_t length, const char *ending,
                          Text *line) {
    size_t least = 0, most = length;
    while (least < most) {
        size_t middle = (least + most + 1) / 2;
        if (fits(ruler, text, whole_characters(text, middle), ending, line))
            least = middle;
        else
            most = middle - 1;
    }
    return whole_characters(text, least);
}

/* The longest line that ends at a break and within `fitting` bytes; 0 if there is none. */
static size_t last_break(const char *text, size_t length, size_t fitting) {
    uint32_t characters[LONGEST_LINE] = {0};
    size_t starts[LONGEST_LINE], count = 0;
    bool may_start[LONGEST_LINE];
    for (const char *at = text; at < text + length; count++) {
        starts[count] = (size_t)(at - text);
        characters[count] = utf8_next(&at);
    }
    line_breaks_find(characters, count, may_start);
    while (count--) {
        size_t end = starts[count];
        if (!may_start[count])
            continue;
        while (end > 0 && text[end - 1] == ' ')
            end--;
        if (end <= fitting)
            return end;
    }
    return 0;
}

bool wrap_next_line(Ruler ruler, const char **cursor, Text *line) {
    const char *text = *cursor;
    if (!*text)
        return false;
    size_t length = 0;
    while (length < LONGEST_LINE && text[length] && text[length] != '\n')
        length++;
    if (length == LONGEST_LINE || !fits(ruler, text, length, "", line)) {
        size_t fitting = longest_fit(ruler, text, length, "", line);
        bool only_spaces_left =
            fitting + strspn(text + fitting, " ") == length && length < LONGEST_LINE;
        length = only_spaces_left ? fitting : last_break(text, length, fitting);
        const char *after_one = text;
        utf8_next(&after_one);
        length = length ? length : MAX(fitting, (size_t)(after_one - text));
        fits(ruler, text, length, "", line);
    }
    *cursor += length;
    *cursor += strspn(*cursor, " ");
    *cursor += **cursor == '\n';
    return true;
}

void wrap_shorten(Ruler ruler, const char *text, Text *line) {
    size_t length = strnlen(text, LONGEST_LINE);
    if (length == LONGEST_LINE || !fits(ruler, text, length, "", line))
        fits(ruler, text, longest_fit(ruler, text, length, "…", line), "…", line);
}
