#include "render/markup/runs.h"

#include "render/draw/bidi.h"
#include "render/draw/line_breaks.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

/* Shaping a whole long paragraph at once would be slow. */
enum { LONGEST_MEASURED_RUN = 256 };

static bool look_alike(const MarkupChar *a, const MarkupChar *b) {
    return a->formula == b->formula && a->colour == b->colour && a->level == b->level &&
           (a->spans | SPAN_LIVE) == (b->spans | SPAN_LIVE);
}

size_t run_end(const MarkupDocument *document, size_t from, size_t limit) {
    size_t to = from + 1;
    while (to < limit && look_alike(&document->chars[from], &document->chars[to]))
        to++;
    return to;
}

static bool has_leftward_letter(const MarkupChar *chars, size_t from, size_t to) {
    for (size_t i = from; i < to; i++)
        if (bidi_is_leftward_letter(chars[i].code) && !bidi_is_control(chars[i].code))
            return true;
    return false;
}

const char *run_text(RunReader *reader, size_t from, size_t to) {
    const MarkupChar *chars = reader->document->chars;
    const MarkupFormula *formula = document_formula(reader->document, &chars[from]);
    text_truncate(&reader->text, 0);
    if (formula) {
        const char *whole = document_string(reader->document, formula->text);
        text_append_bytes(&reader->text, whole + chars[from].part_from,
                          chars[to - 1].part_to - chars[from].part_from);
        return text_string(&reader->text);
    }
    /* The shaper takes the direction from the letters, so bare punctuation is turned here. */
    bool turned = chars[from].level % 2 && !has_leftward_letter(chars, from, to);
    for (size_t i = from; i < to; i++) {
        uint32_t code = turned ? bidi_mirror(chars[from + to - 1 - i].code) : chars[i].code;
        if (!bidi_is_control(code))
            utf8_append(&reader->text, code);
    }
    return text_string(&reader->text);
}

bool run_is_bold(const MarkupChar *first) {
    return first->face == FACE_BOLD || first->face == FACE_BOLD_ITALIC;
}

MathExtent run_extent(RunReader *reader, size_t from, size_t to) {
    const MarkupStyle *style = reader->style;
    const MarkupChar *first = &reader->document->chars[from];
    const MarkupFormula *formula = document_formula(reader->document, first);
    const char *text = run_text(reader, from, to);
    if (formula)
        return math_measure(style->fonts,
                            (MathStyle){MATH_SCALE, style->text.colour, style->theme,
                                        formula->display, run_is_bold(first)},
                            text);
    double padding = first->spans & SPAN_CODE ? 2 * CODE_PADDING : 0;
    return (MathExtent){fonts_measure(style->fonts, first->face, 1, text) + padding};
}

static Face face_of(Face base, unsigned spans) {
    bool bold = spans & SPAN_BOLD || base == FACE_BOLD || base == FACE_BOLD_ITALIC;
    bool italic = !(spans & SPAN_ITALIC) != !(base == FACE_ITALIC || base == FACE_BOLD_ITALIC);
    if (bold)
        return italic ? FACE_BOLD_ITALIC : FACE_BOLD;
    return italic ? FACE_ITALIC : FACE_REGULAR;
}

/* A formula or a live value has no say in the direction, and always reads from left to right. */
static void find_levels(MarkupChar *chars, size_t count, bool *leftward) {
    uint32_t *codes = memory_new(count, sizeof *codes);
    uint8_t *levels = memory_new(count, sizeof *levels);
    for (size_t i = 0; i < count; i++)
        codes[i] = chars[i].spans & SPAN_LIVE ? FORMULA_CHARACTER : chars[i].code;
    *leftward = bidi_levels(codes, count, *leftward, levels);
    for (size_t i = 0; i < count; i++)
        chars[i].level = levels[i] + (codes[i] == FORMULA_CHARACTER && levels[i] % 2);
    free(levels);
    free(codes);
}

/* A formula or a live value counts as letters, so that it stays whole, with its punctuation. */
static void find_breaks(MarkupChar *chars, size_t count) {
    uint32_t *codes = memory_new(count, sizeof *codes);
    bool *may_start = memory_new(count, sizeof *may_start);
    for (size_t i = 0; i < count; i++)
        codes[i] = chars[i].formula || chars[i].spans & SPAN_LIVE ? 'x' : chars[i].code;
    line_breaks_find(codes, count, may_start);
    for (size_t i = 0; i < count; i++)
        chars[i].may_start_line = may_start[i];
    free(may_start);
    free(codes);
}

static void measure_words(RunReader *reader, MarkupChar *chars, size_t from, size_t to) {
    size_t owners[4 * LONGEST_MEASURED_RUN] = {0}; /* the character that starts at each byte */
    text_truncate(&reader->text, 0);
    for (size_t i = from; i < to; i++) {
        owners[reader->text.length] = i;
        utf8_append(&reader->text, chars[i].code);
    }
    const Shaped *shaped =
        fonts_shape(reader->style->fonts, chars[from].face, text_string(&reader->text));
    for (size_t i = 0; i < shaped->count; i++) {
        const Glyph *glyph = &shaped->glyphs[i];
        double next = i + 1 < shaped->count ? glyph[1].at.x : shaped->width;
        chars[owners[glyph->cluster]].advance += next - glyph->at.x;
    }
}

static void measure_text(RunReader *reader, MarkupDocument *document, const MarkupBlock *block) {
    MarkupChar *chars = document->chars;
    for (size_t from = block->from, to; from < block->to; from = to) {
        to = run_end(document, from, MIN(block->to, from + LONGEST_MEASURED_RUN));
        if (!chars[from].formula) {
            measure_words(reader, chars, from, to);
            continue;
        }
        for (size_t i = from; i < to; i++) {
            chars[i].advance = run_extent(reader, i, i + 1).width;
            document->formulas[chars[i].formula - 1].width += chars[i].advance;
        }
    }
}

void document_measure(MarkupDocument *document, const MarkupStyle *style) {
    RunReader reader = {style, document};
    for (size_t i = 0; i < document->char_count; i++)
        document->chars[i].face = face_of(style->text.face, document->chars[i].spans);
    bool leftward = false; /* a paragraph with no letters follows the one before */
    for (size_t i = 0; i < document->block_count; i++) {
        MarkupBlock *block = &document->blocks[i];
        if (block->kind >= BLOCK_PARAGRAPH && block->to > block->from) {
            find_levels(document->chars + block->from, block->to - block->from, &leftward);
            find_breaks(document->chars + block->from, block->to - block->from);
            measure_text(&reader, document, block);
        }
        block->leftward = leftward;
    }
    for (size_t i = document->block_count; i-- > 0;)
        if (document->blocks[i].size > 1)
            document->blocks[i].leftward = document->blocks[i + 1].leftward;
    text_clear(&reader.text);
}
