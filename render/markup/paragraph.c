/* Breaking a paragraph into lines, and placing the runs of each. */
#include <string.h>

#include "render/draw/bidi.h"
#include "render/draw/line_breaks.h"
#include "render/markup/setter.h"
#include "sim/base/memory.h"

static const double DISPLAY_GAP = 0.7, FORMULA_CLEARANCE = 0.07, SMALLEST_DISPLAY = 0.65;
static const double SHORT_FORMULA = 10, TITLE_LINE_GAP = 0.3;
/* By how much the advances of a line may differ from its width. */
static const double ESTIMATE_SLACK = 0.25;
static const double ROUNDING = 1e-6;
enum { MOST_BALANCED_LINES = 3 };

size_t typeset_piece(MarkupSetter *setter, MarkupPiece piece) {
    MarkupLayout *layout = setter->layout;
    APPEND(layout->pieces, layout->count, layout->capacity) = piece;
    return layout->count - 1;
}

static bool is_display(const MarkupDocument *document, size_t at) {
    const MarkupFormula *formula = document_formula(document, &document->chars[at]);
    return formula && formula->display;
}

static size_t without_end_spaces(const MarkupDocument *document, size_t from, size_t to) {
    while (to > from && document->chars[to - 1].code == ' ')
        to--;
    return to;
}

/* The end of the characters that run on until a line feed or a display formula. A display formula
 * keeps the punctuation that follows it. */
static size_t stretch_end(const MarkupDocument *document, size_t from, size_t limit) {
    const MarkupChar *chars = document->chars;
    size_t to = from;
    if (is_display(document, from)) {
        for (size_t at = ++to; at < limit && chars[at].code < 0x80; at++) {
            if (!strchr(" .,;:!?)", (int)chars[at].code))
                break;
            to = at + 1;
        }
        return to;
    }
    while (to < limit && chars[to].code != '\n' && !is_display(document, to))
        to++;
    return to;
}

static size_t next_stretch(const MarkupDocument *document, size_t end, size_t limit) {
    return end + (end < limit && document->chars[end].code == '\n');
}

static double exact_width(MarkupSetter *setter, size_t from, size_t to) {
    const MarkupDocument *document = setter->reader.document;
    double width = 0;
    to = without_end_spaces(document, from, to);
    for (size_t end; from < to; from = end) {
        end = run_end(document, from, to);
        width += run_extent(&setter->reader, from, end).width;
    }
    return width;
}

static double estimated_width(const MarkupDocument *document, size_t from, size_t to) {
    double width = 0;
    for (to = without_end_spaces(document, from, to); from < to; from++)
        width += document->chars[from].advance;
    return width;
}

/* A formula is broken only if moving it whole could leave much of a line empty. */
static bool is_good_break(const MarkupDocument *document, size_t at, double width) {
    const MarkupChar *character = &document->chars[at];
    return character->may_start_line ||
           (character->part_from &&
            document_formula(document, character)->width > fmax(SHORT_FORMULA, 0.4 * width));
}

/* For a word that is longer than a line. */
static bool is_possible_break(const MarkupChar *character) {
    return character->code != ' ' && !character->formula == !character[-1].formula &&
           !line_breaks_clings(character->code);
}

/* The last break before the advances add up to more than `room`. */
static size_t estimated_end(const MarkupDocument *document, size_t from, size_t limit, double width,
                            double room) {
    const MarkupChar *chars = document->chars;
    size_t good = 0, possible = 0;
    double x = chars[from].advance;
    for (size_t at = from + 1; at < limit; at++) {
        if (is_good_break(document, at, width))
            good = at;
        else if (!good && is_possible_break(&chars[at]))
            possible = at;
        x += chars[at].advance;
        if (x > room && chars[at].code != ' ' && (good || possible))
            return good ? good : possible;
    }
    return limit;
}

/* Starts from a generous estimate, and steps back until the line, as it will be drawn, fits. */
static size_t line_end(MarkupSetter *setter, size_t from, size_t limit, double width) {
    enum { SMALL_STEPS = 6 };
    const MarkupDocument *document = setter->reader.document;
    size_t end = estimated_end(document, from, limit, width, width + ESTIMATE_SLACK);
    for (int step = 0;; step++) {
        double exact = exact_width(setter, from, end);
        if (exact <= width + ROUNDING)
            return end;
        double room = estimated_width(document, from, end) - ROUNDING;
        size_t earlier = estimated_end(document, from, end, width,
                                       step < SMALL_STEPS ? room : room * width / exact);
        if (earlier == end)
            return end;
        end = earlier;
    }
}

/* Puts the runs from `first` on side by side, in the order of their directions. */
static void place_runs(MarkupLayout *layout, size_t first, double x) {
    size_t count = layout->count - first;
    uint8_t *levels = memory_new(count, sizeof *levels);
    int *order = memory_new(count, sizeof *order);
    for (size_t i = 0; i < count; i++)
        levels[i] = layout->document->chars[layout->pieces[first + i].from].level;
    bidi_order(levels, count, order);
    for (size_t i = 0; i < count; i++) {
        Box *box = &layout->pieces[first + (size_t)order[i]].box;
        box->x = x;
        x += box->width;
    }
    free(order);
    free(levels);
}

static double set_line(MarkupSetter *setter, size_t from, size_t to, TextColumn column) {
    MarkupLayout *layout = setter->layout;
    const MarkupDocument *document = layout->document;
    size_t first = layout->count;
    MathExtent line = {0, (column.line_height + CAP_HEIGHT) / 2,
                       (column.line_height - CAP_HEIGHT) / 2};
    to = without_end_spaces(document, from, to);
    for (size_t end; from < to; from = end) {
        end = run_end(document, from, to);
        MathExtent run = run_extent(&setter->reader, from, end);
        line =
            (MathExtent){line.width + run.width, fmax(line.ascent, run.ascent + FORMULA_CLEARANCE),
                         fmax(line.descent, run.descent + FORMULA_CLEARANCE)};
        typeset_piece(setter, (MarkupPiece){PIECE_RUN,
                                            {.width = run.width * column.size},
                                            .size = column.size,
                                            .offset = document->chars[from].offset,
                                            .from = from,
                                            .to = end,
                                            .quiet = column.quiet});
    }
    double width = line.width * column.size, height = (line.ascent + line.descent) * column.size;
    place_runs(layout, first, column.left + fmax(0, column.width - width) * column.align / 2);
    for (size_t i = first; i < layout->count; i++) {
        layout->pieces[i].box.y = setter->y;
        layout->pieces[i].box.height = height;
        layout->pieces[i].baseline = setter->y + line.ascent * column.size;
    }
    setter->y += height;
    return width;
}

static double set_display(MarkupSetter *setter, size_t from, size_t to, TextColumn column) {
    double natural = exact_width(setter, from, to) * column.size;
    if (natural > column.width)
        column.size *= fmax(SMALLEST_DISPLAY, column.width / natural);
    column.align = ALIGN_CENTRE;
    return set_line(setter, from, to, column);
}

static size_t count_lines(MarkupSetter *setter, size_t from, size_t to, double width) {
    size_t count = 0;
    for (; from < to && count <= MOST_BALANCED_LINES; count++)
        from = line_end(setter, from, to, width);
    return count;
}

/* About the least width that needs no more lines than `width` does. */
static double balanced_width(MarkupSetter *setter, const MarkupBlock *block, size_t from, size_t to,
                             double width) {
    size_t lines = count_lines(setter, from, to, width);
    double least = fmax(width / 2, paragraph_least_width(setter->reader.document, block));
    if (lines < 2 || lines > MOST_BALANCED_LINES || least >= width)
        return width;
    for (int i = 0; i < 6; i++) {
        double middle = (least + width) / 2;
        *(count_lines(setter, from, to, middle) > lines ? &least : &width) = middle;
    }
    return width;
}

static double set_wrapped(MarkupSetter *setter, const MarkupBlock *block, size_t from, size_t to,
                          TextColumn column) {
    enum { LONGEST_BALANCED = 400 };
    if (from == to)
        return set_line(setter, from, to, column);
    double width = column.width / column.size, widest = 0;
    if (column.balanced && block->to - block->from <= LONGEST_BALANCED)
        width = balanced_width(setter, block, from, to, width);
    for (size_t end; from < to; from = end) {
        end = line_end(setter, from, to, width);
        widest = fmax(widest, set_line(setter, from, end, column));
    }
    return widest;
}

double typeset_paragraph(MarkupSetter *setter, const MarkupBlock *block, TextColumn column) {
    const MarkupDocument *document = setter->reader.document;
    if (block->leftward && column.align == ALIGN_LEFT)
        column.align = ALIGN_RIGHT;
    double widest = 0;
    bool after_display = false;
    for (size_t from = block->from, to; from < block->to;
         from = next_stretch(document, to, block->to)) {
        to = stretch_end(document, from, block->to);
        bool display = is_display(document, from);
        if (from > block->from && (display || after_display))
            setter->y += DISPLAY_GAP * column.size;
        else if (from > block->from && column.balanced)
            setter->y += TITLE_LINE_GAP * column.size;
        widest = fmax(widest, display ? set_display(setter, from, to, column)
                                      : set_wrapped(setter, block, from, to, column));
        after_display = display;
    }
    return widest;
}

double paragraph_least_width(const MarkupDocument *document, const MarkupBlock *block) {
    double widest = 0;
    for (size_t from = block->from, to = from + 1; to <= block->to; to++) {
        if (to == block->to || document->chars[to].may_start_line) {
            double padding = document->chars[from].spans & SPAN_CODE ? 2 * CODE_PADDING : 0;
            widest = fmax(widest, estimated_width(document, from, to) + padding);
            from = to;
        }
    }
    return widest + ESTIMATE_SLACK;
}

double paragraph_natural_width(MarkupSetter *setter, const MarkupBlock *block) {
    const MarkupDocument *document = setter->reader.document;
    double widest = 0;
    for (size_t from = block->from, to; from < block->to;
         from = next_stretch(document, to, block->to)) {
        to = stretch_end(document, from, block->to);
        widest = fmax(widest, exact_width(setter, from, to));
    }
    return widest;
}
