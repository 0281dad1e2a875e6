#include "render/draw/formula.h"

#include "render/draw/typeface.h"
#include "sim/base/memory.h"

static void formula_destroy(void *object) {
    TypesetFormula *formula = object;
    free(formula->parts);
    text_clear(&formula->strings);
    text_clear(&formula->reading);
    shared_release(formula->tree);
    free(formula);
}

static Box glyph_ink(const Typeface *typeface, uint32_t glyph) {
    hb_glyph_extents_t ink = {0};
    hb_font_get_glyph_extents(typeface->shaper, glyph, &ink);
    double em = typeface->units_per_em;
    return (Box){ink.x_bearing / em, -ink.y_bearing / em, ink.width / em, -ink.height / em};
}

static Box part_ink(Fonts *fonts, const TypesetFormula *formula, const FormulaPart *part) {
    if (part->kind == FORMULA_RULE)
        return (Box){part->at.x, part->at.y, part->width, part->size};
    Box ink = part->kind == FORMULA_GLYPH
                  ? glyph_ink(fonts_math_typeface(fonts), part->glyph)
                  : fonts_ink(fonts, part->face, formula->strings.bytes + part->string);
    return (Box){part->at.x + part->size * ink.x, part->at.y + part->size * ink.y,
                 part->size * ink.width, part->size * ink.height};
}

static uint64_t hash_part(uint64_t hash, const TypesetFormula *formula, const FormulaPart *part) {
    Colour colour = part->colour;
    const double numbers[] = {part->at.x, part->at.y,   part->width, part->size,  part->glyph,
                              colour.red, colour.green, colour.blue, colour.alpha};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        hash = (hash ^ (uint64_t)llrint(numbers[i] * 1e6)) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 29;
    }
    if (part->kind != FORMULA_WORDS)
        return hash;
    return text_hash(formula->strings.bytes + part->string, hash + part->face);
}

TypesetFormula *typeset_formula_new(Fonts *fonts, TypesetFormula contents) {
    TypesetFormula *formula = memory_copy(&contents, 1, sizeof contents);
    shared_init(&formula->shared, formula_destroy);
    for (const FormulaPart *part = formula->parts; part < formula->parts + formula->count; part++) {
        Box ink = part_ink(fonts, formula, part);
        if (ink.width > 0)
            formula->ink = formula->ink.width > 0 ? box_union(formula->ink, ink) : ink;
        formula->hash = hash_part(formula->hash, formula, part);
    }
    return formula;
}
