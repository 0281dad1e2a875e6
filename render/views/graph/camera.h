/* Where the camera goes by itself. */
#pragma once

#include "render/views/graph/model.h"

/* The chart as the frame shows it, through the scene's camera or the one that follows the game. */
Chart frame_chart(const Frame *frame);

/* Close on a node, so that it can be read; and visibly closer even where it could be already. */
Camera graph_camera_to(const Chart *chart, const GraphNode *node);
/* The same zoom, moved only if the node would be out of sight or near the edge. */
Camera graph_camera_keep_in_sight(const Chart *chart, const GraphNode *node);
/* As camera_mix, but judging distance as the chart shows it. */
Camera graph_camera_between(const Chart *chart, Camera from, Camera to, double amount);

/* Whether that chart is seen to change from the earlier layout. If so, `rolled` runs from 0 for the
 * tree to 1 for the radial one. */
bool frame_changes_layout(const Frame *frame, const Chart *chart, double *rolled);
