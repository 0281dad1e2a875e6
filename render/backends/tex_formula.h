/* A formula as LaTeX, written afresh from its parse tree. Every command comes from our own tables
 * and words are escaped, so nothing that a user typed can run. */
#pragma once

#include "render/draw/formula.h"

typedef enum {
    TEX_NEEDS_NOTHING,
    TEX_NEEDS_AMS,  /* amsmath and amssymb */
    TEX_CANNOT_SET, /* pdflatex lacks a character, or the formula would exhaust it */
} TexNeeds;

/* Appends it, in dollars. `colour` is that of the text round it. */
TexNeeds tex_formula(const TypesetFormula *formula, Colour colour, Text *text);
