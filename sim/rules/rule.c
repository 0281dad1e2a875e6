#include "sim/rules/rule.h"

#include "sim/base/memory.h"

Phrase rule_fixed_point(const Rule *rule) {
    return rule->fixed_point ? phrase("the %s", rule->fixed_point) : phrase("a fixed point");
}

bool params_read(Params *params, const Rule *rule, const Settings *settings, uint64_t cards,
                 const Position *typed, Error *error) {
    *params = space_params(rule->space, settings, cards, typed);
    return !rule->read_params || rule->read_params(params, settings, error);
}

void *rule_state(RuleState *state, const Rule *rule) {
    if (state->rule != rule) {
        rule_state_clear(state);
        state->rule = rule;
        state->own = rule->state_size ? memory_new(1, rule->state_size) : NULL;
    }
    return state->own;
}

void rule_state_clear(RuleState *state) {
    if (state->own && state->rule->state_clear)
        state->rule->state_clear(state->own);
    free(state->own);
    *state = (RuleState){0};
}
