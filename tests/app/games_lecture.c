/* The figures on the slides and in the notes of the lecture `games`, computed again. */
#include "app/io/lecture_source.h"
#include "render/scene/words.h"
#include "sim/impartial/match.h"
#include "sim/impartial/periods.h"
#include "sim/riffles/next_card.h"
#include "sim/riffles/scores.h"
#include "tests/support/check.h"
#include "tests/support/sim_positions.h"

static Lecture lecture;
static Text words; /* of the scene that was last turned to */

/* Returns its first step; the others follow that. */
static const Scene *turn_to(const char *title) {
    static const Option *const spoken[] = {&OPTION_TEXT, &OPTION_CAPTION, &OPTION_NOTES};
    SceneSteps steps;
    require(lecture_find(&lecture, title, &steps, &(Error){0}));
    text_truncate(&words, 0);
    for (size_t step = steps.first; step < steps.end; step++)
        for (size_t i = 0; i < COUNT_OF(spoken); i++)
            text_printf(&words, "%s\n", settings_text(&lecture.scenes[step], spoken[i]));
    return &lecture.scenes[steps.first];
}

#define SAYS(...) assert_contains(text_string(&words), phrase(__VA_ARGS__).text)

static Match match_of(const Scene *scene) {
    Match match = {0};
    require(match_init(&match, scene, NULL, NULL, &(Error){0}));
    return match;
}

static uint32_t value_after(const Match *match, size_t moves) {
    return solver_value(match->solver, &match->plies[moves].after);
}

/* `expected` ends in NULL. */
static void assert_winning(const Match *match, const char *const *expected) {
    PlyList list = {0};
    solver_list_winning(match->solver, &match->plies[0].after, 10, &list);
    for (size_t i = 0; i < list.count; i++) {
        require(expected[i]);
        impartial_normalise(match->solver->game, &list.plies[i].after);
        assert_position(&list.plies[i].after, expected[i]);
    }
    assert_null(expected[list.count]);
    ply_list_clear(&list);
}

TEST(the_player_who_is_said_to_be_winning_always_leaves_zero) {
    static const struct {
        const char *title;
        size_t first_move;
    } games[] = {{"Nim", 2},
                 {"Two equal piles", 2},
                 {"Three piles", 1},
                 {"Winning at CUT", 1},
                 {"One, or one, or one of both", 1},
                 {"Chomp", 1}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Match match = match_of(turn_to(games[i].title));
        assert_true(match.moves >= games[i].first_move);
        for (size_t move = games[i].first_move; move <= match.moves; move += 2)
            assert_int_equal(value_after(&match, move), 0);
        match_clear(&match);
    }
}

TEST(the_winning_moves_are_all_that_there_are) {
    Match match = match_of(turn_to("Three piles"));
    SAYS("The nim-sum here is %u.", value_after(&match, 0));
    assert_winning(&match, (const char *[]){"5,4,1", NULL});
    match_clear(&match);

    match = match_of(turn_to("Finding the bite"));
    assert_winning(&match, (const char *[]){"6,2,2,2", NULL});
    match_clear(&match);

    match = match_of(turn_to("Winning at CUT"));
    uint32_t values[7];
    for (uint32_t pile = 1; pile < COUNT_OF(values); pile++)
        values[pile] = solver_pile_value(match.solver, pile);
    SAYS("values %u, %u and %u. Their nim-sum is %u", values[6], values[5], values[3],
         value_after(&match, 0));
    assert_winning(&match, (const char *[]){"5,4,3,1,1", "5,3,3,2,1", NULL});
    match_clear(&match);

    turn_to("The nim-value");
    SAYS("| 1, 0 | %u |", values[3]);
    SAYS("| %u, 0, %u | %u |", values[3], values[2], values[4]);
    SAYS("| %u, %u, %u, 0 | %u |", values[4], values[3] ^ values[2], values[3], values[5]);
}

TEST(the_period_and_the_tile_are_proved) {
    const Scene *scene = turn_to("The values of CUT");
    Position tallest = position_of("240");
    for (size_t step = 0; step <= 2; step += 2) {
        const Solver *solver =
            impartial_solve(&scene[step], &tallest, NULL, &OPTION_UP_TO, NULL, &(Error){0});
        require(solver);
        PilePeriod period = pile_period_find(solver, 240);
        assert_int_equal(period.standing, step == 0 ? PERIOD_PROVED : PERIOD_NONE);
        if (step == 0)
            SAYS("rows of %u. Each row is the one below, plus %u.", period.period, period.saltus);
        shared_release(solver);
    }
    position_clear(&tallest);

    ValuePlane plane = {0};
    require(value_plane_init(&plane, turn_to("The whole plane"), 40, NULL, &(Error){0}));
    assert_int_equal(plane.period.standing, PERIOD_PROVED);
    SAYS("The tile is %u wide and %u high.", plane.period.period[0], plane.period.period[1]);
    value_plane_clear(&plane);
}

TEST(nontotient_goes_as_told) {
    Scene scene = {0};
    settings_copy(&scene, turn_to("Nontotient"));
    settings_put(&scene, &OPTION_PLAY_AS, "neither");
    Match match = match_of(&scene);
    SAYS("From 30 there are %zu moves.", match.moves);
    for (size_t move = 1; move <= match.moves; move++)
        SAYS(" %u, %u", match.plies[move - 1].after.piles[0], match.plies[move].after.piles[0]);
    match_clear(&match);
    settings_clear(&scene);
}

static GuessingGame guessing_of(const Scene *scene) {
    GuessingGame game;
    require(guessing_game_read(&game, scene, &(Error){0}));
    return game;
}

static double best_mean_without_feedback(const Scene *scene) {
    PlaceOdds odds = {0};
    require(place_odds_init(&odds, guessing_of(scene).shuffling, NULL, &(Error){0}));
    double mean = 0;
    for (int place = 0; place < odds.guesses.count; place++)
        mean += place_odds_chance(&odds, place, odds.guesses.cards[place]);
    place_odds_clear(&odds);
    return mean;
}

TEST(the_means_of_the_best_guesses) {
    double mean = best_mean_without_feedback(turn_to("Guess every card"));
    SAYS("get %.2f right", mean);
    const Scene *scene = turn_to("Guessing with no feedback");
    SAYS("from %.2f to %.2f.", best_mean_without_feedback(scene),
         best_mean_without_feedback(scene + 1));
    SAYS("After four it is %.2f.", best_mean_without_feedback(scene + 2));

    GuessingGame game = guessing_of(turn_to("How many do you get right?"));
    ScoreDistribution scores = {0};
    require(scores_with_feedback(&scores, &game, NULL, &(Error){0}));
    SAYS("gets %.2f right", mpq_get_d(scores.mean));
    assert_true(scores.chances[25] == 0 && scores.chances[26] > 0);
    scores_clear(&scores);
    double at_random = 0;
    for (int left = game.shuffling.cards; left > 0; left--)
        at_random += 1.0 / left;
    SAYS("only %.2f.", at_random);
}

TEST(the_longest_run_fails_by_a_hair) {
    GuessingGame game = guessing_of(turn_to("Is the longest run always best?"));
    NextCardOdds odds = {0};
    next_card_odds_init(&odds, game.shuffling, &game.shown);
    assert_int_equal(odds.by_longest_run, 6);
    SAYS("It is the %d, by %s ways to %s.", odds.best,
         phrase_count(mpz_get_u64(odds.words + odds.best)).text,
         phrase_count(mpz_get_u64(odds.words + odds.by_longest_run)).text);
    next_card_odds_clear(&odds);
}

static int open_lecture(void **state) {
    (void)state;
    return !lecture_open(&lecture, (LectureSource){.built_in = "games"}, &(Phrase){0}, &(Error){0});
}

static int close_lecture(void **state) {
    (void)state;
    lecture_clear(&lecture);
    text_clear(&words);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_who_is_said_to_be_winning_always_leaves_zero),
        cmocka_unit_test(the_winning_moves_are_all_that_there_are),
        cmocka_unit_test(the_period_and_the_tile_are_proved),
        cmocka_unit_test(nontotient_goes_as_told),
        cmocka_unit_test(the_means_of_the_best_guesses),
        cmocka_unit_test(the_longest_run_fails_by_a_hair),
    };
    return cmocka_run_group_tests(tests, open_lecture, close_lecture);
}
