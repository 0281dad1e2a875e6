/* The interface between sim/graph and the stores that hold a graph's nodes. */
#pragma once

#include "sim/graph/graph.h"

typedef struct GraphStore {
    uint64_t most_cards; /* of a rule's own store */
    /* Fills in the graph's nodes, basins, energies and contents. Of a basin it gives only the
     * period; of a node the key, and either the children or the size, width and height. Children
     * come after their parents. */
    bool (*build)(Graph *graph, const Progress *progress, Error *error);
    void (*destroy)(void *contents);
    bool (*key)(const Graph *graph, const Position *position, GraphKey *key);
    GraphKey (*next)(const Graph *graph, GraphKey key);
    void (*position)(const Graph *graph, GraphKey key, Position *position);
    /* The upper part of a subtree whose children are not kept, in the form that `build` gives and
     * beginning with its root. NULL in a store that keeps every node. */
    GraphNode *(*expand)(const GraphNode *root, size_t *count);
} GraphStore;

/* Keeps every position, under any deterministic rule. */
extern const GraphStore STORE_TABLE;

/* As graph_new, in a store of the caller's choice. */
Graph *graph_new_in(const GraphStore *store, const Game *game, const Progress *progress,
                    Error *error);

/* Adds a child's size, width and height to a parent that began as {.size = 1}. */
static inline void graph_node_add(GraphNode *parent, const GraphNode *child) {
    parent->size += child->size;
    parent->width += child->width;
    parent->height = MAX(parent->height, child->height + 1);
}

#define GRAPH_ACTIVITY "Mapping the positions"

/* For a loop over nodes: reports now and then, and returns false if the work is cancelled. */
static inline bool graph_going(const Progress *progress, size_t turn) {
    return turn % 16384 != 16383 || progress_report(progress, GRAPH_ACTIVITY, -1);
}

/* Orders all children, and gives them columns and depths from those of the roots. */
bool graph_nodes_place(GraphNode *nodes, size_t count, const Progress *progress);
/* Puts what a store built into the order that graph.h describes, and adds the totals.
 * Both return false if cancelled. */
bool graph_arrange(Graph *graph, const Progress *progress);
