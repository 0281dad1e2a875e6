#include "tests/support/sim_rules.h"

#include "sim/base/memory.h"
#include "tests/support/check.h"

const Option *bench_option(const Rule *rule, const char *assignment) {
    Phrase name = phrase("%.*s", (int)strcspn(assignment, "="), assignment);
    for (const Option *const *option = rule->options; option && *option; option++)
        if (strcmp((*option)->name, name.text) == 0)
            return *option;
    return NULL;
}

Bench bench_of(const char *rule, const char *options, uint64_t cards) {
    Bench bench = {rule_named(rule)};
    Settings settings = {0};
    Error error = {0};
    require(bench.rule);
    for (size_t length; *options; options += length + (options[length] == ' ')) {
        length = strcspn(options, " ");
        Phrase word = phrase("%.*s", (int)length, options);
        const Option *option = bench_option(bench.rule, word.text);
        require(option);
        settings_put(&settings, option, "%s", strchr(word.text, '=') + 1);
    }
    if (!params_read(&bench.params, bench.rule, &settings, cards, NULL, &error))
        fail_msg("%s", error.message);
    settings_clear(&settings);
    return bench;
}

void bench_clear(Bench *bench) {
    params_clear(&bench->params);
}

static Turn complete(const Bench *bench, Turn turn, RuleState *state) {
    return (Turn){&bench->params, turn.seed, turn.move, bench->choice,
                  rule_state(state, bench->rule)};
}

void bench_step(const Bench *bench, const Position *position, Turn turn, Position *next) {
    RuleState state = {0};
    Error error;
    turn = complete(bench, turn, &state);
    if (!bench->rule->step(&turn, position, next, &error))
        fail_msg("%s", error.message);
    rule_state_clear(&state);
}

void bench_explain(const Bench *bench, const Position *position, Turn turn, MoveStyle style,
                   Move *move) {
    RuleState state = {0};
    turn = complete(bench, turn, &state);
    bench->rule->explain(&turn, position, style, move);
    rule_state_clear(&state);
}

void classic_step(const Position *position, Position *next) {
    bench_step(&(Bench){&RULE_CLASSIC}, position, (Turn){0}, next);
}

static bool keep(void *context, const Position *position) {
    Listed *listed = context;
    Position copy = {0};
    position_copy(&copy, position);
    APPEND(listed->positions, listed->count, listed->capacity) = copy;
    return true;
}

static int compare(const void *a, const void *b) {
    return position_compare(a, b);
}

Listed bench_list(const Bench *bench) {
    Listed listed = {0};
    require(bench->rule->space->enumerate(&bench->params, keep, &listed) && listed.positions);
    qsort(listed.positions, listed.count, sizeof(Position), compare);
    return listed;
}

size_t listed_find(const Listed *listed, const Position *position) {
    const Position *found =
        bsearch(position, listed->positions, listed->count, sizeof(Position), compare);
    require(found);
    return found - listed->positions;
}

void listed_clear(Listed *listed) {
    for (size_t i = 0; i < listed->count; i++)
        position_clear(&listed->positions[i]);
    free(listed->positions);
}
