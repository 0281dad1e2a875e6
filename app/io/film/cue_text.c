#include "app/io/film/cue_text.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "render/draw/line_breaks.h"
#include "render/views/transition.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

/* What a break costs, as so many letters away from the even place for it. */
enum { AFTER_SENTENCE = 0, AFTER_CLAUSE = 18, BETWEEN_WORDS = 36, WITHIN_NOTATION = 60 };

typedef struct {
    uint32_t *characters;
    bool *may_start;
    size_t *column; /* of each character, and of the end */
    size_t count;
} CueParagraph;

static bool is_blank(uint32_t character) {
    return character == ' ' || utf8_is_control(character);
}

void cue_text_append_line(Text *text, const char *plain, size_t length) {
    size_t start = text->length;
    bool owes_space = false;
    for (const char *at = plain; *at && at < plain + length;) {
        uint32_t character = utf8_next(&at);
        if (!is_blank(character) && owes_space)
            text_append(text, " ");
        if (!is_blank(character))
            utf8_append(text, character);
        owes_space = is_blank(character) && text->length > start;
    }
}

static size_t width_of(uint32_t character) {
    bool is_wide = (character >= 0x2e80 && character <= 0xff60) || character >= 0x20000;
    return line_breaks_clings(character) ? 0 : is_wide ? 2 : 1;
}

static CueParagraph paragraph_of(const Text *line) {
    CueParagraph words = {memory_new(line->length + 1, sizeof *words.characters),
                          memory_new(line->length + 1, sizeof *words.may_start),
                          memory_new(line->length + 1, sizeof *words.column)};
    for (const char *at = text_string(line); *at; words.count++) {
        words.characters[words.count] = utf8_next(&at);
        words.column[words.count + 1] =
            words.column[words.count] + width_of(words.characters[words.count]);
    }
    line_breaks_find(words.characters, words.count, words.may_start);
    words.may_start[words.count] = true;
    return words;
}

static size_t without_space(const CueParagraph *words, size_t end) {
    return end - (end > 0 && words->characters[end - 1] == ' ');
}

static size_t width_between(const CueParagraph *words, size_t from, size_t to) {
    return words->column[MAX(from, without_space(words, to))] - words->column[from];
}

/* Where the longest line from here ends. A word that is longer than a line is cut. */
static size_t line_end(const CueParagraph *words, size_t from) {
    size_t end = from, last_break = from;
    while (end < words->count && width_between(words, from, end + 1) <= CUE_LINE_WIDTH)
        if (words->may_start[++end])
            last_break = end;
    return last_break > from ? last_break : end;
}

static bool is_among(uint32_t character, const char *characters) {
    while (*characters)
        if (utf8_next(&characters) == character)
            return true;
    return false;
}

static double cost_at(const CueParagraph *words, size_t at, int open_brackets) {
    uint32_t character = words->characters[without_space(words, at) - 1];
    if (open_brackets > 0 || (character == ',' && is_among(words->characters[at], "0123456789")))
        return WITHIN_NOTATION;
    if (is_among(character, ".!?…。！？؟।"))
        return AFTER_SENTENCE;
    return is_among(character, ",;:—–、，；：،") ? AFTER_CLAUSE : BETWEEN_WORDS;
}

/* The best end, up to `most`, for what begins at `from` and should be about `width` wide. What is
 * left of the text up to `to` must be no wider than `rest`. */
static size_t best_break(const CueParagraph *words, size_t from, size_t most, size_t to,
                         double width, size_t rest) {
    size_t best = most;
    double least = INFINITY;
    int open = 0;
    for (size_t at = from + 1; at <= most; at++) {
        open += is_among(words->characters[at - 1], "([{");
        open -= open > 0 && is_among(words->characters[at - 1], ")]}");
        if (!words->may_start[at] || width_between(words, at, to) > rest)
            continue;
        double cost =
            cost_at(words, at, open) + fabs((double)width_between(words, from, at) - width);
        best = cost < least ? at : best;
        least = fmin(least, cost);
    }
    return best;
}

static void add_cue(CueTexts *cues, const CueParagraph *words, size_t from, size_t to) {
    size_t width = width_between(words, from, to);
    size_t second = width <= CUE_LINE_WIDTH ? to
                                            : best_break(words, from, line_end(words, from), to,
                                                         (double)width / 2, CUE_LINE_WIDTH);
    Text lines = {0};
    for (size_t at = from; at < without_space(words, to); at++) {
        if (at == second)
            text_append(&lines, "\n");
        if (at + 1 != second || words->characters[at] != ' ')
            utf8_append(&lines, words->characters[at]);
    }
    CueText cue = {memory_copy_string(text_string(&lines)),
                   fmax(SHORTEST_CUE_SECONDS, (double)width / CHARACTERS_A_SECOND)};
    APPEND(cues->items, cues->count, cues->capacity) = cue;
    cues->seconds += cue.seconds;
    text_clear(&lines);
}

static void add_paragraph(CueTexts *cues, const Text *line) {
    CueParagraph words = paragraph_of(line);
    for (size_t from = 0, to; from < words.count; from = to) {
        to = line_end(&words, line_end(&words, from));
        double left = (double)width_between(&words, from, words.count);
        double even = left / fmax(2, ceil(left / (2 * CUE_LINE_WIDTH)));
        if (to < words.count)
            to = best_break(&words, from, to, words.count, even, SIZE_MAX);
        add_cue(cues, &words, from, to);
    }
    free(words.characters);
    free(words.may_start);
    free(words.column);
}

CueTexts cue_texts_of(const char *plain) {
    CueTexts cues = {0};
    Text line = {0};
    for (const char *at = plain; *at; at += *at == '\n') {
        size_t length = strcspn(at, "\n");
        text_truncate(&line, 0);
        cue_text_append_line(&line, at, length);
        add_paragraph(&cues, &line);
        at += length;
    }
    text_clear(&line);
    return cues;
}

void cue_texts_clear(CueTexts *cues) {
    for (size_t i = 0; i < cues->count; i++)
        free(cues->items[i].lines);
    free(cues->items);
    *cues = (CueTexts){0};
}

double cue_texts_seconds(const char *plain) {
    CueTexts cues = cue_texts_of(plain);
    double seconds = cues.seconds;
    cue_texts_clear(&cues);
    return seconds;
}

/* SRT has no escapes. An invisible word joiner spoils a tag, an entity, an arrow or a code such as
 * \N; but players hide whatever is between braces, so those become ornaments that look alike. */
static const char *escape_for_srt(const char *at) {
    if (*at == '{' || *at == '}')
        return *at == '{' ? "❴" : "❵";
    if (*at == '<' || *at == '&')
        return *at == '<'                                      ? "<\u2060"
               : isalpha((unsigned char)at[1]) || at[1] == '#' ? "&\u2060"
                                                               : NULL;
    if (*at == '\\')
        return "\\\u2060";
    return strncmp(at, "-->", 3) == 0 ? "-\u2060" : NULL;
}

/* ffmpeg, and the players made with it, read \N as a code here too. */
static const char *escape_for_vtt(const char *at) {
    if (*at == '<' || *at == '>')
        return *at == '<' ? "&lt;" : "&gt;";
    return *at == '&' ? "&amp;" : *at == '\\' ? "\\\u2060" : NULL;
}

void cue_text_escape(Text *text, const char *lines, FormatKind format) {
    for (const char *at = lines; *at; at++) {
        const char *escape = format == FORMAT_SRT ? escape_for_srt(at) : escape_for_vtt(at);
        text_append_bytes(text, escape ? escape : at, escape ? strlen(escape) : 1);
    }
}
