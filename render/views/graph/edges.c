#include "render/views/graph/edges.h"

/* Widths of lines, in units. */
static const double THINNEST = 1, THICKEST = 7, BETWEEN_NODE_CARDS = 2;

/* A subtree this many units wide, or wider, has the thickest line. */
static const double BROADEST = 1800;

/* A stroke changes colour about this many times over the whole depth. */
enum { DEPTH_BANDS = 12 };

/* An edge widens with the square root of its subtree's size, as scaled on the stage. */
double edge_width(const BasinDrawing *drawing, const GraphNode *node) {
    const Chart *chart = drawing->chart;
    const GraphBasin *basin = drawing->layout.basin;
    double columns = (double)node->size * basin->width / basin->size;
    double share =
        columns * basin_column(&drawing->layout, basin->height / 2.0) / (BROADEST * chart->unit);
    double thickest = fmin(THICKEST, 2.5 + 0.5 * drawing->layout.pitch / chart->unit);
    double column = basin_column(&drawing->layout, node->depth) / chart->unit;
    double thinnest = mix(THINNEST, BETWEEN_NODE_CARDS, between(column, 3, 16));
    double by_size = mix(thinnest, thickest, sqrt(saturate(share)));
    double width = mix(by_size, fmin(by_size, BETWEEN_NODE_CARDS), saturate(drawing->reach / 0.3));
    return fmax(width * chart->unit, THINNEST * chart->fine);
}

static void draw_folded(const ChartStyle *chart_style, VisibleNode seen) {
    const GraphNode *node = seen.node;
    const BasinLayout *layout = &chart_style->drawing.layout;
    GraphPoint foot = basin_node(layout, node);
    double top = foot.depth + node->height;
    foot.depth = fmax(foot.depth, seen.stroke_foot);
    double band = ceil(fmax((double)chart_style->chart->graph->height / DEPTH_BANDS,
                            12 * chart_style->chart->fine / layout->pitch));
    double width = fmax(edge_width(&chart_style->drawing, node),
                        0.7 * node->width * basin_column(layout, (foot.depth + top) / 2));
    while (foot.depth < top) {
        double next = chart_style->colouring == GRAPH_BY_DEPTH ? fmin(top, foot.depth + band) : top;
        Pen pen = {chart_style_colour(chart_style, node, (foot.depth + next) / 2), width};
        curve_draw_stroke(&chart_style->drawing, foot, next, pen);
        foot.depth = next;
    }
}

/* Where levels are under a pixel or two apart, a straight run of edges is drawn several levels at a
 * time. */
static void draw_edge(const ChartStyle *chart_style, const GraphNode *node,
                      const GraphNode *parent) {
    const BasinDrawing *drawing = &chart_style->drawing;
    GraphPoint from = basin_node(&drawing->layout, node), to = basin_node(&drawing->layout, parent);
    double fine = chart_style->chart->fine;
    uint32_t stride = (uint32_t)fmin(4 * fine / drawing->layout.pitch, 1e6);
    if (stride > 1 &&
        fabs(from.column - to.column) * basin_column(&drawing->layout, from.depth) < fine) {
        if (node->depth % stride != 0)
            return;
        to.depth = from.depth - stride;
    }
    curve_draw_edge(
        drawing, from, to,
        (Pen){chart_style_colour(chart_style, node, from.depth), edge_width(drawing, node)});
}

/* Deepest first, so that the thick edges are drawn over the thin ones. */
void edges_draw(const ChartStyle *chart_style) {
    for (size_t i = chart_style->visible->count; i-- > 0;) {
        VisibleNode seen = chart_style->visible->nodes[i];
        if (seen.folded && seen.stroke_foot < seen.node->depth + seen.node->height)
            draw_folded(chart_style, seen);
        if (seen.parent && !seen.edge_hidden)
            draw_edge(chart_style, seen.node, seen.parent);
    }
}

void edges_draw_route(const Frame *frame, const BasinDrawing *drawing, const GraphNode *start,
                      Pen pen) {
    const Graph *graph = drawing->chart->graph;
    const GraphNode *node = graph_after(graph, frame_nodes(frame), start, start->depth);
    while (node->depth < start->depth) {
        Siblings children = graph_children(graph, frame_nodes(frame), node);
        const GraphNode *child = &children.nodes[siblings_at(children, start->left)];
        curve_draw_edge(drawing, basin_node(&drawing->layout, child),
                        basin_node(&drawing->layout, node), pen);
        node = child;
    }
}

void edges_draw_ring(const ChartStyle *chart_style, bool lit) {
    double width = fmax((lit ? 2.6 : 2) * chart_style->chart->unit, chart_style->chart->fine);
    curve_draw_ring(&chart_style->drawing, (Pen){chart_style_ring_colour(chart_style, lit), width});
}
