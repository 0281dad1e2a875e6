#include "tests/support/sim_games.h"

#include "sim/base/memory.h"
#include "tests/support/check.h"

static const Option *find_among(const Option *const *options, const char *name) {
    for (; options && *options; options++)
        if (strcmp((*options)->name, name) == 0)
            return *options;
    return NULL;
}

static const Option *find_option(const char *name) {
    static const Option *const usual[] = {&OPTION_RULE, &OPTION_START, &OPTION_CARDS, &OPTION_SEED,
                                          NULL};
    const Option *option = find_among(usual, name);
    for (size_t i = 0; !option && rule_at(i); i++)
        option = find_among(rule_at(i)->options, name);
    require(option);
    return option;
}

Game *game_try(const char *options, Error *error) {
    Settings settings = {0};
    char *words = memory_copy_string(options), *rest = NULL;
    bool valid = true;
    for (char *word = strtok_r(words, " ", &rest); valid && word;
         word = strtok_r(NULL, " ", &rest)) {
        char *value = strchr(word, '=');
        require(value);
        *value++ = '\0';
        valid = settings_set(&settings, find_option(word), value, error);
    }
    Game *game = valid ? game_new(&settings, NULL, error) : NULL;
    settings_clear(&settings);
    free(words);
    return game;
}

Game *game_of(const char *options) {
    Error error = {0};
    Game *game = game_try(options, &error);
    if (!game)
        fail_msg("%s: %s", options, error.message);
    require(game);
    return game;
}

Trace *trace_of(const char *options) {
    Error error = {0};
    Game *game = game_of(options);
    Trace *trace = trace_new(game, (TracePlan){.horizon = 100}, NULL, &error);
    shared_release(game);
    require(trace);
    return trace;
}

void step_game(const Game *game, const Position *position, uint64_t move, Position *next) {
    RuleState state = {0};
    Error error;
    if (!game_step(game, &state, position, move, next, &error))
        fail_msg("%s", error.message);
    rule_state_clear(&state);
}
