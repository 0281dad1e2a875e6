/* Formulas written as in LaTeX, and typeset from the MATH table of a font. A source is without its
 * dollars. docs/write/mathematics.md lists what it may hold. */
#pragma once

#include "render/draw/list.h"
#include "render/scene/theme.h"
#include "sim/base/error.h"

/* A formula matches the text round it at this multiple of the text's size. */
#define MATH_SCALE 1.15

typedef struct {
    double size;
    Colour colour;
    const Theme *theme;
    bool display;
    bool bold; /* as under \boldmath, to match bold words */
} MathStyle;

/* In pixels, and proportional to the size. */
typedef struct {
    double width, ascent, descent;
} MathExtent;

/* On failure `offset` is the byte at fault. */
bool math_check(const char *source, size_t *offset, Error *error);

bool math_has_command(const char *name);
/* What to write in place of a LaTeX command that is not there; or NULL. */
const char *math_advice(const char *name);

/* Both take bad source too: what cannot be read shows in place, as typed, in the warning colour. */
MathExtent math_measure(Fonts *fonts, MathStyle style, const char *source);
void math_draw(DrawList *list, Point baseline_left, MathStyle style, const char *source);

/* Where an inline formula may be cut between lines, after a relation or a binary operator: the
 * first such offset past `from`, or the length. Each part is a good formula by itself. */
size_t math_next_break(const char *source, size_t from);

/* Appends a reading on one line, such as "λ₁ ≤ (n + 1)/2". */
void math_plain_text(Text *text, const char *source);

/* The colours of \textcolor: the theme's by name, and #rrggbb. An unknown one is the ink. */
bool math_check_colour(const char *name, Error *error);
Colour math_colour(const Theme *theme, const char *name);
