#include "render/views/graph/query_model.h"

#include "sim/base/memory.h"
#include "sim/base/sort.h"

bool graph_query_init(GraphQuery *own, const Build *build, const Game *game,
                      const GraphQuery *previous, Error *error) {
    *own = (GraphQuery){build_query(build, game, previous ? previous->query : NULL, error)};
    if (previous && own->query == previous->query) {
        own->census_means = shared_hold(previous->census_means);
        own->necklace_means = shared_hold(previous->necklace_means);
        own->values = shared_hold(previous->values);
        own->search = shared_hold(previous->search);
    }
    return own->query != NULL;
}

void graph_query_clear(GraphQuery *own) {
    shared_release(own->query);
    shared_release(own->census_means);
    shared_release(own->necklace_means);
    shared_release(own->values);
    shared_release(own->own_mean);
    shared_release(own->search);
    free(own->near);
    *own = (GraphQuery){0};
}

static bool is_empty(const GraphQuery *own) {
    return !query_has_statistic(own->query) && !query_has_filter(own->query);
}

bool graph_query_fits(const GraphQuery *own, Error *error) {
    return is_empty(own) || graph_values_fit(own->query->rule, own->query->params, error);
}

static bool add_census_means(GraphQuery *own, const Build *build, const Game *game, Error *error) {
    if (!own->census_means) {
        const Census *census = shared_hold(findings_census(build->known, game));
        if (!census && !(census = census_new(game->rule, &game->params, build->progress, error)))
            return false;
        own->census_means = cycle_means_of_census(own->query, census, build->progress, error);
        shared_release(census);
    }
    own->means = own->census_means;
    return own->means != NULL;
}

static int compare_reals(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

/* A few extreme values would leave all the rest one colour. If they take up most of the range, the
 * colours leave out about a hundredth of the positions at each end. */
static void choose_range(GraphQuery *own) {
    enum { SAMPLES = 2000, SHARE = 100 };
    const GraphValues *values = own->values;
    own->range = (ValueRange){true, values->least, values->most};
    uint64_t positions = values->graph->positions;
    size_t count = (size_t)MIN(positions, SAMPLES);
    double sample[SAMPLES];
    for (uint64_t i = 0; i < count; i++)
        sample[i] = values->values[i * positions / count];
    sort_stably(sample, count, sizeof *sample, compare_reals);
    double low = sample[count / SHARE], high = sample[count - 1 - count / SHARE];
    if (low == high || high - low > (values->most.real - values->least.real) / 2)
        return;
    own->range = (ValueRange){true, script_number_of_real(low), script_number_of_real(high)};
    own->has_lower = values->least.real < low;
    own->has_higher = values->most.real > high;
}

bool graph_query_add_whole(GraphQuery *own, const Build *build, const Graph *graph, Error *error) {
    if (is_empty(own))
        return true;
    if (!own->values &&
        !(own->values = graph_values_new(graph, own->query, build->progress, error)))
        return false;
    if (!query_has_statistic(own->query))
        return true;
    choose_range(own);
    return add_census_means(own, build, graph->game, error);
}

static bool evaluate_near(GraphQuery *own, const Progress *progress, uint64_t period,
                          const NearTree *tree, Error *error) {
    const Query *query = own->query;
    own->near = memory_new(tree->count, sizeof *own->near);
    QueryRunner runner = {0};
    bool going = true;
    for (size_t i = 0; going && i < tree->count; i++) {
        const NearNode *node = &tree->nodes[i];
        if (node->kind != NEAR_POSITION)
            continue;
        NodeValue *found = &own->near[i];
        GameFacts facts = {node->depth, period, FACT_UNKNOWN};
        going =
            (progress_report(progress, "Evaluating the positions", -1) || error_cancelled(error)) &&
            (!query_has_statistic(query) ||
             query_value(query, &runner, &node->position, facts, &found->value, error)) &&
            (!query_has_filter(query) ||
             query_matches(query, &runner, &node->position, facts, &found->matches, error));
        value_range_add(&own->range, found->value);
    }
    query_runner_clear(&runner);
    return going;
}

static bool add_near_means(GraphQuery *own, const Build *build, const Trace *trace,
                           const NearTree *tree, Error *error) {
    own->own_mean = cycle_means_of_one(own->query, &near_tree_at(tree, trace->tail)->position,
                                       trace->period, build->progress, error);
    if (!own->own_mean)
        return false;
    if (!trace->game->rule->necklaces)
        return add_census_means(own, build, trace->game, error);
    if (!own->necklace_means)
        own->necklace_means = cycle_means_of_necklaces(own->query, false, build->progress, error);
    own->means = own->necklace_means;
    return own->means != NULL;
}

bool graph_query_add_near(GraphQuery *own, const Build *build, const Trace *trace,
                          const NearTree *tree, Error *error) {
    if (is_empty(own))
        return true;
    if (!evaluate_near(own, build->progress, trace->period, tree, error) ||
        (query_has_statistic(own->query) && !add_near_means(own, build, trace, tree, error)))
        return false;
    SearchPlan plan = {SEARCH_USUAL_KEPT};
    if (own->search || !query_has_filter(own->query) || !graph_query_fits(own, &(Error){0}) ||
        !search_fits(own->query, plan, &(Error){0}))
        return true;
    own->search = search_new(own->query, plan, build->progress, error);
    return own->search != NULL;
}

NodeValue graph_query_at(const GraphQuery *own, const GraphNode *node) {
    const GraphValues *values = own->values;
    if (!values)
        return (NodeValue){0};
    double real = values->values ? values->values[graph_values_number(values, node)] : 0;
    return (NodeValue){script_number_of_real(real), graph_values_match(values, node)};
}

/* The graph has its basins in the order of the census. */
ScriptNumber graph_query_mean(const GraphQuery *own, size_t basin) {
    const CycleMeans *means = own->census_means;
    return means->means[means->census->cycles[basin].position].number;
}

size_t graph_query_bytes(const GraphQuery *own) {
    return query_bytes(own->query) + graph_values_bytes(own->values) + search_bytes(own->search) +
           cycle_means_bytes(own->census_means) + cycle_means_bytes(own->necklace_means) +
           (own->census_means ? census_bytes(own->census_means->census) : 0);
}
