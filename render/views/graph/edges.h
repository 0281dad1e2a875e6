/* Draws the lines of a ChartStyle's current basin. */
#pragma once

#include "render/views/graph/chart_style.h"

/* The edges and strokes of all the visible nodes. */
void edges_draw(const ChartStyle *chart_style);
void edges_draw_ring(const ChartStyle *chart_style, bool lit);
/* The edges from `start` down to its cycle. */
void edges_draw_route(const Frame *frame, const BasinDrawing *drawing, const GraphNode *start,
                      Pen pen);

/* Of the edge that leaves a node. */
double edge_width(const BasinDrawing *drawing, const GraphNode *node);
