/* When a step begins and ends, in moves. The frame gives the model; its own time does not matter.
 */
#pragma once

#include "render/scene/output_values.h"
#include "render/views/view.h"

/* `to` may be before `from`. A moment that waits on the end of a game that is still being played
 * out is INFINITY. A scene without steps gives its range. */
Span step_span(const Frame *frame);
/* Why the step's `to = fall` finds no fall; NULL if it does, or if it has no such line. */
const char *step_missing_fall(const Frame *frame);
/* From when the mark on this line of OPTION_MARK appears, to the end of the last step that has it.
 * Both are finite. */
Span step_mark_life(const Frame *frame, size_t line);
