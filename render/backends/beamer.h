/* A Beamer document whose frames are filled by TikZ pictures. Each function appends. */
#pragma once

#include "render/backends/tikz.h"

/* The paper has the shape of the page. */
void beamer_begin(const Page *page, Text *text);
/* `title` is plain text, and names a section. `notes` is LaTeX from beamer_note. */
void beamer_frame(const TikzOverlays *picture, const char *title, const char *notes, Text *text);
/* `words` is LaTeX, and goes with these overlays, from 1. */
void beamer_note(const char *words, size_t first, size_t last, Text *text);
void beamer_end(Text *text);

/* Only the picture, which shrinks to fit the frame that it is pasted into. */
void beamer_fragment(const TikzOverlays *picture, Text *text);
