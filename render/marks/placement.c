#include "render/marks/placement.h"

#include "render/marks/brace_side.h"

enum { DIRECTIONS = 72 };

/* Lengths are in units, and so are costs: a fault costs as much as being so much further away. */
static const double ARROW_LENGTH = 150, SHORTEST_ARROW = 75, LABEL_GAP = 20;
static const double ARROW_BEND = 0.26, FURTHEST_PLATE = 300;
static const double COST_OF_COVERING = 900, COST_OF_PASSING = 160, COST_OF_CROSSING = 1.6,
                    COST_OF_STRAYING = 110, COST_OF_OVERHANG = 2, COST_OF_NARROWING = 50;

typedef struct {
    const Frame *frame;
    const SceneMark *mark;
    const MarkSample *samples;
    size_t count;
    Point ways[DIRECTIONS], inward[DIRECTIONS], anchors[MOST_MARK_SAMPLES][DIRECTIONS];
    MarkPlace trial, best;
    CurlyBrace brace; /* at the first sample */
    Point size;       /* of the label, in the trial's format */
    double handicap, least;
} PlaceSearch;

bool mark_needs_room(const SceneMark *mark) {
    return mark->label.length || mark->kind == MARK_ARROW || mark->kind == MARK_BRACE;
}

static double usual_distance(const SceneMark *mark) {
    return mark->kind == MARK_ARROW   ? ARROW_LENGTH
           : mark->kind == MARK_BRACE ? BRACE_GAP
                                      : LABEL_GAP;
}

/* An arrow leaves its label on the level, and so bows toward the upright. */
static double usual_bend(Point way) {
    return way.x * way.y < 0 ? -ARROW_BEND : ARROW_BEND;
}

/* From which the line of a label in this direction comes to the thing. */
static int approach(const PlaceSearch *search, int direction) {
    if (search->mark->kind != MARK_ARROW)
        return direction;
    int turn = DIRECTIONS / 36;
    return (direction + DIRECTIONS + (usual_bend(search->ways[direction]) < 0 ? -turn : turn)) %
           DIRECTIONS;
}

/* An arrow looks best on the slant, a label square to its thing, and a brace's label straight on.
 */
static double direction_cost(const PlaceSearch *search, int direction) {
    Point way = search->ways[approach(search, direction)];
    double slant = fabs(2 * way.x * way.y);
    if (search->mark->kind == MARK_BRACE)
        return 150 * (1 - point_dot(way, point_heading(search->trial.side.angle)));
    if (search->mark->kind == MARK_ARROW)
        return 60 * sqrt(fmax(0, 1 - slant)) + 14 * (1 + way.y) + 14 * (1 - way.x);
    return 22 * sqrt(slant) + 5 * (1 + way.y) + 4 * (1 - way.x);
}

/* A head that lies on something else would seem to point at that. */
static double head_cost(const PlaceSearch *search, size_t sample, int direction) {
    double size = 26 * search->frame->unit;
    Point head = point_step(search->anchors[sample][direction], search->ways[direction], size);
    return COST_OF_PASSING *
           occupancy_of_box(search->samples[sample].grid, box_around(head, size, size));
}

static double covering_cost(const PlaceSearch *search, const MarkSample *sample, Box label) {
    Box plate = label_plate(search->frame, label);
    if (!sample->passing && !search->trial.plate && !occupancy_is_free(sample->grid, plate))
        return INFINITY;
    double near = 14 * search->frame->unit;
    return (sample->passing ? COST_OF_PASSING : COST_OF_COVERING) *
               occupancy_of_box(sample->grid, plate) +
           COST_OF_PASSING * occupancy_of_box(sample->grid, box_inset(plate, -near, -near));
}

/* A label looks wrong outside the picture's area, above all in the margins at its sides. */
static double straying_cost(const Frame *frame, Box label) {
    Box area = frame->content;
    double overhang = fmax(0, fmax(area.x - label.x, box_right(label) - box_right(area)));
    return (box_contains(area, box_centre(label)) ? 0 : COST_OF_STRAYING) +
           COST_OF_OVERHANG * overhang / frame->unit;
}

/* The brace is not on the grid yet. */
static bool covers_own_brace(const PlaceSearch *search, Box label) {
    enum { PROBES = 16 };
    if (search->mark->kind != MARK_BRACE || search->trial.plate)
        return false;
    const CurlyBrace *brace = &search->brace;
    for (int i = 0; i <= PROBES; i++)
        if (box_contains(label_plate(search->frame, label),
                         point_step(point_mix(brace->ends[0], brace->ends[1], (double)i / PROBES),
                                    brace->outward, brace->depth / 2)))
            return true;
    return false;
}

/* Of a label that starts so far from the thing in this direction. Stops early past `limit`. */
static double samples_cost(const PlaceSearch *search, int direction, double distance,
                           double limit) {
    const Frame *frame = search->frame;
    bool stays = search->mark->kind == MARK_ARROW;
    Point way = search->ways[direction];
    int nearing = approach(search, direction);
    double cost = 0;
    for (size_t i = 0; i < search->count && cost < limit; i++) {
        const MarkSample *sample = &search->samples[i];
        Point end = search->anchors[i][nearing];
        Point start = point_step(stays ? search->anchors[0][nearing] : end, way, distance);
        Box wanted = distance > 0
                         ? box_beyond(start, way, search->size)
                         : box_around(sample->shape->centre, search->size.x, search->size.y);
        Box label = label_keep_on_stage(frame, wanted);
        double shift = (fabs(label.x - wanted.x) + fabs(label.y - wanted.y)) / frame->unit;
        if (i == 0 && shift > LABEL_GAP && distance > 0 && !search->trial.plate)
            return INFINITY;
        if (i == 0 && covers_own_brace(search, label))
            return INFINITY;
        double here = shift + covering_cost(search, sample, label);
        if (isinf(here))
            return here;
        double length = point_distance(end, start) / frame->unit;
        here += COST_OF_CROSSING * length * occupancy_of_line(sample->grid, end, start);
        here += stays ? 3 * fmax(0, SHORTEST_ARROW - length) + head_cost(search, i, nearing) : 0;
        here += straying_cost(frame, label);
        cost += here / (double)search->count;
    }
    return cost;
}

static void consider(PlaceSearch *search, int direction, double distance, double cost) {
    cost += search->handicap;
    if (cost < search->least)
        cost += samples_cost(search, direction, distance, search->least - cost);
    if (cost >= search->least)
        return;
    search->least = cost;
    search->best = search->trial;
    search->best.angle = 2 * M_PI * direction / DIRECTIONS;
    search->best.distance = distance;
    search->best.inward = search->inward[direction];
    search->best.leader = distance > (usual_distance(search->mark) + 22) * search->frame->unit;
    search->best.fixed = point_step(search->anchors[0][approach(search, direction)],
                                    search->ways[direction], distance);
}

/* Works outward until no further place could be better. */
static void search_rings(PlaceSearch *search) {
    const SceneMark *mark = search->mark;
    Box stage = search->frame->stage;
    double unit = search->frame->unit, usual = usual_distance(mark);
    double furthest =
        search->trial.plate ? FURTHEST_PLATE : hypot(stage.width, stage.height) / unit;
    if (mark->kind == MARK_LABEL && mark->referent.kind == REFERENT_POINT)
        consider(search, 0, 0, -COST_OF_STRAYING);
    double distance = mark->kind == MARK_ARROW ? SHORTEST_ARROW : usual;
    /* Where every place covers something, a rough search is as good. */
    int stride = search->trial.plate ? 3 : 1;
    while (distance < furthest && distance - usual < search->least) {
        for (int i = 0; i < DIRECTIONS; i += stride)
            consider(search, i, distance * unit,
                     fabs(distance - usual) + direction_cost(search, i));
        distance += stride * fmax(10, distance / 24);
    }
}

static void search_formats(PlaceSearch *search, const LiveValues *live) {
    const char *label = text_string(&search->mark->label);
    for (int narrow = 0; narrow < 2; narrow++) {
        search->trial.format = label_format(search->frame, label, live, narrow);
        Point size = label_measure(search->frame, search->trial.format, label, live);
        if (narrow && size.x >= search->size.x)
            return;
        search->size = size;
        search->handicap = narrow * COST_OF_NARROWING;
        search_rings(search);
    }
}

/* At the two ends of its life. */
static double arrow_crossing(const PlaceSearch *search, Box label, double bend) {
    size_t count = MIN(search->count, 2);
    double crossing = 0;
    for (const MarkSample *at = search->samples; at < search->samples + count; at++) {
        Polyline line = curve_of_arrow(at->shape, label, bend, search->frame->unit);
        for (size_t i = 1; i < line.count; i++)
            crossing += occupancy_of_line(at->grid, line.points[i - 1], line.points[i]) *
                        point_distance(line.points[i - 1], line.points[i]);
        polyline_clear(&line);
    }
    return crossing / search->frame->unit / (double)count;
}

/* The usual way round, unless the other is much clearer. */
static double choose_bend(const PlaceSearch *search, const LiveValues *live) {
    Box label =
        mark_pose(search->frame, search->mark, search->samples[0].shape, &search->best, live).label;
    double bend = usual_bend(point_heading(search->best.angle));
    return arrow_crossing(search, label, -bend) + 25 < 0.8 * arrow_crossing(search, label, bend)
               ? -bend
               : bend;
}

static void find_anchors(PlaceSearch *search, MarkSide side) {
    const TargetShape *first = search->samples[0].shape;
    for (int i = 0; i < DIRECTIONS; i++) {
        Point way = search->ways[i] = point_heading(2 * M_PI * i / DIRECTIONS);
        if (first->parts.count > 1 && search->mark->kind != MARK_BRACE) {
            Point edge = convex_exit(&first->hull, first->centre, way);
            search->inward[i] =
                point_subtract(convex_nearest(target_shape_nearest_part(first, edge), edge), edge);
        }
        for (size_t at = 0; at < search->count; at++)
            search->anchors[at][i] =
                point_add(search->inward[i], mark_anchor(search->frame, search->mark,
                                                         search->samples[at].shape, side, way));
    }
}

MarkPlace mark_place(const Frame *frame, const SceneMark *mark, const MarkSample *samples,
                     size_t count, const LiveValues *live) {
    const char *label = text_string(&mark->label);
    MarkPlace place = {.side = {count ? convex_thinnest(&samples[0].shape->hull) : M_PI_2},
                       .angle = -M_PI_2,
                       .distance = usual_distance(mark) * frame->unit,
                       .fixed = box_centre(frame->content),
                       .bend = ARROW_BEND,
                       .format = label_format(frame, label, live, false),
                       .plate = true};
    if (!count || !mark_needs_room(mark))
        return place;
    PlaceSearch search = {frame, mark, samples, count, .least = INFINITY};
    search.size = label_measure(frame, place.format, label, live);
    if (mark->kind == MARK_BRACE) {
        place.side = brace_choose_side(frame, mark, samples, count, search.size);
        search.brace = brace_beside(samples[0].shape, place.side, frame->unit);
    }
    find_anchors(&search, place.side);
    search.best = search.trial = place;
    for (int plate = 0; plate < 2 && isinf(search.least); plate++) {
        search.trial.plate = plate;
        search_formats(&search, live);
    }
    if (mark->kind == MARK_ARROW)
        search.best.bend = choose_bend(&search, live);
    return search.best;
}
