/* Fitting text to a width, for the stage and for the controls, which measure it differently. */
#pragma once

#include "sim/base/text.h"

typedef struct {
    double (*measure)(void *context, const char *text);
    void *context;
    double width;
} Ruler;

/* Measures text as a terminal does, in characters. */
double wrap_count_characters(void *unused, const char *text);

/* Puts the next line of the text at `cursor` in `line`, and steps past it. Lines end at a line
 * feed, else where line_breaks_find allows, else inside a word that is too long. Returns false at
 * the end. */
bool wrap_next_line(Ruler ruler, const char **cursor, Text *line);

/* Puts `text` in `line`, ending in "…" if it has to be cut to fit. */
void wrap_shorten(Ruler ruler, const char *text, Text *line);
