/* Many games on one clock. */
#pragma once

#include "render/views/play/moment.h"

/* One of the games, placed. */
Moment grid_moment(const Frame *frame, size_t index);

void grid_draw(const Frame *frame, DrawList *list);
void grid_react(const Frame *frame, const Gesture *gesture, Reaction *reaction);
void grid_overlay(const Frame *frame, const Gesture *gesture, DrawList *list);
