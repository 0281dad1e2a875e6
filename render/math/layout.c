#include "render/math/layout.h"

#include "render/draw/typeface.h"
#include "render/math/plain.h"
#include "render/math/typesetter.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

/* In eighteenths of an em, from the class of the row to that of the column. A negative one is
 * left out of scripts. */
static const signed char SPACES[][ATOM_INNER + 1] = {
    [ATOM_ORDINARY] = {0, 3, -4, -5, 0, 0, 0, -3},
    [ATOM_OPERATOR] = {3, 3, 0, -5, 0, 0, 0, -3},
    [ATOM_BINARY] = {-4, -4, 0, 0, -4, 0, 0, -4},
    [ATOM_RELATION] = {-5, -5, 0, 0, -5, 0, 0, -5},
    [ATOM_OPEN] = {0},
    [ATOM_CLOSE] = {0, 3, -4, -5, 0, 0, 0, -3},
    [ATOM_PUNCTUATION] = {-3, -3, 0, -3, -3, -3, -3, -3},
    [ATOM_INNER] = {-3, 3, -4, -5, -3, 0, -3, -3},
};

static const double MISSING_DELIMITER_WIDTH = 0.12;

MathContext math_script_context(MathContext context, bool lowered) {
    context.level = context.level < LEVEL_SCRIPT ? LEVEL_SCRIPT : LEVEL_SCRIPT_SCRIPT;
    context.cramped = context.cramped || lowered;
    return context;
}

static MathBox set_big_operator(Typesetter *setter, MathContext context, uint32_t character) {
    /* Just above the small form, so that the font's next is taken. */
    double least = context.level == LEVEL_DISPLAY ? 1.2 : 0;
    MathBox box = math_centred(setter, context, math_tall(setter, context, character, least));
    /* An integral's width holds its lean, under most of which the lower limit goes. */
    box.width -= 0.8 * box.italic;
    box.italic *= 0.85;
    return box;
}

static MathBox set_symbol(Typesetter *setter, MathContext context, const MathNode *node) {
    if (node->atom == ATOM_OPERATOR)
        return set_big_operator(setter, context, node->character);
    uint32_t glyph =
        math_find_glyph(setter, context, alphabet_styled(node->alphabet, node->character),
                        node->alphabet == ALPHABET_SCRIPT ? "ss01" : NULL);
    if (glyph)
        return math_glyph(setter, context, glyph, math_plain_character(node));
    Text character = {0};
    utf8_append(&character, node->character);
    MathBox box = math_words(setter, context, FACE_REGULAR, character.bytes);
    text_clear(&character);
    return box;
}

double math_fence_height(const Typesetter *setter, MathContext context, MathBox box) {
    double axis = MATH_CONSTANT(setter, context, AXIS_HEIGHT);
    double whole = 2 * fmax(box.ascent - axis, box.descent + axis);
    return fmax(0.901 * whole, whole - 0.5);
}

MathBox math_set_delimiter(Typesetter *setter, MathContext context, uint32_t character,
                           double height) {
    if (!character)
        return (MathBox){.width = MISSING_DELIMITER_WIDTH};
    MathBox glyph = math_centred(setter, context, math_tall(setter, context, character, height));
    /* The font's tall forms have hardly any side bearings. */
    double margin = glyph.ascent + glyph.descent > 1.5 ? 0.04 : 0;
    MathBox box = {.width = glyph.width + 2 * margin};
    math_place(setter, &box, glyph, margin, 0);
    return box;
}

static bool grows(const MathNode *node) {
    return node->kind == MATH_DELIMITER && node->amount == 0;
}

static const MathNode *next_atom(const MathNode *node) {
    do
        node = node->next;
    while (node && node->kind == MATH_SPACE);
    return node;
}

/* A sign at the end of a whole formula stays binary, since a line may have been cut there. */
static AtomClass class_in_list(AtomClass before, const MathNode *node) {
    AtomClass atom = math_atom_after(before, node);
    if (atom != ATOM_BINARY)
        return atom;
    const MathNode *next = next_atom(node);
    bool has_operand = next ? next->atom != ATOM_RELATION && next->atom != ATOM_CLOSE &&
                                  next->atom != ATOM_PUNCTUATION
                            : node->end != 0;
    return has_operand ? ATOM_BINARY : ATOM_ORDINARY;
}

static double space_between(const Typesetter *setter, MathContext context, AtomClass before,
                            AtomClass after) {
    int space = (int)SPACES[before][after];
    if (space < 0 && context.level >= LEVEL_SCRIPT)
        return 0;
    return abs(space) * math_scale(setter, context) / 18;
}

/* Letters of one word are set close, and single variables stand clear of what follows. */
static bool is_within_word(const MathNode *node) {
    const MathNode *next = node->next;
    return node->kind == MATH_SYMBOL && next && next->kind == MATH_SYMBOL &&
           node->alphabet != ALPHABET_USUAL && node->alphabet <= ALPHABET_BOLD &&
           next->alphabet == node->alphabet && next->atom == ATOM_ORDINARY;
}

/* The italic f has room for both its tails, which overhang its neighbours in a word. */
static double kern_within_word(const MathNode *node) {
    if (node->alphabet != ALPHABET_ITALIC)
        return 0;
    return -0.12 * ((node->character == 'f') + (node->next->character == 'f'));
}

/* `boxes` has one for each node. */
static MathBox join(Typesetter *setter, MathContext context, const MathNode *list,
                    const MathBox *boxes, AtomClass before) {
    MathBox row = {0};
    for (const MathNode *node = list; node; node = node->next, boxes++) {
        if (node->kind != MATH_SPACE) {
            AtomClass atom = class_in_list(before, node);
            row.width += space_between(setter, context, before, atom);
            before = atom;
        }
        math_append(setter, &row, *boxes);
        row.width += is_within_word(node) ? kern_within_word(node) * math_scale(setter, context)
                                          : boxes->italic;
    }
    return row;
}

static MathBox set_after(Typesetter *setter, MathContext context, const MathNode *list,
                         AtomClass before) {
    MathBox *boxes = memory_new(math_list_length(list), sizeof *boxes), tallest = {0};
    MathBox *box = boxes;
    for (const MathNode *node = list; node; node = node->next, box++) {
        *box = grows(node) ? (MathBox){0} : math_set_node(setter, context, node);
        tallest.ascent = fmax(tallest.ascent, box->ascent);
        tallest.descent = fmax(tallest.descent, box->descent);
    }
    box = boxes;
    for (const MathNode *node = list; node; node = node->next, box++)
        if (grows(node))
            *box = math_set_delimiter(setter, context, node->character,
                                      math_fence_height(setter, context, tallest));
    MathBox row = join(setter, context, list, boxes, before);
    if (list && !list->next && before == ATOM_OPEN) {
        row.glyph = boxes->glyph;
        row.accent_x = boxes->accent_x;
        row.lean = boxes->lean + boxes->italic;
    }
    free(boxes);
    return row;
}

MathBox math_set_list(Typesetter *setter, MathContext context, const MathNode *list) {
    return set_after(setter, context, list, ATOM_OPEN);
}

MathBox math_set_continuation(Typesetter *setter, MathContext context, const MathNode *list) {
    return set_after(setter, context, list, ATOM_ORDINARY);
}

MathBox math_set_node(Typesetter *setter, MathContext context, const MathNode *node) {
    context.colour = node->colour;
    switch (node->kind) {
    case MATH_SYMBOL:
        return set_symbol(setter, context, node);
    case MATH_TEXT:
    case MATH_FAULT:
        return math_words(setter, context, node->face, node->text);
    case MATH_SPACE:
        return (MathBox){.width = node->amount * math_scale(setter, context)};
    case MATH_STYLED: {
        MathBox box =
            math_set_list(setter, (MathContext){node->level, false, node->colour}, node->body);
        box.glyph = 0;
        return box;
    }
    case MATH_SCRIPTS:
        return math_set_scripts(setter, context, node);
    case MATH_FRACTION:
    case MATH_BINOMIAL:
    case MATH_ATOP:
        return math_set_fraction(setter, context, node);
    case MATH_ROOT:
        return math_set_root(setter, context, node);
    case MATH_DELIMITER:
        return math_set_delimiter(setter, context, node->character,
                                  0.92 * node->amount * math_scale(setter, context));
    case MATH_ACCENT:
    case MATH_WIDE_ACCENT:
        return math_set_accent(setter, context, node);
    case MATH_OVER:
    case MATH_UNDER:
        return math_set_over_or_under(setter, context, node);
    case MATH_ARROW:
        return math_set_arrow(setter, context, node);
    case MATH_NEGATED:
        return math_set_negated(setter, context, node);
    case MATH_BOXED:
        return math_set_boxed(setter, context, node);
    case MATH_PHANTOM:
        return math_set_phantom(setter, context, node);
    case MATH_TABLE:
        return math_set_table(setter, context, node);
    case MATH_DIAGRAM:
        return math_set_diagram(setter, context, node);
    default:
        return math_set_list(setter, context, node->body);
    }
}

TypesetFormula *math_lay_out(Fonts *fonts, const MathTree *tree) {
    const Typeface *typeface = fonts_math_typeface(fonts);
    Typesetter setter = {fonts, typeface->shaper, typeface->units_per_em, hb_buffer_create()};
    MathContext context = {tree->display ? LEVEL_DISPLAY : LEVEL_TEXT};
    MathBox box = math_set_list(&setter, context, tree->root);
    TypesetFormula formula = {.parts = memory_new(setter.count, sizeof(FormulaPart)),
                              .strings = setter.strings,
                              .width = fmax(box.width, 0),
                              .ascent = box.ascent,
                              .descent = box.descent,
                              .tree = shared_hold(tree)};
    for (size_t at = box.first; at; at = setter.parts[at - 1].next)
        formula.parts[formula.count++] = setter.parts[at - 1].part;
    math_write_plain(&formula.reading, tree->root);
    hb_buffer_destroy(setter.buffer);
    free(setter.parts);
    return typeset_formula_new(fonts, formula);
}
