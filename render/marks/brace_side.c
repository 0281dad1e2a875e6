#include "render/marks/brace_side.h"

/* In units. */
static const double STANDOFF_STEP = 8, STANDOFF_OF_COST_ONE = 320;
/* A brace lies along its thing if it can, but a short side that is clear beats one that is not. */
static const double COST_OF_SHORTNESS = 2.2, COST_OF_COVERING = 16, COST_OF_LEAVING = 8;
/* The axis gives the height of a bar, so a brace need not go far to show it. */
static const double COST_OF_A_BARS_TOP = 0.5;

typedef struct {
    const Frame *frame;
    const MarkSample *samples;
    size_t count;
    Point label;
} SideSearch;

/* How much lies under it, from its ends to its tip. Faint lines hardly count. */
static double covering(const Occupancy *grid, const CurlyBrace *brace) {
    static const double FAINT = (double)WEIGHT_FAINT / WEIGHT_SHAPE;
    double most = 0;
    for (int i = 0; i < 3; i++) {
        double out = (0.2 + 0.4 * i) * brace->depth;
        most = fmax(most, occupancy_of_line(grid, point_step(brace->ends[0], brace->outward, out),
                                            point_step(brace->ends[1], brace->outward, out)));
    }
    return most > FAINT ? most : most / 4;
}

static double place_cost(const SideSearch *search, MarkSide side) {
    const Frame *frame = search->frame;
    double cost = 0, samples = 0;
    for (const MarkSample *at = search->samples; at < search->samples + search->count; at++) {
        CurlyBrace brace = brace_beside(at->shape, side, frame->unit);
        Box wanted = box_beyond(point_step(brace.tip, brace.outward, BRACE_GAP * frame->unit),
                                brace.outward, search->label);
        Box label = label_keep_on_stage(frame, wanted);
        double weight = at->passing ? 0.01 : 1;
        cost +=
            weight *
            (COST_OF_COVERING * covering(at->grid, &brace) +
             0.4 * occupancy_of_box(at->grid, label) +
             fmin(2, point_distance(box_centre(label), box_centre(wanted)) / (40 * frame->unit)) +
             (box_contains(frame->stage, brace.tip) ? 0 : COST_OF_LEAVING));
        samples += weight;
    }
    return cost / samples;
}

MarkSide brace_choose_side(const Frame *frame, const SceneMark *mark, const MarkSample *samples,
                           size_t count, Point label) {
    SideSearch search = {frame, samples, count, label};
    const Polyline *first = &samples[0].shape->hull;
    double thinnest = convex_thinnest(first), least = INFINITY;
    double longest = convex_width(first, point_heading(thinnest + M_PI_2));
    double short_cost =
        mark->referent.kind == REFERENT_BAR ? COST_OF_A_BARS_TOP : COST_OF_SHORTNESS;
    MarkSide best = {thinnest};
    /* Outward, until no further place could be better. */
    for (int step = 0; step * STANDOFF_STEP < STANDOFF_OF_COST_ONE * fmin(least, 3); step++) {
        for (int i = 0; i < 8; i++) {
            MarkSide side = {(i < 4 ? 0 : thinnest) + i * M_PI_2,
                             step * STANDOFF_STEP * frame->unit};
            Point way = point_heading(side.angle);
            double shortness = fmax(0, 1 - convex_width(first, point_across(way)) / longest);
            double cost = short_cost * sqrt(shortness) + 0.02 * (1 + way.y) + 0.01 * (1 + way.x) +
                          step * STANDOFF_STEP / STANDOFF_OF_COST_ONE;
            cost += cost < least ? place_cost(&search, side) : 0;
            if (cost < least - 1e-6) {
                least = cost;
                best = side;
            }
        }
    }
    return best;
}
