#include "render/views/graph/brush.h"

#include "sim/position/triangle.h"

Brush brush_of(const Frame *frame, const Chart *chart, DrawList *list) {
    return (Brush){
        .frame = frame,
        .chart = chart,
        .list = list,
        .survey = &((GraphKit *)frame->cache)->survey,
        .colouring = (GraphColouring)settings_choice(frame->scene, &OPTION_GRAPH_COLOUR),
        .gardens = settings_switch(frame->scene, &OPTION_GARDENS),
        .selected = frame_node_after(frame, 0),
    };
}

void brush_take_up(Brush *brush, const Patch *patch) {
    brush->sheet = sheet_of(brush->list, brush->chart, *patch);
    survey_take(brush->survey, brush->chart, frame_nodes(brush->frame), patch, &brush->sheet.sight);
}

bool brush_on_route(const Brush *brush, const GraphNode *node) {
    const GraphNode *selected = brush->selected;
    return selected &&
           (graph_spans(node, selected) ||
            (node->depth == 0 && graph_basin_holds(brush->sheet.patch.basin, selected)));
}

Colour garden_colour(const Theme *theme) {
    return theme_category(theme, 4);
}

Colour upstream_colour(const Theme *theme, Colour usual) {
    return colour_mix(usual, theme->ink, 0.7);
}

/* Most positions are near the least energy, so the scale is logarithmic. */
static double energy_share(const Brush *brush, const GraphNode *node) {
    const Graph *graph = brush->chart->graph;
    uint64_t energy = position_energy(frame_node_position(brush->frame, node));
    return log1p((double)(energy - graph->least_energy)) /
           log1p((double)MAX(graph->most_energy - graph->least_energy, 1));
}

Colour brush_colour(const Brush *brush, const GraphNode *node, double depth) {
    const Theme *theme = brush->frame->theme;
    const Graph *graph = brush->chart->graph;
    Colour colour;
    if (brush->colouring == GRAPH_BY_BASIN)
        colour = theme_category(theme, (size_t)(brush->sheet.patch.basin - graph->basins));
    else if (brush->colouring == GRAPH_BY_ENERGY)
        colour = theme_ramp(theme, energy_share(brush, node));
    else
        colour = theme_ramp(theme, graph->height > 0 ? depth / graph->height : 0.5);
    const GraphNode *selected = brush->selected;
    bool upstream = selected && selected->depth > 0 && graph_spans(selected, node);
    return upstream ? upstream_colour(theme, colour) : colour;
}

Colour brush_ring_colour(const Brush *brush, bool lit) {
    const GraphBasin *basin = brush->sheet.patch.basin;
    if (lit)
        return brush->frame->theme->accent;
    return basin->height > 0 ? brush->frame->theme->dim
                             : brush_colour(brush, basin->cycle.nodes, 0);
}
