#include "render/views/graph/curves.h"

#include "render/parts/arrow.h"

/* How far a line may stray from its curve, in units. */
static const double TOLERANCE = 0.3;
enum { MOST_HALVINGS = 44 };

Sheet sheet_of(DrawList *list, const Chart *chart, Patch patch) {
    Box window = box_inset(chart->area, -10 * chart->unit, -10 * chart->unit);
    double reach = plate_reach(chart, &patch);
    double arrow = fmin(fmin(0.4 * reach, 0.5 - reach), 14 * chart->unit / patch.pitch);
    return (Sheet){list, chart, patch, patch_sight(&patch, window), reach, arrow};
}

/* An S from one spot to another: depth changes evenly, and the column eases. */
typedef struct {
    const Sheet *sheet;
    Spot from, to;
    Pen pen;
} Bend;

typedef struct {
    double amount;
    Spot spot;
    Point point;
} Knot;

static Knot knot_at(const Bend *bend, double amount) {
    Spot spot = {mix(bend->from.column, bend->to.column, ease(amount)),
                 mix(bend->from.depth, bend->to.depth, amount)};
    return (Knot){amount, spot, patch_point(&bend->sheet->patch, spot)};
}

static bool is_straight(const Chart *chart, Point from, Point middle, Point to) {
    Point chord = point_subtract(to, from), bulge = point_subtract(middle, from);
    double length = chord.x * chord.x + chord.y * chord.y;
    double stray = chord.x * bulge.y - chord.y * bulge.x, tolerance = TOLERANCE * chart->fine;
    return stray * stray <= tolerance * tolerance * length &&
           length < chart->area.width * chart->area.width;
}

static void draw_between(const Bend *bend, const Knot *from, const Knot *to, int halvings) {
    const Sheet *sheet = bend->sheet;
    if (!sight_meets(&sheet->sight, from->spot, to->spot))
        return;
    Knot middle = knot_at(bend, (from->amount + to->amount) / 2);
    /* The middle of a whole S lies on its chord, however bent it is. */
    if (halvings == MOST_HALVINGS ||
        (halvings > 0 && is_straight(sheet->chart, from->point, middle.point, to->point))) {
        draw_line(sheet->list, from->point, to->point, bend->pen);
        return;
    }
    draw_between(bend, from, &middle, halvings + 1);
    draw_between(bend, &middle, to, halvings + 1);
}

static void draw_bend(const Sheet *sheet, Spot from, Spot to, Pen pen) {
    Bend bend = {sheet, from, to, pen};
    Knot first = knot_at(&bend, 0), last = knot_at(&bend, 1);
    draw_between(&bend, &first, &last, 0);
}

void curve_draw_stroke(const Sheet *sheet, Spot foot, double top, Pen pen) {
    Spot head = {foot.column, fmin(top, sheet->sight.most.depth)};
    foot.depth = fmax(foot.depth, sheet->sight.least.depth);
    if (foot.depth < head.depth && sight_meets(&sheet->sight, foot, head))
        draw_line(sheet->list, patch_point(&sheet->patch, foot), patch_point(&sheet->patch, head),
                  pen);
}

void curve_draw_edge(const Sheet *sheet, Spot from, Spot to, Pen pen) {
    const Patch *patch = &sheet->patch;
    double across = fabs(from.column - to.column) * patch_column(patch, from.depth);
    double fine = sheet->chart->fine;
    if (across < (patch->pitch < 4 * fine ? 7 : 3) * fine) {
        if (sight_meets(&sheet->sight, from, to))
            draw_line(sheet->list, patch_point(patch, from), patch_point(patch, to), pen);
        return;
    }
    Spot leaving = {from.column, from.depth - sheet->reach - sheet->arrow / 4};
    Spot arriving = {to.column, to.depth + sheet->reach + sheet->arrow};
    curve_draw_stroke(sheet, leaving, from.depth, pen);
    draw_bend(sheet, leaving, arriving, pen);
    curve_draw_stroke(sheet, to, arriving.depth, pen);
}

/* A flat patch's ring is a racecourse: the nodes stand on its upper straight, from `first` to
 * `last`, and the move that closes the cycle goes back along the lower. Its points are those of
 * an upright patch. */
typedef struct {
    Point first, last;
    double radius, bulge; /* of a turn: down and across */
} Course;

static Course course_of(const Sheet *sheet) {
    const Patch *patch = &sheet->patch;
    Siblings cycle = patch->basin->cycle;
    double room = patch->basin->width * patch->step, unit = sheet->chart->unit;
    double radius = fmin(sheet->reach * patch->pitch / 2 + 12 * unit, room / 3);
    return (Course){
        patch_flip(patch, patch_node_point(patch, &cycle.nodes[0])),
        patch_flip(patch, patch_node_point(patch, &cycle.nodes[cycle.count - 1])),
        radius,
        cycle.count > 1 ? fmin(fmin(radius, 13 * unit), room / 12) : radius,
    };
}

/* On the turn under an end of the course: 0 is its top, and 1 its bottom. */
static Point course_turn(Course course, double side, double amount) {
    Point end = side < 0 ? course.first : course.last;
    return (Point){end.x + side * course.bulge * sin(M_PI * amount),
                   end.y + course.radius * (1 - cos(M_PI * amount))};
}

static void draw_upright(const Sheet *sheet, Point from, Point to, Pen pen) {
    draw_line(sheet->list, patch_flip(&sheet->patch, from), patch_flip(&sheet->patch, to), pen);
}

static void draw_course(const Sheet *sheet, Pen pen) {
    Course course = course_of(sheet);
    Box area = box_inset(sheet->chart->area, -2 * course.radius, -2 * course.radius);
    if (sheet->patch.sideways)
        area = (Box){area.y, area.x, area.height, area.width};
    if (course.first.y < area.y || course.first.y > box_bottom(area))
        return;
    double left = fmax(course.first.x, area.x), right = fmin(course.last.x, box_right(area));
    for (int lower = 0; lower < 2 && left < right; lower++) {
        double y = course.first.y + 2 * lower * course.radius;
        draw_upright(sheet, (Point){left, y}, (Point){right, y}, pen);
    }
    double pieces = ceil(2 * sqrt(course.radius / sheet->chart->unit));
    for (int side = -1; side <= 1; side += 2) {
        Point end = side < 0 ? course.first : course.last;
        for (int i = 0; i < pieces && box_contains(area, end); i++)
            draw_upright(sheet, course_turn(course, side, i / pieces),
                         course_turn(course, side, (i + 1) / pieces), pen);
    }
    /* Plates have arrows of their own. */
    Plate plate = node_plate(sheet->chart, &sheet->patch, sheet->patch.basin->cycle.nodes);
    double head = 11 * sheet->chart->unit;
    Point tip = {(course.first.x + course.last.x - head) / 2, course.first.y + 2 * course.radius};
    if (!sheet->patch.sideways && course.radius > head && box_contains(area, tip))
        draw_arrowhead(sheet->list, tip, M_PI, head * (1 - plate.growth), pen.colour);
}

/* A small ring is a disc with about as much ink, since a graph may have thousands. */
void curve_draw_ring(const Sheet *sheet, Pen pen) {
    const Patch *patch = &sheet->patch;
    const GraphBasin *basin = patch->basin;
    if (!patch->round)
        draw_course(sheet, pen);
    else if (patch->hole < (basin->height > 0 ? 3 : 10) * sheet->chart->fine)
        draw_disc(sheet->list, patch->origin, patch->hole + pen.width / 2,
                  colour_fade(pen.colour, 2.5 * pen.width / patch->hole));
    else
        draw_bend(sheet, (Spot){basin->left, 0}, (Spot){basin->left + basin->width, 0}, pen);
}

static Point course_back(Course course, double amount) {
    double straight = course.last.x - course.first.x, turn = M_PI * course.radius;
    double gone = amount * (straight + 2 * turn);
    if (gone < turn)
        return course_turn(course, 1, gone / turn);
    if (gone < turn + straight)
        return (Point){course.last.x - (gone - turn), course.last.y + 2 * course.radius};
    return course_turn(course, -1, 2 - (gone - straight) / turn);
}

Point curve_travel(const Sheet *sheet, const GraphNode *from, const GraphNode *to, double amount) {
    const Patch *patch = &sheet->patch;
    Spot start = patch_node(patch, from), end = patch_node(patch, to);
    if (from->depth == 0) {
        if (end.column <= start.column && !patch->round)
            return patch_flip(patch, course_back(course_of(sheet), ease(amount)));
        end.column += end.column <= start.column ? patch->basin->width : 0;
        return patch_point(patch, (Spot){mix(start.column, end.column, ease(amount)), 0});
    }
    /* It lingers in the gap between the plates, where all the way across is covered. */
    double fallen = amount + sheet->reach * sin(2 * M_PI * amount) / M_PI;
    double across =
        ease(between(fallen, sheet->reach + sheet->arrow / 4, 1 - sheet->reach - sheet->arrow));
    return patch_point(patch, (Spot){mix(start.column, end.column, across), start.depth - fallen});
}
