/* Cuts, vectors, starts and moves as people write them; limits; and cancelling. */
#include "sim/base/remedy.h"
#include "sim/impartial/losing_counts.h"
#include "sim/rules/game_options.h"
#include "tests/support/check.h"
#include "tests/support/sim_impartial.h"
#include "tests/support/sim_positions.h"

static void assert_title(const char *game, const char *option, const char *title) {
    const Solver *solver = solver_of(game, option, "1,1");
    assert_string_equal(solver->title.text, title);
    shared_release(solver);
}

static void assert_unread(const Option *option, const char *text, const char *cause) {
    Error error;
    assert_false(option_read(option, text, &(Value){0}, &error));
    assert_contains(error.message, cause);
}

TEST(cuts_are_read_as_typed) {
    static const char *const forms[] = {"1,4",    "{1, 4}",  " 4 1 1", "C = [1;4]",
                                        "１，４", "1 and 4", "1, OR 4"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_title("cut", forms[i], "CUT {1, 4}");
    assert_title("cut", "1-3, 6 .. 10", "CUT {1, 2, 3, 6, …, 10}");
    assert_unread(&OPTION_CUTS, "0,1", "at least 1 cut");
    assert_unread(&OPTION_CUTS, "1,99999999999", "at most 100 cuts");
    assert_unread(&OPTION_CUTS, "1.5", "a whole number was expected at “1.5”");
    assert_unread(&OPTION_CUTS, "4..2", "runs backward");
    assert_unread(&OPTION_CUTS, "1..", "has no end");
    assert_unread(&OPTION_CUTS, "{}", "no numbers");
}

TEST(vectors_are_read_as_typed) {
    static const char *const forms[] = {"-2,0; -1,1", "(−2, 0), (−1, +1)", "[[-2,0],[-1,1]]",
                                        "-2 0\n- 1 1", "-2,0 -1,1 -2,0"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_title("transfer", forms[i], "Transfer (−2, 0), (−1, +1)");
    assert_unread(&OPTION_VECTORS, "-1; 0,-1", "vector 1 is not two numbers");
    assert_unread(&OPTION_VECTORS, "-1,0; 0,-1,2", "vector 3 is not two numbers");
    assert_unread(&OPTION_VECTORS, "2,0; 0,2", "(+2, 0) lowers neither pile");
    assert_unread(&OPTION_VECTORS, "-2,3; 4,-5", "2 moves of (−2, +3) and 1 move of (+4, −5)");
    assert_unread(&OPTION_VECTORS, "-51,0", "at most 50");
}

static Settings played(const char *game, const char *start, const char *moves) {
    Settings settings = impartial_settings(game, NULL);
    settings_put(&settings, &OPTION_START, "%s", start);
    settings_put(&settings, &OPTION_PLAYED, "%s", moves);
    settings_put(&settings, &OPTION_PLAY_AS, "both");
    return settings;
}

static void assert_leaves(const char *game, const char *start, const char *moves, const char *end) {
    Settings settings = played(game, start, moves);
    Match match = match_of(&settings);
    assert_position(&match.plies[match.moves].after, end);
    match_clear(&match);
    settings_clear(&settings);
}

TEST(piles_keep_their_places) {
    assert_leaves("nim", "3,0,4,5", "", "3,4,5");
    assert_leaves("nim", "3,4,5", "(5, 3)； 2 5;", "2,0,5");
    assert_leaves("nim", "3,3", "3,1", "3,1");
    assert_leaves("nim", "3,4,5", "BEST", "1,4,5");
    assert_leaves("nim", "3,4", "4; 0", "0,0");
    assert_leaves("cut", "2,7,3", "2,1,6,3", "2,1,6,3");
    assert_leaves("cut", "2,7,3", "6,3,2,1", "2,6,1,3");
    assert_leaves("one-or-two", "1,5,3", "4,3", "0,4,3");
    assert_leaves("transfer", "1,1", "0,2; 0,0", "0,0");
    assert_leaves("chomp", "2,4,4", "2,3,3", "3,3,2");
    assert_leaves("lctr", "5,4,2", "Row; column; 2", "2");
}

/* Also sees that the remedy works. */
static Error refusal_of(Settings settings) {
    Match match;
    Error error;
    assert_false(match_init(&match, &settings, NULL, NULL, &error));
    match_clear(&match);
    assert_true(remedy_exists(&error.remedy));
    remedy_apply(&error.remedy, &settings);
    match = match_of(&settings);
    match_clear(&match);
    settings_clear(&settings);
    return error;
}

TEST(a_wrong_move_is_named) {
    Error error = refusal_of(played("saliquant", "10,7", "7,7; 7,6"));
    assert_string_equal(error.message, "move 2, “7,6”, cannot follow (7, 7): 1 divides 7; take a "
                                       "number that does not");
    assert_blames(error, "played");
    assert_offers(error, "played", "7,7");
    assert_contains(refusal_of(played("cut", "9", "3,3,3")).message, "2 or 5 piles, not 3");
    assert_contains(refusal_of(played("nim", "1", "0; best")).message, "the game is over");
    assert_contains(refusal_of(played("chomp", "2,2", "0")).message, "the corner");
    assert_contains(refusal_of(played("nontotient", "12", "7")).message, "φ(12) = 4");
    assert_contains(refusal_of(played("nim", "3", "1^1000000")).message, "so many piles");
    assert_contains(refusal_of(played("nim", "3,2", "3|1")).message, "one row");
}

TEST(a_start_must_suit_the_game) {
    assert_contains(refusal_of(played("transfer", "3,2,1", "")).message, "two piles");
    assert_contains(refusal_of(played("nim", "3|2", "")).message, "one row");
    assert_contains(refusal_of(played("nim", "1^201", "")).message, "at most 200");
    assert_contains(refusal_of(played("chomp", "13^13", "")).message, "4,000,000 positions");
    assert_contains(refusal_of(played("one-or-any", "12^12", "")).message, "moves in all");
}

TEST(a_match_has_a_limit) {
    Settings settings = played("nim", "9999,9999", "");
    settings_put(&settings, &OPTION_PLAY_AS, "neither");
    Error error = refusal_of(settings);
    assert_int_equal(error.status, STATUS_PAST_LIMIT);
    assert_offers(error, "play-as", "both");

    Text moves = {0};
    for (int move = 0; move <= MOST_MATCH_MOVES; move++)
        text_append(&moves, "best;");
    assert_contains(refusal_of(played("nim", "9999,9999", moves.bytes)).message, "4,000 moves");
    text_clear(&moves);

    settings = played("cut", "2000^5", "");
    settings_put(&settings, &OPTION_CUTS, "1");
    settings_put(&settings, &OPTION_PLAY_AS, "neither");
    assert_contains(refusal_of(settings).message, "piles in all its positions");
}

TEST(a_solver_serves_only_its_own_game) {
    static const char *const cases[][5] = {
        {"cut", "1,4", "9", "1,6", "9"},
        {"cut", "1,4", "9", "1,4", "900"},
        {"transfer", "-1,0", "3,3", "-2,0", "3,3"},
        {"transfer", "-1,0", "3,3", "-1,0", "3,4"},
        {"chomp", NULL, "3,3", NULL, "3,3,1"},
        {"saliquant", NULL, "9", NULL, "900"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Solver *first = solver_of(cases[i][0], cases[i][1], cases[i][2]);
        Settings settings = impartial_settings(cases[i][0], cases[i][3]);
        Position start = position_of(cases[i][4]);
        const Solver *second = impartial_solve(&settings, &start, first, NULL, NULL, &(Error){0});
        assert_true(second && second != first);
        shared_release(first);
        shared_release(second);
        position_clear(&start);
        settings_clear(&settings);
    }
}

static bool cancel(void *context, const char *activity, double fraction) {
    (void)context, (void)activity, (void)fraction;
    return false;
}

TEST(long_work_can_be_cancelled) {
    static const char *const cases[][2] = {{"cut", "2000"},           {"saliquant", "1000000"},
                                           {"nontotient", "1000000"}, {"chomp", "12^12"},
                                           {"one-or-any", "10^10"},   {"transfer", "1000,1000"}};
    Error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = played(cases[i][0], cases[i][1], "");
        Match match;
        assert_false(match_init(&match, &settings, NULL, &(Progress){cancel}, &error));
        assert_int_equal(error.status, STATUS_CANCELLED);
        match_clear(&match);
        settings_clear(&settings);
    }
    Settings worst = played("nim", "worst", "");
    settings_put(&worst, &OPTION_CARDS, "70");
    Match match;
    assert_false(match_init(&match, &worst, NULL, &(Progress){cancel}, &error));
    assert_int_equal(error.status, STATUS_CANCELLED);
    match_clear(&match);
    settings_clear(&worst);

    const Solver *solver = solver_of("chomp", NULL, "1");
    LosingCounts counts;
    assert_false(losing_counts_find(&counts, solver, 60, &(Progress){cancel}, &error));
    assert_int_equal(error.status, STATUS_CANCELLED);
    shared_release(solver);
}

TEST(moves_too_long_to_list_are_refused_with_the_cause) {
    Text start = {0}, moves = {0};
    for (int pile = 0; pile < 200; pile++)
        text_printf(&start, "%d ", 1000000 + 10000 * pile);
    for (int move = 0; move < MOST_MATCH_MOVES; move++)
        text_append(&moves, "best;");
    Settings settings = played("nim", start.bytes, moves.bytes);
    Match match = match_of(&settings);
    Error error = {0};
    assert_false(match_put_moves(&match, match.moves, NULL, &settings, &error));
    assert_contains(error.message, "cannot be kept: the text is past the limit of 4 MB");
    assert_string_equal(settings_text(&settings, &OPTION_PLAYED), moves.bytes);
    text_clear(&start);
    text_clear(&moves);
    match_clear(&match);
    settings_clear(&settings);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cuts_are_read_as_typed),
        cmocka_unit_test(vectors_are_read_as_typed),
        cmocka_unit_test(piles_keep_their_places),
        cmocka_unit_test(a_wrong_move_is_named),
        cmocka_unit_test(a_start_must_suit_the_game),
        cmocka_unit_test(a_match_has_a_limit),
        cmocka_unit_test(a_solver_serves_only_its_own_game),
        cmocka_unit_test(long_work_can_be_cancelled),
        cmocka_unit_test(moves_too_long_to_list_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
