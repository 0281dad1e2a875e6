/* The board with no cards on it, for a student to draw them. */
#pragma once

#include "render/views/view.h"

/* The View's `draw_blank`. */
bool play_draw_blank(const Frame *frame, DrawList *list);
