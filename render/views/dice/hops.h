/* A simulated game on the number line: the dice, and the total hopping until it lands. */
#pragma once

#include "render/views/dice/line.h"

/* The places that the line must show just now, so as to keep a slow game in sight. */
double hops_span(const Frame *frame);
/* Draws the line too. */
void hops_draw(const Frame *frame, DrawList *list, const NumberLine *line);
/* Where the game has got to; the end of the line if it has run off it. */
Point hops_token(const Frame *frame, const NumberLine *line, bool fastest);
/* Sets seen[face] for each face that has shown so far. */
void hops_find_seen(const Frame *frame, bool seen[LARGEST_FACE + 1]);
