/* A typeset formula, as the display list holds it. It is immutable and points to no typeface, so
 * any thread can draw it. Lengths are fractions of its size, from the left end of its baseline. */
#pragma once

#include "render/draw/colour.h"
#include "render/draw/fonts.h"
#include "sim/base/shared.h"
#include "sim/base/text.h"

typedef struct MathTree MathTree;

typedef enum {
    FORMULA_GLYPH, /* of the math font */
    FORMULA_WORDS,
    FORMULA_RULE,
} FormulaPartKind;

typedef struct {
    FormulaPartKind kind;
    Colour colour;      /* clear for that of the whole formula */
    Point at;           /* the left end of its baseline; a rule's top left corner */
    double width, size; /* a rule's size is its height */
    uint32_t glyph;
    Face face;
    size_t string; /* in `strings`: the words, or the character that a glyph stands for, if any */
} FormulaPart;

typedef struct {
    Shared shared;
    FormulaPart *parts;
    size_t count;
    Text strings;
    Text reading; /* in plain Unicode */
    double width, ascent, descent;
    const MathTree *tree; /* what it was set from */
    Box ink;
    uint64_t hash; /* of all that it shows */
} TypesetFormula;

/* Takes over what `contents` owns, and works out the ink and the hash. */
TypesetFormula *typeset_formula_new(Fonts *fonts, TypesetFormula contents);
