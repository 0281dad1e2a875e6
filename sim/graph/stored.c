/* Any deterministic rule's graph, from a table of all its positions. A key is a row of the table.
 */
#include "sim/graph/store.h"

#include "sim/base/memory.h"
#include "sim/position/triangle.h"

/* Each position's predecessors, as lists threaded through one array. */
typedef struct {
    uint32_t *first, *next; /* NOT_LISTED ends a list */
} PredecessorLists;

static void add_node(Graph *graph, uint32_t row) {
    graph->nodes[graph->node_count++] = (GraphNode){.key.low = row, .size = 1, .width = 1};
}

/* Plays from each position until it meets one already seen. If it was first seen from this same
 * start, it is on a new cycle, whose positions become roots. */
static bool find_cycles(Graph *graph, const Table *table, const Progress *progress) {
    uint32_t count = table->positions.count, *seen_from = memory_new(count, sizeof *seen_from);
    size_t capacity = 0;
    uint32_t start = 0;
    for (; start < count && graph_going(progress, start); start++) {
        uint32_t row = start;
        for (; !seen_from[row]; row = table->successors[row])
            seen_from[row] = start + 1;
        if (seen_from[row] != start + 1)
            continue;
        size_t first = graph->node_count;
        for (uint32_t on = row; graph->node_count == first || on != row; on = table->successors[on])
            add_node(graph, on);
        GraphBasin basin = {.cycle.count = graph->node_count - first};
        APPEND(graph->basins, graph->basin_count, capacity) = basin;
    }
    free(seen_from);
    return start == count;
}

/* Leaves out the cyclic positions, which are the only nodes so far. */
static bool link_predecessors(const Graph *graph, const Table *table, const Progress *progress,
                              PredecessorLists lists) {
    uint32_t count = table->positions.count;
    for (uint32_t row = 0; row < count; row++)
        lists.first[row] = NOT_LISTED;
    for (size_t i = 0; i < graph->node_count; i++)
        lists.next[graph->nodes[i].key.low] = NOT_LISTED;
    for (uint32_t row = 0; row < count; row++) {
        if (!graph_going(progress, row))
            return false;
        if (lists.next[row] == NOT_LISTED)
            continue;
        lists.next[row] = lists.first[table->successors[row]];
        lists.first[table->successors[row]] = row;
    }
    return true;
}

/* Adds the trees, level by level. */
static bool grow_trees(Graph *graph, const Table *table, const Progress *progress) {
    uint32_t count = table->positions.count;
    PredecessorLists lists = {memory_new(count, sizeof(uint32_t)),
                              memory_new(count, sizeof(uint32_t))};
    bool going = link_predecessors(graph, table, progress, lists);
    for (size_t i = 0; going && i < graph->node_count; i++) {
        GraphNode *node = &graph->nodes[i];
        size_t first = graph->node_count;
        for (uint32_t row = lists.first[node->key.low]; row != NOT_LISTED; row = lists.next[row])
            add_node(graph, row);
        node->child_count = (uint32_t)(graph->node_count - first);
        node->children = node->child_count ? &graph->nodes[first] : NULL;
        going = graph_going(progress, i);
    }
    free(lists.first);
    free(lists.next);
    return going;
}

static bool measure_energy(Graph *graph, const Table *table, const Progress *progress) {
    Position position = {0};
    graph->least_energy = UINT64_MAX;
    uint32_t row = 0;
    for (; row < table->positions.count && graph_going(progress, row); row++) {
        position_list_get(&table->positions, row, &position);
        uint64_t energy = position_energy(&position);
        graph->least_energy = MIN(graph->least_energy, energy);
        graph->most_energy = MAX(graph->most_energy, energy);
    }
    position_clear(&position);
    return row == table->positions.count;
}

static bool build(Graph *graph, const Progress *progress, Error *error) {
    Table *table = graph->contents = memory_new(1, sizeof *table);
    TableLimit limit = graph_limit(graph->game->rule);
    if (!table_init(table, graph->game->rule, &graph->game->params, limit, progress, error))
        return false;
    graph->content_bytes =
        position_list_bytes(&table->positions) + table->positions.count * sizeof(uint32_t);
    graph->nodes = memory_new(table->positions.count, sizeof *graph->nodes);
    return (find_cycles(graph, table, progress) && grow_trees(graph, table, progress) &&
            measure_energy(graph, table, progress)) ||
           error_cancelled(error);
}

static void destroy(void *contents) {
    table_clear(contents);
    free(contents);
}

static bool find_key(const Graph *graph, const Position *position, GraphKey *key) {
    const Table *table = graph->contents;
    *key = (GraphKey){position_list_find(&table->positions, position)};
    return key->low != NOT_LISTED;
}

static GraphKey next_key(const Graph *graph, GraphKey key) {
    const Table *table = graph->contents;
    return (GraphKey){table->successors[key.low]};
}

static void get_position(const Graph *graph, GraphKey key, Position *position) {
    const Table *table = graph->contents;
    position_list_get(&table->positions, (uint32_t)key.low, position);
}

const GraphStore STORE_TABLE = {
    .build = build,
    .destroy = destroy,
    .key = find_key,
    .next = next_key,
    .position = get_position,
};
