/* The clicks of one entry in a lecture's list. A step is one click. A scene without steps has its
 * opening, and then one click a move or one for its whole range, by `advance`. The frame gives the
 * model; its own time does not matter. */
#pragma once

#include "render/scene/output_values.h"
#include "render/views/view.h"

bool clicks_go_by_moves(const Frame *frame);
size_t click_count(const Frame *frame);
/* The moves that it plays, as in step_span. Clicks are counted from 0. */
Span click_span(const Frame *frame, size_t click);
/* The last click of a scene without steps that has been played out by `time`. */
size_t click_reached(const Frame *frame, double time);
