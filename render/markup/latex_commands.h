/* LaTeX outside formulas: the little that is understood, and advice for the rest. */
#pragma once

#include "sim/base/text.h"

typedef enum {
    LATEX_NONE,      /* the backslash is Markdown's, or an ordinary character */
    LATEX_CHARACTER, /* \'e or \ldots */
    LATEX_STYLE,     /* \emph or \textcolor: words follow, up to the brace that closes them */
    LATEX_DISPLAY,   /* a whole environment of mathematics */
    LATEX_FAULT,
} LatexKind;

typedef struct {
    LatexKind kind;
    const char *end; /* of what was read; for a style, just past its last { */
    uint32_t character;
    uint8_t spans; /* of a style, as in a MarkupChar */
    Phrase colour; /* of a style; or empty */
    Phrase message;
} LatexCommand;

/* `at` is a backslash in `source`. */
LatexCommand latex_read(const char *source, const char *at);
