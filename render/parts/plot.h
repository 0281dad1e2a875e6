/* Axes, with round ticks that never crowd. */
#pragma once

#include "render/scene/frame.h"

typedef struct {
    double least, most;
    bool logarithmic;              /* then least > 0 */
    bool whole;                    /* no ticks between integers */
    const char *title;             /* of the x axis; or NULL */
    Phrase (*label)(double value); /* NULL for plot_number */
} Axis;

typedef struct {
    Box box; /* inside the axes */
    Axis x, y;
} Plot;

/* Fits the plot and all its labels inside `outer`. */
Plot plot_layout(const Frame *frame, Box outer, Axis x, Axis y);
/* The grid, the base line and the labels. */
void plot_draw_axes(const Frame *frame, DrawList *list, const Plot *plot);

/* From values to the stage, and back. */
Point plot_point(const Plot *plot, double x, double y);
Point plot_values(const Plot *plot, Point at);

/* From the base line up to a value, between two others; never too low to be seen. */
Box plot_bar(const Frame *frame, const Plot *plot, double left, double right, double top);

/* "0.25", "1,200", "30k", "2.5M", "10⁻⁶" */
Phrase plot_number(double value);
/* "25%" */
Phrase plot_percent(double value);
/* "30,000" */
Phrase plot_count(double value);
Phrase plot_no_label(double value);

/* The least of …, 0.5, 1, 2, 5, 10, 20, … that is at least `step`. */
double plot_round_step(double step);
