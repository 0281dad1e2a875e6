/* From one step of a lecture to the next, for the window, recordings and films alike. The picture
 * is a pure function of the two frames and of how far the change has gone. */
#pragma once

#include "render/views/stage.h"

/* How long the change from one to the other takes: none, if only the time is to run on. */
double transition_seconds(const Frame *before, const Frame *after);

/* `amount` rises from 0 to 1. Only `after` adds regions. Returns the background. */
Colour transition_draw(const Frame *before, const Frame *after, double amount, DrawList *list);

/* Seconds between the end of that change and the step's first motion. */
double step_lead_seconds(const Scene *step);

enum { CHARACTERS_A_SECOND = 16 };

/* Time enough to take in what is new in a step; `before` may be NULL. */
double reading_seconds(const Scene *before, const Scene *after);
