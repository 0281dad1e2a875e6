#include "sim/census/census.h"

#include "sim/census/methods.h"

static TableLimit limit_for(const Rule *rule) {
    return (TableLimit){"a census", CENSUS_MOST_POSITIONS,
                        rule->census ? rule->census->most_cards : 0};
}

double census_quick_positions(const Rule *rule) {
    return rule->census ? rule->census->quick_positions : 2e5;
}

bool census_fits(const Rule *rule, const Params *params, Error *error) {
    return table_check_rule(rule, "census", error) &&
           table_fits(rule, params, limit_for(rule), error);
}

Census *census_new(const Rule *rule, const Params *params, const Progress *progress, Error *error) {
    if (!census_fits(rule, params, error))
        return NULL;
    Census *census = NULL;
    if (rule->census) {
        census = rule->census->take(params->cards, progress);
    } else {
        Table table;
        if (!table_init(&table, rule, params, limit_for(rule), progress, error))
            return NULL;
        census = census_by_table(&table, params->cards, progress);
        table_clear(&table);
    }
    if (!census)
        error_cancelled(error);
    return census;
}

bool census_deepest(const Rule *rule, const Params *params, const Progress *progress,
                    Position *deepest, Error *error) {
    Census *census = census_new(rule, params, progress, error);
    if (!census)
        return false;
    position_copy(deepest, &census->levels.deepest);
    shared_release(census);
    return true;
}

double census_mean_depth(const Census *census) {
    uint64_t moves = 0;
    for (uint32_t depth = 0; depth <= census->levels.max_depth; depth++)
        moves += depth * census->levels.counts[depth];
    return (double)moves / (double)census->positions;
}

size_t census_find_cycle(const Census *census, const Position *greatest) {
    Position listed = {0};
    uint32_t low = 0, high = census->cycle_positions.count, found = NOT_LISTED;
    while (low < high && found == NOT_LISTED) {
        uint32_t middle = low + (high - low) / 2;
        position_list_get(&census->cycle_positions, middle, &listed);
        int order = position_compare(greatest, &listed);
        if (order == 0)
            found = middle;
        else if (order > 0)
            high = middle;
        else
            low = middle + 1;
    }
    position_clear(&listed);
    size_t index = 0;
    while (index < census->cycle_count && census->cycles[index].position != found)
        index++;
    return index;
}

size_t census_bytes(const Census *census) {
    if (!census)
        return 0;
    size_t depths = (size_t)(2 + CENSUS_DETAILED_BASINS) * (census->levels.max_depth + 1);
    return depths * sizeof(uint64_t) + census->cycle_count * sizeof(Cycle) +
           position_list_bytes(&census->cycle_positions);
}
