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

/* An S-curve from one point to another: depth changes evenly, and the column eases. */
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

static CurveSample sample_at(const EdgeCurve *curve, double amount) {
    GraphPoint spot = {mix(curve->from.column, curve->to.column, ease(amount)),
                       mix(curve->from.depth, curve->to.depth, amount)};
    return (CurveSample){amount, spot, basin_point(&curve->drawing->layout, spot)};
}

static bool is_straight(const Chart *chart, Point from, Point middle, Point to) {
    Point chord = point_subtract(to, from), bulge = point_subtract(middle, from);
    double length = chord.x * chord.x + chord.y * chord.y;
    double stray = chord.x * bulge.y - chord.y * bulge.x, tolerance = TOLERANCE * chart->fine;
    return stray * stray <= tolerance * tolerance * length &&
           length < chart->area.width * chart->area.width;
}

static void draw_between(const EdgeCurve *curve, const CurveSample *from, const CurveSample *to,
                         int halvings) {
    const BasinDrawing *drawing = curve->drawing;
    if (!visible_range_meets(&drawing->range, from->spot, to->spot))
        return;
    CurveSample middle = sample_at(curve, (from->amount + to->amount) / 2);
    /* Always halve once: the middle of a whole S-curve lies on its chord, however bent it is. */
    if (halvings == MOST_HALVINGS ||
        (halvings > 0 && is_straight(drawing->chart, from->point, middle.point, to->point))) {
        draw_line(drawing->list, from->point, to->point, curve->pen);
        return;
    }
    draw_between(curve, from, &middle, halvings + 1);
    draw_between(curve, &middle, to, halvings + 1);
}

static void draw_curve(const BasinDrawing *drawing, GraphPoint from, GraphPoint to, Pen pen) {
    EdgeCurve curve = {drawing, from, to, pen};
    CurveSample first = sample_at(&curve, 0), last = sample_at(&curve, 1);
    draw_between(&curve, &first, &last, 0);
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
    draw_curve(drawing, leaving, arriving, pen);
    curve_draw_stroke(drawing, to, arriving.depth, pen);
}

/* In a flat layout a cycle is drawn as two straight lines joined by a turn at each end. The nodes
 * stand on the upper line, from `first` to `last`, and the move that closes the cycle goes back
 * along the lower. The points are given as if the layout were not sideways. */
typedef struct {
    Point first, last;
    double radius, bulge; /* of a turn: down and across */
} FlatRing;

static FlatRing flat_ring_of(const BasinDrawing *drawing) {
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

/* On the turn under an end of the ring: 0 is its top, and 1 its bottom. */
static Point flat_ring_turn(FlatRing ring, double side, double amount) {
    Point end = side < 0 ? ring.first : ring.last;
    return (Point){end.x + side * ring.bulge * sin(M_PI * amount),
                   end.y + ring.radius * (1 - cos(M_PI * amount))};
}

static void draw_upright(const BasinDrawing *drawing, Point from, Point to, Pen pen) {
    draw_line(drawing->list, basin_flip(&drawing->layout, from), basin_flip(&drawing->layout, to),
              pen);
}

static void draw_flat_ring(const BasinDrawing *drawing, Pen pen) {
    FlatRing ring = flat_ring_of(drawing);
    Box area = box_inset(drawing->chart->area, -2 * ring.radius, -2 * ring.radius);
    if (drawing->layout.sideways)
        area = (Box){area.y, area.x, area.height, area.width};
    if (ring.first.y < area.y || ring.first.y > box_bottom(area))
        return;
    double left = fmax(ring.first.x, area.x), right = fmin(ring.last.x, box_right(area));
    for (int lower = 0; lower < 2 && left < right; lower++) {
        double y = ring.first.y + 2 * lower * ring.radius;
        draw_upright(drawing, (Point){left, y}, (Point){right, y}, pen);
    }
    double pieces = ceil(2 * sqrt(ring.radius / drawing->chart->unit));
    for (int side = -1; side <= 1; side += 2) {
        Point end = side < 0 ? ring.first : ring.last;
        for (int i = 0; i < pieces && box_contains(area, end); i++)
            draw_upright(drawing, flat_ring_turn(ring, side, i / pieces),
                         flat_ring_turn(ring, side, (i + 1) / pieces), pen);
    }
    /* Node cards have arrows of their own. */
    NodeCard card = node_card(drawing->chart, &drawing->layout, drawing->layout.basin->cycle.nodes);
    double head = 11 * drawing->chart->unit;
    Point tip = {(ring.first.x + ring.last.x - head) / 2, ring.first.y + 2 * ring.radius};
    if (!drawing->layout.sideways && ring.radius > head && box_contains(area, tip))
        draw_arrowhead(drawing->list, tip, M_PI, head * (1 - card.growth), pen.colour);
}

/* A small ring is a disc with about as much ink, since a graph may have thousands. */
void curve_draw_ring(const BasinDrawing *drawing, Pen pen) {
    const BasinLayout *layout = &drawing->layout;
    const GraphBasin *basin = layout->basin;
    if (!layout->round)
        draw_flat_ring(drawing, pen);
    else if (layout->hole < (basin->height > 0 ? 3 : 10) * drawing->chart->fine)
        draw_disc(drawing->list, layout->origin, layout->hole + pen.width / 2,
                  colour_fade(pen.colour, 2.5 * pen.width / layout->hole));
    else
        draw_curve(drawing, (GraphPoint){basin->left, 0},
                   (GraphPoint){basin->left + basin->width, 0}, pen);
}

static Point flat_ring_return(FlatRing ring, double amount) {
    double straight = ring.last.x - ring.first.x, turn = M_PI * ring.radius;
    double gone = amount * (straight + 2 * turn);
    if (gone < turn)
        return flat_ring_turn(ring, 1, gone / turn);
    if (gone < turn + straight)
        return (Point){ring.last.x - (gone - turn), ring.last.y + 2 * ring.radius};
    return flat_ring_turn(ring, -1, 2 - (gone - straight) / turn);
}

Point curve_travel(const BasinDrawing *drawing, const GraphNode *from, const GraphNode *to,
                   double amount) {
    const BasinLayout *layout = &drawing->layout;
    GraphPoint start = basin_node(layout, from), end = basin_node(layout, to);
    if (from->depth == 0) {
        if (end.column <= start.column && !layout->round)
            return basin_flip(layout, flat_ring_return(flat_ring_of(drawing), ease(amount)));
        end.column += end.column <= start.column ? layout->basin->width : 0;
        return basin_point(layout, (GraphPoint){mix(start.column, end.column, ease(amount)), 0});
    }
    /* The point slows down in the gap between the node cards, where it makes all its sideways
     * travel. */
    double fallen = amount + drawing->reach * sin(2 * M_PI * amount) / M_PI;
    double across = ease(
        between(fallen, drawing->reach + drawing->arrow / 4, 1 - drawing->reach - drawing->arrow));
    return basin_point(layout,
                       (GraphPoint){mix(start.column, end.column, across), start.depth - fallen});
}
