/* The second pass over markup: md4c's events become a document. */
#include <md4c.h>
#include <string.h>

#include "render/markup/entities.h"
#include "render/markup/mask.h"
#include "render/math/math.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

enum {
    DEEPEST_NESTING = 10,                /* of lists and quotes */
    MOST_OPEN = 2 * DEEPEST_NESTING + 4, /* a list has an item; the root, a table, a row, a cell */
    MOST_CHARS = 2 * LONGEST_MARKUP,     /* live values can lengthen the text */
    MOST_SEARCHED = 250000, /* bytes; each search for a break reads the rest of its formula */
    LINE_SEPARATOR = 0x2028,
    EN_DASH = 0x2013,
    STOP = -1, /* md4c stops only if a callback returns less than 0 */
};

typedef struct {
    const char *source;
    MarkupReading reading;
    MaskedSource masked;
    MarkupDocument *document;
    size_t open[MOST_OPEN], open_count; /* blocks, from the root inward */
    size_t searched;
    int nesting, bold, italic, code;
    size_t read;     /* how far md4c has come in the masked source */
    MaskedByte last; /* that it has passed on */
} MarkupParser;

static MarkupBlock *innermost(MarkupParser *parser) {
    return &parser->document->blocks[parser->open[parser->open_count - 1]];
}

static void open_block(MarkupParser *parser, MarkupBlock block) {
    MarkupDocument *document = parser->document;
    block.from = document->char_count;
    parser->open[parser->open_count++] = document->block_count;
    APPEND(document->blocks, document->block_count, document->block_capacity) = block;
}

/* md4c tells where text is, but not where a block is. One with no text is taken to be on the next
 * line that has any of `marks`. */
static size_t skip_to_line_with(MarkupParser *parser, const char *marks) {
    const char *markdown = text_string(&parser->masked.markdown);
    size_t at = parser->read ? parser->read + strcspn(markdown + parser->read, "\n") : 0;
    at += strcspn(markdown + at, marks);
    if (markdown[at]) {
        parser->read = at + 1;
        parser->last = parser->masked.bytes[at];
    }
    return parser->last.offset;
}

static void mark_label(MarkupDocument *document, const MarkupBlock *quote) {
    if (quote->size < 2 || (quote[1].kind != BLOCK_PARAGRAPH && quote[1].kind != BLOCK_HEADING))
        return;
    for (size_t i = quote[1].from; i < quote[1].to && document->chars[i].spans & SPAN_BOLD; i++)
        document->chars[i].spans |= SPAN_LABEL;
}

static void close_block(MarkupParser *parser) {
    MarkupDocument *document = parser->document;
    MarkupBlock *block = innermost(parser);
    block->size = document->block_count - parser->open[--parser->open_count];
    block->to = document->char_count;
    if (block->size > 1 && block->kind != BLOCK_ROW)
        block->offset = block[1].offset;
    else if (block->to > block->from)
        block->offset = document->chars[block->from].offset;
    else if (block->kind != BLOCK_CELL)
        block->offset = skip_to_line_with(parser, block->kind == BLOCK_RULE ? "-*_" : "-*+.)>#|`~");
    if (block->kind == BLOCK_QUOTE)
        mark_label(document, block);
}

static void add_char(MarkupParser *parser, MarkupChar character) {
    MarkupDocument *document = parser->document;
    /* The items of a tight list come without paragraphs. */
    if (innermost(parser)->kind < BLOCK_PARAGRAPH)
        open_block(parser, (MarkupBlock){BLOCK_PARAGRAPH});
    character.offset = parser->last.offset;
    character.colour = parser->last.colour;
    character.spans |= parser->last.spans | (parser->bold ? SPAN_BOLD : 0) |
                       (parser->italic ? SPAN_ITALIC : 0) | (parser->code ? SPAN_CODE : 0);
    if (character.code == LINE_SEPARATOR)
        character.code = '\n';
    else if (character.code != '\n' && utf8_is_control(character.code))
        character.code = ' ';
    if (document->char_count < MOST_CHARS)
        APPEND(document->chars, document->char_count, document->char_capacity) = character;
}

static void add_formula(MarkupParser *parser, uint32_t number) {
    const MarkupFormula *formula = &parser->document->formulas[number - 1];
    const char *text = document_string(parser->document, formula->text);
    for (size_t from = 0; from < formula->length;) {
        bool whole =
            formula->display || !parser->reading.split_formulas || parser->searched > MOST_SEARCHED;
        parser->searched += whole ? 0 : formula->length - from;
        size_t to = whole ? formula->length : math_next_break(text, from);
        add_char(parser, (MarkupChar){FORMULA_CHARACTER, .formula = number,
                                      .part_from = (uint32_t)from, .part_to = (uint32_t)to});
        from = to;
    }
}

static void add_live_value(MarkupParser *parser, LiveName name) {
    const char *value = parser->reading.live ? parser->reading.live->values[name].text : "";
    if (!*value)
        add_char(parser, (MarkupChar){EN_DASH, .spans = SPAN_LIVE});
    while (*value)
        add_char(parser, (MarkupChar){utf8_next(&value), .spans = SPAN_LIVE});
}

/* Adds what the next character of the masked source stands for. */
static void add_masked(MarkupParser *parser) {
    const char *markdown = parser->masked.markdown.bytes, *next = markdown + parser->read;
    MaskedByte byte = parser->last = parser->masked.bytes[parser->read];
    uint32_t code = utf8_next(&next);
    parser->read = (size_t)(next - markdown);
    if (byte.kind == MASK_LITERAL || byte.kind == MASK_FAULT)
        code = utf8_next(&(const char *){parser->source + byte.offset});
    if (byte.kind == MASK_CHARACTER)
        code = byte.index;
    if (byte.kind == MASK_FORMULA)
        add_formula(parser, byte.index);
    else if (byte.kind == MASK_LIVE)
        add_live_value(parser, (LiveName)byte.index);
    else if (byte.kind != MASK_PADDING)
        add_char(parser, (MarkupChar){code, .spans = byte.kind == MASK_FAULT ? SPAN_FAULT : 0});
}

static int on_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *context) {
    MarkupParser *parser = context;
    size_t from = (uintptr_t)text - (uintptr_t)parser->masked.markdown.bytes;
    uint32_t entity = type == MD_TEXT_ENTITY ? entity_character(text, size) : 0;
    if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR) {
        add_char(parser,
                 (MarkupChar){type == MD_TEXT_BR || parser->reading.keep_lines ? '\n' : ' '});
    } else if (from >= parser->masked.markdown.length) { /* spaces or a line feed of md4c's own */
        for (MD_SIZE i = 0; i < size; i++)
            add_char(parser, (MarkupChar){(unsigned char)text[i]});
    } else if (entity) {
        parser->last = parser->masked.bytes[from];
        parser->read = from + size;
        add_char(parser, (MarkupChar){entity});
    } else {
        for (parser->read = from; parser->read < from + size;)
            add_masked(parser);
    }
    return 0;
}

static void count_span(MarkupParser *parser, MD_SPANTYPE type, int change) {
    parser->bold += type == MD_SPAN_STRONG ? change : 0;
    parser->italic += type == MD_SPAN_EM ? change : 0;
    parser->code += type == MD_SPAN_CODE ? change : 0;
}

static int on_enter_span(MD_SPANTYPE type, void *detail, void *parser) {
    (void)detail;
    count_span(parser, type, 1);
    return 0;
}

static int on_leave_span(MD_SPANTYPE type, void *detail, void *parser) {
    (void)detail;
    count_span(parser, type, -1);
    return 0;
}

static MarkupBlock block_of(MD_BLOCKTYPE type, const void *detail) {
    static const Align aligns[] = {
        [MD_ALIGN_CENTER] = ALIGN_CENTRE, [MD_ALIGN_RIGHT] = ALIGN_RIGHT};
    switch (type) {
    case MD_BLOCK_QUOTE:
        return (MarkupBlock){BLOCK_QUOTE};
    case MD_BLOCK_UL:
        return (MarkupBlock){BLOCK_BULLETS};
    case MD_BLOCK_OL:
        return (MarkupBlock){BLOCK_NUMBERS, .number = ((const MD_BLOCK_OL_DETAIL *)detail)->start};
    case MD_BLOCK_LI:
        return (MarkupBlock){BLOCK_ITEM};
    case MD_BLOCK_HR:
        return (MarkupBlock){BLOCK_RULE};
    case MD_BLOCK_H:
        return (MarkupBlock){BLOCK_HEADING, .number = ((const MD_BLOCK_H_DETAIL *)detail)->level};
    case MD_BLOCK_CODE:
        return (MarkupBlock){BLOCK_CODE};
    case MD_BLOCK_TABLE:
        return (MarkupBlock){BLOCK_TABLE,
                             .number = ((const MD_BLOCK_TABLE_DETAIL *)detail)->col_count};
    case MD_BLOCK_TR:
        return (MarkupBlock){BLOCK_ROW};
    case MD_BLOCK_TH:
    case MD_BLOCK_TD:
        return (MarkupBlock){BLOCK_CELL,
                             .align = aligns[((const MD_BLOCK_TD_DETAIL *)detail)->align]};
    default:
        return (MarkupBlock){BLOCK_PARAGRAPH};
    }
}

static bool makes_no_block(MD_BLOCKTYPE type) {
    return type == MD_BLOCK_DOC || type == MD_BLOCK_THEAD || type == MD_BLOCK_TBODY;
}

static bool nests(MD_BLOCKTYPE type) {
    return type == MD_BLOCK_QUOTE || type == MD_BLOCK_UL || type == MD_BLOCK_OL;
}

static bool is_bold(MD_BLOCKTYPE type) {
    return type == MD_BLOCK_H || type == MD_BLOCK_TH;
}

/* Shows the rest of the source as typed, from the next line that has any of `marks`. */
static int give_up(MarkupParser *parser, const char *marks, const char *message) {
    while (parser->open_count > 1)
        close_block(parser);
    size_t offset = skip_to_line_with(parser, marks);
    document_fault(parser->document, offset, STATUS_PAST_LIMIT, message);
    for (const char *at = parser->source + offset; *at;) {
        parser->last = (MaskedByte){.offset = (uint32_t)(at - parser->source)};
        add_char(parser, (MarkupChar){utf8_next(&at), .spans = SPAN_FAULT});
    }
    return STOP;
}

static int on_enter_block(MD_BLOCKTYPE type, void *detail, void *context) {
    MarkupParser *parser = context;
    if (makes_no_block(type))
        return 0;
    if (innermost(parser)->kind == BLOCK_PARAGRAPH)
        close_block(parser);
    MarkupBlock block = block_of(type, detail);
    parser->nesting += nests(type);
    if (parser->nesting > DEEPEST_NESTING)
        return give_up(
            parser, "-*+>0123456789",
            phrase("lists and quotes are nested more than %d deep", DEEPEST_NESTING).text);
    if (block.kind == BLOCK_TABLE && block.number > MOST_TABLE_COLUMNS)
        return give_up(parser, "|",
                       phrase("a table has more than %d columns", MOST_TABLE_COLUMNS).text);
    parser->bold += is_bold(type);
    open_block(parser, block);
    return 0;
}

static int on_leave_block(MD_BLOCKTYPE type, void *detail, void *context) {
    MarkupParser *parser = context;
    (void)detail;
    if (makes_no_block(type))
        return 0;
    if (type == MD_BLOCK_LI && innermost(parser)->kind == BLOCK_PARAGRAPH)
        close_block(parser);
    parser->nesting -= nests(type);
    parser->bold -= is_bold(type);
    close_block(parser);
    return 0;
}

/* A copy of as much of the source as is allowed. */
static Text within_limit(const char *source, MarkupDocument *document) {
    const char *end = source;
    for (int count = 0; count < LONGEST_MARKUP && *end; count++)
        utf8_next(&end);
    if (*end)
        document_fault(
            document, (size_t)(end - source), STATUS_PAST_LIMIT,
            phrase("the text is longer than %s", phrase_of(LONGEST_MARKUP, "character").text).text);
    Text kept = {0};
    text_append_bytes(&kept, source, (size_t)(end - source));
    return kept;
}

MarkupDocument *document_parse(const char *source, MarkupReading reading) {
    MarkupKind kind = reading.kind;
    reading.keep_lines |= kind == MARKUP_LINES;
    MarkupDocument *document = document_new();
    Text kept = within_limit(source, document);
    MarkupParser parser = {kept.bytes, reading, mask_source(kept.bytes, kind, document), document};
    unsigned for_blocks = MD_FLAG_TABLES | MD_FLAG_COLLAPSEWHITESPACE;
    MD_PARSER events = {
        .flags = MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS |
                 (kind == MARKUP_BLOCKS ? for_blocks : 0),
        .enter_block = on_enter_block,
        .leave_block = on_leave_block,
        .enter_span = on_enter_span,
        .leave_span = on_leave_span,
        .text = on_text,
    };
    open_block(&parser, (MarkupBlock){BLOCK_ROOT});
    const Text *markdown = &parser.masked.markdown;
    md_parse(text_string(markdown), (MD_SIZE)markdown->length, &events, &parser);
    while (parser.open_count)
        close_block(&parser);
    masked_source_clear(&parser.masked);
    text_clear(&kept);
    return document;
}
