/* SVG that needs no font: each glyph is an outline, under invisible text that can be selected. */
#pragma once

#include "render/backends/page.h"

/* Appends the document. The page's list must be tidy. */
void svg_write(const Page *page, Text *text);

/* What the pictures of one web page have defined so far. Zeroed, it is empty. */
typedef struct {
    uint64_t *slots;
    size_t count, capacity;
} SvgNames;

void svg_names_clear(SvgNames *names);
/* Appends an <svg> for a web page, which refers to whatever the earlier ones had too. Its new
 * glyphs, shapes, images and clips go to `definitions`, which the page must not hide by `display:
 * none`. */
void svg_write_in_html(const Page *page, SvgNames *names, Text *definitions, Text *text);

/* Appends a path in the syntax of the `d` attribute. */
void svg_write_steps(const PathStep *steps, size_t count, Text *text);
