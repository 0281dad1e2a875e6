/* What a speaker puts over the stage by hand. Places are in fractions of the stage. */
#pragma once

#include "render/marks/mark.h"
#include "render/scene/frame.h"

enum { MOST_ANNOTATION_POINTS = 20000 };

typedef struct {
    Point at;
    bool begins_stroke;
} InkPoint;

/* Zeroed, there are none. */
typedef struct {
    const InkPoint *ink; /* borrowed */
    size_t ink_count;
    double spotlight; /* its radius, as a fraction of the stage's height; or 0 */
    Point spotlight_at;
} Annotations;

void annotations_draw(const Frame *frame, const Annotations *annotations, DrawList *list);
/* Appends the strokes as lines of OPTION_MARK, which look the same. */
void annotations_write_marks(const Annotations *annotations, Text *marks);
