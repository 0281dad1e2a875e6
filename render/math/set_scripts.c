#include "render/math/typesetter.h"

typedef struct {
    MathBox above, below;
    bool has_above, has_below;
} ScriptBoxes;

static ScriptBoxes set_both(Typesetter *setter, MathContext context, const MathNode *node) {
    ScriptBoxes scripts = {.has_above = node->above, .has_below = node->below};
    scripts.above = math_set_list(setter, math_script_context(context, false), node->above);
    scripts.below = math_set_list(setter, math_script_context(context, true), node->below);
    return scripts;
}

/* `rise` and `drop` are the least distances from the base to the scripts' baselines. */
static MathBox stack(Typesetter *setter, MathContext context, MathBox base, ScriptBoxes scripts,
                     double rise, double drop) {
    MathBox box = {0}, above = scripts.above, below = scripts.below;
    base.width += base.italic;
    double width = fmax(base.width, fmax(above.width, below.width) + base.italic);
    math_place(setter, &box, base, (width - base.width) / 2, 0);
    if (scripts.has_below)
        math_place(setter, &box, below, (width - below.width - base.italic) / 2,
                   -base.descent - fmax(drop, MATH_CONSTANT(setter, context, LOWER_LIMIT_GAP_MIN) +
                                                  below.ascent));
    if (scripts.has_above)
        math_place(setter, &box, above, (width - above.width + base.italic) / 2,
                   base.ascent + fmax(rise, MATH_CONSTANT(setter, context, UPPER_LIMIT_GAP_MIN) +
                                                above.descent));
    box.width = width;
    return box;
}

static double corner_kern(const Typesetter *setter, MathContext context, uint32_t glyph,
                          hb_ot_math_kern_t corner, double height) {
    double unit = math_length(setter, context, 1);
    hb_position_t at = (hb_position_t)CLAMP(height / unit, -1e6, 1e6);
    return glyph ? unit * hb_ot_math_get_glyph_kerning(setter->font, glyph, corner, at) : 0;
}

/* How far a script may tuck into its base, as under the arm of a T. `rise` is its baseline's. */
static double script_kern(const Typesetter *setter, MathContext context, MathBox base,
                          MathBox script, double rise, bool raised) {
    double heights[] = {raised ? rise - script.descent : rise + script.ascent,
                        raised ? base.ascent : -base.descent};
    double kern = INFINITY;
    for (size_t i = 0; i < COUNT_OF(heights); i++)
        kern = fmin(kern,
                    corner_kern(setter, context, base.glyph,
                                raised ? HB_OT_MATH_KERN_TOP_RIGHT : HB_OT_MATH_KERN_BOTTOM_RIGHT,
                                heights[i]) +
                        corner_kern(setter, math_script_context(context, false), script.glyph,
                                    raised ? HB_OT_MATH_KERN_BOTTOM_LEFT : HB_OT_MATH_KERN_TOP_LEFT,
                                    heights[i] - rise));
    /* The font's deepest cut-ins make a script touch its base at the size of a slide. */
    return base.glyph ? fmax(kern, -0.14 * math_scale(setter, context)) : 0;
}

static double superscript_rise(const Typesetter *setter, MathContext context, MathBox base,
                               MathBox script) {
    double rise = context.cramped ? MATH_CONSTANT(setter, context, SUPERSCRIPT_SHIFT_UP_CRAMPED)
                                  : MATH_CONSTANT(setter, context, SUPERSCRIPT_SHIFT_UP);
    if (!base.glyph)
        rise =
            fmax(rise, base.ascent - MATH_CONSTANT(setter, context, SUPERSCRIPT_BASELINE_DROP_MAX));
    return fmax(rise, script.descent + MATH_CONSTANT(setter, context, SUPERSCRIPT_BOTTOM_MIN));
}

static double subscript_drop(const Typesetter *setter, MathContext context, MathBox base,
                             MathBox script) {
    double drop = MATH_CONSTANT(setter, context, SUBSCRIPT_SHIFT_DOWN);
    if (!base.glyph)
        drop =
            fmax(drop, base.descent + MATH_CONSTANT(setter, context, SUBSCRIPT_BASELINE_DROP_MIN));
    return fmax(drop, script.ascent - MATH_CONSTANT(setter, context, SUBSCRIPT_TOP_MAX));
}

static MathBox beside(Typesetter *setter, MathContext context, MathBox base, ScriptBoxes scripts,
                      MathBox reference) {
    MathBox box = {0}, above = scripts.above, below = scripts.below;
    double rise = superscript_rise(setter, context, reference, above);
    double drop = subscript_drop(setter, context, reference, below);
    double lack = MATH_CONSTANT(setter, context, SUB_SUPERSCRIPT_GAP_MIN) -
                  (rise - above.descent + drop - below.ascent);
    if (scripts.has_above && scripts.has_below && lack > 0) {
        double room = MATH_CONSTANT(setter, context, SUPERSCRIPT_BOTTOM_MAX_WITH_SUBSCRIPT) -
                      (rise - above.descent);
        rise += CLAMP(room, 0, lack);
        drop += lack - CLAMP(room, 0, lack);
    }
    math_append(setter, &box, base);
    if (scripts.has_below)
        math_place(setter, &box, below,
                   base.width - base.lean + script_kern(setter, context, base, below, -drop, false),
                   -drop);
    if (scripts.has_above)
        math_place(setter, &box, above,
                   base.width + base.italic + script_kern(setter, context, base, above, rise, true),
                   rise);
    box.width += MATH_CONSTANT(setter, context, SPACE_AFTER_SCRIPT);
    return box;
}

MathBox math_set_scripts(Typesetter *setter, MathContext context, const MathNode *node) {
    const MathNode *nucleus = node->body;
    MathBox base = math_set_node(setter, context, nucleus);
    ScriptBoxes scripts = set_both(setter, context, node);
    if (nucleus->limits == LIMITS_ALWAYS ||
        (nucleus->limits == LIMITS_IN_DISPLAY && context.level == LEVEL_DISPLAY)) {
        bool is_operator = nucleus->kind == MATH_SYMBOL || nucleus->limits == LIMITS_IN_DISPLAY;
        return stack(setter, context, base, scripts, 0,
                     is_operator ? MATH_CONSTANT(setter, context, LOWER_LIMIT_BASELINE_DROP_MIN)
                                 : 0);
    }
    /* The scripts of a word such as log stand where those of a letter do. */
    bool is_word =
        nucleus->kind == MATH_GROUP && nucleus->atom == ATOM_OPERATOR && base.ascent < 0.75;
    return beside(setter, context, base, scripts, is_word ? (MathBox){0} : base);
}

MathBox math_set_arrow(Typesetter *setter, MathContext context, const MathNode *node) {
    ScriptBoxes labels = set_both(setter, context, node);
    double scale = math_scale(setter, context), margin = 0.07 * scale;
    MathBox arrow = math_wide(setter, context, node->character,
                              fmax(labels.above.width, labels.below.width) + 0.65 * scale);
    /* The upper label keeps its distance from the shaft, and not from the head. */
    double head = 0.1 * scale;
    arrow.ascent -= head;
    MathBox box = {0};
    math_place(setter, &box, stack(setter, context, arrow, labels, 0, 0), margin, 0);
    box.width += margin;
    box.ascent = fmax(box.ascent, arrow.ascent + head);
    return box;
}
