#include "render/views/cycles/brandt.h"

#include <string.h>

#include "render/math/math.h"
#include "render/parts/prose.h"

enum { MOST_PLAIN_DIGITS = 15, MOST_DIGITS_IN_CALLOUT = 900 };

static const char FORMULA[] = "\\frac1k\\sum_{d\\,\\mid\\,\\gcd(k,r)}\\varphi(d)\\binom{k/d}{r/d}";

static const double FORMULA_GAP = 0.3; /* above it, in small type */

/* Appends the digits from `first` up to `end`, in their groups of three. */
static void append_groups(Text *text, const char *digits, size_t first, size_t end,
                          const char *separator) {
    size_t length = strlen(digits);
    for (size_t i = first; i < end; i++)
        text_printf(text, "%s%c", i > first && (length - i) % 3 == 0 ? separator : "", digits[i]);
}

/* In full, or with the middle left out. */
static Phrase exact_count(const char *digits) {
    size_t length = strlen(digits),
           head = length > MOST_PLAIN_DIGITS ? (length - 1) % 3 + 4 : length;
    Text text = {0};
    append_groups(&text, digits, 0, head, ",");
    if (head < length) {
        text_append(&text, ",…,");
        append_groups(&text, digits, length - 6, length, ",");
    }
    Phrase count = phrase("%s", text_string(&text));
    text_clear(&text);
    return count;
}

Phrase brandt_count_phrase(const CyclesModel *model) {
    const char *digits = model->count;
    if (strlen(digits) <= MOST_PLAIN_DIGITS)
        return exact_count(digits);
    return phrase("about %c.%.2s × 10%s", digits[0], digits + 1,
                  phrase_superscript(strlen(digits) - 1).text);
}

/* Large enough that the range of the sum is in small type. */
static MathStyle formula_style(const Frame *frame) {
    return (MathStyle){1.45 * frame->type.small, frame->theme->ink, frame->theme, true};
}

static MathExtent formula_extent(const Frame *frame) {
    return math_measure(frame->fonts, formula_style(frame), FORMULA);
}

static bool is_long(const Frame *frame, double width) {
    const char *digits = cycles_model(frame)->count;
    return fonts_measure(frame->fonts, FACE_BOLD, frame->type.body, exact_count(digits).text) >
           width - formula_extent(frame).width - 1.7 * frame->type.small;
}

double brandt_height(const Frame *frame, double width) {
    MathExtent formula = formula_extent(frame);
    return formula.ascent + formula.descent + FORMULA_GAP * frame->type.small +
           frame->type.small * LINE_HEIGHT * (is_long(frame, width) ? 2.3 : 1);
}

void brandt_draw(const Frame *frame, DrawList *list, Box box) {
    const CyclesModel *model = cycles_model(frame);
    Triangle triangle = triangle_of(cycles_game(frame)->params.cards);
    double size = frame->type.small;
    draw_region(list, tile_of(box, 0), (Hit){CYCLES_COUNT});
    Box line = box_cut_top(&box, size * LINE_HEIGHT);
    prose_draw_line(frame, list, (Point){line.x, line.y + size / 2},
                    (TextStyle){size, frame->theme->dim}, line.width,
                    phrase("Brandt’s count for k = %s, r = %s", phrase_count(triangle.seats).text,
                           phrase_count(triangle.spare).text)
                        .text);
    MathExtent formula = formula_extent(frame);
    Point baseline = {box.x, box.y + FORMULA_GAP * size + formula.ascent};
    math_draw(list, baseline, formula_style(frame), FORMULA);
    Point at = is_long(frame, box.width)
                   ? (Point){box.x, baseline.y + formula.descent + 0.9 * size}
                   : (Point){box.x + formula.width + 0.4 * size, baseline.y - 0.45 * size};
    at.x += prose_draw_line(
        frame, list, at, (TextStyle){frame->type.body, frame->theme->ink, FACE_BOLD},
        box_right(box) - at.x, phrase("= %s", exact_count(model->count).text).text);
    Phrase digits = phrase("  %s", phrase_of(strlen(model->count), "digit").text);
    TextStyle dim = {size, frame->theme->dim};
    if (strlen(model->count) > MOST_PLAIN_DIGITS &&
        at.x + draw_measure(list, dim, digits.text) <= box_right(box))
        draw_text(list, at, dim, digits.text);
}

void brandt_draw_digits(const Frame *frame, DrawList *list, Point anchor) {
    const char *digits = cycles_model(frame)->count;
    size_t length = strlen(digits);
    Text lines = {0};
    append_groups(&lines, digits, 0, MIN(length, MOST_DIGITS_IN_CALLOUT), " ");
    text_printf(&lines, "%s\nClick to copy it", length > MOST_DIGITS_IN_CALLOUT ? "…" : "");
    prose_draw_callout(frame, list, anchor, "The exact number of cycles", text_string(&lines), 0);
    text_clear(&lines);
}
