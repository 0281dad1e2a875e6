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

typedef struct {
    double angle;    /* that a brace faces, or in which a looped thing is thin */
    double standoff; /* how much further out than usual a brace is, to clear what is in the way */
} MarkSide;

CurlyBrace brace_beside(const TargetShape *shape, MarkSide side, double unit);
/* From the corner of the thing to one end of a brace that stands off. */
Polyline curve_of_extension(const TargetShape *shape, const CurlyBrace *brace, int end,
                            double unit);
/* The outline of the half that reaches one end, drawn from the tip as far as `progress`. */
Polyline curve_of_brace(const CurlyBrace *brace, int end, double progress);
