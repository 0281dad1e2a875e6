#include "render/math/math.h"

#include <string.h>

#include "render/math/layout.h"
#include "render/math/parse.h"
#include "render/math/plain.h"

/* For reading a formula that is not going to be drawn. */
static const Theme NO_COLOURS;

bool math_check(const char *source, size_t *offset, Error *error) {
    MathTree *tree = math_parse(source, &NO_COLOURS, false, false);
    bool good = !tree->status;
    if (!good) {
        *offset = tree->fault_offset;
        error_set(error, tree->status, "%s", tree->fault.text);
    }
    shared_release(tree);
    return good;
}

static double colour_number(Colour colour) {
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

/* The caller releases it. */
static const TypesetFormula *formula_for(Fonts *fonts, MathStyle style, const char *source) {
    const Theme *theme = style.theme;
    LayoutKey key = {"formula",
                     source,
                     {style.display + 2 * style.bold, colour_number(theme->accent),
                      colour_number(theme->blue), colour_number(theme->dim),
                      colour_number(theme->ink), colour_number(theme->warning)}};
    const TypesetFormula *formula = layout_cache_find(fonts_layouts(fonts), key);
    if (formula)
        return formula;
    MathTree *tree = math_parse(source, theme, style.display, style.bold);
    formula = math_lay_out(fonts, tree);
    layout_cache_add(fonts_layouts(fonts), key, formula,
                     formula->count * sizeof(FormulaPart) + tree->node_count * sizeof(MathNode));
    shared_release(tree);
    return formula;
}

MathExtent math_measure(Fonts *fonts, MathStyle style, const char *source) {
    const TypesetFormula *formula = formula_for(fonts, style, source);
    MathExtent extent = {style.size * formula->width, style.size * formula->ascent,
                         style.size * formula->descent};
    shared_release(formula);
    return extent;
}

void math_draw(DrawList *list, Point baseline_left, MathStyle style, const char *source) {
    const TypesetFormula *formula = formula_for(list->fonts, style, source);
    draw_formula(list, baseline_left, style.size, style.colour, formula);
    shared_release(formula);
}

static size_t first_break(const MathNode *list) {
    AtomClass atom = ATOM_OPEN;
    size_t end = 0;
    for (const MathNode *node = list; node; node = node->next) {
        if (node->kind != MATH_SPACE) {
            bool goes_on = node->atom == ATOM_RELATION || node->atom == ATOM_CLOSE ||
                           node->atom == ATOM_PUNCTUATION;
            if (end && !goes_on && (atom == ATOM_RELATION || atom == ATOM_BINARY))
                return end;
            atom = math_atom_after(atom, node);
        }
        end = node->end;
    }
    return 0;
}

size_t math_next_break(const char *source, size_t from) {
    MathTree *tree = math_parse(source + from, &NO_COLOURS, false, false);
    size_t end = tree->status ? 0 : first_break(tree->root);
    shared_release(tree);
    return from + (end ? end : strlen(source + from));
}

void math_plain_text(Text *text, const char *source) {
    MathTree *tree = math_parse(source, &NO_COLOURS, false, false);
    math_write_plain(text, tree->root);
    shared_release(tree);
}
