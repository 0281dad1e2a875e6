/* Parsed markup: a tree of blocks over one array of characters. It depends on no size or width. */
#pragma once

#include "render/markup/markup.h"
#include "sim/base/shared.h"

/* The character that stands for a formula, or for a part of one. */
enum { FORMULA_CHARACTER = 0xfffc };

enum {
    SPAN_BOLD = 1,
    SPAN_ITALIC = 2,
    SPAN_CODE = 4,
    SPAN_LABEL = 8, /* the bold opening of a quote */
    SPAN_FAULT = 16,
    SPAN_LIVE = 32,
};

typedef struct {
    size_t text, length; /* in the document's strings; its bytes match those of the source */
    size_t offset;       /* of `text` in the source */
    bool display;
    double width; /* once measured, in ems */
} MarkupFormula;

typedef struct {
    uint32_t code;
    uint32_t offset;             /* in the source */
    uint32_t colour;             /* where its name is in the document's strings, or 0 */
    uint32_t formula;            /* counted from 1, or 0 */
    uint32_t part_from, part_to; /* the bytes of that formula */
    uint8_t spans;

    /* These are set by document_measure. */
    uint8_t level; /* odd if it reads leftward */
    bool may_start_line;
    Face face;
    double advance; /* in ems; a close estimate, since it depends on where the line ends */
} MarkupChar;

typedef enum {
    BLOCK_ROOT,
    BLOCK_QUOTE,
    BLOCK_BULLETS,
    BLOCK_NUMBERS,
    BLOCK_ITEM,
    BLOCK_TABLE,
    BLOCK_ROW,
    BLOCK_RULE,
    /* These hold characters, and no blocks. */
    BLOCK_PARAGRAPH,
    BLOCK_HEADING,
    BLOCK_CODE,
    BLOCK_CELL,
} MarkupBlockKind;

typedef struct {
    MarkupBlockKind kind;
    size_t size;     /* how many blocks it is, with all those inside it, which follow it */
    size_t from, to; /* its characters */
    size_t offset;   /* in the source: it shows when this byte does */
    unsigned number; /* a heading's level, a list's first number or a table's columns */
    Align align;     /* of a cell */
    bool leftward;   /* set by document_measure */
} MarkupBlock;

#define FOR_EACH_CHILD(child, parent)                                                              \
    for (const MarkupBlock *(child) = (parent) + 1; (child) < (parent) + (parent)->size;           \
         (child) += (child)->size)

enum { MOST_TABLE_COLUMNS = 32 };

typedef struct {
    Shared shared;
    MarkupBlock *blocks; /* the root is first */
    size_t block_count, block_capacity;
    MarkupChar *chars;
    size_t char_count, char_capacity;
    MarkupFormula *formulas;
    size_t formula_count, formula_capacity;
    Text strings;
    unsigned live_names;
    Error fault; /* the first, but for those inside formulas */
    size_t fault_offset;
} MarkupDocument;

typedef struct {
    MarkupKind kind;
    const LiveValues *live;
    bool keep_lines;     /* every line feed breaks the line */
    bool split_formulas; /* into the parts between which a line may break */
} MarkupReading;

/* Release the result with shared_release. */
MarkupDocument *document_parse(const char *source, MarkupReading reading);

MarkupDocument *document_new(void);
/* Keeps the fault if it is the first in the source. */
void document_fault(MarkupDocument *document, size_t offset, Status status, const char *message);
/* Returns where the copy is in the document's strings. */
size_t document_add_string(MarkupDocument *document, const char *bytes, size_t length);
/* NULL for an ordinary character. */
const MarkupFormula *document_formula(const MarkupDocument *document, const MarkupChar *character);
const char *document_string(const MarkupDocument *document, size_t at);
size_t document_bytes(const MarkupDocument *document);
