#include "render/math/typesetter.h"

#include <string.h>

#include "render/math/math.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

double math_scale(const Typesetter *setter, MathContext context) {
    if (context.level < LEVEL_SCRIPT)
        return 1;
    return hb_ot_math_get_constant(setter->font,
                                   context.level == LEVEL_SCRIPT
                                       ? HB_OT_MATH_CONSTANT_SCRIPT_PERCENT_SCALE_DOWN
                                       : HB_OT_MATH_CONSTANT_SCRIPT_SCRIPT_PERCENT_SCALE_DOWN) /
           100.0;
}

double math_length(const Typesetter *setter, MathContext context, hb_position_t units) {
    return math_scale(setter, context) * units / setter->units_per_em;
}

double math_constant(const Typesetter *setter, MathContext context, hb_ot_math_constant_t name) {
    return math_length(setter, context, hb_ot_math_get_constant(setter->font, name));
}

void math_place(Typesetter *setter, MathBox *box, MathBox child, double x, double rise) {
    for (size_t at = child.first; at; at = setter->parts[at - 1].next) {
        setter->parts[at - 1].part.at.x += x;
        setter->parts[at - 1].part.at.y -= rise;
    }
    if (child.first) {
        *(box->last ? &setter->parts[box->last - 1].next : &box->first) = child.first;
        box->last = child.last;
    }
    box->width = fmax(box->width, x + child.width);
    box->ascent = fmax(box->ascent, child.ascent + rise);
    box->descent = fmax(box->descent, child.descent - rise);
}

void math_append(Typesetter *setter, MathBox *box, MathBox child) {
    double end = box->width + child.width;
    math_place(setter, box, child, box->width, 0);
    box->width = end;
}

/* `box` gives the measures. */
static MathBox box_of_part(Typesetter *setter, FormulaPart part, MathBox box) {
    APPEND(setter->parts, setter->count, setter->capacity) = (LinkedPart){part};
    box.first = box.last = setter->count;
    return box;
}

void math_place_rule(Typesetter *setter, MathContext context, MathBox *box, double x, double rise,
                     double width, double height) {
    FormulaPart rule = {FORMULA_RULE, context.colour, {0, -height}, width, height};
    math_place(setter, box, box_of_part(setter, rule, (MathBox){.width = width, .ascent = height}),
               x, rise);
}

MathBox math_centred(Typesetter *setter, MathContext context, MathBox box) {
    MathBox centred = {.italic = box.italic};
    math_place(setter, &centred, box, 0,
               MATH_CONSTANT(setter, context, AXIS_HEIGHT) - (box.ascent - box.descent) / 2);
    return centred;
}

MathBox math_glyph(Typesetter *setter, MathContext context, uint32_t glyph, uint32_t character) {
    hb_font_t *font = setter->font;
    hb_glyph_extents_t ink = {0};
    hb_font_get_glyph_extents(font, glyph, &ink);
    double unit = math_length(setter, context, 1);
    MathBox box = {.width = unit * hb_font_get_glyph_h_advance(font, glyph),
                   .ascent = unit * ink.y_bearing,
                   .descent = -unit * (ink.y_bearing + ink.height),
                   .italic = unit * hb_ot_math_get_glyph_italics_correction(font, glyph),
                   .glyph = glyph,
                   .accent_x = unit * hb_ot_math_get_glyph_top_accent_attachment(font, glyph)};
    FormulaPart part = {FORMULA_GLYPH,      context.colour,
                        .width = box.width, .size = math_scale(setter, context),
                        .glyph = glyph,     .string = setter->strings.length};
    if (character)
        utf8_append(&setter->strings, character);
    text_append_bytes(&setter->strings, "", 1);
    return box_of_part(setter, part, box);
}

MathBox math_words(Typesetter *setter, MathContext context, Face face, const char *text) {
    double size = math_scale(setter, context) / MATH_SCALE;
    Box ink = fonts_ink(setter->fonts, face, text);
    MathBox box = {.width = fonts_measure(setter->fonts, face, size, text),
                   .ascent = -size * ink.y,
                   .descent = size * box_bottom(ink)};
    FormulaPart part = {FORMULA_WORDS, context.colour, .width = box.width,
                        .size = size,  .face = face,   .string = setter->strings.length};
    text_append_bytes(&setter->strings, text, strlen(text) + 1);
    return box_of_part(setter, part, box);
}
