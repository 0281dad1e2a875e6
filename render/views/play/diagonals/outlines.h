/* The outline of the staircase, and the curve that a random start lies near. */
#pragma once

#include "render/views/play/moment.h"

void outlines_draw(const Moment *moment, DrawList *list);
/* Says what the lines are, and if moves are being skipped, in the corner that the cards leave. */
void outlines_draw_legend(const Moment *moment, DrawList *list);
