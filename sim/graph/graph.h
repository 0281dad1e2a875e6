/* The graph of all positions under a deterministic rule: cycles, with a tree of predecessors
 * standing on each of their positions. Immutable and Shared.
 *
 * The trees stand side by side, and their tips (leaves) are numbered from left to right. These
 * numbers are the columns. A node spans the columns of the tips above it, so a column and a depth
 * name one position at most. */
#pragma once

#include "sim/census/table.h"
#include "sim/dynamics/game.h"

enum { GRAPH_MOST_STORED = 2000000 };

/* A position, as the graph's store encodes it. */
typedef struct {
    uint64_t low, high;
} GraphKey;

typedef struct GraphNode GraphNode;
struct GraphNode {
    GraphKey key;
    const GraphNode *children; /* NULL if there are none or they are not kept: see graph_children */
    uint32_t child_count;      /* of those kept */
    uint32_t size;             /* positions in this subtree, its root included */
    uint32_t left, width;      /* columns */
    uint32_t depth;            /* moves to the cycle */
    uint32_t height;           /* levels above this one */
};

/* Nodes side by side, from left to right. */
typedef struct {
    const GraphNode *nodes;
    size_t count;
} Siblings;

typedef struct {
    Siblings cycle; /* in the order of play, from the lexicographically greatest */
    uint32_t size, left, width, height;
} GraphBasin;

typedef struct {
    Shared shared;
    const Game *game; /* for its rule, options and number of cards; the start plays no part */
    uint32_t positions, gardens, width, height;
    uint64_t least_energy, most_energy;
    GraphBasin *basins; /* largest first */
    size_t basin_count;
    GraphNode *nodes; /* those kept, beginning with each basin's cycle in turn */
    size_t node_count, cyclic_count;
    const struct GraphStore *store;
    void *contents; /* the store's */
    size_t content_bytes;
} Graph;

/* Identifies a node for the life of the graph, whereas a pointer from a GraphCache may expire. */
typedef struct {
    uint32_t column, depth;
} GraphPlace;

/* One thread's cache of expanded subtrees. Zeroed, it is empty. It affects only speed. A node
 * obtained through it is valid until the cache is trimmed, cleared or used with another graph. */
typedef struct {
    const Graph *graph; /* a counted reference */
    struct Expansion *slots;
    size_t count, capacity, bytes;
} GraphCache;

void graph_cache_clear(GraphCache *cache);
/* Empties the cache if it has grown large. Call it between frames. */
void graph_cache_trim(GraphCache *cache);

/* How large a graph of this rule may be. */
TableLimit graph_limit(const Rule *rule);
/* As game_new, but refuses at once a rule that is not deterministic or a deck past the limit. */
Game *graph_game_new(const Settings *settings, TableLimit limit, const Progress *progress,
                     Error *error);

/* NULL if there can be no such graph, or if cancelled. */
Graph *graph_new(const Game *game, const Progress *progress, Error *error);

/* The predecessors that are not on a cycle, smallest subtree first. */
Siblings graph_children(const Graph *graph, GraphCache *cache, const GraphNode *node);
/* The index of the sibling that spans `column`, or of the nearest. There must be one. */
size_t siblings_at(Siblings siblings, uint32_t column);
const GraphBasin *graph_basin_at(const Graph *graph, uint32_t column);

GraphPlace graph_place(const GraphNode *node);
/* The node at `place`, or the tip of its column if that is lower. */
const GraphNode *graph_at(const Graph *graph, GraphCache *cache, GraphPlace place);
/* NULL if the graph does not have the position, which must be in its rule's form. */
const GraphNode *graph_find(const Graph *graph, GraphCache *cache, const Position *position);
/* The node that `moves` moves lead to. */
const GraphNode *graph_after(const Graph *graph, GraphCache *cache, const GraphNode *node,
                             uint64_t moves);

void graph_position(const Graph *graph, const GraphNode *node, Position *position);
/* How many other positions lead to this one, in any number of moves. */
uint32_t graph_upstream(const Graph *graph, const GraphNode *node);

static inline bool graph_is_garden(const GraphNode *node) {
    return node->size == 1 && node->depth > 0;
}

/* Whether `other` is in the node's subtree. */
static inline bool graph_spans(const GraphNode *node, const GraphNode *other) {
    return other->left >= node->left && other->left - node->left < node->width &&
           other->depth >= node->depth;
}

static inline bool graph_basin_holds(const GraphBasin *basin, const GraphNode *node) {
    return node->left >= basin->left && node->left - basin->left < basin->width;
}

/* Called with each node and its successor, both valid only during the call. Return false to
 * stop. */
typedef bool (*GraphVisit)(void *context, const GraphNode *node, const GraphNode *successor);
/* Visits every position, basin by basin. Returns false if a visit did. */
bool graph_visit(const Graph *graph, GraphVisit visit, void *context);

/* About how much memory it holds. */
size_t graph_bytes(const Graph *graph);
