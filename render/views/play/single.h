/* One game with the whole stage to itself: its cards, a sentence under them, and panels beside. */
#pragma once

#include "render/views/play/moment.h"

/* The game, placed. */
Moment single_moment(const Frame *frame);

void single_draw(const Frame *frame, DrawList *list);
void single_react(const Frame *frame, const Gesture *gesture, Reaction *reaction);
void single_overlay(const Frame *frame, const Gesture *gesture, DrawList *list);
