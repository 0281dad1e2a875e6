#include "render/views/graph/packing.h"

#include <math.h>

#include "sim/base/memory.h"

enum { MOST_PACKED = 400, SWEEPS = 200 };

typedef struct {
    const GraphNode *node;
    size_t parent, first_child, child_count; /* a root is its own parent */
    double lane;                             /* of its middle */
} PackedNode;

/* A basin's nodes, level by level and each level from left to right. */
static PackedNode *packed_nodes_of(const Graph *graph, GraphCache *cache, const GraphBasin *basin) {
    PackedNode *packed = memory_new(basin->size, sizeof *packed);
    size_t count = 0;
    for (; count < basin->cycle.count; count++)
        packed[count] = (PackedNode){&basin->cycle.nodes[count], count};
    for (size_t i = 0; i < count; i++) {
        Siblings children = graph_children(graph, cache, packed[i].node);
        packed[i].first_child = count;
        packed[i].child_count = children.count;
        for (size_t child = 0; child < children.count; child++)
            packed[count++] = (PackedNode){&children.nodes[child], i};
    }
    return packed;
}

static size_t level_end(const PackedNode *packed, size_t count, size_t first) {
    size_t end = first + 1;
    while (end < count && packed[end].node->depth == packed[first].node->depth)
        end++;
    return end;
}

/* Half way between its parent and its children. */
static double wanted_lane(const PackedNode *packed, const PackedNode *entry) {
    double parent = packed[entry->parent].lane;
    if (entry->child_count == 0)
        return parent;
    const PackedNode *children = &packed[entry->first_child];
    return parent / 2 + (children[0].lane + children[entry->child_count - 1].lane) / 4;
}

/* Moves the nodes of a level at least a lane apart: the mean of pushing them right and left. */
static void spread(PackedNode *level, size_t count, double lanes) {
    double rightward[MOST_PACKED], edge = 0;
    for (size_t i = 0; i < count; i++) {
        level[i].lane = CLAMP(level[i].lane, (double)i + 0.5, lanes - (double)(count - i) + 0.5);
        rightward[i] = fmax(level[i].lane, edge);
        edge = rightward[i] + 1;
    }
    edge = lanes;
    for (size_t i = count; i-- > 0;) {
        double leftward = fmin(level[i].lane, edge);
        level[i].lane = (leftward + rightward[i]) / 2;
        edge = leftward - 1;
    }
}

/* Returns the number of lanes. */
static uint32_t settle(PackedNode *packed, size_t count) {
    size_t lanes = 1;
    for (size_t first = 0; first < count; first = level_end(packed, count, first))
        lanes = MAX(lanes, level_end(packed, count, first) - first);
    for (size_t i = 0; i < count; i++)
        packed[i].lane = (double)lanes / 2;
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (size_t first = 0, end; first < count; first = end) {
            end = level_end(packed, count, first);
            for (size_t i = first; i < end; i++)
                packed[i].lane = wanted_lane(packed, &packed[i]);
            spread(packed + first, end - first, (double)lanes);
        }
    }
    return (uint32_t)lanes;
}

double basin_ring_levels(const GraphBasin *basin) {
    double period = (double)basin->cycle.count, height = basin->height;
    double ring = fmax(fmax(0.4, 0.3 * period), (period > 1 ? 0.14 : 0.045) * height);
    return height > 0 ? fmin(ring, 2 * height + 1) : ring;
}

/* The nodes, the ring, and the arc that each edge makes half way between two levels. */
static Box round_bounds_of(const GraphBasin *basin, const PackedNode *packed) {
    enum { SAMPLES = 12 };
    double ring = basin_ring_levels(basin), middle = basin->left + basin->width / 2.0;
    Box bounds = box_around((Point){0}, 2 * ring + 0.2, 2 * ring + 0.2);
    for (const PackedNode *entry = packed; entry < packed + basin->size; entry++) {
        const GraphNode *node = entry->node, *parent = packed[entry->parent].node;
        for (int i = 0; i <= SAMPLES; i++) {
            double column = mix(node->left + node->width / 2.0, parent->left + parent->width / 2.0,
                                (double)i / SAMPLES);
            Point at = point_on_circle((Point){0}, ring + fmax(0, node->depth - (i ? 0.5 : 0)),
                                       2 * M_PI * (column - middle) / basin->width - M_PI_2);
            bounds = box_union(bounds, box_around(at, i ? 0.2 : 0.8, i ? 0.2 : 0.8));
        }
    }
    return bounds;
}

static size_t index_of(const Packing *packing, const GraphNode *node) {
    return (size_t)node->depth * packing->width + node->left;
}

void packing_init(Packing *packing, const Graph *graph) {
    *packing = (Packing){.width = graph->width};
    if (graph->positions > MOST_PACKED)
        return;
    packing->lanes_before = memory_new(graph->basin_count + 1, sizeof(uint32_t));
    packing->columns = memory_new((uint64_t)(graph->height + 1) * graph->width, sizeof(double));
    packing->round_bounds = memory_new(graph->basin_count, sizeof(Box));
    GraphCache cache = {0};
    for (size_t i = 0; i < graph->basin_count; i++) {
        const GraphBasin *basin = &graph->basins[i];
        PackedNode *packed = packed_nodes_of(graph, &cache, basin);
        packing->round_bounds[i] = round_bounds_of(basin, packed);
        uint32_t lanes = settle(packed, basin->size);
        packing->lanes_before[i + 1] = packing->lanes_before[i] + lanes;
        for (const PackedNode *entry = packed; entry < packed + basin->size; entry++)
            packing->columns[index_of(packing, entry->node)] =
                basin->left + entry->lane * basin->width / lanes;
        free(packed);
    }
    graph_cache_clear(&cache);
}

void packing_clear(Packing *packing) {
    free(packing->lanes_before);
    free(packing->columns);
    free(packing->round_bounds);
    *packing = (Packing){0};
}

double packing_column(const Packing *packing, const GraphNode *node) {
    return packing->columns[index_of(packing, node)];
}
