/* What is drawn with the cards of a placed moment to explain them. */
#pragma once

#include "render/views/play/moment.h"

/* The table or the cradle's walls, and the rule's own guides. */
void guides_draw_under(const Moment *moment, DrawList *list);
void guides_draw_over(const Moment *moment, DrawList *list);
/* Numbers and legends, which the edge of the cards' area does not cut off. */
void guides_draw_labels(const Moment *moment, DrawList *list);
/* For the line under the picture; empty if the guides have nothing to say. */
Phrase guides_sentence(const Moment *moment);

/* The part of `box` that is left for the cards once the labels have their room. */
Box guides_remaining_area(const Frame *frame, Box box);

/* The guides that go with a capability of the rule: a function for each of the four above, and two
 * for marks. */
typedef struct {
    void (*under)(const Moment *moment, DrawList *list);
    void (*over)(const Moment *moment, DrawList *list);
    void (*labels)(const Moment *moment, DrawList *list);
    Phrase (*sentence)(const Moment *moment);
    void (*locate_holes)(const Moment *moment, Footprint *footprint);
    void (*locate_line)(const Moment *moment, int64_t diagonal, Footprint *footprint);
} RuleGuides;

extern const RuleGuides DIAGONAL_GUIDES;

/* The rest is for those guides. */

/* 1 in the cradle, falling to 0 as the board turns to another layout. */
double guides_cradling(const Board *board);
/* A point given by cell corners, and then moved out from the cards by this many pixels. */
Point guides_corner(const Board *board, double pile, double level, double out);
/* From 1 to 0, as a card that is carried comes over a label of this radius. */
double guides_uncovered(const Moment *moment, Point at, double radius);
/* Returns false, and draws nothing, if the number would leave the margin. */
bool guides_draw_number(const Moment *moment, Point at, TextStyle style, uint64_t number,
                        DrawList *list);
