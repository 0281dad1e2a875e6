#include "render/views/graph/plates.h"

#include <string.h>

#include "render/parts/arrow.h"
#include "render/parts/board/diagram.h"

enum { SHORTEST_NAME = 8 };

/* "(3, 2², 1³)" becomes "3 2² 1³". */
static Phrase without_punctuation(Phrase name) {
    char *kept = name.text;
    for (const char *next = name.text; *next; next++)
        if (!strchr("()[],", *next))
            *kept++ = *next;
    *kept = '\0';
    return name;
}

/* The fullest label that fits, or an empty one. */
static Phrase label_within(const Frame *frame, const GraphNode *node, double size, double width) {
    for (int most = (int)(width / (0.34 * size)) + 4; most >= SHORTEST_NAME; most -= 2) {
        Phrase label = without_punctuation(frame_node_name(frame, node, (size_t)most));
        if (fonts_measure(frame->fonts, FACE_REGULAR, size, label.text) <= width)
            return label;
    }
    return (Phrase){0};
}

/* The shortest label that leaves nothing out, or an empty one if all are long. */
static Phrase label_shortest(const Frame *frame, const GraphNode *node) {
    enum { LONGEST = 20 };
    for (size_t most = SHORTEST_NAME; most <= LONGEST; most += 2) {
        Phrase name = frame_node_name(frame, node, most);
        if (!strstr(name.text, "…"))
            return without_punctuation(name);
    }
    return (Phrase){0};
}

/* A tall plate has its label under the diagram, and a low, wide one beside it. Returns what is
 * left of `inside` for the diagram. */
static Box draw_label(const Frame *frame, const Sheet *sheet, const GraphNode *node, Box inside) {
    DrawList *list = sheet->list;
    double size = CLAMP(inside.height / 9, frame->type.small, frame->type.detail);
    double lines = inside.height / size, aspect = inside.width / inside.height;
    double under = chart_settle(sheet->chart,
                                between(lines, 3.1, 3.2) * between(inside.width / size, 3.1, 3.2));
    double beside = chart_settle(sheet->chart, between(lines, 1.1, 1.15) *
                                                   between(aspect, 1.75, 1.8) * (1 - under));
    TextStyle style = {size, frame->theme->ink, FACE_REGULAR, ALIGN_CENTRE};
    if (under > 0) {
        style.colour = colour_fade(style.colour, under);
        draw_text(list, (Point){box_centre(inside).x, box_bottom(inside) - 0.5 * size}, style,
                  label_within(frame, node, size, inside.width + 4 * frame->unit).text);
        box_cut_bottom(&inside, 1.35 * size * under);
    } else if (beside > 0) {
        Phrase label = label_shortest(frame, node);
        if (!*label.text || draw_measure(list, style, label.text) > inside.width - 1.3 * size)
            return inside;
        style = (TextStyle){size, colour_fade(style.colour, beside), FACE_REGULAR, ALIGN_RIGHT};
        Point end = {box_right(inside) - 0.1 * size, box_centre(inside).y};
        box_cut_right(&inside, beside * (draw_text(list, end, style, label.text) + 0.35 * size));
    }
    return inside;
}

static double corner_radius(Plate plate, double unit) {
    return fmin(0.14 * plate.box.height, 14 * unit);
}

void plate_draw(const Frame *frame, const Sheet *sheet, const GraphNode *node, Plate plate,
                Pen edge) {
    DrawList *list = sheet->list;
    double radius = corner_radius(plate, frame->unit);
    draw_box(list, plate.box, radius, edge.colour);
    draw_box(list, box_inset(plate.box, edge.width, edge.width), radius - edge.width,
             frame->theme->panel);
    if (plate.box.height < 14 * frame->unit)
        return;
    double side = fmin(plate.box.width, plate.box.height);
    double padding = fmax(0.06 * side, fmin(4 * frame->unit, 0.12 * side));
    Box picture = draw_label(frame, sheet, node, box_inset(plate.box, padding, padding));
    const Game *game = frame_graph_model(frame)->game;
    diagram_draw_in(list, frame->theme, game->rule, frame_node_position(frame, node), (Extent){0},
                    picture);
}

void plate_draw_halo(const Sheet *sheet, const GraphNode *node, Colour colour) {
    Plate plate = node_plate(sheet->chart, &sheet->patch, node);
    double unit = sheet->chart->unit;
    if (plate.growth <= 0 || !box_overlaps(plate.box, sheet->chart->area))
        return;
    double radius = corner_radius(plate, unit);
    draw_tile_outline(sheet->list, tile_of(plate.box, radius),
                      (Pen){colour_fade(colour, plate.growth), 5 * unit});
}

static double arrow_length(const Sheet *sheet, Plate plate) {
    return fmin(0.3 * plate.box.height,
                fmax(sheet->arrow * sheet->patch.pitch, 9 * sheet->chart->unit));
}

void plate_draw_tree_arrow(const Sheet *sheet, const GraphNode *node, Plate plate, Colour colour) {
    double upward = patch_upward(&sheet->patch, patch_node(&sheet->patch, node).column);
    double radius =
        fmin(plate.box.width / fabs(cos(upward)), plate.box.height / fabs(sin(upward))) / 2;
    draw_arrowhead(sheet->list, point_on_circle(box_centre(plate.box), radius, upward),
                   upward + M_PI, arrow_length(sheet, plate), colour);
}

/* Where the move from `before` enters `box`, which holds the node. */
static Point ring_entry(const Sheet *sheet, const GraphNode *before, const GraphNode *node,
                        Box box) {
    double outside = 0.5, inside = 1;
    for (int halving = 0; halving < 30; halving++) {
        double middle = (outside + inside) / 2;
        *(box_contains(box, curve_travel(sheet, before, node, middle)) ? &inside : &outside) =
            middle;
    }
    return curve_travel(sheet, before, node, outside);
}

void plate_draw_ring_arrow(const Sheet *sheet, const GraphNode *node, Plate plate, Colour colour) {
    Siblings cycle = sheet->patch.basin->cycle;
    const GraphNode *before = node > cycle.nodes ? node - 1 : node + cycle.count - 1;
    double length = arrow_length(sheet, plate);
    Point tip = ring_entry(sheet, before, node, plate.box);
    Point tail =
        ring_entry(sheet, before, node, box_inset(plate.box, -0.7 * length, -0.7 * length));
    if (point_distance(tip, tail) > 0.3 * length)
        draw_arrowhead(sheet->list, tip, atan2(tip.y - tail.y, tip.x - tail.x), length, colour);
}
