/* The mouse and the keys in the Graph view. */
#pragma once

#include "render/views/view.h"

extern const ViewCommand GRAPH_COMMANDS[];

void graph_react(const Frame *frame, const Gesture *gesture, Reaction *reaction);
void graph_overlay(const Frame *frame, const Gesture *gesture, DrawList *list);
