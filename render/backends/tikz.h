/* TikZ for pdflatex, a quarter of a point to a pixel, with text set in the document's own fonts. */
#pragma once

#include "render/backends/page.h"

/* Appends a whole document, or only the tikzpicture. The page's list must be tidy.
 * Returns 0, or a character that needs LuaLaTeX: pdflatex draws a line that has one as outlines. */
uint32_t tikz_write(const Page *page, bool standalone, Text *text);

/* One tikzpicture for Beamer, with an overlay for each of several pages of one size. */
typedef struct TikzOverlays TikzOverlays;

/* `has_ams` if its document is known to load amsmath and amssymb. */
TikzOverlays *tikz_overlays_new(bool has_ams);
void tikz_overlays_free(TikzOverlays *picture);
/* Returns what tikz_write does, for all the pages so far. */
uint32_t tikz_overlays_add(TikzOverlays *picture, const Page *page);
size_t tikz_overlays_bytes(const TikzOverlays *picture);
void tikz_overlays_write(const TikzOverlays *picture, Text *text);
