/* A rule that has parameters and a state of its own, and whose move can fail: whatever plays it
 * passes its error on, and gives each thread a state. */
#include <stdatomic.h>

#include "sim/census/census.h"
#include "sim/dynamics/ancestry.h"
#include "sim/dynamics/trace.h"
#include "sim/estimates/depth_sample.h"
#include "sim/estimates/stationary.h"
#include "sim/graph/graph.h"
#include "sim/position/notation.h"
#include "tests/support/check.h"

static const Option OPTION_TOO_MANY = {.name = "too-many", .kind = VALUE_WHOLE, .most = 99};

typedef struct {
    Position scratch; /* LeakSanitizer finds this if a state is not cleared */
} Scratch;

static atomic_int states_made, states_cleared;

static bool read_params(Params *params, const Settings *settings, Error *error) {
    (void)error;
    *(int64_t *)params_new_own(params, sizeof(int64_t)) =
        settings_whole(settings, &OPTION_TOO_MANY);
    return true;
}

static void clear_scratch(void *state) {
    Scratch *own = state;
    states_cleared += own->scratch.piles != NULL;
    position_clear(&own->scratch);
}

/* The classic move, refused from a position with too many piles. */
static bool step(const Turn *turn, const Position *position, Position *next, Error *error) {
    Scratch *own = turn->state;
    states_made += own->scratch.piles == NULL;
    position_copy(&own->scratch, position);
    if ((int64_t)position->count >= *(const int64_t *)turn->params->own)
        return error_set(error, STATUS_BAD_INPUT, "no move from %s",
                         notation_brief(position, '|', 60).text);
    return RULE_CLASSIC.step(turn, &own->scratch, next, error);
}

static bool no_outcomes(const Params *params, const Position *position, VisitOutcome visit,
                        void *context) {
    (void)params, (void)position, (void)visit, (void)context;
    return true;
}

static const Rule RULE_FAILING = {
    .name = "failing",
    .space = &SPACE_PARTITIONS,
    .options = (const Option *const[]){&OPTION_TOO_MANY, NULL},
    .most_cards = 100,
    .read_params = read_params,
    .state_size = sizeof(Scratch),
    .state_clear = clear_scratch,
    .step = step,
    .outcomes = no_outcomes,
};

static Game *game_under(const Rule *rule, const char *start, int too_many) {
    Settings settings = {0};
    settings_put(&settings, &OPTION_START, "%s", start);
    settings_put(&settings, &OPTION_TOO_MANY, "%d", too_many);
    Game *game = game_new_under(rule, &settings, NULL, &(Error){0});
    settings_clear(&settings);
    require(game);
    return game;
}

static void assert_failed(const void *result, Error *error, const char *message) {
    assert_null(result);
    assert_int_equal(error->status, STATUS_BAD_INPUT);
    assert_contains(error->message, message);
    assert_int_equal(states_made, states_cleared);
    *error = (Error){0};
}

TEST(the_error_of_a_move_reaches_whoever_asked) {
    Game *game = game_under(&RULE_FAILING, "10", 4);
    Error error = {0};
    assert_failed(trace_new(game, (TracePlan){0}, NULL, &error), &error,
                  "no move from (4, 3, 2, 1)");
    assert_failed(census_new(game->rule, &game->params, NULL, &error), &error,
                  "no move from (7, 1, 1, 1)");
    assert_failed(graph_new(game, NULL, &error), &error, "no move from (7, 1, 1, 1)");
    assert_failed(depth_sample_new(game, 5, NULL, &error), &error, "no move from");
    Ancestry ancestry = {0};
    assert_false(ancestry_find(&ancestry, game, NULL, &error));
    assert_failed(NULL, &error, "no move from (7, 1, 1, 1)");
    ancestry_clear(&ancestry);
    shared_release(game);

    Rule by_chance = RULE_FAILING;
    by_chance.kind = RULE_RANDOM;
    game = game_under(&by_chance, "10", 4);
    assert_failed(trace_new(game, (TracePlan){.horizon = 50}, NULL, &error), &error,
                  "no move from");
    assert_failed(stationary_new(game, 50, NULL, &error), &error, "no move from");
    shared_release(game);
}

static void run_backward(int threads, size_t count, Task task, void *work) {
    (void)threads;
    while (count > 0)
        task(work, --count);
}

TEST(a_census_names_its_first_failure_in_whatever_order_it_works) {
    Game *game = game_under(&RULE_FAILING, "45", 4);
    Progress backward = {.parallel_for = run_backward, .threads = 2};
    Error error = {0};
    assert_failed(census_new(game->rule, &game->params, &backward, &error), &error,
                  "(42, 1, 1, 1)");
    shared_release(game);
}

TEST(while_no_move_fails_it_is_a_rule_like_any_other) {
    Game *game = game_under(&RULE_FAILING, "10", 99), *other = game_under(&RULE_FAILING, "9,1", 99);
    Game *stricter = game_under(&RULE_FAILING, "10", 50);
    assert_true(game_same_moves(game, other));
    assert_false(game_same_moves(game, stricter));
    Census *census = census_new(game->rule, &game->params, NULL, &(Error){0});
    require(census);
    assert_int_equal(census->levels.max_depth, 12); /* k(k - 1), by Igusa and Etienne */
    assert_true(states_made > 0);
    assert_int_equal(states_made, states_cleared);
    shared_release(census);
    shared_release(game);
    shared_release(other);
    shared_release(stricter);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_error_of_a_move_reaches_whoever_asked),
        cmocka_unit_test(a_census_names_its_first_failure_in_whatever_order_it_works),
        cmocka_unit_test(while_no_move_fails_it_is_a_rule_like_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
