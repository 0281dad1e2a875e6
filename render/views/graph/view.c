/* The Graph view: every position of a deterministic rule, with the game as a token among them. */
#include "render/parts/necklace_picture.h"
#include "render/views/game_scene.h"
#include "render/views/graph/basin_labels.h"
#include "render/views/graph/camera.h"
#include "render/views/graph/earlier.h"
#include "render/views/graph/gestures.h"
#include "render/views/graph/margins.h"
#include "render/views/graph/near_picture.h"
#include "render/views/graph/near_words.h"
#include "render/views/graph/picture.h"
#include "render/views/graph/plotted.h"
#include "render/views/graph/query_picture.h"
#include "render/views/graph/referents.h"
#include "render/views/graph/zoom_change.h"
#include "render/views/options.h"
#include "render/views/orbit_scene.h"

static void draw_chart(const Frame *frame, const Chart *chart, double opacity, DrawList *list) {
    size_t first = list->count;
    if (!chart->radial)
        margins_draw_depths(frame, chart, list);
    draw_clip(list, chart->area);
    picture_draw(frame, chart, list);
    draw_unclip(list);
    basin_labels_draw(frame, chart, list);
    if (opacity < 1)
        draw_fade_from(list, first, opacity);
}

/* The trees roll up, or unroll. Those that are packed or very many fade instead. */
static void draw_change_of_layout(const Frame *frame, double rolled, DrawList *list) {
    Chart tree = frame_chart_in(frame, GRAPH_TREE), radial = frame_chart_in(frame, GRAPH_RADIAL);
    if (!picture_can_roll(&tree)) {
        draw_chart(frame, rolled < 0.5 ? &tree : &radial, fabs(2 * rolled - 1), list);
        return;
    }
    size_t first = list->count;
    margins_draw_depths(frame, &tree, list);
    basin_labels_draw(frame, &tree, list);
    draw_fade_from(list, first, 1 - 4 * rolled);
    first = list->count;
    basin_labels_draw(frame, &radial, list);
    draw_fade_from(list, first, 4 * rolled - 3);
    draw_clip(list, radial.area);
    picture_draw_rolled(frame, &tree, &radial, rolled, list);
    draw_unclip(list);
}

static void draw_near(const Frame *frame, DrawList *list) {
    near_draw_headline(frame, list);
    margins_draw_footer(frame, list);
    if (!zoom_change_draw(frame, list))
        near_picture_draw(frame, list);
}

static void draw(const Frame *frame, DrawList *list) {
    graph_cache_trim(frame_nodes(frame));
    frame_keep_model(frame);
    if (frame_is_near(frame)) {
        draw_near(frame, list);
        return;
    }
    Chart chart = frame_chart(frame);
    margins_draw_headline(frame, &chart, list);
    margins_draw_footer(frame, list);
    if (zoom_change_draw(frame, list))
        return;
    double rolled = 0;
    if (frame_changes_layout(frame, &chart, &rolled))
        draw_change_of_layout(frame, rolled, list);
    else
        draw_chart(frame, &chart, 1, list);
    margins_draw_overview(frame, &chart, list);
}

static void clear_cache(void *cache) {
    GraphViewCache *kit = cache;
    graph_cache_clear(&kit->nodes);
    visible_nodes_clear(&kit->visible);
    position_clear(&kit->position);
    trace_cursor_clear(&kit->cursor);
    for (size_t i = 0; i < COUNT_OF(kit->drawn); i++)
        drawn_model_clear(&kit->drawn[i]);
}

static const char *hint(const Frame *frame) {
    if (frame_is_near(frame))
        return frame_graph_model(frame)->whole_fits
                   ? "Click a diagram to walk there  ·  its number opens it  ·  wheel zooms back "
                     "out"
                   : "Click a diagram to walk there  ·  its number opens or closes it";
    return "Wheel zooms  ·  drag pans  ·  click selects  ·  double-click plays from there";
}

/* The last whole move before it. */
static double next_fall(const Frame *frame) {
    const GraphModel *model = frame_graph_model(frame);
    if (frame_is_near(frame))
        return orbit_next_fall(frame, model->trace, &((GraphViewCache *)frame->cache)->cursor);
    const Energy *energy = model->game->rule->energy;
    for (uint64_t move = (uint64_t)frame->time + 1;
         energy && model->found && move < model->start.depth; move++) {
        uint64_t before =
            energy->of(frame_node_position(frame, frame_node_after(frame, (double)move)));
        if (energy->of(frame_node_position(frame, frame_node_after(frame, (double)move + 1))) <
            before)
            return (double)move;
    }
    return INFINITY;
}

static Phrase live_value(const Frame *frame, LiveName name) {
    const GraphModel *model = frame_graph_model(frame);
    if (name != LIVE_PERIOD || !model->found)
        return (Phrase){0};
    return phrase_count(model->period);
}

static const Rule *position_shown(const Frame *frame, Position *position) {
    const GraphModel *model = frame_graph_model(frame);
    position_copy(position, model->found ? frame_position_after(frame, frame_move(frame))
                                         : &model->game->start);
    return model->game->rule;
}

static const Game *game_shown(const Frame *frame) {
    return frame_graph_model(frame)->game;
}

static Finding finding(const Model *shared) {
    const GraphModel *model = (const GraphModel *)shared;
    return (Finding){model->game, model->trace};
}

static void describe_cards(const Frame *frame, const Option *option, OptionState *state) {
    const char *scope = game_shown(frame)->rule->space->scope;
    game_describe_cards(frame, option, state);
    text_set(&state->note, scope ? scope : "");
}

static void describe_layout(const Frame *frame, const Option *option, OptionState *state) {
    option_state_imply(state, option, graph_layout(frame_graph_model(frame)->graph, frame->scene));
}

static void describe_gardens(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    state->hidden = frame_is_near(frame) || frame_graph_model(frame)->graph->gardens == 0;
}

static void describe_necklace(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    state->hidden = frame_showing_basin_labels(frame) <= 0;
}

static void describe_follow(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    state->hidden = !frame_graph_model(frame)->found;
}

static void describe_where(const Frame *frame, const Option *option, OptionState *state) {
    (void)option;
    if (frame_has_filter(frame))
        text_set(&state->note, query_matches_phrase(frame).text);
}

static bool has_own_colours(Situation situation, const Option *option) {
    (void)option;
    return !scene_is_near(situation.settings) &&
           !*settings_text(situation.settings, &OPTION_STATISTIC);
}

static bool may_zoom(Situation situation, const Option *option) {
    (void)option;
    const Scene *scene = situation.settings;
    if (scene_is_near(scene))
        return false;
    return !situation.medium || settings_has(scene, &OPTION_CAMERA) ||
           settings_has(scene, &OPTION_CAMERA_TO) || settings_switch(scene, &OPTION_GRAPH_FOLLOW);
}

static bool has_necklaces(Situation situation, const Option *option) {
    return !scene_is_near(situation.settings) && WHEN_NECKLACES.holds(situation, option);
}

static const Condition WHEN_ZOOMED = {may_zoom, "where the camera zooms in"},
                       WHEN_COLOURED = {has_own_colours, "to the whole graph, without --statistic"},
                       WHEN_LABELLED = {has_necklaces,
                                        "to the whole graph of a rule whose cycles are necklaces"};

static const OptionRow OPTIONS[] = {
    ROW_RULE,
    ROW_START,
    {&OPTION_CARDS, .describe = describe_cards},
    {&OPTION_SEED, &WHEN_GAME_IS_RANDOM},
    {&OPTION_GRAPH_LAYOUT, .describe = describe_layout},
    {&OPTION_GRAPH_OPEN},
    {&OPTION_GRAPH_WHOLE},
    {&OPTION_STATISTIC},
    {&OPTION_WHERE, .describe = describe_where},
    {&OPTION_GRAPH_COLOUR, &WHEN_COLOURED},
    {&OPTION_GARDENS, &WHEN_WHOLE_GRAPH, describe_gardens},
    {&OPTION_NECKLACE, &WHEN_LABELLED, describe_necklace},
    {&OPTION_OVERVIEW, &WHEN_ZOOMED, describe_side_picture},
    {&OPTION_GRAPH_FOLLOW, &WHEN_WHOLE_GRAPH, describe_follow},
    {&OPTION_MOVES, .unlisted = true},
    {0},
};

/* A camera that is close keeps looking at the same node when the layout changes. */
static void keep_place(const Frame *frame, Scene *edited) {
    Chart before = frame_chart(frame);
    Chart after = frame_chart_in(frame, graph_layout(before.graph, edited));
    const GraphNode *node = frame_node_shown(frame);
    bool close = node && before.camera.zoom > 2 &&
                 box_contains(before.area, chart_node_point(&before, node));
    scene_put_camera(edited, close ? graph_camera_to(&after, node) : CAMERA_HOME);
}

static void adjust(const Frame *frame, const Option *changed, Scene *edited) {
    game_adjust(frame_graph_model(frame)->game, changed, edited);
    if (changed->effect == EFFECT_RESTART || changed == &OPTION_GRAPH_LAYOUT)
        settings_unset(edited, &OPTION_GRAPH_OPEN);
    if (changed != &OPTION_GRAPH_LAYOUT)
        return;
    if (frame_is_near(frame)) {
        if (!scene_is_near(edited))
            settings_unset(edited, &OPTION_GRAPH_WHOLE);
    } else if (scene_is_near(edited)) {
        settings_take(edited, frame->scene, &OPTION_GRAPH_LAYOUT);
        scene_go_near(edited);
    } else {
        keep_place(frame, edited);
    }
}

/* Flies to a start that was typed, unless the whole graph can be read as it is. */
static Camera reveal(const Frame *frame, const Option *changed) {
    const GraphNode *node = frame_is_near(frame) ? NULL : frame_node_after(frame, 0);
    if (changed != &OPTION_START || !node)
        return CAMERA_HOME;
    Chart chart = frame_chart(frame), home = chart_through(&chart, CAMERA_HOME);
    BasinLayout layout = chart_basin_of(&home, node);
    NodeCard card = node_card(&home, &layout, node);
    return card.box.height > 2 * frame->type.small ? CAMERA_HOME : graph_camera_to(&chart, node);
}

static Camera mix_cameras(const Frame *frame, Camera from, Camera to, double amount) {
    if (frame_is_near(frame))
        return camera_mix(from, to, amount);
    Chart chart =
        frame_chart_in(frame, graph_layout(frame_graph_model(frame)->graph, frame->scene));
    return graph_camera_between(&chart, from, to, amount);
}

static bool moves_between(const Frame *before, const Frame *after) {
    return (frame_is_near(before) || frame_is_near(after)) &&
           game_same_moves(game_shown(before), game_shown(after));
}

static bool has_camera(const Scene *scene) {
    return !scene_is_near(scene);
}

const View VIEW_GRAPH = {
    .name = "graph",
    .label = "Graph",
    .options = OPTIONS,
    .has_camera = has_camera,
    .shows_nearer_move = true,
    .is_wide = true,
    .build = graph_model_new,
    .timeline = graph_timeline,
    .model_bytes = graph_model_bytes,
    .draw = draw,
    .commands = GRAPH_COMMANDS,
    .cache_size = sizeof(GraphViewCache),
    .cache_clear = clear_cache,
    .react = graph_react,
    .overlay = graph_overlay,
    .hint = hint,
    .next_fall = next_fall,
    .locate = graph_locate,
    .referent_at = graph_referent_at,
    .live_value = live_value,
    .plotted = graph_plotted,
    .position = position_shown,
    .game = game_shown,
    .finding = finding,
    .adjust = adjust,
    .reveal = reveal,
    .moves_between = moves_between,
    .mix_cameras = mix_cameras,
};
