/* The plot of a distribution, laid out: which series, which values, and where. */
#pragma once

#include "render/parts/plot.h"
#include "render/views/dice/model.h"

typedef struct {
    const Distribution *distribution;
    Role role;
    size_t contender;
    const Figure *mean, *hit;
    double deviation;        /* the standard one; 0 if it is not known */
    const uint32_t *samples; /* a value for each simulated game, or NULL */
    Colour colour;
    bool dashed; /* as a line: four greys are too many to tell apart */
    Phrase label;
} Curve;

/* Columns 0 .. columns - 1 each hold `width` values from `first` on. These two follow them. */
enum { COLUMN_BEYOND, COLUMN_NEVER, EXTRA_COLUMNS };

typedef struct {
    Curve curves[MOST_CONTENDERS];
    size_t count;
    int players;
    bool landing;
    Tally tally;
    int64_t first, width;
    size_t columns;
    double overhang; /* in columns, by which each is widened on both sides */
    Plot plot;
    Box extras[EXTRA_COLUMNS]; /* with no width if there is nothing to show */
    Box legend, ruler;
    double
        exact; /* the opacity of the exact chances: the answer that simulated games close in on */
    size_t least_games; /* the first games each count as one of this many, and so stack up */
} Histogram;

/* Has no curves if no distribution is known. */
Histogram histogram_of(const Frame *frame, Box box);

/* Whether the curves are lines, for want of room for their bars. */
bool histogram_is_lines(const Frame *frame, const Histogram *chart);
int64_t histogram_last(const Histogram *chart);
/* Where a value belongs, or the outcome of a simulated game. */
size_t histogram_column_of(const Histogram *chart, uint32_t value);
/* The whole height of a column, and the part of its width that is one curve's. */
Box histogram_column_box(const Histogram *chart, size_t column);
Box histogram_slot(const Histogram *chart, size_t column, size_t curve);
/* The height on the stage of a chance, held inside the plot. */
double histogram_height(const Histogram *chart, double chance);

double histogram_chance(const Histogram *chart, const Curve *curve, size_t column);
/* The greatest among the curves. */
double histogram_highest(const Histogram *chart, size_t column);
/* Returns false if the exact fraction was not worked out. */
bool histogram_exact_chance(const Histogram *chart, const Curve *curve, size_t column,
                            mpq_ptr chance);
/* For each column, how many of the first `games` it holds, as the tally counts them. To be freed.
 */
size_t *histogram_count_games(const Histogram *chart, const Curve *curve, size_t games);

/* Lays the legend's entries out in rows from the top of `box`, and returns their height. With no
 * list it only measures. */
double histogram_draw_legend(const Frame *frame, DrawList *list, const Histogram *chart, Box box);
/* The mean, the spread and the quantiles, above the plot. */
void histogram_draw_ruler(const Frame *frame, DrawList *list, const Histogram *chart);
void histogram_draw_rail_hover(const Frame *frame, DrawList *list, const Histogram *chart,
                               const Curve *curve, Point at);
double histogram_ruler_height(const Frame *frame, const Histogram *chart);
