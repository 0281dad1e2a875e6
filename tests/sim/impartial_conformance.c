/* What every impartial game must do. A new one needs its moves in tests/support/sim_plain_search.c,
 * and is then covered. */
#include "sim/impartial/arrange.h"
#include "sim/impartial/integers.h"
#include "sim/impartial/losing_counts.h"
#include "sim/position/partitions.h"
#include "sim/rules/game_options.h"
#include "tests/support/check.h"
#include "tests/support/sim_impartial.h"
#include "tests/support/sim_plain_search.h"
#include "tests/support/sim_positions.h"

enum { MOST_CARDS_TRIED = 12, ALL = 100000 };

/* A game with one value of its option. */
typedef struct {
    const ImpartialGame *game;
    Settings settings;
    PlainSearch plain;
} Trial;

static void try_option(const ImpartialGame *game, const char *option, void (*check)(Trial *)) {
    Trial trial = {game, impartial_settings(game->name, option), {.game = game->name}};
    IntegerList list = {0};
    require(!option || integers_read(option, "", &list, &(Error){0}));
    for (size_t i = 0; i < list.count; i++)
        trial.plain.numbers[trial.plain.number_count++] = list.items[i].value;
    check(&trial);
    plain_search_clear(&trial.plain);
    settings_clear(&trial.settings);
}

/* With each of its option's suggestions. */
static void for_each_game(void (*check)(Trial *)) {
    const ImpartialGame *game;
    for (size_t i = 0; (game = impartial_game_at(i)); i++) {
        if (!game->option)
            try_option(game, NULL, check);
        for (size_t j = 0; game->option && option_choice(game->option, j).name; j++)
            try_option(game, option_choice(game->option, j).name, check);
    }
}

typedef void (*PositionCheck)(Trial *trial, const Solver *solver, const Position *position);

/* A game on piles gets them out of order, with an empty one among them. */
static void try_position(Trial *trial, const Position *sorted, PositionCheck check) {
    Position position = {0};
    position_copy(&position, sorted);
    if (!game_is_on_diagram(trial->game) && trial->game->form != MOVE_TRANSFERS) {
        position_push(&position, position.piles[0]);
        position.piles[0] = 0;
    }
    const Solver *solver = impartial_solve(&trial->settings, sorted, NULL, NULL, NULL, &(Error){0});
    require(solver);
    check(trial, solver, &position);
    shared_release(solver);
    position_clear(&position);
}

static void for_each_position(Trial *trial, uint32_t most_cards, PositionCheck check) {
    Position position = {0};
    for (uint32_t i = 0; trial->game->form == MOVE_TRANSFERS && i < most_cards * most_cards; i++) {
        position_set(&position, (uint32_t[]){i % most_cards, i / most_cards}, 2);
        try_position(trial, &position, check);
    }
    for (uint32_t cards = 1; trial->game->form != MOVE_TRANSFERS && cards <= most_cards; cards++) {
        position_set(&position, &cards, 1);
        do
            try_position(trial, &position, check);
        while (partitions_next(&position));
    }
    position_clear(&position);
}

static Position normalised(const Trial *trial, const Position *position) {
    Position copy = {0};
    position_copy(&copy, position);
    impartial_normalise(trial->game, &copy);
    return copy;
}

static uint32_t searched_value(Trial *trial, const Position *position) {
    Position sorted = normalised(trial, position);
    uint32_t value = plain_value(&trial->plain, &sorted);
    position_clear(&sorted);
    return value;
}

static PlainOptions defined_options(const Trial *trial, const Position *position) {
    Position sorted = normalised(trial, position);
    PlainOptions options = plain_options(&trial->plain, &sorted);
    position_clear(&sorted);
    return options;
}

static bool is_among(const Trial *trial, const PlainOptions *options, const Position *position) {
    Position sorted = normalised(trial, position);
    bool found = false;
    for (size_t i = 0; i < options->count; i++)
        found |= position_equal(&options->items[i], &sorted);
    position_clear(&sorted);
    return found;
}

static size_t times_listed(const Trial *trial, const PlyList *list, const Position *sorted) {
    size_t times = 0;
    for (size_t i = 0; i < list->count; i++)
        times += is_among(trial, &(PlainOptions){(Position *)sorted, 1}, &list->plies[i].after);
    return times;
}

static void check_plies(Trial *trial, const Solver *solver, const Position *position) {
    assert_int_equal(solver_value(solver, position), searched_value(trial, position));
    PlainOptions options = defined_options(trial, position);
    PlyList plies = {0}, winning = {0};
    solver_list_plies(solver, position, ALL, &plies);
    solver_list_winning(solver, position, ALL, &winning);
    assert_int_equal(solver_can_move(solver, position), options.count > 0);
    for (size_t i = 0; i < options.count; i++) {
        const Position *option = &options.items[i];
        assert_true(times_listed(trial, &plies, option) > 0);
        assert_int_equal(times_listed(trial, &winning, option), searched_value(trial, option) == 0);
    }
    for (const PlyList *list = &plies; list; list = list == &plies ? &winning : NULL) {
        for (size_t i = 0; i < list->count; i++) {
            const Ply *ply = &list->plies[i];
            assert_true(is_among(trial, &options, &ply->after));
            assert_true(solver_allows(solver, position, ply, &(Error){0}));
            assert_int_equal(solver_value(solver, &ply->after), searched_value(trial, &ply->after));
        }
    }
    size_t all = plies.count;
    solver_list_plies(solver, position, 1, &plies);
    assert_int_equal(plies.has_more, all > 1);
    ply_list_clear(&plies);
    ply_list_clear(&winning);
    plain_options_clear(&options);
}

static void try_plies(Trial *trial) {
    for_each_position(trial, MOST_CARDS_TRIED, check_plies);
}

TEST(values_and_moves_are_those_of_a_plain_search) {
    for_each_game(try_plies);
}

static void check_candidate(Trial *trial, const Solver *solver, const Position *position,
                            const PlainOptions *options, const Position *candidate) {
    bool is_option = is_among(trial, options, candidate);
    Ply ply = {0};
    Error error = {0};
    assert_int_equal(arrange_ply(solver, position, candidate, &ply, &error), is_option);
    assert_true(is_option ? is_among(trial, options, &ply.after) : *error.message);
    assert_true(is_option || !solver_allows(solver, position, &(Ply){.after = *candidate}, &error));
    position_clear(&ply.after);
}

/* Tries every list of up to four piles of up to 5, and every option as the search writes it. */
static void check_refusals(Trial *trial, const Solver *solver, const Position *position) {
    PlainOptions options = defined_options(trial, position);
    Position candidate = {0};
    for (uint32_t code = 1; code < 7 * 7 * 7 * 7; code++) {
        candidate.count = 0;
        for (uint32_t digits = code; digits % 7; digits /= 7)
            position_push(&candidate, digits % 7 - 1);
        check_candidate(trial, solver, position, &options, &candidate);
    }
    for (size_t i = 0; i < options.count; i++)
        check_candidate(trial, solver, position, &options, &options.items[i]);
    position_clear(&candidate);
    plain_options_clear(&options);
}

static void try_refusals(Trial *trial) {
    for_each_position(trial, tests_are_thinned() ? 4 : 6, check_refusals);
}

TEST(only_the_defined_moves_are_allowed) {
    for_each_game(try_refusals);
}

static void try_dominated(Trial *trial) {
    bool is_plane = trial->game->form == MOVE_TRANSFERS;
    Position start = position_of(is_plane ? "6,5" : "6,5,3"), lower = {0};
    const Solver *solver = impartial_solve(&trial->settings, &start, NULL, NULL, NULL, &(Error){0});
    for (uint32_t code = 0; code < 7 * 6 * 4; code++) {
        position_set(&lower, (uint32_t[]){code % 7, code / 7 % 6, code / 42}, start.count);
        if (game_is_on_diagram(trial->game))
            position_sort(&lower);
        assert_int_equal(solver_value(solver, &lower), searched_value(trial, &lower));
        const Solver *same =
            impartial_solve(&trial->settings, &lower, solver, NULL, NULL, &(Error){0});
        assert_ptr_equal(same, solver);
        shared_release(same);
    }
    shared_release(solver);
    position_clear(&start);
    position_clear(&lower);
}

TEST(a_solver_covers_what_its_start_dominates) {
    for_each_game(try_dominated);
}

static void try_counts(Trial *trial) {
    if (trial->game->form == MOVE_TRANSFERS)
        return;
    Match match = match_of(&trial->settings);
    LosingCounts counts;
    require(losing_counts_find(&counts, match.solver, MOST_CARDS_TRIED, NULL, &(Error){0}));
    Position position = {0};
    for (uint32_t cards = 1; cards <= MOST_CARDS_TRIED; cards++) {
        uint32_t losing = 0, all = 0;
        position_set(&position, &cards, 1);
        do {
            losing += searched_value(trial, &position) == 0;
            all++;
        } while (partitions_next(&position));
        assert_int_equal(counts.losing[cards], losing);
        assert_int_equal(counts.partitions[cards], all);
    }
    position_clear(&position);
    match_clear(&match);
}

TEST(losing_partitions_are_counted) {
    for_each_game(try_counts);
}

/* The person moves at random, through the option, until the game ends. */
static void play_against_chance(Settings *settings, Random *random) {
    Match match = match_of(settings);
    bool has_been_winning = false;
    PlyList plies = {0};
    while (!match.is_over) {
        solver_list_plies(match.solver, &match.plies[match.moves].after, ALL, &plies);
        const Ply *chosen = &plies.plies[random_below(random, plies.count)];
        require(match_put_moves(&match, match.moves, chosen, settings, &(Error){0}));
        Match next;
        require(match_init(&next, settings, match.solver, NULL, &(Error){0}));
        assert_int_equal(next.listed, match.moves + 1);
        for (size_t move = 0; move <= next.listed; move++) {
            const Ply *expected = move < next.listed ? &match.plies[move] : chosen;
            assert_true(position_equal(&next.plies[move].after, &expected->after));
            assert_int_equal(next.plies[move].takes_column, expected->takes_column);
        }
        match_clear(&match);
        match = next;
    }
    for (size_t move = 0; move <= match.moves; move++)
        has_been_winning |= match_is_computers_turn(&match, move) &&
                            solver_value(match.solver, &match.plies[move].after) != 0;
    if (match.moves > 0)
        assert_int_equal(match_is_computers_turn(&match, match.moves), !has_been_winning);
    ply_list_clear(&plies);
    match_clear(&match);
}

static void try_play(Trial *trial) {
    for (int seed = 1; seed <= 60; seed++) {
        Random random = random_start((uint64_t)seed, 0);
        settings_put(&trial->settings, &OPTION_SEED, "%d", seed);
        settings_put(&trial->settings, &OPTION_CARDS, "%d", 5 + seed / 2);
        settings_put(&trial->settings, &OPTION_PLAY_AS, seed % 2 ? "first" : "second");
        settings_unset(&trial->settings, &OPTION_PLAYED);
        play_against_chance(&trial->settings, &random);
    }
}

TEST(the_computer_never_loses_a_won_position) {
    for_each_game(try_play);
}

static void try_replay(Trial *trial) {
    settings_put(&trial->settings, &OPTION_PLAY_AS, "neither");
    Match whole = match_of(&trial->settings);
    assert_true(whole.is_over);
    for (size_t kept = 0; kept <= whole.moves; kept++) {
        require(match_put_moves(&whole, kept, NULL, &trial->settings, &(Error){0}));
        Match again = match_of(&trial->settings);
        assert_int_equal(again.moves, whole.moves);
        for (size_t move = 0; move <= whole.moves; move++)
            assert_true(position_equal(&again.plies[move].after, &whole.plies[move].after));
        match_clear(&again);
    }
    match_clear(&whole);
}

TEST(listing_the_computers_moves_changes_nothing) {
    for_each_game(try_replay);
}

TEST(the_first_player_wins_from_a_usual_start) {
    for (size_t i = 0; impartial_game_at(i); i++) {
        Settings settings = impartial_settings(impartial_game_at(i)->name, NULL);
        Match match = match_of(&settings);
        assert_int_not_equal(solver_value(match.solver, &match.plies[0].after), 0);
        match_clear(&match);
        settings_clear(&settings);
    }
}

static bool count_report(void *context, const char *activity, double fraction) {
    (void)activity, (void)fraction;
    ++*(int *)context;
    return true;
}

static void try_limits(Trial *trial) {
    Position start = position_of("20000000,20000000");
    Error error;
    int reports = 0;
    assert_null(impartial_solve(&trial->settings, &start, NULL, &OPTION_UP_TO,
                                &(Progress){count_report, &reports}, &error));
    assert_int_equal(error.status, STATUS_PAST_LIMIT);
    assert_int_equal(reports, 0);
    assert_blames(error, "up-to");
    assert_offers(error, "up-to", "");
    position_clear(&start);
}

TEST(a_limit_is_refused_before_any_work) {
    for_each_game(try_limits);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_and_moves_are_those_of_a_plain_search),
        cmocka_unit_test(only_the_defined_moves_are_allowed),
        cmocka_unit_test(a_solver_covers_what_its_start_dominates),
        cmocka_unit_test(losing_partitions_are_counted),
        cmocka_unit_test(the_computer_never_loses_a_won_position),
        cmocka_unit_test(listing_the_computers_moves_changes_nothing),
        cmocka_unit_test(the_first_player_wins_from_a_usual_start),
        cmocka_unit_test(a_limit_is_refused_before_any_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
