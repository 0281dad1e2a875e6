#include "render/markup/latex.h"

#include "render/backends/tex.h"
#include "render/backends/tex_formula.h"
#include "render/markup/document.h"
#include "render/math/math.h"
#include "sim/base/utf8.h"

/* Lists are indented by hand, since Beamer's own fail past three levels. */
enum { DEEPEST_INDENT = 6, FACE_SPANS = SPAN_BOLD | SPAN_ITALIC | SPAN_CODE };

typedef struct {
    Text *text;
    const MarkupDocument *document;
    const MarkupStyle *style;
    Phrase bullet; /* for the next paragraph */
    uint32_t unknown;
} LatexWriter;

static void write_plain(LatexWriter *writer, const Text *plain) {
    uint32_t unknown = tex_escape(text_string(plain), writer->text);
    writer->unknown = writer->unknown ? writer->unknown : unknown;
}

/* One that pdflatex cannot set is given as it reads. */
static void write_formula(LatexWriter *writer, const MarkupFormula *formula) {
    const MarkupStyle *style = writer->style;
    const char *source = document_string(writer->document, formula->text);
    DrawList list;
    draw_list_init(&list, style->fonts);
    math_draw(&list, (Point){0},
              (MathStyle){10, style->text.colour, style->theme, formula->display}, source);
    size_t start = writer->text->length;
    if (!list.count || tex_formula(list.items[0].text.formula, style->text.colour, writer->text) ==
                           TEX_CANNOT_SET) {
        Text reading = {0};
        math_plain_text(&reading, source);
        text_truncate(writer->text, start);
        write_plain(writer, &reading);
        text_clear(&reading);
    }
    draw_list_clear(&list);
}

/* Writes the words of one face from `from`, and returns where they end. */
static size_t write_run(LatexWriter *writer, size_t from, size_t end) {
    const MarkupChar *chars = writer->document->chars;
    unsigned spans = chars[from].spans & FACE_SPANS;
    Text plain = {0};
    for (; from < end && (chars[from].spans & FACE_SPANS) == spans && !chars[from].formula &&
           chars[from].code != '\n';
         from++)
        utf8_append(&plain, chars[from].code);
    if (spans)
        text_printf(writer->text, "{%s%s%s{}", spans & SPAN_BOLD ? "\\bfseries" : "",
                    spans & SPAN_ITALIC ? "\\itshape" : "", spans & SPAN_CODE ? "\\ttfamily" : "");
    write_plain(writer, &plain);
    text_append(writer->text, spans ? "}" : "");
    text_clear(&plain);
    return from;
}

static void write_words(LatexWriter *writer, const MarkupBlock *block) {
    for (size_t i = block->from; i < block->to;) {
        const MarkupChar *character = &writer->document->chars[i];
        const MarkupFormula *formula = document_formula(writer->document, character);
        if (!formula && character->code != '\n') {
            i = write_run(writer, i, block->to);
            continue;
        }
        i++;
        if (!formula && i < block->to)
            text_append(writer->text, "\\par\n");
        if (!formula)
            continue;
        text_append(writer->text, formula->display ? "\\par\\centerline{" : "");
        write_formula(writer, formula);
        text_append(writer->text, formula->display ? "}" : "");
    }
}

/* A row of a table is one paragraph. */
static void write_paragraph(LatexWriter *writer, const MarkupBlock *block, int depth) {
    text_append(writer->text, "{");
    if (depth > 0)
        text_printf(writer->text, "\\leftskip=%dem ", 2 * MIN(depth, DEEPEST_INDENT));
    if (*writer->bullet.text)
        text_printf(writer->text, "\\noindent\\llap{%s\\enspace}", writer->bullet.text);
    writer->bullet = (Phrase){0};
    if (block->kind != BLOCK_ROW)
        write_words(writer, block);
    FOR_EACH_CHILD(cell, block) {
        write_words(writer, cell);
        text_append(writer->text, "\\qquad{}");
    }
    text_append(writer->text, "\\par}\\smallskip\n");
}

static void write_blocks(LatexWriter *writer, const MarkupBlock *parent, int depth) {
    unsigned number = parent->number;
    FOR_EACH_CHILD(block, parent) {
        if (block->kind == BLOCK_ITEM)
            writer->bullet =
                parent->kind == BLOCK_NUMBERS ? phrase("%u.", number++) : phrase("$\\bullet$");
        if (block->kind >= BLOCK_PARAGRAPH || block->kind == BLOCK_ROW)
            write_paragraph(writer, block, depth);
        else
            write_blocks(writer, block,
                         depth + (block->kind == BLOCK_ITEM || block->kind == BLOCK_QUOTE));
    }
}

uint32_t markup_latex(Text *text, const char *source, const MarkupStyle *style) {
    MarkupDocument *document = document_parse(source, (MarkupReading){style->kind, style->live});
    LatexWriter writer = {text, document, style};
    write_blocks(&writer, document->blocks, 0);
    shared_release(document);
    return writer.unknown;
}
