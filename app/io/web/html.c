#include "app/io/web/html.h"

#include <string.h>

#include "render/backends/xml.h"
#include "render/markup/document.h"
#include "render/math/math.h"
#include "sim/base/utf8.h"

enum { DEEPEST_HEADING = 6 };

typedef struct {
    Text *html;
    const MarkupDocument *document;
    unsigned above, last_heading; /* levels: of the heading over it all, and of the latest */
} HtmlWriter;

void html_write_plain(Text *html, const char *words) {
    Text line = {0};
    for (size_t length; *words; words += length + (words[length] == '\n')) {
        length = strcspn(words, "\n");
        text_truncate(&line, 0);
        text_append_bytes(&line, words, length);
        xml_append_words(html, text_string(&line));
        text_append(html, words[length] ? "<br>\n" : "");
    }
    text_clear(&line);
}

/* A formula reads left to right, whatever stands round it. */
static void write_formula(const HtmlWriter *writer, const MarkupFormula *formula) {
    Text reading = {0};
    math_plain_text(&reading, document_string(writer->document, formula->text));
    text_printf(writer->html, "<bdi class=\"formula%s\" dir=\"ltr\">",
                formula->display ? " display" : "");
    xml_append_words(writer->html, text_string(&reading));
    text_append(writer->html, "</bdi>");
    text_clear(&reading);
}

/* Characters that all have the same spans. */
static void write_run(const HtmlWriter *writer, const MarkupChar *from, const MarkupChar *to) {
    static const struct {
        unsigned span;
        const char *tag;
    } tags[] = {
        {SPAN_BOLD, "strong"}, {SPAN_ITALIC, "em"}, {SPAN_CODE, "code"}, {SPAN_LIVE, "bdi"}};
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        if (from->spans & tags[i].span)
            text_printf(writer->html, "<%s>", tags[i].tag);
    Text words = {0};
    for (const MarkupChar *character = from; character < to; character++) {
        const MarkupFormula *formula = document_formula(writer->document, character);
        if (!formula) {
            utf8_append(&words, character->code);
            continue;
        }
        html_write_plain(writer->html, text_string(&words));
        text_truncate(&words, 0);
        write_formula(writer, formula);
    }
    html_write_plain(writer->html, text_string(&words));
    text_clear(&words);
    for (size_t i = COUNT_OF(tags); i-- > 0;)
        if (from->spans & tags[i].span)
            text_printf(writer->html, "</%s>", tags[i].tag);
}

static void write_characters(const HtmlWriter *writer, const MarkupBlock *block) {
    const MarkupChar *chars = writer->document->chars;
    size_t to = block->to;
    while (to > block->from && chars[to - 1].code == '\n')
        to--;
    for (size_t from = block->from, end = from; from < to; from = end) {
        while (end < to && chars[end].spans == chars[from].spans)
            end++;
        write_run(writer, chars + from, chars + end);
    }
}

static Phrase tag_of(HtmlWriter *writer, const MarkupBlock *block, bool in_first_row) {
    static const char *const tags[] = {
        [BLOCK_QUOTE] = "blockquote", [BLOCK_BULLETS] = "ul",  [BLOCK_NUMBERS] = "ol",
        [BLOCK_ITEM] = "li",          [BLOCK_TABLE] = "table", [BLOCK_ROW] = "tr",
        [BLOCK_RULE] = "hr",          [BLOCK_PARAGRAPH] = "p", [BLOCK_CODE] = "pre",
        [BLOCK_CELL] = "td",
    };
    if (block->kind == BLOCK_CELL && in_first_row && block->to > block->from)
        return phrase("th");
    if (block->kind != BLOCK_HEADING)
        return phrase("%s", tags[block->kind]);
    unsigned deepest = MIN(writer->last_heading + 1, DEEPEST_HEADING);
    writer->last_heading = MIN(writer->above + block->number, deepest);
    return phrase("h%u", writer->last_heading);
}

static void write_children(HtmlWriter *writer, const MarkupBlock *parent) {
    bool is_first_row = parent->kind == BLOCK_ROW && parent[-1].kind == BLOCK_TABLE;
    FOR_EACH_CHILD(block, parent) {
        Phrase tag = tag_of(writer, block, is_first_row);
        text_printf(writer->html, "<%s%s", tag.text,
                    parent->kind == BLOCK_ROOT ? " dir=\"auto\"" : "");
        if (block->kind == BLOCK_NUMBERS && block->number != 1)
            text_printf(writer->html, " start=\"%u\"", block->number);
        text_append(writer->html, ">");
        if (block->kind >= BLOCK_PARAGRAPH)
            write_characters(writer, block);
        else
            write_children(writer, block);
        if (block->kind != BLOCK_RULE)
            text_printf(writer->html, "</%s>\n", tag.text);
    }
}

void html_write_blocks(Text *html, const char *source, const LiveValues *live, unsigned level) {
    MarkupReading reading = {MARKUP_BLOCKS, live, .keep_lines = markup_is_title_slide(source)};
    MarkupDocument *document = document_parse(source, reading);
    write_children(&(HtmlWriter){html, document, level, level}, document->blocks);
    shared_release(document);
}

void html_write_line(Text *html, const char *source, const LiveValues *live) {
    MarkupDocument *document = document_parse(source, (MarkupReading){MARKUP_LINES, live});
    FOR_EACH_CHILD(block, document->blocks) {
        text_append(html, block > document->blocks + 1 ? "<br>\n" : "");
        write_characters(&(HtmlWriter){html, document}, block);
    }
    shared_release(document);
}
