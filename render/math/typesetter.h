/* What the files of the layout share. It follows Appendix G of The TeXbook, with the constants of
 * the OpenType MATH table. Lengths are in ems of the whole formula. */
#pragma once

#include <hb-ot.h>

#include "render/math/tree.h"

typedef struct {
    FormulaPart part;
    size_t next; /* counted from 1, as in a MathBox */
} LinkedPart;

typedef struct {
    Fonts *fonts;
    hb_font_t *font;
    double units_per_em;
    hb_buffer_t *buffer;
    LinkedPart *parts;
    size_t count, capacity;
    Text strings;
} Typesetter;

/* TeX's style, and the colour. */
typedef struct {
    MathLevel level;
    bool cramped; /* superscripts are lower, as under a bar */
    Colour colour;
} MathContext;

/* Zeroed, it is empty. */
typedef struct {
    size_t first, last; /* its parts, counted from 1 */
    double width, ascent, descent;
    double italic;         /* how far it leans past its width */
    uint32_t glyph;        /* if it is one glyph of the math font, perhaps with an accent */
    double accent_x, lean; /* of that glyph; `lean` is the part of the width that it leans over */
} MathBox;

/* boxes.c */
/* Moves `child` into `box`, with its baseline raised by `rise`. */
void math_place(Typesetter *setter, MathBox *box, MathBox child, double x, double rise);
void math_append(Typesetter *setter, MathBox *box, MathBox child);
/* `rise` is that of the rule's lower edge. */
void math_place_rule(Typesetter *setter, MathContext context, MathBox *box, double x, double rise,
                     double width, double height);
/* The same box, with its middle on the axis. */
MathBox math_centred(Typesetter *setter, MathContext context, MathBox box);
/* `character` is what a reader who copies it gets; 0 for nothing. */
MathBox math_glyph(Typesetter *setter, MathContext context, uint32_t glyph, uint32_t character);
MathBox math_words(Typesetter *setter, MathContext context, Face face, const char *text);
double math_scale(const Typesetter *setter, MathContext context);
double math_length(const Typesetter *setter, MathContext context, hb_position_t units);
double math_constant(const Typesetter *setter, MathContext context, hb_ot_math_constant_t name);
#define MATH_CONSTANT(setter, context, name)                                                       \
    math_constant(setter, context, HB_OT_MATH_CONSTANT_##name)

/* glyphs.c */
/* In the form for its level, and with an OpenType feature if one is named. 0 if there is none. */
uint32_t math_find_glyph(Typesetter *setter, MathContext context, uint32_t character,
                         const char *feature);
/* At least so tall or so wide, if the font has the means. */
MathBox math_tall(Typesetter *setter, MathContext context, uint32_t character, double height);
MathBox math_wide(Typesetter *setter, MathContext context, uint32_t character, double width);
/* One of the font's whole glyphs: the widest that is within `width`. */
MathBox math_wide_accent(Typesetter *setter, MathContext context, uint32_t character, double width);

/* layout.c */
MathBox math_set_list(Typesetter *setter, MathContext context, const MathNode *list);
/* The same, spaced as if an ordinary symbol came before. */
MathBox math_set_continuation(Typesetter *setter, MathContext context, const MathNode *list);
MathBox math_set_node(Typesetter *setter, MathContext context, const MathNode *node);
MathBox math_set_delimiter(Typesetter *setter, MathContext context, uint32_t character,
                           double height);
/* How tall a delimiter must be for `box`. */
double math_fence_height(const Typesetter *setter, MathContext context, MathBox box);
MathContext math_script_context(MathContext context, bool lowered);

/* set_scripts.c */
MathBox math_set_scripts(Typesetter *setter, MathContext context, const MathNode *node);
MathBox math_set_arrow(Typesetter *setter, MathContext context, const MathNode *node);

/* set_constructs.c */
MathBox math_set_fraction(Typesetter *setter, MathContext context, const MathNode *node);
MathBox math_set_root(Typesetter *setter, MathContext context, const MathNode *node);
MathBox math_set_accent(Typesetter *setter, MathContext context, const MathNode *node);
MathBox math_set_over_or_under(Typesetter *setter, MathContext context, const MathNode *node);
MathBox math_set_negated(Typesetter *setter, MathContext context, const MathNode *node);
MathBox math_set_boxed(Typesetter *setter, MathContext context, const MathNode *node);
MathBox math_set_phantom(Typesetter *setter, MathContext context, const MathNode *node);

/* set_tables.c */
MathBox math_set_table(Typesetter *setter, MathContext context, const MathNode *table);
MathBox math_set_diagram(Typesetter *setter, MathContext context, const MathNode *diagram);
