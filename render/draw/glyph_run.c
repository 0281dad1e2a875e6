#include "render/draw/glyph_run.h"

static Colour colour_of(const Item *item, const FormulaPart *part) {
    Colour colour = part->colour.alpha ? part->colour : item->colour;
    colour.alpha = item->colour.alpha;
    return colour;
}

static Point place_of(const Item *item, const FormulaPart *part) {
    return point_add(item->text.origin, point_scale(part->at, item->text.size));
}

/* The next part from `next` on that is, or is not, a rule. */
static const FormulaPart *next_part(const TypesetFormula *formula, size_t *next, bool is_rule) {
    while (*next < formula->count) {
        const FormulaPart *part = &formula->parts[(*next)++];
        if ((part->kind == FORMULA_RULE) == is_rule)
            return part;
    }
    return NULL;
}

bool glyph_run_next(Fonts *fonts, const DrawList *list, const Item *item, GlyphRun *run) {
    const TypesetFormula *formula = item->text.formula;
    if (!formula && !run->next) {
        const char *string = draw_item_text(list, item);
        *run = (GlyphRun){
            item->text.origin, item->text.size, item->text.width,
            item->colour,      string,          *fonts_shape(fonts, item->text.face, string),
            .next = 1};
        return true;
    }
    const FormulaPart *part = formula ? next_part(formula, &run->next, false) : NULL;
    if (!part)
        return false;
    double size = item->text.size;
    *run = (GlyphRun){place_of(item, part),
                      size * part->size,
                      size * part->width,
                      colour_of(item, part),
                      formula->strings.bytes + part->string,
                      .next = run->next};
    if (part->kind == FORMULA_WORDS) {
        run->shaped = *fonts_shape(fonts, part->face, run->string);
    } else {
        run->single = (Glyph){fonts_math_typeface(fonts), part->glyph};
        run->shaped = (Shaped){&run->single, 1, part->width / part->size};
    }
    return true;
}

bool formula_next_rule(const Item *item, size_t *next, Item *rule) {
    const FormulaPart *part = item->text.formula ? next_part(item->text.formula, next, true) : NULL;
    if (!part)
        return false;
    Point corner = place_of(item, part);
    Box box = {corner.x, corner.y, item->text.size * part->width, item->text.size * part->size};
    *rule = (Item){ITEM_TILE, colour_of(item, part), .tile = tile_of(box, 0)};
    return true;
}
