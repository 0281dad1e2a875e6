/* The two rules with a choice. */
#include "sim/rules/choices.h"
#include "sim/base/memory.h"
#include "sim/rules/contest.h"
#include "tests/support/check.h"
#include "tests/support/sim_games.h"
#include "tests/support/sim_positions.h"
#include "tests/support/sim_rules.h"

static const MoveSet *layers(void) {
    return rule_named("hopkins")->move_set;
}

/* The moves of Hopkins 2012, as given in github.com/shenghuiy/OEIS_Mathematica. */
TEST(every_layer_is_a_move) {
    static const char *const after[] = {"5,5,3,2",     "5,3,3,2,1,1", "5,3,3,2,1,1",
                                        "5,3,3,2,1,1", "5,4,3,1,1,1", "5,4,3,1,1,1"};
    Position position = position_of("6,4,3,1,1"), next = {0};
    assert_int_equal(layers()->count(&position), COUNT_OF(after));
    for (uint32_t layer = 0; layer < COUNT_OF(after); layer++) {
        layers()->play(&position, layer, &next);
        assert_position(&next, after[layer]);
    }
    position_clear(&position), position_clear(&next);
}

/* Tries every layer, with no shortcuts. */
static bool can_win(const Listed *listed, bool *seen, const Position *position) {
    size_t index = listed_find(listed, position);
    if (seen[index])
        return true;
    seen[index] = true;
    Position next = {0};
    bool wins = false;
    for (uint32_t layer = 0; !wins && layer < position->piles[0]; layer++) {
        layers()->play(position, layer, &next);
        wins = !can_win(listed, seen, &next);
    }
    seen[index] = false;
    position_clear(&next);
    return wins;
}

TEST(the_solver_agrees_with_plain_search) {
    for (uint64_t cards = 1; cards <= 6; cards++) {
        Bench bench = bench_of("hopkins", "", cards);
        Listed listed = bench_list(&bench);
        bool *seen = memory_new(listed.count, sizeof *seen);
        for (size_t i = 0; i < listed.count; i++) {
            Contest *contest = contest_new(layers(), &listed.positions[i], NULL, 0);
            assert_int_equal(contest_advise(contest).verdict,
                             can_win(&listed, seen, &listed.positions[i]) ? VERDICT_WINS
                                                                          : VERDICT_LOSES);
            contest_free(contest);
        }
        free(seen);
        listed_clear(&listed);
    }
}

TEST(from_one_pile_the_second_player_wins_but_for_two_cards) {
    Random random = random_start(1, 0);
    for (uint32_t cards = 1; cards <= 10; cards++) {
        for (int game = 0; game < 4; game++) {
            Contest *contest = contest_new(layers(), &(Position){&cards, 1}, NULL, 0);
            int winner = cards != 2, move = 0;
            assert_int_equal(contest_advise(contest).verdict,
                             winner ? VERDICT_LOSES : VERDICT_WINS);
            for (; !contest_is_over(contest); move++)
                contest_play(contest,
                             move % 2 == winner
                                 ? contest_advise(contest).choice
                                 : (uint32_t)random_below(
                                       &random, layers()->count(contest_position(contest))));
            assert_int_equal(move % 2, winner);
            contest_free(contest);
        }
    }
}

TEST(a_large_game_is_not_called_solved) {
    Position position = position_of("40,30,20,10");
    Contest *contest = contest_new(layers(), &position, NULL, 0);
    Advice advice = contest_advise(contest);
    assert_int_equal(advice.verdict, VERDICT_UNKNOWN);
    contest_play(contest, advice.choice);
    assert_false(contest_is_over(contest));
    contest_free(contest);
    position_clear(&position);
}

/* Each row is a slice across x, with piles along z. */
static void assert_rows_play_classic(const Position *position, const Position *next) {
    Position row = {0}, played = {0};
    for (size_t i = 0; i < position_zone_count(position); i++) {
        Zone before = position_zone(position, i), after = position_zone(next, i);
        position_set(&row, before.piles, before.count);
        classic_step(&row, &played);
        position_set(&row, after.piles, after.count);
        assert_true(position_equal(&row, &played));
    }
    position_clear(&row), position_clear(&played);
}

TEST(only_tetrahedra_are_fixed_by_all_six_moves) {
    static const size_t a000219[] = {1, 3, 6, 13, 24, 48, 86, 160, 282, 500};
    Position next = {0};
    for (size_t cubes = 1; cubes <= COUNT_OF(a000219); cubes++) {
        Bench bench = bench_of("plane", "", cubes);
        Listed listed = bench_list(&bench);
        size_t fixed = 0;
        for (size_t i = 0; i < listed.count; i++) {
            size_t idle = 0;
            for (uint32_t choice = 0; choice < 6; choice++) {
                bench.rule->move_set->play(&listed.positions[i], choice, &next);
                idle += position_equal(&next, &listed.positions[i]);
                if (strcmp(bench.rule->move_set->names[choice].name, "xz") == 0)
                    assert_rows_play_classic(&listed.positions[i], &next);
            }
            fixed += idle == 6;
        }
        assert_int_equal(listed.count, a000219[cubes - 1]);
        assert_int_equal(fixed, cubes == 1 || cubes == 4 || cubes == 10);
        listed_clear(&listed);
    }
    position_clear(&next);
}

TEST(choices_are_read_as_typed_and_written_plainly) {
    const MoveSet *move_set = rule_named("plane")->move_set;
    Choices choices = {0};
    Text text = {0};
    assert_true(choices_read(move_set, " [XY; 2,\u00a0zy ６]", &choices, &(Error){0}));
    choices_write(move_set, choices, &text);
    assert_string_equal(text_string(&text), "xy,xz,zy,zy");
    free(choices.items);
    text_clear(&text);
}

TEST(choices_that_cannot_be_played_are_refused) {
    static const char *const cases[][3] = {
        {"rule=plane choices=xy,xx", "choice 2: ", ""},
        {"rule=plane choices=7", "or 1 to 6", ""},
        {"rule=hopkins choices=0", "counted from 1", ""},
        {"rule=hopkins start=4 choices=1,4",
         "choice 2 is layer 4, but by then the piles have 3 layers", "1"},
        {"rule=hopkins start=2 choices=1,1,1", "ends with move 2", "1,1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error = {0};
        assert_null(game_try(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        assert_blames(error, "choices");
        assert_offers(error, *cases[i][2] ? "choices" : "", cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layer_is_a_move),
        cmocka_unit_test(the_solver_agrees_with_plain_search),
        cmocka_unit_test(from_one_pile_the_second_player_wins_but_for_two_cards),
        cmocka_unit_test(a_large_game_is_not_called_solved),
        cmocka_unit_test(only_tetrahedra_are_fixed_by_all_six_moves),
        cmocka_unit_test(choices_are_read_as_typed_and_written_plainly),
        cmocka_unit_test(choices_that_cannot_be_played_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
