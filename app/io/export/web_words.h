/* All that a slide says, as HTML in reading order: for a screen reader, and for a small screen. */
#pragma once

#include "app/io/export/slides.h"

/* Each of these appends. The words begin with a heading of level 2. */
void web_write_words(Job *job, const Slide *slide, Text *html);
void web_write_notes(Job *job, const Slide *slide, Text *html);
