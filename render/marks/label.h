/* The words of a mark. */
#pragma once

#include "render/markup/markup.h"
#include "render/scene/frame.h"

typedef struct {
    double size, width; /* of the type, and of the longest line allowed */
} LabelFormat;

/* A narrow format has shorter lines, for a tight place. */
LabelFormat label_format(const Frame *frame, const char *label, const LiveValues *live,
                         bool narrow);
Point label_measure(const Frame *frame, LabelFormat format, const char *label,
                    const LiveValues *live);
/* The nearest box of this size that is on the stage. */
Box label_keep_on_stage(const Frame *frame, Box box);
/* With the space that it keeps clear round it, which a plate fills. */
Box label_plate(const Frame *frame, Box box);
/* `plate` rises from 0 for a free place to 1 for a label that lies over something. */
void label_draw(const Frame *frame, DrawList *list, Box box, LabelFormat format, const char *label,
                const LiveValues *live, double plate);
