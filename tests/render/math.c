/* Reading and laying out formulas. */
#include "render/math/math.h"

#include "render/math/symbols.h"
#include "tests/support/check.h"

static const Theme THEME = {
    .ink = COLOUR_HEX(0xffffff), .accent = COLOUR_HEX(0xffb454), .warning = COLOUR_HEX(0xff0000)};

static Fonts *fonts;
static DrawList list;

static MathStyle style_of(bool display) {
    return (MathStyle){1, THEME.ink, &THEME, display};
}

static MathExtent extent_of(const char *source) {
    return math_measure(fonts, style_of(false), source);
}

static double width_of(const char *source) {
    return extent_of(source).width;
}

/* It lasts as long as the list. */
static const TypesetFormula *typeset(const char *source, bool display) {
    math_draw(&list, (Point){0}, style_of(display), source);
    return list.items[list.count - 1].text.formula;
}

static const FormulaPart *part_showing(const TypesetFormula *formula, const char *string) {
    for (const FormulaPart *part = formula->parts; part < formula->parts + formula->count; part++)
        if (part->kind != FORMULA_RULE && !strcmp(formula->strings.bytes + part->string, string))
            return part;
    fail_msg("nothing shows %s", string);
    abort();
}

static void assert_good(const char *source) {
    size_t offset = 0;
    Error error = {0};
    if (!math_check(source, &offset, &error))
        fail_msg("%s: %s", source, error.message);
}

static Status refusal(const char *source, size_t at, const char *message) {
    size_t offset = 0;
    Error error = {0};
    assert_false(math_check(source, &offset, &error));
    assert_contains(error.message, message);
    assert_int_equal(offset, at);
    return error.status;
}

static void assert_same(const char *source, const char *other) {
    assert_good(source);
    if (typeset(source, true)->hash != typeset(other, true)->hash)
        fail_msg("%s differs from %s", source, other);
}

TEST(atoms_are_spaced_as_in_tex) {
    assert_near(width_of("1+2") - width_of("1{+}2"), 8.0 / 18, 1e-9);
    assert_near(width_of("1=2") - width_of("1{=}2"), 10.0 / 18, 1e-9);
    assert_near(width_of("1,2") - width_of("1{,}2"), 3.0 / 18, 1e-9);
    assert_near(width_of("\\log 2") - width_of("{\\log}2"), 3.0 / 18, 1e-9);
    assert_same("\\log(2)", "{\\log}(2)");
    assert_same("(-1)=-2", "({-}1)={-}2");
    assert_same("x^{1+2=3}", "x^{1{+}2{=}3}");
    assert_near(width_of("1\\textcolor{accent}{+}2"), width_of("1+2"), 1e-9);
}

TEST(different_spellings_give_one_picture) {
    assert_same("x \\tag{1a} \\label{eq:one}", "x \\qquad(\\text{1a})");
    assert_same("λ₁ ≤ x² − ℕ", "\\lambda_1\\le x^2-\\mathbb N");
    assert_same("f''^2", "f^{\\prime\\prime2}");
    assert_same("x_1^2", "x^2_1");
    assert_same("{n\\choose k}{1\\over2}", "\\binom nk\\frac12");
    assert_same("a\\not=b", "a\\ne b");
    assert_same("1,\\dots,2+\\dots+3", "1,\\ldots,2+\\cdots+3");
    assert_same("x\xcc\x84", "\\bar x");
    assert_same("a&=b\\\\&=c", "\\begin{aligned}a&=b\\\\&=c\\\\\\end{aligned}");
}

TEST(scripts_are_smaller_and_have_forms_of_their_own) {
    const TypesetFormula *tower = typeset("2^{2^{2^2}}", false);
    assert_int_equal(tower->count, 4);
    assert_near(tower->parts[1].size, 0.7, 1e-9);
    assert_near(tower->parts[3].size, 0.55, 1e-9);
    assert_int_not_equal(tower->parts[0].glyph, tower->parts[1].glyph);
    const TypesetFormula *both = typeset("V_1^2", false);
    assert_true(part_showing(both, "1")->at.x < part_showing(both, "2")->at.x - 0.1);
    assert_true(part_showing(both, "1")->at.y > 0 && part_showing(both, "2")->at.y < 0);
}

static bool limit_is_under(const char *source, bool display) {
    const TypesetFormula *formula = typeset(source, display);
    return part_showing(formula, "0")->at.x < formula->parts[0].width / 2;
}

TEST(limits_go_under_a_sum_in_a_display_and_beside_an_integral) {
    assert_true(limit_is_under("\\sum_0", true));
    assert_false(limit_is_under("\\sum_0", false));
    assert_true(limit_is_under("\\sum\\limits_0", false));
    assert_false(limit_is_under("\\sum\\nolimits_0", true));
    assert_false(limit_is_under("\\int_0", true));
    assert_true(typeset("\\sum", true)->ascent > typeset("\\sum", false)->ascent + 0.1);
}

static void repeat(Text *text, const char *piece, size_t count) {
    while (count--)
        text_append(text, piece);
}

TEST(delimiters_and_roots_grow_with_what_they_hold) {
    /* The hook of the smallest sign is about 0.7 high, and the index stands clear of it. */
    const TypesetFormula *cube_root = typeset("\\sqrt[3]{x}", false);
    assert_true(cube_root->descent - part_showing(cube_root, "3")->at.y > 0.75);
    for (size_t rows = 1; rows <= 12; rows++) {
        Text column = {0};
        text_set(&column, "\\begin{matrix}");
        repeat(&column, "1\\\\", rows);
        text_append(&column, "\\end{matrix}");
        MathExtent inside = extent_of(column.bytes);
        double height = inside.ascent + inside.descent;
        for (const char *fence = "([|"; *fence; fence++) {
            Phrase source = phrase("\\left%c\\vphantom{%s}\\right.", *fence, column.bytes);
            assert_between(typeset(source.text, false)->ink.height, 0.89 * height, height + 0.3);
        }
        assert_true(typeset(phrase("\\sqrt{\\phantom{%s}}", column.bytes).text, false)->ink.height >
                    height);
        text_clear(&column);
    }
    const char *sum = "a+b+c+d+e+f";
    assert_near(typeset(phrase("\\underbrace{\\phantom{%s}}", sum).text, false)->ink.width,
                width_of(sum), 0.1);
}

TEST(columns_line_up) {
    const TypesetFormula *aligned = typeset("\\begin{aligned}100&=a\\\\1&<b\\end{aligned}", true);
    assert_near(part_showing(aligned, "=")->at.x, part_showing(aligned, "<")->at.x, 1e-9);
    const TypesetFormula *cases = typeset("\\begin{cases}100&a\\\\2&b\\end{cases}", true);
    assert_near(part_showing(cases, "1")->at.x, part_showing(cases, "2")->at.x, 1e-9);
    assert_near(part_showing(cases, "a")->at.x, part_showing(cases, "b")->at.x, 1e-9);
}

TEST(a_diagram_has_rows_and_piles_stand_up) {
    Box rows = typeset("\\ydiagram{4,1}", true)->ink, piles = typeset("\\piles{4,1}", true)->ink;
    assert_near(rows.width, 2 * rows.height, 0.1);
    assert_near(piles.width, rows.height, 1e-9);
    assert_near(piles.height, rows.width, 1e-9);
}

TEST(colours_come_from_the_theme_of_the_moment) {
    const TypesetFormula *formula = typeset("a\\textcolor{accent}{b}{\\color{#003c71}c}d", false);
    assert_memory_equal(&part_showing(formula, "b")->colour, &THEME.accent, sizeof(Colour));
    assert_int_equal(part_showing(formula, "c")->colour.blue, 0x71);
    assert_int_equal(part_showing(formula, "d")->colour.alpha, 0);
    Theme other = {.accent = COLOUR_HEX(0x010203)};
    math_draw(&list, (Point){0}, (MathStyle){1, THEME.ink, &other},
              "a\\textcolor{accent}{b}{\\color{#003c71}c}d");
    assert_int_equal(part_showing(list.items[list.count - 1].text.formula, "b")->colour.blue, 3);
}

TEST(a_fault_is_named_with_its_place) {
    refusal("1+\\lamda", 2, "unknown command \\lamda; did you mean \\lambda?");
    refusal("\\frca12", 0, "did you mean \\frac?");
    refusal("\\gdc", 0, "did you mean \\gcd?");
    refusal("\\input{x}", 0, "there is no \\input");
    refusal("\\frac{1}{2", 8, "the { of \\frac is not closed");
    refusal("a{b", 1, "the { is not closed");
    refusal("a}", 1, "this } has no {");
    refusal("\\frac{1}", 0, "\\frac is missing an argument");
    refusal("x^", 1, "^ is missing an argument");
    refusal("x^1^2", 3, "two superscripts");
    refusal("a\\left(b", 1, "has no \\right");
    refusal("b\\right)", 1, "has no \\left");
    refusal("\\left a\\right)", 0, "needs a delimiter");
    refusal("\\begin{case}", 0, "did you mean cases?");
    refusal("\\begin{cases}a\\end{matrix}", 0, "has no \\end{cases}");
    refusal("\\begin{array}{c}a&b\\end{array}", 0, "more than 1 cell");
    refusal("\\textcolor{acent}{x}", 0, "did you mean accent?");
    refusal("\\hspace{wide}", 0, "needs a length");
    refusal("\\ydiagram{3,x}", 0, "as in \\ydiagram{4,2,1}");
}

TEST(a_fault_shows_as_typed_and_the_rest_is_set) {
    const TypesetFormula *formula = typeset("\\frac{\\lamda}{2}", true);
    assert_memory_equal(&part_showing(formula, "\\lamda")->colour, &THEME.warning, sizeof(Colour));
    assert_true(part_showing(formula, "2")->at.y > 0.5);
}

TEST(formulas_nest_forty_deep) {
    static const char *const nests[][2] = {{"{", "}"},
                                           {"x^{", "}"},
                                           {"\\frac1{", "}"},
                                           {"\\sqrt", ""},
                                           {"\\left(", "\\right)"},
                                           {"\\pmod{", "}"},
                                           {"\\text{", "}"},
                                           {"\\begin{pmatrix}", "\\end{pmatrix}"}};
    for (size_t i = 0; i < COUNT_OF(nests); i++) {
        for (size_t depth = 40; depth <= 41; depth++) {
            Text source = {0};
            repeat(&source, nests[i][0], depth);
            text_append(&source, " x");
            repeat(&source, nests[i][1], depth);
            Error error = {0};
            assert_int_equal(math_check(source.bytes, &(size_t){0}, &error), depth == 40);
            assert_int_equal(error.status, depth == 40 ? STATUS_OK : STATUS_PAST_LIMIT);
            assert_true(width_of(source.bytes) > 0);
            text_clear(&source);
        }
    }
}

TEST(no_long_source_makes_a_huge_layout) {
    static const char *const sources[][3] = {
        {"", "{", ""},
        {"", "\\sqrt", ""},
        {"", "\\nonsense", ""},
        {"", "\\ydiagram{40,40,40}", ""},
        {"", "&\\\\", ""},
        {"", "\\underbrace{\\kern50em}", ""},
        {"\\left(\\substack{1\\\\[50em]1\\\\[50em]1}", "\\middle\\{", "\\right)"}};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        Text source = {0};
        text_set(&source, sources[i][0]);
        repeat(&source, sources[i][1], 20000 / strlen(sources[i][1]));
        text_printf(&source, "%s x", sources[i][2]);
        assert_between(typeset(source.bytes, true)->count, 1, 60000);
        text_clear(&source);
    }
    assert_int_equal(refusal("\\ydiagram{99999999999999}", 0, "40 boxes a side"),
                     STATUS_PAST_LIMIT);
}

static void assert_cuts(const char *source, const char *expected) {
    Text cut = {0};
    for (size_t from = 0, to; source[from]; from = to) {
        to = math_next_break(source, from);
        text_printf(&cut, "%s%.*s", from ? "¦" : "", (int)(to - from), source + from);
    }
    assert_string_equal(cut.bytes, expected);
    text_clear(&cut);
}

TEST(a_line_is_cut_after_a_relation_or_a_binary_operator) {
    assert_cuts("-a+b\\le\\frac{c+d}2", "-a+¦b\\le¦\\frac{c+d}2");
    assert_cuts("a:=-b\\iff\\left(c+d\\right)", "a:=¦-b\\iff¦\\left(c+d\\right)");
    assert_cuts("a=\\color{blue}b+c", "a=¦\\color{blue}b+c");
    assert_cuts("a+b\\over c", "a+b\\over c");
    assert_cuts("a+{b", "a+{b");
}

static void assert_reads(const char *source, const char *expected) {
    Text text = {0};
    math_plain_text(&text, source);
    assert_string_equal(text_string(&text), expected);
    text_clear(&text);
}

TEST(a_formula_reads_as_plain_unicode) {
    assert_reads("\\lambda_1\\le\\frac{n+1}2", "λ₁ ≤ (n + 1)/2");
    assert_reads("\\Pr(T=1)=\\tfrac12", "Pr(T = 1) = 1/2");
    assert_reads("\\mathbb E[T]\\ne-\\sqrt{x^2+e^{a+b}}", "𝔼[T] ≠ −√(x² + e^(a+b))");
    assert_reads("\\binom k2\\text{ ако $n>0$}", "C(k, 2) ако n > 0");
    assert_reads("\\underbrace{1+1}_{k}", "1 + 1 (k)");
}

TEST(the_math_font_has_every_named_symbol) {
    size_t count = 0;
    for (const char *name; (name = math_symbol_name(count)); count++) {
        const TypesetFormula *formula = typeset(phrase("\\%s", name).text, false);
        if (formula->parts[0].kind != FORMULA_GLYPH || !formula->parts[0].glyph)
            fail_msg("\\%s is not in the font", name);
    }
    assert_true(count > 250);
}

int main(void) {
    fonts = fonts_new();
    draw_list_init(&list, fonts);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(atoms_are_spaced_as_in_tex),
        cmocka_unit_test(different_spellings_give_one_picture),
        cmocka_unit_test(scripts_are_smaller_and_have_forms_of_their_own),
        cmocka_unit_test(limits_go_under_a_sum_in_a_display_and_beside_an_integral),
        cmocka_unit_test(delimiters_and_roots_grow_with_what_they_hold),
        cmocka_unit_test(columns_line_up),
        cmocka_unit_test(a_diagram_has_rows_and_piles_stand_up),
        cmocka_unit_test(colours_come_from_the_theme_of_the_moment),
        cmocka_unit_test(a_fault_is_named_with_its_place),
        cmocka_unit_test(a_fault_shows_as_typed_and_the_rest_is_set),
        cmocka_unit_test(formulas_nest_forty_deep),
        cmocka_unit_test(no_long_source_makes_a_huge_layout),
        cmocka_unit_test(a_line_is_cut_after_a_relation_or_a_binary_operator),
        cmocka_unit_test(a_formula_reads_as_plain_unicode),
        cmocka_unit_test(the_math_font_has_every_named_symbol),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    draw_list_clear(&list);
    fonts_free(fonts);
    return failures;
}
