#include "render/views/graph/curves.h"

#include "render/parts/arrow.h"

/* How far a line may stray from its curve, in units. */
static const double TOLERANCE = 0.3;
enum { MOST_HALVINGS = 44 };

BasinDrawing basin_drawing_of(DrawList *list, const Chart *chart, BasinLayout layout) {
    Box window = box_inset(chart->area, -10 * chart->unit, -10 * chart->unit);
    double reach = node_card_reach(chart, &layout);
    double arrow = fmin(fmin(0.4 * reach, 0.5 - reach), 14 * chart->unit / layout.pitch);
    return (BasinDrawing){list, chart, layout, basin_visible_range(&layout, window), reach, arrow};
}

/* An S from one spot to another: depth changes evenly, and the column eases. */
typedef struct {
    const BasinDrawing *drawing;
    GraphPoint from, to;
    Pen pen;
} EdgeCurve;

typedef struct {
    double amount;
    GraphPoint spot;
    Point point;
} CurveSample;

static CurveSample knot_at(const EdgeCurve *bend, double amount) {
    GraphPoint spot = {mix(bend->from.column, bend->to.column, ease(amount)),
                       mix(bend->from.depth, bend->to.depth, amount)};
    return (CurveSample){amount, spot, basin_point(&bend->drawing->layout, spot)};
}

static bool is_straight(const Chart *chart, Point from, Point middle, Point to) {
    Point chord = point_subtract(to, from), bulge = point_subtract(middle, from);
    double length = chord.x * chord.x + chord.y * chord.y;
    double stray = chord.x * bulge.y - chord.y * bulge.x, tolerance = TOLERANCE * chart->fine;
    return stray * stray <= tolerance * tolerance * length &&
           length < chart->area.width * chart->area.width;
}

static void draw_between(const EdgeCurve *bend, const CurveSample *from, const CurveSample *to,
                         int halvings) {
    const BasinDrawing *drawing = bend->drawing;
    if (!visible_range_meets(&drawing->range, from->spot, to->spot))
        return;
    CurveSample middle = knot_at(bend, (from->amount + to->amount) / 2);
    /* The middle of a whole S lies on its chord, however bent it is. */
    if (halvings == MOST_HALVINGS ||
        (halvings > 0 && is_straight(drawing->chart, from->point, middle.point, to->point))) {
        draw_line(drawing->list, from->point, to->point, bend->pen);
        return;
    }
    draw_between(bend, from, &middle, halvings + 1);
    draw_between(bend, &middle, to, halvings + 1);
}

static void draw_bend(const BasinDrawing *drawing, GraphPoint from, GraphPoint to, Pen pen) {
    EdgeCurve bend = {drawing, from, to, pen};
    CurveSample first = knot_at(&bend, 0), last = knot_at(&bend, 1);
    draw_between(&bend, &first, &last, 0);
}

void curve_draw_stroke(const BasinDrawing *drawing, GraphPoint foot, double top, Pen pen) {
    GraphPoint head = {foot.column, fmin(top, drawing->range.most.depth)};
    foot.depth = fmax(foot.depth, drawing->range.least.depth);
    if (foot.depth < head.depth && visible_range_meets(&drawing->range, foot, head))
        draw_line(drawing->list, basin_point(&drawing->layout, foot),
                  basin_point(&drawing->layout, head), pen);
}

void curve_draw_edge(const BasinDrawing *drawing, GraphPoint from, GraphPoint to, Pen pen) {
    const BasinLayout *layout = &drawing->layout;
    double across = fabs(from.column - to.column) * basin_column(layout, from.depth);
    double fine = drawing->chart->fine;
    if (across < (layout->pitch < 4 * fine ? 7 : 3) * fine) {
        if (visible_range_meets(&drawing->range, from, to))
            draw_line(drawing->list, basin_point(layout, from), basin_point(layout, to), pen);
        return;
    }
    GraphPoint leaving = {from.column, from.depth - drawing->reach - drawing->arrow / 4};
    GraphPoint arriving = {to.column, to.depth + drawing->reach + drawing->arrow};
    curve_draw_stroke(drawing, leaving, from.depth, pen);
    draw_bend(drawing, leaving, arriving, pen);
    curve_draw_stroke(drawing, to, arriving.depth, pen);
}

/* A flat patch's ring is a racecourse: the nodes stand on its upper straight, from `first` to
 * `last`, and the move that closes the cycle goes back along the lower. Its points are those of
 * an upright patch. */
typedef struct {
    Point first, last;
    double radius, bulge; /* of a turn: down and across */
} FlatRing;

static FlatRing course_of(const BasinDrawing *drawing) {
    const BasinLayout *layout = &drawing->layout;
    Siblings cycle = layout->basin->cycle;
    double room = layout->basin->width * layout->step, unit = drawing->chart->unit;
    double radius = fmin(drawing->reach * layout->pitch / 2 + 12 * unit, room / 3);
    return (FlatRing){
        basin_flip(layout, basin_node_point(layout, &cycle.nodes[0])),
        basin_flip(layout, basin_node_point(layout, &cycle.nodes[cycle.count - 1])),
        radius,
        cycle.count > 1 ? fmin(fmin(radius, 13 * unit), room / 12) : radius,
    };
}

/* On the turn under an end of the course: 0 is its top, and 1 its bottom. */
static Point course_turn(FlatRing course, double side, double amount) {
    Point end = side < 0 ? course.first : course.last;
    return (Point){end.x + side * course.bulge * sin(M_PI * amount),
                   end.y + course.radius * (1 - cos(M_PI * amount))};
}

static void draw_upright(const BasinDrawing *drawing, Point from, Point to, Pen pen) {
    draw_line(drawing->list, basin_flip(&drawing->layout, from), basin_flip(&drawing->layout, to),
              pen);
}

static void draw_course(const BasinDrawing *drawing, Pen pen) {
    FlatRing course = course_of(drawing);
    Box area = box_inset(drawing->chart->area, -2 * course.radius, -2 * course.radius);
    if (drawing->layout.sideways)
        area = (Box){area.y, area.x, area.height, area.width};
    if (course.first.y < area.y || course.first.y > box_bottom(area))
        return;
    double left = fmax(course.first.x, area.x), right = fmin(course.last.x, box_right(area));
    for (int lower = 0; lower < 2 && left < right; lower++) {
        double y = course.first.y + 2 * lower * course.radius;
        draw_upright(drawing, (Point){left, y}, (Point){right, y}, pen);
    }
    double pieces = ceil(2 * sqrt(course.radius / drawing->chart->unit));
    for (int side = -1; side <= 1; side += 2) {
        Point end = side < 0 ? course.first : course.last;
        for (int i = 0; i < pieces && box_contains(area, end); i++)
            draw_upright(drawing, course_turn(course, side, i / pieces),
                         course_turn(course, side, (i + 1) / pieces), pen);
    }
    /* Plates have arrows of their own. */
    NodeCard card = node_card(drawing->chart, &drawing->layout, drawing->layout.basin->cycle.nodes);
    double head = 11 * drawing->chart->unit;
    Point tip = {(course.first.x + course.last.x - head) / 2, course.first.y + 2 * course.radius};
    if (!drawing->layout.sideways && course.radius > head && box_contains(area, tip))
        draw_arrowhead(drawing->list, tip, M_PI, head * (1 - card.growth), pen.colour);
}

/* A small ring is a disc with about as much ink, since a graph may have thousands. */
void curve_draw_ring(const BasinDrawing *drawing, Pen pen) {
    const BasinLayout *layout = &drawing->layout;
    const GraphBasin *basin = layout->basin;
    if (!layout->round)
        draw_course(drawing, pen);
    else if (layout->hole < (basin->height > 0 ? 3 : 10) * drawing->chart->fine)
        draw_disc(drawing->list, layout->origin, layout->hole + pen.width / 2,
                  colour_fade(pen.colour, 2.5 * pen.width / layout->hole));
    else
        draw_bend(drawing, (GraphPoint){basin->left, 0},
                  (GraphPoint){basin->left + basin->width, 0}, pen);
}

static Point course_back(FlatRing course, double amount) {
    double straight = course.last.x - course.first.x, turn = M_PI * course.radius;
    double gone = amount * (straight + 2 * turn);
    if (gone < turn)
        return course_turn(course, 1, gone / turn);
    if (gone < turn + straight)
        return (Point){course.last.x - (gone - turn), course.last.y + 2 * course.radius};
    return course_turn(course, -1, 2 - (gone - straight) / turn);
}

Point curve_travel(const BasinDrawing *drawing, const GraphNode *from, const GraphNode *to,
                   double amount) {
    const BasinLayout *layout = &drawing->layout;
    GraphPoint start = basin_node(layout, from), end = basin_node(layout, to);
    if (from->depth == 0) {
        if (end.column <= start.column && !layout->round)
            return basin_flip(layout, course_back(course_of(drawing), ease(amount)));
        end.column += end.column <= start.column ? layout->basin->width : 0;
        return basin_point(layout, (GraphPoint){mix(start.column, end.column, ease(amount)), 0});
    }
    /* It lingers in the gap between the plates, where all the way across is covered. */
    double fallen = amount + drawing->reach * sin(2 * M_PI * amount) / M_PI;
    double across = ease(
        between(fallen, drawing->reach + drawing->arrow / 4, 1 - drawing->reach - drawing->arrow));
    return basin_point(layout,
                       (GraphPoint){mix(start.column, end.column, across), start.depth - fallen});
}
