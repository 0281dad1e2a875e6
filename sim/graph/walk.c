/* Looking up and visiting the nodes of a graph. */
#include "sim/graph/store.h"

#include <assert.h>

#include "sim/base/memory.h"

size_t siblings_at(Siblings siblings, uint32_t column) {
    size_t low = 0, high = siblings.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (siblings.nodes[middle].left <= column)
            low = middle;
        else
            high = middle;
    }
    return low;
}

const GraphBasin *graph_basin_at(const Graph *graph, uint32_t column) {
    size_t low = 0, high = graph->basin_count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (graph->basins[middle].left <= column)
            low = middle;
        else
            high = middle;
    }
    return &graph->basins[low];
}

GraphPlace graph_place(const GraphNode *node) {
    return (GraphPlace){node->left, node->depth};
}

const GraphNode *graph_at(const Graph *graph, GraphCache *cache, GraphPlace place) {
    Siblings level = {graph->nodes, graph->cyclic_count};
    for (;;) {
        const GraphNode *node = &level.nodes[siblings_at(level, place.column)];
        if (node->depth == place.depth || node->size == 1)
            return node;
        level = graph_children(graph, cache, node);
    }
}

const GraphNode *graph_after(const Graph *graph, GraphCache *cache, const GraphNode *node,
                             uint64_t moves) {
    if (moves <= node->depth)
        return graph_at(graph, cache, (GraphPlace){node->left, node->depth - (uint32_t)moves});
    Siblings cycle = graph_basin_at(graph, node->left)->cycle;
    size_t turns = (moves - node->depth) % cycle.count;
    return &cycle.nodes[(siblings_at(cycle, node->left) + turns) % cycle.count];
}

static bool key_equal(GraphKey a, GraphKey b) {
    return a.low == b.low && a.high == b.high;
}

static const GraphNode *with_key(Siblings siblings, GraphKey key) {
    for (size_t i = 0; i < siblings.count; i++)
        if (key_equal(siblings.nodes[i].key, key))
            return &siblings.nodes[i];
    return NULL;
}

/* Plays on until the game is surely on its cycle, and then retraces it through the graph. */
const GraphNode *graph_find(const Graph *graph, GraphCache *cache, const Position *position) {
    GraphKey start;
    if (position_cards(position) != graph->game->params.cards ||
        !graph->store->key(graph, position, &start))
        return NULL;
    GraphKey *keys = memory_new(graph->height + 1, sizeof *keys);
    keys[0] = start;
    for (size_t move = 0; move < graph->height; move++)
        keys[move + 1] = graph->store->next(graph, keys[move]);

    const GraphNode *node =
        with_key((Siblings){graph->nodes, graph->cyclic_count}, keys[graph->height]);
    assert(node);
    size_t period = graph_basin_at(graph, node->left)->cycle.count;
    for (size_t move = graph->height; move-- > 0;) {
        const GraphNode *child = with_key(graph_children(graph, cache, node), keys[move]);
        node = child ? child : graph_after(graph, cache, node, period - 1);
    }
    free(keys);
    return node;
}

typedef struct {
    const GraphNode *node, *successor;
} Arrow;

static bool visit_tree(const Graph *graph, GraphCache *cache, Arrow root, GraphVisit visit,
                       void *context) {
    Arrow *waiting = NULL;
    size_t count = 0, capacity = 0;
    APPEND(waiting, count, capacity) = root;
    bool going = true;
    while (going && count > 0) {
        Arrow arrow = waiting[--count];
        going = visit(context, arrow.node, arrow.successor);
        Siblings children = graph_children(graph, cache, arrow.node);
        for (size_t i = children.count; i-- > 0;)
            APPEND(waiting, count, capacity) = (Arrow){&children.nodes[i], arrow.node};
    }
    free(waiting);
    return going;
}

bool graph_visit(const Graph *graph, GraphVisit visit, void *context) {
    GraphCache cache = {0};
    bool going = true;
    for (size_t i = 0; going && i < graph->cyclic_count; i++) {
        const GraphNode *root = &graph->nodes[i];
        Arrow arrow = {root, graph_after(graph, &cache, root, 1)};
        going = visit_tree(graph, &cache, arrow, visit, context);
        graph_cache_trim(&cache);
    }
    graph_cache_clear(&cache);
    return going;
}
