/* The lines of marks, as geometry. Each returns a new Polyline. */
#pragma once

#include "render/marks/target_shape.h"

/* From beside the label to just short of the thing, bowed clockwise by a positive `bend`. Empty if
 * they touch. */
Polyline curve_of_arrow(const TargetShape *shape, Box label, double bend, double unit);

/* Once round, clockwise from the top left. */
Polyline curve_of_ring(const Polyline *part, double margin);
/* About how far a loop stays from the thing. */
double loop_margin(const TargetShape *shape, double unit);
/* As a hand would ring it. `angle` is the direction in which the thing is thin. */
Polyline curve_of_loop(const TargetShape *shape, double angle, double unit);
Polyline curve_of_stroke(const Frame *frame, const SceneMark *mark);

typedef struct {
    Point ends[2], tip;
    Point outward;
    double depth;
} CurlyBrace;

/* On the side of the thing that faces `angle`. */
CurlyBrace brace_beside(const TargetShape *shape, double angle, double unit);
/* The outline of the half that reaches one end, drawn from the tip as far as `progress`. */
Polyline curve_of_brace(const CurlyBrace *brace, int end, double progress);
