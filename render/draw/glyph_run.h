/* An ITEM_TEXT as back ends draw it. Plain text is one run of glyphs; a formula is many, and some
 * rules. */
#pragma once

#include "render/draw/list.h"

typedef struct {
    Point origin;
    double size, width;
    Colour colour;
    const char *string; /* empty for a piece of a tall bracket or the like */
    Shaped shaped;      /* lasts until the next call on the fonts */
    Glyph single;       /* what `shaped` points to, for a glyph of the math font */
    size_t next;
} GlyphRun;

/* Start from a zeroed run. False when there are no more. */
bool glyph_run_next(Fonts *fonts, const DrawList *list, const Item *item, GlyphRun *run);
/* Gives each rule as an ITEM_TILE. Start with `next` at 0. */
bool formula_next_rule(const Item *item, size_t *next, Item *rule);
