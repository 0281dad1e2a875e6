/* The classic game's graph is walked backward from its cycles once, and only the nodes of large
 * subtrees and their children are kept. The same walk, keeping more, opens a small subtree. */
#include "sim/classic/graph_store.h"

#include "sim/base/memory.h"
#include "sim/classic/boundary.h"
#include "sim/position/necklace.h"

enum {
    LARGE_SUBTREE = 1024,
    /* Opening a subtree keeps those within it that are larger than this, or all if it is not. */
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

/* Nodes while their array may still move: `left` is the index of a node's first child, and a size
 * of zero says that the subtree has not been walked to its end. */
typedef struct {
    GraphNode *nodes;
    size_t count, capacity;
    uint32_t folded_size; /* of a subtree up to this size only the root is kept */
    int64_t budget;
} Grove;

static void plant(Grove *grove, GraphKey key) {
    if (grove->count == grove->capacity)
        RESERVE(grove->nodes, grove->capacity, grove->count + 1);
    grove->nodes[grove->count++] = (GraphNode){.key = key};
}

static void grow(Grove *grove, size_t at, Boundary boundary) {
    static const GraphNode GARDEN = {.size = 1, .width = 1};
    size_t first = grove->count;
    Boundary before;
    for (Predecessors each = predecessors_of(boundary); predecessors_next(&each, &before);)
        plant(grove, key_of(before));
    size_t end = grove->count;
    grove->budget -= (int64_t)(end - first);

    GraphNode sum = {.size = 1};
    bool finished = true;
    for (size_t child = first; child < end; child++) {
        before = boundary_in(grove->nodes[child].key);
        if (boundary_is_garden(before)) {
            grove->nodes[child].size = grove->nodes[child].width = 1;
            graph_node_add(&sum, &GARDEN);
            continue;
        }
        if (grove->budget > 0)
            grow(grove, child, before);
        finished &= grove->nodes[child].size > 0;
        graph_node_add(&sum, &grove->nodes[child]);
    }

    GraphNode *node = &grove->nodes[at];
    node->size = finished ? sum.size : 0;
    node->width = MAX(sum.width, 1);
    node->height = sum.height;
    if (finished && sum.size <= grove->folded_size) {
        grove->count = first;
    } else {
        node->left = (uint32_t)first;
        node->child_count = (uint32_t)(end - first);
    }
}

/* Gives up the nodes, in their lasting form. */
static GraphNode *harvest(Grove *grove, size_t *count) {
    GraphNode *nodes = memory_resize(grove->nodes, grove->count, sizeof *nodes);
    for (size_t i = 0; i < grove->count; i++)
        nodes[i].children = nodes[i].child_count ? nodes + nodes[i].left : NULL;
    *count = grove->count;
    return nodes;
}

static GraphNode *expand(const GraphNode *root, size_t *count) {
    Grove grove = {.folded_size = root->size > SMALL_SUBTREE ? SMALL_SUBTREE : 0,
                   .budget = INT64_MAX};
    plant(&grove, root->key);
    grow(&grove, 0, boundary_in(root->key));
    return harvest(&grove, count);
}

/* Plants the cycles, and then the predecessors that lead into them. Returns how many cycles. */
static size_t plant_cycles(Grove *grove, uint64_t cards, GraphBasin **basins) {
    size_t count = 0, capacity = 0;
    Necklace necklace = {0};
    Position position = {0};
    necklace_first(triangle_of(cards), &necklace);
    do {
        uint32_t period = necklace_period(&necklace);
        APPEND(*basins, count, capacity) = (GraphBasin){.cycle.count = period};
        for (uint32_t move = 0; move < period; move++) {
            necklace_position(&necklace, move, &position);
            plant(grove, key_of(boundary_of(&position)));
        }
    } while (necklace_next(&necklace));

    for (size_t root = 0, roots = grove->count; root < roots; root++) {
        size_t first = grove->count;
        Boundary before;
        for (Predecessors each = predecessors_of(boundary_in(grove->nodes[root].key));
             predecessors_next(&each, &before);) {
            boundary_position(before, &position);
            if (!necklace_of(&position, &necklace))
                plant(grove, key_of(before));
        }
        GraphNode *node = &grove->nodes[root];
        node->size = node->width = 1;
        node->left = (uint32_t)first;
        node->child_count = (uint32_t)(grove->count - first);
    }
    necklace_clear(&necklace);
    position_clear(&position);
    return count;
}

/* One subtree, walked apart from the main grove and then grafted back at `stub`. */
typedef struct {
    size_t stub;
    Grove grove;
} Cutting;

typedef struct {
    Cutting *cuttings;
    const Progress *progress;
    double positions;
    atomic_uint_fast64_t walked;
    atomic_bool cancelled;
} Round;

static void grow_cutting(void *work, size_t index) {
    Round *round = work;
    if (round->cancelled)
        return;
    /* A copy, so that threads do not write to one cache line. */
    Grove grove = round->cuttings[index].grove;
    grow(&grove, 0, boundary_in(grove.nodes[0].key));
    grove.nodes = memory_resize(grove.nodes, grove.count, sizeof *grove.nodes);
    round->cuttings[index].grove = grove;
    round->walked += (uint64_t)(TASK_BUDGET - grove.budget);
    if (!progress_report(round->progress, GRAPH_ACTIVITY, (double)round->walked / round->positions))
        round->cancelled = true;
}

static void graft(Grove *grove, const Cutting *cutting) {
    size_t shift = grove->count - 1;
    RESERVE(grove->nodes, grove->capacity, shift + cutting->grove.count);
    for (size_t i = 0; i < cutting->grove.count; i++) {
        GraphNode node = cutting->grove.nodes[i];
        node.left += (uint32_t)shift;
        grove->nodes[i == 0 ? cutting->stub : grove->count++] = node;
    }
}

/* Walks on from every node, at `from` or after, that no walk has reached. */
static void grow_round(Grove *grove, size_t from, Round *round) {
    size_t count = 0, capacity = 0;
    round->cuttings = NULL;
    for (size_t i = from; i < grove->count; i++) {
        if (grove->nodes[i].size > 0 || grove->nodes[i].child_count > 0)
            continue;
        Cutting cutting = {i, {.folded_size = LARGE_SUBTREE, .budget = TASK_BUDGET}};
        plant(&cutting.grove, grove->nodes[i].key);
        APPEND(round->cuttings, count, capacity) = cutting;
    }
    progress_parallel_for(round->progress, count, grow_cutting, round);
    for (size_t i = 0; i < count; i++) {
        graft(grove, &round->cuttings[i]);
        free(round->cuttings[i].grove.nodes);
    }
    free(round->cuttings);
}

static bool build(Graph *graph, const Progress *progress, Error *error) {
    const Game *game = graph->game;
    Grove grove = {0};
    graph->basin_count = plant_cycles(&grove, game->params.cards, &graph->basins);
    graph->least_energy = triangle_least_energy(game->params.cards);
    graph->most_energy = triangular(game->params.cards);

    mpz_t positions;
    mpz_init(positions);
    game->rule->space->count(&game->params, positions);
    Round round = {.progress = progress, .positions = mpz_get_d(positions)};
    mpz_clear(positions);
    for (size_t from = 0; from < grove.count && !round.cancelled;) {
        size_t end = grove.count;
        grow_round(&grove, from, &round);
        from = end;
    }
    graph->nodes = harvest(&grove, &graph->node_count);
    return !round.cancelled || error_cancelled(error);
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
