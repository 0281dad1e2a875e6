/* The die on the stage: one face showing, and the bars of its weights, which the mouse can load. */
#pragma once

#include "render/views/dice/model.h"

/* The least size at which the face can be read. */
double face_least_size(const Frame *frame, int face);
void face_draw(const Frame *frame, DrawList *list, Point centre, double size, double angle,
               int face);

/* From 0 to 1. They are among the plots, and beside text they show only if they say something. */
double weights_showing(const Frame *frame);
double weights_width(const Frame *frame);
/* For a collector, `seen` tells which faces have shown; otherwise it is NULL. */
void weights_draw(const Frame *frame, DrawList *list, Box box, const bool *seen);
/* A drag gives the face the weight that the pointer's height stands for. */
void weights_react(const Frame *frame, Box box, int face, const Gesture *gesture,
                   Reaction *reaction);
void weights_draw_hover(const Frame *frame, DrawList *list, int face, Point at);

bool die_is_loaded(const Frame *frame);
/* Gives every face the same weight. */
void die_unload(const Frame *frame, Reaction *reaction);
