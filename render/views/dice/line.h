/* The number line with its targets, on which a click edits the set. */
#pragma once

#include "render/views/dice/model.h"

/* Places on it are counted from the starting total. */
typedef struct {
    Box box;  /* it runs across the whole of this, which also holds what hops on it */
    double y; /* of the line itself */
    double first, span;
    double radius; /* of a target's disc */
    bool numbered; /* whether those hold their totals */
} NumberLine;

/* `span` places fill the box when the camera is at home. */
NumberLine line_of(const Frame *frame, Box box, double span);
/* The room that the line needs beside its ends, and under itself. */
double line_margin(const Frame *frame);
double line_depth(const Frame *frame);

Point line_point(const NumberLine *line, double place);
double line_spacing(const NumberLine *line);
/* The whole place nearest the pointer. */
int64_t line_place_at(const NumberLine *line, Point at);
bool line_has_target(const Frame *frame, int64_t place);

void line_draw(const Frame *frame, DrawList *list, const NumberLine *line);
void line_draw_target(DrawList *list, const NumberLine *line, int64_t place, Colour colour);
/* These go over all else on the line. */
void line_draw_target_numbers(const Frame *frame, DrawList *list, const NumberLine *line);
void line_draw_hover(const Frame *frame, DrawList *list, const NumberLine *line, Point at);

/* A click adds a total to the targets or takes it away; the wheel and a drag move the camera. */
void line_react(const Frame *frame, const NumberLine *line, const Gesture *gesture,
                Reaction *reaction);

/* The place of the total that the referent names, or -1 if it is out of sight just now. */
bool line_find_place(const Frame *frame, const NumberLine *line, const Referent *referent,
                     int64_t *place, Error *error);
bool line_locate(const Frame *frame, const NumberLine *line, const Referent *referent,
                 Footprint *footprint, Error *error);
/* Numbered by the total nearest the pointer. */
Referent line_referent_at(const Frame *frame, const NumberLine *line, Point at, ReferentKind kind);
