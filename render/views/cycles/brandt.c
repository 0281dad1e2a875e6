#include "render/views/cycles/brandt.h"

#include <string.h>

#include "render/parts/prose.h"

enum { MOST_PLAIN_DIGITS = 15, MOST_DIGITS_IN_CALLOUT = 900 };

static const double FORMULA_WIDTH = 11.5, FORMULA_HEIGHT = 3.9; /* in small type */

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

/* Sets a formula from left to right. */
typedef struct {
    const Frame *frame;
    DrawList *list;
    Point at;
    double size;
} FormulaCursor;

/* Letters are variables, and so italic. With no list it only measures. */
static double set_run(const FormulaCursor *cursor, DrawList *list, Point at, double size,
                      const char *text) {
    double width = 0;
    while (*text) {
        size_t letters = strspn(text, "dkr");
        bool variable = letters == 1 && (text[1] < 'a' || text[1] > 'z');
        size_t length = variable                       ? 1
                        : strncmp(text, "gcd", 3) == 0 ? 3
                                                       : MAX(strcspn(text, "dkrg"), 1);
        Phrase part = phrase("%.*s", (int)length, text);
        TextStyle style = {variable ? 1.15 * size : size, cursor->frame->theme->ink,
                           variable ? FACE_MATH : FACE_REGULAR};
        if (list)
            draw_text(list, (Point){at.x + width, at.y - (style.size - size) * CAP_HEIGHT / 2},
                      style, part.text);
        width += fonts_measure(cursor->frame->fonts, style.face, style.size, part.text);
        text += length;
    }
    return width;
}

static double set_centred(const FormulaCursor *cursor, double x, double drop, double size,
                          const char *text) {
    double width = set_run(cursor, NULL, (Point){0}, size, text);
    return set_run(cursor, cursor->list, (Point){x - width / 2, cursor->at.y + drop}, size, text);
}

/* One thing over another, in a column `width` sizes wide. */
static void set_stack(FormulaCursor *cursor, double width, const char *top, const char *bottom) {
    double size = cursor->size, middle = cursor->at.x + width * size / 2;
    set_centred(cursor, middle, -0.68 * size, size, top);
    set_centred(cursor, middle, 0.72 * size, size, bottom);
    cursor->at.x += width * size;
}

static Pen rule_pen(const FormulaCursor *cursor) {
    return (Pen){cursor->frame->theme->ink, 0.075 * cursor->size};
}

/* `side` is -1 for the one that opens. */
static void set_bracket(FormulaCursor *cursor, double side) {
    double size = cursor->size, x = cursor->at.x + (0.3 - 0.17 * side) * size, y = cursor->at.y;
    path_move(cursor->list, (Point){x, y - 1.25 * size});
    path_curve(cursor->list, (Point){x + 0.5 * side * size, y - 0.6 * size},
               (Point){x + 0.5 * side * size, y + 0.6 * size}, (Point){x, y + 1.25 * size});
    draw_stroke(cursor->list, rule_pen(cursor));
    cursor->at.x += 0.6 * size;
}

static void set_sum(FormulaCursor *cursor, const char *range) {
    static const Point sigma[] = {
        {0.55, -0.75}, {-0.55, -0.75}, {0.12, 0}, {-0.55, 0.75}, {0.55, 0.75}};
    double size = cursor->size;
    Point middle = {cursor->at.x + 2.5 * size, cursor->at.y - 0.1 * size};
    for (size_t i = 0; i < COUNT_OF(sigma); i++)
        path_line(cursor->list, point_add(middle, point_scale(sigma[i], size)));
    draw_stroke(cursor->list, (Pen){cursor->frame->theme->ink, 0.11 * size});
    set_centred(cursor, middle.x, 1.55 * size, size, range);
    cursor->at.x += 3.9 * size;
}

static void draw_count_formula(const Frame *frame, DrawList *list, Box box) {
    double size = frame->type.small;
    FormulaCursor cursor = {frame, list, {box.x, box.y + 1.5 * size}, size};
    draw_line(list, cursor.at, (Point){cursor.at.x + size, cursor.at.y}, rule_pen(&cursor));
    set_stack(&cursor, 1, "1", "k");
    cursor.at.x += 0.4 * size;
    set_sum(&cursor, "d | gcd(k, r)");
    cursor.at.x += set_run(&cursor, list, cursor.at, size, "φ(d)") + 0.2 * size;
    set_bracket(&cursor, -1);
    set_stack(&cursor, 1.8, "k/d", "r/d");
    set_bracket(&cursor, 1);
}

static bool is_long(const Frame *frame, double width) {
    const char *digits = cycles_model(frame)->count;
    return fonts_measure(frame->fonts, FACE_BOLD, frame->type.body, exact_count(digits).text) >
           width - (FORMULA_WIDTH + 1.3) * frame->type.small;
}

double brandt_height(const Frame *frame, double width) {
    return frame->type.small * (FORMULA_HEIGHT + LINE_HEIGHT * (is_long(frame, width) ? 2.3 : 1));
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
    draw_count_formula(frame, list, box);
    Point at = is_long(frame, box.width)
                   ? (Point){box.x, box.y + (FORMULA_HEIGHT + 0.7) * size}
                   : (Point){box.x + FORMULA_WIDTH * size, box.y + 1.5 * size};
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
