/* The lines of the patch that a brush has in hand. */
#pragma once

#include "render/views/graph/chart_style.h"

/* The edges and strokes of all that the survey found. */
void edges_draw(const ChartStyle *chart_style);
void edges_draw_ring(const ChartStyle *chart_style, bool lit);
/* The edges from `start` down to its cycle. */
void edges_draw_route(const Frame *frame, const BasinDrawing *drawing, const GraphNode *start,
                      Pen pen);

/* Of the edge that leaves a node. */
double edge_width(const BasinDrawing *drawing, const GraphNode *node);
