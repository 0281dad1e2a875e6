/* The first pass over markup. It takes out what md4c must not read (formulas, live values,
 * LaTeX, links and faults) and remembers where in the source each remaining byte came from. */
#pragma once

#include "render/markup/document.h"

typedef enum {
    MASK_NONE,      /* the byte is Markdown */
    MASK_LITERAL,   /* it stands for the character at `offset` */
    MASK_FAULT,     /* the same, in the warning colour */
    MASK_CHARACTER, /* it stands for the character `index` */
    MASK_FORMULA,
    MASK_LIVE,
    MASK_PADDING, /* it is there to steer md4c, and shows nothing */
} MaskKind;

typedef struct {
    MaskKind kind;
    uint32_t offset, colour; /* as in a MarkupChar */
    uint32_t index;          /* a formula, counted from 1, or a LiveName */
    uint8_t spans;
} MaskedByte;

typedef struct {
    Text markdown;
    MaskedByte *bytes; /* one for each of `markdown` */
    size_t capacity;
} MaskedSource;

/* Adds the formulas, colours and faults that it finds to `document`. */
MaskedSource mask_source(const char *source, MarkupKind kind, MarkupDocument *document);
void masked_source_clear(MaskedSource *masked);

/* As it is typed between braces. */
const char *live_name(LiveName name);
