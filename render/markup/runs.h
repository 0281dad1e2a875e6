/* A run is a stretch of characters that is drawn at one go: words in one face, colour and
 * direction, or parts of one formula. Lengths are in ems of the text. */
#pragma once

#include "render/markup/document.h"
#include "render/math/math.h"

/* On each side of a code span. */
#define CODE_PADDING 0.22

typedef struct {
    const MarkupStyle *style;
    const MarkupDocument *document;
    Text text; /* of the latest run */
} RunReader;

/* Where the run that starts at `from` ends; no later than `limit`. */
size_t run_end(const MarkupDocument *document, size_t from, size_t limit);
/* What to pass to draw_text or math_draw. It lasts until the reader is next used. */
const char *run_text(RunReader *reader, size_t from, size_t to);
/* Words have only a width. */
MathExtent run_extent(RunReader *reader, size_t from, size_t to);

/* Sets the face, direction, advance and possible line breaks of every character. */
void document_measure(MarkupDocument *document, const MarkupStyle *style);
bool run_is_bold(const MarkupChar *first);
