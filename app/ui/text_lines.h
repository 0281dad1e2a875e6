/* Where the lines of a text area begin. Every byte is in exactly one line, so that an offset and a
 * place on the screen can be told from each other. */
#pragma once

#include "render/draw/wrap.h"

/* Zeroed, it is valid. */
typedef struct {
    size_t *starts;
    size_t count, capacity;
    uint64_t key; /* of the text, the width and the scale that it was last wrapped for */
} TextLines;

void text_lines_clear(TextLines *lines);
/* There is always a line, and one after a last line feed. `scale` tells rulers apart. */
void text_lines_wrap(TextLines *lines, const char *text, Ruler ruler, double scale);

size_t text_lines_find(const TextLines *lines, size_t offset);
/* The last place for the caret in a line, which is before the line feed or space that ends it. */
size_t text_lines_end(const TextLines *lines, const char *text, size_t line);
/* Replaces `shown` with part of a line, with spaces for its control characters. */
void text_lines_excerpt(const char *text, size_t from, size_t to, Text *shown);
/* The last place from `from` to `to` that is no further along than the ruler's width. */
size_t text_lines_last_within(Ruler ruler, const char *text, size_t from, size_t to);
