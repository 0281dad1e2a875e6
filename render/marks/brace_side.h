/* Chooses the side of its thing on which a brace stands, and how far out. */
#pragma once

#include "render/marks/placement.h"

/* In units, from a brace's tip to its label. */
#define BRACE_GAP 10

/* There is at least one sample. `label` is the size of its words. */
MarkSide brace_choose_side(const Frame *frame, const SceneMark *mark, const MarkSample *samples,
                           size_t count, Point label);
