/* Draws a chart: branching lines when zoomed out, and diagrams joined by arrows when zoomed in. */
#pragma once

#include "render/views/graph/chart_style.h"

/* With the game's route and its token. */
void picture_draw(const Frame *frame, const Chart *chart, DrawList *list);
/* The same, part of the way from one layout to the other. Neither chart may be zoomed in. */
void picture_draw_rolled(const Frame *frame, const Chart *tree, const Chart *radial, double amount,
                         DrawList *list);
/* Trees that are packed, or very many, cannot be drawn so. */
bool picture_can_roll(const Chart *tree);
/* Only the edges and rings, for a small map. */
void picture_draw_sketch(const Frame *frame, const Chart *chart, DrawList *list);

/* Rings a node and traces its way to the cycle. */
void picture_draw_hover(const Frame *frame, const Chart *chart, const GraphNode *node,
                        DrawList *list);
