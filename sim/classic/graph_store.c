/* The classic game's graph is walked backward from its cycles once, and only the nodes of large
 * subtrees and their children are kept. A small subtree is expanded on demand by the same walk,
 * which then keeps more nodes. */
#include "sim/classic/graph_store.h"

#include "sim/base/memory.h"
#include "sim/classic/boundary.h"
#include "sim/position/necklace.h"

enum {
    LARGE_SUBTREE = 1024,
    /* Expanding a subtree keeps the inner subtrees larger than this, or every node if the subtree
     * itself is no larger. */
    SMALL_SUBTREE = 48,
    /* Positions that a task walks before it hands back what is left: a few milliseconds. */
    TASK_BUDGET = 400000,
    /* A key is a boundary path, with the number of piles in its top byte. */
    PILES_SHIFT = 56,
};

static GraphKey key_of(Boundary boundary) {
    return (GraphKey){(uint64_t)boundary.bits,
                      (uint64_t)(boundary.bits >> 64) | (uint64_t)boundary.piles << PILES_SHIFT};
}

static Boundary boundary_in(GraphKey key) {
    uint64_t high = key.high & (((uint64_t)1 << PILES_SHIFT) - 1);
    return (Boundary){(Bits)high << 64 | key.low, (uint32_t)(key.high >> PILES_SHIFT)};
}

/* Nodes under construction. The array may be reallocated, so `left` is the index of a node's first
 * child. A size of zero says that the subtree has not been walked to its end. */
typedef struct {
    GraphNode *nodes;
    size_t count, capacity;
    uint32_t folded_size; /* of a subtree up to this size only the root is kept */
    int64_t budget;
} NodeArray;

static void add_node(NodeArray *array, GraphKey key) {
    if (array->count == array->capacity)
        RESERVE(array->nodes, array->capacity, array->count + 1);
    array->nodes[array->count++] = (GraphNode){.key = key};
}

static void walk_subtree(NodeArray *array, size_t at, Boundary boundary) {
    static const GraphNode GARDEN = {.size = 1, .width = 1};
    size_t first = array->count;
    Boundary before;
    for (Predecessors each = predecessors_of(boundary); predecessors_next(&each, &before);)
        add_node(array, key_of(before));
    size_t end = array->count;
    array->budget -= (int64_t)(end - first);

    GraphNode sum = {.size = 1};
    bool finished = true;
    for (size_t child = first; child < end; child++) {
        before = boundary_in(array->nodes[child].key);
        if (boundary_is_garden(before)) {
            array->nodes[child].size = array->nodes[child].width = 1;
            graph_node_add(&sum, &GARDEN);
            continue;
        }
        if (array->budget > 0)
            walk_subtree(array, child, before);
        finished &= array->nodes[child].size > 0;
        graph_node_add(&sum, &array->nodes[child]);
    }

    GraphNode *node = &array->nodes[at];
    node->size = finished ? sum.size : 0;
    node->width = MAX(sum.width, 1);
    node->height = sum.height;
    if (finished && sum.size <= array->folded_size) {
        array->count = first;
    } else {
        node->left = (uint32_t)first;
        node->child_count = (uint32_t)(end - first);
    }
}

/* Hands the nodes to the caller, with `children` pointers set from the indices. */
static GraphNode *take_nodes(NodeArray *array, size_t *count) {
    GraphNode *nodes = memory_resize(array->nodes, array->count, sizeof *nodes);
    for (size_t i = 0; i < array->count; i++)
        nodes[i].children = nodes[i].child_count ? nodes + nodes[i].left : NULL;
    *count = array->count;
    return nodes;
}

static GraphNode *expand(const GraphNode *root, size_t *count) {
    NodeArray array = {.folded_size = root->size > SMALL_SUBTREE ? SMALL_SUBTREE : 0,
                       .budget = INT64_MAX};
    add_node(&array, root->key);
    walk_subtree(&array, 0, boundary_in(root->key));
    return take_nodes(&array, count);
}

/* Adds the positions of the cycles, and then the predecessors that lead into them. Returns how many
 * cycles. */
static size_t add_cycles(NodeArray *array, uint64_t cards, GraphBasin **basins) {
    size_t count = 0, capacity = 0;
    Necklace necklace = {0};
    Position position = {0};
    necklace_first(triangle_of(cards), &necklace);
    do {
        uint32_t period = necklace_period(&necklace);
        APPEND(*basins, count, capacity) = (GraphBasin){.cycle.count = period};
        for (uint32_t move = 0; move < period; move++) {
            necklace_position(&necklace, move, &position);
            add_node(array, key_of(boundary_of(&position)));
        }
    } while (necklace_next(&necklace));

    for (size_t root = 0, roots = array->count; root < roots; root++) {
        size_t first = array->count;
        Boundary before;
        for (Predecessors each = predecessors_of(boundary_in(array->nodes[root].key));
             predecessors_next(&each, &before);) {
            boundary_position(before, &position);
            if (!necklace_of(&position, &necklace))
                add_node(array, key_of(before));
        }
        GraphNode *node = &array->nodes[root];
        node->size = node->width = 1;
        node->left = (uint32_t)first;
        node->child_count = (uint32_t)(array->count - first);
    }
    necklace_clear(&necklace);
    position_clear(&position);
    return count;
}

/* One subtree, walked in an array of its own and then merged into the main one at index `stub`. */
typedef struct {
    size_t stub;
    NodeArray array;
} Subtree;

typedef struct {
    Subtree *subtrees;
    const Progress *progress;
    double positions;
    atomic_uint_fast64_t walked;
    atomic_bool cancelled;
} SubtreeBatch;

static void walk_task(void *work, size_t index) {
    SubtreeBatch *batch = work;
    if (batch->cancelled)
        return;
    /* A copy, so that threads do not write to one cache line. */
    NodeArray array = batch->subtrees[index].array;
    walk_subtree(&array, 0, boundary_in(array.nodes[0].key));
    array.nodes = memory_resize(array.nodes, array.count, sizeof *array.nodes);
    batch->subtrees[index].array = array;
    batch->walked += (uint64_t)(TASK_BUDGET - array.budget);
    if (!progress_report(batch->progress, GRAPH_ACTIVITY, (double)batch->walked / batch->positions))
        batch->cancelled = true;
}

static void merge_subtree(NodeArray *array, const Subtree *subtree) {
    size_t shift = array->count - 1;
    RESERVE(array->nodes, array->capacity, shift + subtree->array.count);
    for (size_t i = 0; i < subtree->array.count; i++) {
        GraphNode node = subtree->array.nodes[i];
        node.left += (uint32_t)shift;
        array->nodes[i == 0 ? subtree->stub : array->count++] = node;
    }
}

/* Walks on from every node, at `from` or after, that no walk has reached. */
static void walk_round(NodeArray *array, size_t from, SubtreeBatch *batch) {
    size_t count = 0, capacity = 0;
    batch->subtrees = NULL;
    for (size_t i = from; i < array->count; i++) {
        if (array->nodes[i].size > 0 || array->nodes[i].child_count > 0)
            continue;
        Subtree subtree = {i, {.folded_size = LARGE_SUBTREE, .budget = TASK_BUDGET}};
        add_node(&subtree.array, array->nodes[i].key);
        APPEND(batch->subtrees, count, capacity) = subtree;
    }
    progress_parallel_for(batch->progress, count, walk_task, batch);
    for (size_t i = 0; i < count; i++) {
        merge_subtree(array, &batch->subtrees[i]);
        free(batch->subtrees[i].array.nodes);
    }
    free(batch->subtrees);
}

static bool build(Graph *graph, const Progress *progress, Error *error) {
    const Game *game = graph->game;
    NodeArray array = {0};
    graph->basin_count = add_cycles(&array, game->params.cards, &graph->basins);
    graph->least_energy = triangle_least_energy(game->params.cards);
    graph->most_energy = triangular(game->params.cards);

    mpz_t positions;
    mpz_init(positions);
    game->rule->space->count(&game->params, positions);
    SubtreeBatch batch = {.progress = progress, .positions = mpz_get_d(positions)};
    mpz_clear(positions);
    for (size_t from = 0; from < array.count && !batch.cancelled;) {
        size_t end = array.count;
        walk_round(&array, from, &batch);
        from = end;
    }
    graph->nodes = take_nodes(&array, &graph->node_count);
    return !batch.cancelled || error_cancelled(error);
}

static bool find_key(const Graph *graph, const Position *position, GraphKey *key) {
    (void)graph;
    *key = key_of(boundary_of(position));
    return true;
}

static GraphKey next_key(const Graph *graph, GraphKey key) {
    (void)graph;
    return key_of(boundary_step(boundary_in(key)));
}

static void get_position(const Graph *graph, GraphKey key, Position *position) {
    (void)graph;
    boundary_position(boundary_in(key), position);
}

const GraphStore STORE_CLASSIC = {
    .most_cards = 100,
    .build = build,
    .key = find_key,
    .next = next_key,
    .position = get_position,
    .expand = expand,
};
