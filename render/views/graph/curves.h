/* The lines of a graph: the edges of its trees and the rings of its cycles. At a high zoom they
 * can be a million stages long, so only what is in sight is drawn. */
#pragma once

#include "render/draw/list.h"
#include "render/views/graph/visible_nodes.h"

/* What is needed to draw one basin. */
typedef struct {
    DrawList *list;
    const Chart *chart;
    BasinLayout layout;
    VisibleRange range;
    double reach; /* see node_card_reach */
    double arrow; /* the length of an arrowhead on a node card, in levels */
} BasinDrawing;

BasinDrawing basin_drawing_of(DrawList *list, const Chart *chart, BasinLayout layout);

/* From a node down to its parent. It runs level only in the gap between the rows of node cards. */
void curve_draw_edge(const BasinDrawing *drawing, GraphPoint from, GraphPoint to, Pen pen);
/* Straight up from `foot` to the depth `top`. */
void curve_draw_stroke(const BasinDrawing *drawing, GraphPoint foot, double top, Pen pen);
void curve_draw_ring(const BasinDrawing *drawing, Pen pen);

/* The point at `amount`, from 0 to 1, along the move from one node to the next. */
Point curve_travel(const BasinDrawing *drawing, const GraphNode *from, const GraphNode *to,
                   double amount);
