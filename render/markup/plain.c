/* From markup to plain text, and back. */
#include <ctype.h>
#include <string.h>

#include "render/markup/document.h"
#include "render/math/math.h"
#include "sim/base/utf8.h"

static void append_words(Text *text, const MarkupDocument *document, const MarkupBlock *block) {
    size_t to = block->to;
    while (to > block->from && document->chars[to - 1].code == '\n')
        to--;
    for (size_t i = block->from; i < to; i++) {
        const MarkupChar *character = &document->chars[i];
        const MarkupFormula *formula = document_formula(document, character);
        if (!formula)
            utf8_append(text, character->code);
        else if (!character->part_from)
            math_plain_text(text, document_string(document, formula->text));
    }
}

void markup_plain_text_as(Text *text, const char *source, MarkupKind kind, const LiveValues *live) {
    MarkupDocument *document = document_parse(source, (MarkupReading){kind, live});
    size_t start = text->length;
    for (size_t i = 1; i < document->block_count; i++) {
        const MarkupBlock *block = &document->blocks[i];
        if (block->kind < BLOCK_PARAGRAPH)
            continue;
        if (text->length > start)
            text_append(text,
                        block->kind == BLOCK_CELL && block[-1].kind == BLOCK_CELL ? " " : "\n");
        append_words(text, document, block);
    }
    shared_release(document);
}

void markup_plain_text(Text *text, const char *source, const LiveValues *live) {
    markup_plain_text_as(text, source, MARKUP_BLOCKS, live);
}

/* Only what could be read as markup is escaped, since people read and edit the result. */
static bool needs_escape(const char *line, const char *at) {
    if (strchr("\\$*_`{|", *at))
        return true;
    if (*at == '&' || *at == '!')
        return *at == '!' ? at[1] == '[' : at[1] == '#' || isalpha((unsigned char)at[1]);
    if (at == line)
        return strchr("#>-+=~", *at);
    return strchr(".)", *at) && line + strspn(line, "0123456789") == at &&
           (!at[1] || isspace((unsigned char)at[1]));
}

void markup_escape(Text *text, const char *plain) {
    for (const char *at = plain, *line = plain; *at; at++) {
        /* With a backslash these would be read as LaTeX: a line break, or an accent. */
        bool by_number = (*at == '\\' && at[1] == '\n') ||
                         (strchr("`~=", *at) && isalpha((unsigned char)at[1]) &&
                          (*at != '`' || (at > plain && isalpha((unsigned char)at[-1]))));
        if (!needs_escape(line, at))
            text_append_bytes(text, at, 1);
        else if (by_number)
            text_printf(text, "&#%d;", *at);
        else
            text_printf(text, "\\%c", *at);
        if (*at == '\n' || *at == '\r' || (at == line && isspace((unsigned char)*at)))
            line = at + 1;
    }
}
