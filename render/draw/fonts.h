/* Stage text, shaped once and unhinted, so that it is the same in every back end and its width
 * is proportional to its size. Digits are tabular. One Fonts serves one thread at a time. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "render/draw/geometry.h"
#include "render/draw/layout_cache.h"

typedef struct Fonts Fonts;
typedef struct Typeface Typeface;

typedef enum {
    FACE_REGULAR,
    FACE_BOLD,
    FACE_ITALIC,
    FACE_BOLD_ITALIC,
} Face;

/* The height of a capital or a digit, as a fraction of the size. */
#define CAP_HEIGHT 0.727

Fonts *fonts_new(void);
void fonts_free(Fonts *fonts);

LayoutCache *fonts_layouts(Fonts *fonts);
/* The font of formulas, which has a MATH table. */
const Typeface *fonts_math_typeface(Fonts *fonts);

/* The advance of one line of text. */
double fonts_measure(Fonts *fonts, Face face, double size, const char *text);

/* Lengths are fractions of the size, from the left end of the baseline, with y down. */
typedef struct {
    const Typeface *typeface;
    uint32_t index;   /* in the typeface; 0 is the box that stands for a missing character */
    uint32_t cluster; /* the offset in the text of the first character that it shows */
    Point at;
} Glyph;

typedef struct {
    Glyph *glyphs; /* from left to right */
    size_t count;
    double width;
} Shaped;

/* For back ends. The result lasts until the next call on `fonts`. */
const Shaped *fonts_shape(Fonts *fonts, Face face, const char *text);
/* The box round the ink of a line, in the units of a Glyph. */
Box fonts_ink(Fonts *fonts, Face face, const char *text);
