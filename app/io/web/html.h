/* A lecturer's words as HTML. Only tags of our own are written: their text stays text. */
#pragma once

#include "render/markup/markup.h"

/* Each of these appends. Formulas become plain Unicode. */

/* As typed, with a break for each line feed. */
void html_write_plain(Text *html, const char *words);
/* Markup of MARKUP_LINES, for the inside of an element. */
void html_write_line(Text *html, const char *source, const LiveValues *live);
/* Markdown, under a heading of this level. Its own headings skip no level. */
void html_write_blocks(Text *html, const char *source, const LiveValues *live, unsigned level);
