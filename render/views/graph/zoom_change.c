#include "render/views/graph/zoom_change.h"

#include "render/draw/transform.h"
#include "render/views/graph/basin_labels.h"
#include "render/views/graph/camera.h"
#include "render/views/graph/earlier.h"
#include "render/views/graph/margins.h"
#include "render/views/graph/near_layout.h"
#include "render/views/graph/near_picture.h"
#include "render/views/graph/picture.h"

/* The size at which the near layout begins. */
static const double SMALLEST = 0.15;
/* The nearness by which the whole graph has faded out, and at which the near one begins to show. */
static const double WHOLE_GONE = 0.65, NEAR_COMES = 0.2;
/* How many times closer the camera comes. */
static const double LEAST_APPROACH = 2.5, MOST_APPROACH = 40;

/* Brings the node toward the root's place, unless it is out of sight. Returns where the two are. */
static Point approach(ZoomChange *change, const GraphNode *node, Point root) {
    Chart *chart = &change->chart;
    Point at = chart_node_point(chart, node);
    if (!box_contains(chart->area, at))
        return root;
    double zoom = chart->camera.zoom;
    double closer = CLAMP(graph_camera_to(chart, node).zoom / zoom, LEAST_APPROACH, MOST_APPROACH);
    at = point_mix(at, root, change->nearness);
    *chart = chart_through(chart, chart_pin(chart, chart_node_fraction(chart, node), at,
                                            zoom * pow(closer, change->nearness)));
    return at;
}

static Frame resting(const Frame *frame) {
    Frame rest = *frame;
    rest.earlier = rest.scene;
    rest.blend = 1;
    rest.camera = scene_camera(rest.scene, &OPTION_CAMERA);
    return rest;
}

bool zoom_change_of(const Frame *frame, ZoomChange *change) {
    Frame earlier;
    if (!frame_earlier(frame, &earlier) || frame_is_near(frame) == frame_is_near(&earlier))
        return false;
    const Frame *near = frame_is_near(frame) ? frame : &earlier;
    *change =
        (ZoomChange){resting(near == frame ? &earlier : frame), resting(near), ease(near->blend)};
    const GraphModel *model = frame_graph_model(&change->whole);
    const Game *game = frame_graph_model(near)->game;
    const GraphNode *node = game_same_moves(model->game, game)
                                ? graph_find(model->graph, frame_nodes(frame), &game->start)
                                : NULL;
    if (!node)
        return false;
    change->chart = frame_chart(&change->whole);
    change->scale = pow(SMALLEST, 1 - change->nearness);
    Point root = box_centre(near_layout_of(&change->near).cards[0]);
    change->shift = point_subtract(approach(change, node, root), point_scale(root, change->scale));
    return true;
}

static void draw_whole(const ZoomChange *change, DrawList *list) {
    const Frame *frame = &change->whole;
    const Chart *chart = &change->chart;
    size_t first = list->count;
    draw_clip(list, chart->area);
    picture_draw(frame, chart, list);
    draw_unclip(list);
    draw_fade_from(list, first, 1 - between(change->nearness, 0.15, WHOLE_GONE));
    first = list->count;
    if (!chart->radial)
        margins_draw_depths(frame, chart, list);
    basin_labels_draw(frame, chart, list);
    if (frame->camera.zoom > 1)
        margins_draw_overview(frame, chart, list);
    draw_fade_from(list, first, 1 - between(change->nearness, 0, 0.2));
}

bool zoom_change_draw(const Frame *frame, DrawList *list) {
    ZoomChange change;
    if (!zoom_change_of(frame, &change))
        return false;
    size_t regions = list->region_count;
    if (change.nearness < WHOLE_GONE)
        draw_whole(&change, list);
    size_t first = list->count;
    if (change.nearness > NEAR_COMES)
        near_picture_draw(&change.near, list);
    draw_transform_from(list, first, change.scale, change.shift);
    draw_fade_from(list, first, between(change.nearness, NEAR_COMES, 0.7));
    list->region_count = regions;
    return true;
}
