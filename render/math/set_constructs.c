#include "render/math/typesetter.h"

/* How two things lie one over the other. */
typedef struct {
    double rise, drop;
} StackShifts;

static MathContext cramped(MathContext context) {
    context.cramped = true;
    return context;
}

static StackShifts fraction_shifts(const Typesetter *setter, MathContext context, MathBox above,
                                   MathBox below) {
    double axis = MATH_CONSTANT(setter, context, AXIS_HEIGHT);
    double clear = MATH_CONSTANT(setter, context, FRACTION_RULE_THICKNESS) / 2;
    StackShifts shifts;
    if (context.level == LEVEL_DISPLAY) {
        shifts.rise = MATH_CONSTANT(setter, context, FRACTION_NUMERATOR_DISPLAY_STYLE_SHIFT_UP);
        shifts.drop = MATH_CONSTANT(setter, context, FRACTION_DENOMINATOR_DISPLAY_STYLE_SHIFT_DOWN);
        clear += MATH_CONSTANT(setter, context, FRACTION_NUM_DISPLAY_STYLE_GAP_MIN);
    } else {
        /* The font's own shifts for small fractions would push lines of text apart. */
        shifts.rise = MATH_CONSTANT(setter, context, STACK_TOP_SHIFT_UP);
        shifts.drop = MATH_CONSTANT(setter, context, STACK_BOTTOM_SHIFT_DOWN);
        clear += MATH_CONSTANT(setter, context, FRACTION_NUMERATOR_GAP_MIN);
    }
    return (StackShifts){fmax(shifts.rise, axis + clear + above.descent),
                         fmax(shifts.drop, clear - axis + below.ascent)};
}

static StackShifts stack_shifts(const Typesetter *setter, MathContext context, MathBox above,
                                MathBox below) {
    StackShifts shifts = fraction_shifts(setter, context, (MathBox){0}, (MathBox){0});
    double gap = context.level == LEVEL_DISPLAY
                     ? MATH_CONSTANT(setter, context, STACK_DISPLAY_STYLE_GAP_MIN)
                     : MATH_CONSTANT(setter, context, STACK_GAP_MIN);
    double lack = fmax(0, gap - (shifts.rise - above.descent + shifts.drop - below.ascent));
    return (StackShifts){shifts.rise + lack / 2, shifts.drop + lack / 2};
}

static MathBox in_brackets(Typesetter *setter, MathContext context, MathBox inside) {
    /* Most binomials get one size of bracket, whatever their letters. */
    double usual = (context.level == LEVEL_DISPLAY ? 2.1 : 1.4) * math_scale(setter, context);
    double height = fmax(usual, 0.85 * math_fence_height(setter, context, inside));
    MathBox box = {0};
    math_append(setter, &box, math_set_delimiter(setter, context, '(', height));
    math_append(setter, &box, inside);
    math_append(setter, &box, math_set_delimiter(setter, context, ')', height));
    return box;
}

MathBox math_set_fraction(Typesetter *setter, MathContext context, const MathNode *node) {
    MathContext inner = context;
    inner.level = MIN(context.level + 1, LEVEL_SCRIPT_SCRIPT);
    MathBox above = math_set_list(setter, inner, node->above);
    MathBox below = math_set_list(setter, cramped(inner), node->below);
    bool has_bar = node->kind == MATH_FRACTION;
    StackShifts shifts = (has_bar ? fraction_shifts : stack_shifts)(setter, context, above, below);
    double margin = node->kind == MATH_BINOMIAL ? 0 : 0.12 * math_scale(setter, context);
    double width = fmax(fmax(above.width, below.width), 0) + 2 * margin;
    MathBox box = {.width = width};
    math_place(setter, &box, above, (width - above.width) / 2, shifts.rise);
    math_place(setter, &box, below, (width - below.width) / 2, -shifts.drop);
    double thickness = MATH_CONSTANT(setter, context, FRACTION_RULE_THICKNESS);
    if (has_bar)
        math_place_rule(setter, context, &box, 0.75 * margin,
                        MATH_CONSTANT(setter, context, AXIS_HEIGHT) - thickness / 2,
                        width - 1.5 * margin, thickness);
    return node->kind == MATH_BINOMIAL ? in_brackets(setter, context, box) : box;
}

MathBox math_set_root(Typesetter *setter, MathContext context, const MathNode *node) {
    MathBox body = math_set_list(setter, cramped(context), node->body), box = {0};
    double thickness = MATH_CONSTANT(setter, context, RADICAL_RULE_THICKNESS);
    double gap = context.level == LEVEL_DISPLAY
                     ? MATH_CONSTANT(setter, context, RADICAL_DISPLAY_STYLE_VERTICAL_GAP)
                     : MATH_CONSTANT(setter, context, RADICAL_VERTICAL_GAP);
    double least = body.ascent + body.descent + gap + thickness;
    MathBox sign = math_tall(setter, context, U'√', least);
    double height = sign.ascent + sign.descent;
    double top = body.ascent + gap + thickness + fmax(0, height - least) / 2, x = 0;
    if (node->above) {
        MathBox degree = math_set_list(
            setter, (MathContext){LEVEL_SCRIPT_SCRIPT, false, context.colour}, node->above);
        double before = MATH_CONSTANT(setter, context, RADICAL_KERN_BEFORE_DEGREE);
        int percent = hb_ot_math_get_constant(
            setter->font, HB_OT_MATH_CONSTANT_RADICAL_DEGREE_BOTTOM_RAISE_PERCENT);
        /* On the smallest sign, the font's own share of the height leaves it on the hook. */
        double rise = fmax(height * percent / 100, 0.78 * math_scale(setter, context));
        math_place(setter, &box, degree, before, top - height + rise + degree.descent);
        x = fmax(0, box.width + MATH_CONSTANT(setter, context, RADICAL_KERN_AFTER_DEGREE));
    }
    math_place(setter, &box, sign, x, top - sign.ascent);
    x += sign.width;
    math_place_rule(setter, context, &box, x, top - thickness, fmax(body.width, 0), thickness);
    math_place(setter, &box, body, x, 0);
    box.ascent += MATH_CONSTANT(setter, context, RADICAL_EXTRA_ASCENDER);
    box.width += 0.04 * math_scale(setter, context);
    return box;
}

/* An i or a j loses its dot under an accent. */
static MathBox set_accent_base(Typesetter *setter, MathContext context, const MathNode *list) {
    const MathNode *sole = math_sole_symbol(list);
    if (!sole || sole->alphabet != ALPHABET_USUAL ||
        (sole->character != 'i' && sole->character != 'j'))
        return math_set_list(setter, context, list);
    MathNode dotless = *sole;
    dotless.character = sole->character == 'i' ? U'𝚤' : U'𝚥';
    return math_set_list(setter, context, &dotless);
}

MathBox math_set_accent(Typesetter *setter, MathContext context, const MathNode *node) {
    MathBox base = set_accent_base(setter, cramped(context), node->body), box = base;
    double room = node->kind == MATH_WIDE_ACCENT ? 1.12 * base.width : 0;
    MathBox accent = math_wide_accent(setter, context, node->character, room);
    double middle = base.glyph ? base.accent_x : base.width / 2;
    math_place(setter, &box, accent, middle - accent.width / 2,
               fmax(0, base.ascent - MATH_CONSTANT(setter, context, ACCENT_BASE_HEIGHT)));
    box.lean += box.width - base.width;
    return box;
}

MathBox math_set_over_or_under(Typesetter *setter, MathContext context, const MathNode *node) {
    bool over = node->kind == MATH_OVER;
    MathContext inner = over ? cramped(context) : context;
    if (node->limits == LIMITS_ALWAYS && context.level == LEVEL_TEXT)
        inner.level = LEVEL_DISPLAY;
    MathBox body = math_set_list(setter, inner, node->body), mark = {0}, box = {0};
    double gap = MATH_CONSTANT(setter, context, OVERBAR_VERTICAL_GAP) * 0.75;
    double thickness = MATH_CONSTANT(setter, context, OVERBAR_RULE_THICKNESS);
    if (node->character)
        mark = math_wide(setter, context, node->character, body.width - 0.05);
    else
        math_place_rule(setter, context, &mark, 0, 0, fmax(body.width, 0), thickness);
    double width = fmax(body.width, mark.width);
    math_place(setter, &box, body, (width - body.width) / 2, 0);
    if (node->character && node->limits != LIMITS_ALWAYS)
        gap /= 3;
    math_place(setter, &box, mark, (width - mark.width) / 2,
               over ? body.ascent + gap + mark.descent : -body.descent - gap - mark.ascent);
    /* Room between a brace and its label. */
    if (node->limits == LIMITS_ALWAYS)
        *(over ? &box.ascent : &box.descent) += gap / 2;
    return box;
}

MathBox math_set_negated(Typesetter *setter, MathContext context, const MathNode *node) {
    const MathNode *sole = math_sole_symbol(node->body);
    hb_codepoint_t composed = 0;
    if (sole &&
        hb_unicode_compose(hb_unicode_funcs_get_default(),
                           sole->character == '|' ? U'∣' : sole->character, 0x338, &composed)) {
        MathNode negated = *sole;
        negated.character = composed;
        return math_set_node(setter, context, &negated);
    }
    MathBox box = math_set_list(setter, context, node->body);
    MathBox slash = math_wide_accent(setter, context, 0x338, 0);
    math_place(setter, &box, slash, (box.width - slash.width) / 2, 0);
    return box;
}

MathBox math_set_boxed(Typesetter *setter, MathContext context, const MathNode *node) {
    MathBox body = math_set_list(setter, (MathContext){LEVEL_DISPLAY}, node->body), box = {0};
    double line = 0.05, margin = 0.3 + line, bottom = -body.descent - margin;
    double width = fmax(body.width, 0) + 2 * margin, height = body.ascent + margin - bottom;
    math_place(setter, &box, body, margin, 0);
    for (int far = 0; far <= 1; far++) {
        math_place_rule(setter, context, &box, 0, bottom + far * (height - line), width, line);
        math_place_rule(setter, context, &box, far * (width - line), bottom, line, height);
    }
    return box;
}

MathBox math_set_phantom(Typesetter *setter, MathContext context, const MathNode *node) {
    MathBox body = math_set_list(setter, context, node->body), box = {0};
    if (node->keeps & KEEPS_INK)
        math_place(setter, &box, body, node->keeps & KEEPS_WIDTH ? 0 : -body.width / 2, 0);
    box.width = node->keeps & KEEPS_WIDTH ? body.width : 0;
    box.ascent = node->keeps & KEEPS_HEIGHT ? body.ascent : 0;
    box.descent = node->keeps & KEEPS_HEIGHT ? body.descent : 0;
    return box;
}
