#include "render/views/graph/near_gestures.h"

#include <stdlib.h>

#include "render/parts/prose.h"
#include "render/views/game_scene.h"
#include "render/views/graph/near_cards.h"
#include "render/views/graph/near_motion.h"
#include "render/views/graph/wording.h"
#include "render/views/orbit_scene.h"

/* Opening a branch closes others of its level, to keep a row within this many cards. */
enum { WIDEST_OPENED_ROW = 15 };

static void walk_to(const Frame *frame, const Position *position, Reaction *reaction) {
    scene_put_start(&reaction->scene, frame_graph_model(frame)->game->rule, position);
    settings_unset(&reaction->scene, &OPTION_GRAPH_OPEN);
    reaction->time = 0;
    reaction->motion = MOTION_PAUSE;
}

/* The position that the game came from stays in sight, even as one of very many. */
static void walk_ahead(const Frame *frame, uint64_t moves, Reaction *reaction) {
    const GraphModel *model = frame_graph_model(frame);
    walk_to(frame, frame_position_after(frame, moves), reaction);
    uint32_t choice =
        moves <= model->tail ? near_choice_at(model->trace, model->graph, moves - 1) : 0;
    if (choice >= NEAR_PAGE)
        scene_put_branches(&reaction->scene,
                           &(Branches){{{.first = choice - choice % NEAR_PAGE}}, 1});
}

static size_t count_opened(const NearTree *tree, const NearNode *node) {
    size_t count = 0;
    for (size_t i = 1; i < tree->ahead; i++)
        count += tree->nodes + tree->nodes[i].next == node;
    return count;
}

/* The farthest go first. */
static void close_for_room(const NearTree *tree, const NearNode *node, Branches *branches) {
    size_t width = near_tree_width(tree, node->level + 1) - count_opened(tree, node) +
                   near_node_opening_width(node);
    for (size_t away = NEAR_MOST_WIDTH; away > 0; away--) {
        for (const NearNode *other = tree->nodes; other < tree->nodes + tree->ahead; other++) {
            if (width <= WIDEST_OPENED_ROW || !other->open || other->level != node->level ||
                magnitude_of(other - node) != away)
                continue;
            branches_put(branches, (BranchState){other->path, .closed = true});
            width -= count_opened(tree, other);
        }
    }
}

/* Closing a branch must not close the one that was only open for its sake. */
static void put_branch(const Frame *frame, const NearNode *node, BranchState branch,
                       Reaction *reaction) {
    const NearTree *tree = &frame_graph_model(frame)->near;
    Branches branches = scene_branches(frame->scene);
    if (!branch.closed)
        close_for_room(tree, node, &branches);
    branches_put(&branches, branch);
    const NearNode *next = &tree->nodes[node->next];
    if (node->level > 1 && !branches_open(&branches, &next->path) && branches.count < MOST_BRANCHES)
        branches.items[branches.count++] = (BranchState){next->path, .first = next->first};
    scene_put_branches(&reaction->scene, &branches);
}

static void click(const Frame *frame, const NearNode *node, bool on_button, Reaction *reaction) {
    const NearTree *tree = &frame_graph_model(frame)->near;
    if (node->kind == NEAR_MORE) {
        const NearNode *next = &tree->nodes[node->next];
        put_branch(frame, next, (BranchState){next->path, .first = node->first}, reaction);
    } else if (node->move > 0) {
        uint64_t move = trace_fold(frame_graph_model(frame)->trace, frame_move(frame));
        walk_ahead(frame, near_node_shown_at(frame, move) == node ? move : node->move, reaction);
    } else if (node->level == 0) {
        reaction->time = 0;
        reaction->motion = MOTION_PAUSE;
    } else if (on_button && node->level < NEAR_MOST_LEVELS) {
        put_branch(frame, node, (BranchState){node->path, node->open}, reaction);
    } else {
        walk_to(frame, &node->position, reaction);
    }
}

void near_show_whole(const Frame *frame, Reaction *reaction) {
    const GraphModel *model = frame_graph_model(frame);
    if (model->whole_fits)
        scene_go_whole(&reaction->scene);
    else
        reaction->notice = phrase("The whole graph of %s is too large to show%s",
                                  phrase_of(model->game->params.cards, "card").text,
                                  model->query.near ? " with a statistic or a search" : "");
}

void near_react(const Frame *frame, const Gesture *gesture, Reaction *reaction) {
    const NearNode *node = near_node_hit(frame, gesture->hit);
    bool on_button = gesture->hit.kind == HIT_NEAR_BRANCH;
    if (gesture->kind == GESTURE_WHEEL && gesture->wheel < 0)
        near_show_whole(frame, reaction);
    else if (node && (gesture->kind == GESTURE_CLICK || gesture->kind == GESTURE_RIGHT_CLICK))
        click(frame, node, on_button, reaction);
    else if (node && gesture->kind == GESTURE_DOUBLE_CLICK && !on_button &&
             node->kind == NEAR_POSITION)
        orbit_open_in_play(frame_graph_model(frame)->game->rule, &node->position, reaction);
}

void near_walk_forward(const Frame *frame, Reaction *reaction) {
    const GraphModel *model = frame_graph_model(frame);
    if (model->trace->moves > 1)
        walk_ahead(frame, 1, reaction);
    else
        reaction->notice = phrase("This is a fixed point: its move leads back to it");
}

/* To the predecessor shown with most upstream, or else back round the cycle. */
void near_walk_backward(const Frame *frame, Reaction *reaction) {
    const GraphModel *model = frame_graph_model(frame);
    const NearNode *best = NULL, *nodes = model->near.nodes;
    for (const NearNode *node = nodes; node < nodes + model->near.ahead; node++)
        if (node->level == 1 && node->kind == NEAR_POSITION &&
            (!best || node->upstream.count >= best->upstream.count))
            best = node;
    if (best)
        walk_to(frame, &best->position, reaction);
    else if (model->tail == 0)
        walk_to(frame, frame_position_after(frame, model->period - 1), reaction);
    else
        reaction->notice = phrase("This is a Garden of Eden: no move leads to it");
}

void near_walk_sideways(const Frame *frame, int direction, Reaction *reaction) {
    const GraphModel *model = frame_graph_model(frame);
    Position sibling = {0};
    if (near_sibling(model->trace, model->graph, direction, &sibling))
        walk_to(frame, &sibling, reaction);
    else
        reaction->notice = phrase("This position has no sibling");
    position_clear(&sibling);
}

static Phrase describe_action(const NearNode *node) {
    if (node->kind == NEAR_MORE)
        return phrase("Click to see more of the predecessors");
    if (node->kind == NEAR_GAP || node->move > 0)
        return phrase("Click to go to move %s", phrase_count(node->move).text);
    if (node->open)
        return phrase("Click to close this branch");
    return phrase(
        "Click to %s its %s%s", node->level < NEAR_MOST_LEVELS ? "show" : "go on to",
        node->predecessors.exact ? "" : "more than ",
        node->predecessors.count == 1
            ? "predecessor"
            : phrase_of(node->predecessors.count - !node->predecessors.exact, "predecessor").text);
}

static void draw_callout(const Frame *frame, const NearNode *node, Box card, bool on_button,
                         DrawList *list) {
    const GraphModel *model = frame_graph_model(frame);
    /* Beside the card, so that it hides none of its branch. */
    Point corner = {box_right(card) - 12 * frame->unit, box_bottom(card) + 30 * frame->unit};
    Phrase upstream = wording_upstream(node->upstream, node->depth);
    if (on_button || near_card_position(frame, node) != &node->position) {
        Phrase title = on_button                 ? upstream
                       : node->kind == NEAR_MORE ? phrase("Left out")
                                                 : phrase("The game passes through here");
        if (on_button || node->kind == NEAR_MORE || !near_card_position(frame, node))
            prose_draw_callout(frame, list, corner, title.text, describe_action(node).text, 0);
        return;
    }
    wording_draw_callout(
        frame, corner, &node->position,
        (NodeFacts){node->depth, model->period, node->upstream, near_node_value(frame, node)},
        list);
}

void near_overlay(const Frame *frame, const Gesture *gesture, DrawList *list) {
    const NearNode *node = near_node_hit(frame, gesture->hit);
    if (gesture->kind != GESTURE_HOVER || !node || frame->blend < 1)
        return;
    Box card = near_layout_of(frame).cards[node - frame_graph_model(frame)->near.nodes];
    bool on_button = gesture->hit.kind == HIT_NEAR_BRANCH;
    Pen pen = {frame->theme->ink, 3 * frame->unit};
    if (!on_button)
        draw_tile_outline(list, near_card_tile(frame, card), pen);
    if (near_node_value(frame, node).matches && near_card_position(frame, node))
        match_draw_corner(frame, list, near_card_tile(frame, card));
    if (near_has_button(node))
        near_button_draw(frame, node, card, pen.colour, list);
    if (on_button)
        draw_tile_outline(list, near_button_tile(frame, node, card), pen);
    draw_callout(frame, node, card, on_button, list);
}
