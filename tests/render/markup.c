/* Markup: what is read, what is refused, and where it is drawn. */
#include "render/markup/markup.h"

#include "tests/support/check.h"

enum { SIZE = 40 };

static const LiveValues LIVE = {{[LIVE_MOVE] = {"3"}, [LIVE_POSITION] = {"*4*, $2$"}}};

typedef struct {
    MarkupStyle style;
    DrawList list;
    Point size;
} Slide;

static int open_slide(void **state) {
    Slide *slide = *state = calloc(1, sizeof *slide);
    const Theme *theme = &THEME_DARK;
    slide->style = (MarkupStyle){fonts_new(), theme, {SIZE, theme->ink}, MARKUP_BLOCKS, &LIVE};
    draw_list_init(&slide->list, slide->style.fonts);
    return 0;
}

static int close_slide(void **state) {
    Slide *slide = *state;
    draw_list_clear(&slide->list);
    fonts_free(slide->style.fonts);
    free(slide);
    return 0;
}

static void reveal(Slide *slide, double width, const char *source, Reveal how) {
    draw_list_reset(&slide->list);
    slide->size = markup_measure(&slide->style, width, source);
    markup_draw(&slide->list, (Box){0, 0, width, slide->size.y}, &slide->style, source, how);
}

static void show(Slide *slide, double width, const char *source) {
    reveal(slide, width, source, REVEAL_ALL);
}

static const Item *find_words(const Slide *slide, const char *part) {
    for (const Item *item = slide->list.items; item < slide->list.items + slide->list.count; item++)
        if (item->kind == ITEM_TEXT && strstr(draw_item_text(&slide->list, item), part))
            return item;
    return NULL;
}

static Item words(const Slide *slide, const char *part) {
    const Item *item = find_words(slide, part);
    require(item);
    return *item;
}

static Point place(const Slide *slide, const char *part) {
    return words(slide, part).text.origin;
}

static double right_end(const Slide *slide, const char *part) {
    return place(slide, part).x + words(slide, part).text.width;
}

static size_t count_of(const Slide *slide, ItemKind kind) {
    size_t count = 0;
    for (size_t i = 0; i < slide->list.count; i++)
        count += slide->list.items[i].kind == kind;
    return count;
}

static void assert_colour(Item item, Colour colour) {
    assert_memory_equal(&item.colour, &colour, sizeof colour);
}

static void assert_reads_as(MarkupKind kind, const char *source, const char *expected) {
    Error error = {0};
    size_t offset = 0;
    if (!markup_check(source, kind, &offset, &error))
        fail_msg("%s: %s", source, error.message);
    Text plain = {0};
    markup_plain_text_as(&plain, source, kind, &LIVE);
    assert_string_equal(text_string(&plain), expected);
    text_clear(&plain);
}

static void assert_reads(const char *source, const char *expected) {
    assert_reads_as(MARKUP_BLOCKS, source, expected);
}

static void assert_refused(const char *source, size_t expected_offset, const char *cause) {
    Error error = {0};
    size_t offset = 0;
    assert_false(markup_check(source, MARKUP_BLOCKS, &offset, &error));
    assert_contains(error.message, cause);
    assert_int_equal(offset, expected_offset);
}

TEST(markdown_is_read_and_links_stay_as_typed) {
    assert_reads("# A\n*b* **c**\n`$d$`\\\ne\n\n- f\n  1. g", "A\nb c $d$\ne\nf\ng");
    assert_reads("&lt;&#955;&#x3bc;&nbsp;&nosuch;", "<λμ\u00a0&nosuch;");
    assert_reads("[a](b) <i>c</i> <x:y>\n\n[1]: d", "[a](b) <i>c</i> <x:y>\n[1]: d");
    assert_reads("```\n$a {moves}\n  *b*\n```\n$c$", "$a {moves}\n  *b*\nc");
    assert_reads("a\n| b | c |\n|-|-|\n| d | e |\nf", "a\nb c\nd e\nf");
    assert_reads("2*3*4 *5*", "2*3*4 5");
    assert_reads("> a\n> b\nc", "a b\nc");
    assert_reads_as(MARKUP_LINES, "1. *a*\n\n# _b_\n---", "1. a\n\n# b\n---");
}

TEST(dollars_follow_pandoc) {
    const char *money[] = {"$5 or $6", "$20,000 and $30,000.", "5$ or 6 $", "$ x $", "$5-$6"};
    for (size_t i = 0; i < COUNT_OF(money); i++)
        assert_reads(money[i], money[i]);
    assert_reads("\\$x\\$ $2x$ \\(y\\) $5 for $z$", "$x$ 2x y $5 for z");
    assert_refused("a $x + 1", 2, "$ is not closed");
    assert_refused("a $2^x", 2, "$ is not closed");
    assert_refused("a $x $", 2, "no space before it");
    assert_refused("$$x\n\ny$$", 0, "$$ is not closed");
    assert_refused("a \\[x", 2, "\\]");
}

static void assert_same_size(Slide *slide, const char *source, const char *other) {
    Point size = markup_measure(&slide->style, 900, source);
    Point expected = markup_measure(&slide->style, 900, other);
    assert_near(size.x, expected.x, 1e-9);
    assert_near(size.y, expected.y, 1e-9);
}

TEST(markdown_does_not_reach_into_formulas) {
    assert_same_size(*state, "$$\na\n+ b\n- c\n| d |\n$$", "$$a+b-c|d|$$");
    assert_same_size(*state, "> $$a\n> + b\n> $$", "> $$a+b$$");
    assert_same_size(*state, "- $$a\n  - b$$", "- \\[a-b\\]");
    assert_same_size(*state, "$\\{a\\}$", "$\\lbrace a\\rbrace$");
    assert_same_size(*state, "| $|a|$ |\n|-|", "| $\\vert a\\vert$ |\n|-|");
    assert_refused("> $$a\n> + \\alhpa$$", 10, "alpha");
}

TEST(live_values_are_plain_text) {
    assert_reads("{move}: {position} {mean}", "3: *4*, $2$ –");
    assert_reads("\\{move} {a, b} {x} `{move}` **{move}**rd", "{move} {a, b} {x} {move} 3rd");
    assert_refused("a {moves}", 2, "did you mean {move}?");
    assert_int_equal(markup_live_names("{mean} ${cards}$ \\{piles} {move}"),
                     1 << LIVE_MEAN | 1 << LIVE_MOVE);
    Slide *slide = *state;
    show(slide, 900, "Move {move}.");
    assert_non_null(find_words(slide, "Move 3."));
    slide->style.live = &(LiveValues){{[LIVE_MOVE] = {"4"}}};
    show(slide, 900, "Move {move}.");
    assert_non_null(find_words(slide, "Move 4."));
    static const LiveValues spaced = {{[LIVE_POSITION] = {"(5, 3, 3, 1)"}}};
    slide->style.live = &spaced;
    for (int width = 240; width < 500; width += 20) {
        show(slide, width, "We have {position}.");
        assert_contains(draw_item_text(&slide->list, &slide->list.items[slide->list.count - 1]),
                        "(5, 3, 3, 1).");
    }
}

TEST(plain_latex_is_understood) {
    assert_reads("Erd\\H{o}s, Poincar\\'e, G{\\\"o}del, Ces\\`aro, \\v Cech, Mart\\'{\\i}n\\ldots",
                 "Erdős, Poincaré, Gödel, Cesàro, Čech, Martín…");
    assert_reads("\\L ukasiewicz and Gau\\ss{} one\\\\\ntwo", "Łukasiewicz and Gauß one\ntwo");
    assert_reads("C:\\temp\\beta\\o a\\b \\word \\\\item `\\item` \\`a\\` 1\\.e",
                 "C:\\temp\\beta\\o a\\b \\word \\item \\item `a` 1.e");
    Slide *slide = *state;
    show(slide, 2000, "\\emph{slanted \\textbf{both}} plain \\alert{bright}");
    assert_int_equal(words(slide, "slanted").text.face, FACE_ITALIC);
    assert_int_equal(words(slide, "both").text.face, FACE_BOLD_ITALIC);
    assert_int_equal(words(slide, "plain").text.face, FACE_REGULAR);
    assert_colour(words(slide, "bright"), slide->style.theme->accent);
    assert_same_size(slide, "> \\begin{align*}\n> a &= b \\\\\n> c &= d\n> \\end{align*}",
                     "> $$a &= b \\\\ c &= d$$");
}

TEST(other_latex_is_told_what_to_write) {
    assert_refused("a\n\\begin{itemize}\n\\item b", 2, "begin each line with -");
    assert_refused("\\item b", 0, "begin the line with -");
    assert_refused("a \\pause b", 2, "begin a step");
    assert_refused("\\begin{theorem}", 0, "> **Theorem.**");
    assert_refused("\\begin{align} a\n\nb \\end{align}", 0, "not closed");
    assert_refused("\\begin{align} \\lamda \\end{align}", 14, "\\lambda");
    assert_refused("so \\lambda is", 3, "only in a formula");
    assert_refused("\\textsc{a}", 0, "text is Markdown");
    assert_refused("\\emph{a", 0, "not closed");
    assert_refused("\\newcommand{\\P}{x}", 0, "cannot be defined");
    assert_refused("$\\young(12,3)$", 1, "\\ydiagram");
    assert_refused("so $E={energy}$", 3, "live only outside a formula");
    assert_refused("$n \\le {cards}$", 0, "live only outside a formula");
    assert_reads("$x_{mean}$", "x_(mean)");
    assert_reads("$\\text{move}$", "move");
}

TEST(a_formula_among_bold_words_is_bold) {
    Slide *slide = *state;
    show(slide, 2000, "$x$");
    const TypesetFormula *light = words(slide, "x").text.formula;
    double width = light->width;
    show(slide, 2000, "**$x$**");
    assert_true(words(slide, "x").text.formula->width != width);
    assert_same_size(slide, "**$x+\\sin 2$**",
                     "$\\boldsymbol x+\\operatorname{\\mathbf{sin}}\\mathbf 2$");
}

TEST(escaped_text_shows_as_typed) {
    const char *texts[] = {
        "$x$ *a* _b_ `c` \\(d\\) {move}",       "# a", "- a", "12. a", "> a", "---",
        "![a](b) &amp; \\textcolor{accent}{c}", "~~~", "a\\"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Text escaped = {0};
        markup_escape(&escaped, texts[i]);
        assert_reads_as(MARKUP_LINES, text_string(&escaped), texts[i]);
        assert_reads_as(MARKUP_BLOCKS, text_string(&escaped), texts[i]);
        text_clear(&escaped);
    }
}

TEST(colours_and_faults_show_in_place) {
    Slide *slide = *state;
    const Theme *theme = slide->style.theme;
    show(slide, 900, "> **Lemma** a **b** \\textcolor{accent}{c {x} *d*} e\n\nf $g + h");
    assert_colour(words(slide, "Lemma"), theme->blue);
    assert_colour(words(slide, "b"), theme->ink);
    assert_colour(words(slide, "c {x} "), theme->accent);
    assert_colour(words(slide, "d"), theme->accent);
    assert_int_equal(words(slide, "d").text.face, FACE_ITALIC);
    assert_colour(words(slide, " e"), theme->ink);
    assert_colour(words(slide, "$g + h"), theme->warning);
    assert_refused("a \\textcolor{acent}{b}", 2, "accent");
    assert_refused("\\textcolor{accent}{b", 0, "not closed");
    assert_refused("See ![a](b.png)", 4, "image =");
}

TEST(lines_fit_and_wrap_alike_at_the_width_they_used) {
    Slide *slide = *state;
    const char *source =
        "AVAVA To **We** `code` well-known $a+b=c+d=e+f+g+h$, and $x$. Incomprehensibilities";
    const char *prose = "To be well-known, *AVAVA* To We is `not` to be read.";
    for (int width = 130; width < 1500; width += 7) {
        show(slide, width, source);
        assert_between(slide->size.x, 1, width);
        assert_true(place(slide, ",").x > 0 && place(slide, ".").x > 0);
        Point used = markup_measure(&slide->style, width, prose);
        assert_near(markup_measure(&slide->style, used.x, prose).y, used.y, 0);
    }
}

TEST(formulas_get_the_room_they_need) {
    Slide *slide = *state;
    show(slide, 900, "a $x$");
    double plain = slide->size.y;
    show(slide, 900, "a $\\dfrac{x}{y}$");
    assert_true(slide->size.y > plain + SIZE / 2.0);
    show(slide, 2000, "$$a+b+c+d+e$$");
    double natural = slide->size.x;
    assert_near(markup_measure(&slide->style, 0.8 * natural, "$$a+b+c+d+e$$").x, 0.8 * natural,
                1e-6);
    assert_near(markup_measure(&slide->style, 10, "$$a+b+c+d+e$$").x, 0.65 * natural, 1e-6);
    show(slide, 900, "So $$x$$, then");
    assert_true(place(slide, "So").y < place(slide, ",").y &&
                place(slide, ",").y < place(slide, "then").y);
    assert_between(place(slide, ",").x, 450, 450 + SIZE);
}

TEST(a_reveal_moves_nothing) {
    Slide *slide = *state;
    const char *source = "> one two\n>\n> - three\n\n---\n\n| a |\n|-|\n| four |";
    size_t two = 6, three = (size_t)(strstr(source, "> -") - source), rule = three + 11;
    show(slide, 900, source);
    double end = right_end(slide, "one two"), whole = slide->list.items[0].tile.height;
    assert_int_equal(count_of(slide, ITEM_TILE), 5);

    reveal(slide, 900, source, (Reveal){two, three, 0.5});
    assert_int_equal(words(slide, "one").colour.alpha, 255);
    assert_int_equal(words(slide, "two").colour.alpha, 128);
    assert_near(right_end(slide, "two"), end, 1e-9);
    assert_null(find_words(slide, "three"));
    assert_int_equal(count_of(slide, ITEM_DISC), 0);
    double height = slide->list.items[0].tile.height;
    for (int i = 1; i <= 4; i++) {
        reveal(slide, 900, source, (Reveal){three, rule, i / 4.0});
        assert_true(slide->list.items[0].tile.height > height);
        height = slide->list.items[0].tile.height;
        assert_int_equal(count_of(slide, ITEM_DISC), 1);
        assert_int_equal(count_of(slide, ITEM_TILE), 2);
    }
    assert_near(height, whole, 1e-9);
    reveal(slide, 900, source, (Reveal){0, strlen(source) - 8, 1});
    assert_int_equal(count_of(slide, ITEM_TILE), 4);
}

TEST(tables_align_their_columns) {
    Slide *slide = *state;
    show(slide, 900, "| Left | Right |\n|:-|-:|\n| a | 7 |");
    assert_near(place(slide, "a").x, place(slide, "Left").x, 1e-9);
    assert_near(right_end(slide, "7"), right_end(slide, "Right"), 1e-9);
    show(slide, 400, "| a | b |\n|-|-|\n| many words that have to wrap | $\\dfrac12$ z |");
    assert_between(slide->size.x, 390, 400);
    assert_near(place(slide, "many").y, place(slide, "z").y, 1e-9);
}

TEST(a_title_slide_is_centred_and_quiet_below) {
    Slide *slide = *state;
    const char *source = "# Title\nA talk\nToday";
    assert_true(markup_is_title_slide(source));
    assert_false(markup_is_title_slide("# Title\n- item"));
    assert_false(markup_is_title_slide("# Title\n$$x$$"));
    assert_false(markup_is_title_slide("Words") || markup_is_title_slide(""));
    slide->style.text.align = ALIGN_CENTRE;
    show(slide, 900, source);
    assert_near(place(slide, "Title").x + right_end(slide, "Title"), 900, 1e-9);
    assert_true(words(slide, "Title").text.size > 2 * SIZE);
    assert_colour(words(slide, "Today"), slide->style.theme->dim);
    assert_true(place(slide, "Today").y > place(slide, "A talk").y);
}

TEST(right_to_left_text_starts_on_the_right) {
    Slide *slide = *state;
    show(slide, 900, "אחד **15** $x$ שניים {position} (**ג**)");
    assert_near(right_end(slide, "אחד"), 900, 1e-9);
    assert_true(place(slide, "אחד").x > place(slide, "15").x);
    assert_true(place(slide, "15").x > place(slide, "שניים").x);
    assert_true(place(slide, "שניים").x > place(slide, "*4*, $2$").x);
    assert_true(place(slide, "(").x < place(slide, "ג").x);
    show(slide, 900, "- אחד");
    assert_true(slide->list.items[0].disc.centre.x > right_end(slide, "אחד"));
    show(slide, 900, "> אחד");
    assert_between(slide->list.items[1].tile.centre.x, 890, 900);
}

static Text repeated(const char *part, size_t count) {
    Text text = {0};
    while (count--)
        text_append(&text, part);
    return text;
}

TEST(limits_are_refused_and_still_drawn) {
    const struct {
        const char *part, *ending, *cause;
        size_t count, offset;
    } cases[] = {
        {"é", "x", "20,000 characters", LONGEST_MARKUP, 2 * LONGEST_MARKUP},
        {">", "x", "more than 10 deep", 5000, 0},
        {"- ", "x", "more than 10 deep", 11, 0},
        {"|-", "|\n|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|",
         "32 columns", 33, 0},
    };
    Slide *slide = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text source = repeated(cases[i].part, cases[i].count);
        text_append(&source, cases[i].ending);
        assert_refused(text_string(&source), cases[i].offset, cases[i].cause);
        show(slide, 900, text_string(&source));
        assert_non_null(find_words(slide, cases[i].part));
        text_clear(&source);
    }
}

#define SLIDE_TEST(name) cmocka_unit_test_setup_teardown(name, open_slide, close_slide)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markdown_is_read_and_links_stay_as_typed),
        cmocka_unit_test(dollars_follow_pandoc),
        SLIDE_TEST(plain_latex_is_understood),
        cmocka_unit_test(other_latex_is_told_what_to_write),
        SLIDE_TEST(a_formula_among_bold_words_is_bold),
        cmocka_unit_test(escaped_text_shows_as_typed),
        SLIDE_TEST(markdown_does_not_reach_into_formulas),
        SLIDE_TEST(live_values_are_plain_text),
        SLIDE_TEST(colours_and_faults_show_in_place),
        SLIDE_TEST(lines_fit_and_wrap_alike_at_the_width_they_used),
        SLIDE_TEST(formulas_get_the_room_they_need),
        SLIDE_TEST(a_reveal_moves_nothing),
        SLIDE_TEST(tables_align_their_columns),
        SLIDE_TEST(a_title_slide_is_centred_and_quiet_below),
        SLIDE_TEST(right_to_left_text_starts_on_the_right),
        SLIDE_TEST(limits_are_refused_and_still_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
