/* Guessing a riffled deck, against quoted values and other formulas; and reading its options.
 * Values with no source named come from a separate program that lists decks or words. */
#include <math.h>

#include "sim/base/exact.h"
#include "sim/base/remedy.h"
#include "sim/rules/game_options.h"
#include "tests/support/check.h"
#include "tests/support/sim_riffles.h"

static void assert_weights(const ScoreDistribution *scores, const int *weights) {
    for (int score = 0; score <= scores->cards; score++)
        assert_integer(&scores->weights[score], weights[score]);
}

/* The mean, times the number of words. */
static void assert_total(const ScoreDistribution *scores, uint64_t expected) {
    RATIONAL(total);
    mpq_set_z(total, scores->total);
    mpq_mul(total, total, scores->mean);
    assert_integer(mpq_denref(total), 1);
    assert_integer(mpq_numref(total), expected);
}

/* 1, 2, 2, 3, 3, … in the top half, and its mirror image below. */
static CardList pairs_from_each_end(int cards) {
    CardList guesses = {.count = cards};
    for (int place = 0; 2 * place < cards; place++) {
        guesses.cards[cards - 1 - place] = cards - (place + 1) / 2;
        guesses.cards[place] = (place + 1) / 2 + 1;
    }
    return guesses;
}

TEST(six_cards_land_as_listed) {
    static const int WORDS[6][6] = {
        {1300, 580, 680, 680, 580, 276}, {946, 750, 660, 700, 666, 374},
        {692, 780, 680, 696, 740, 508},  {508, 740, 696, 680, 780, 692},
        {374, 666, 700, 660, 750, 946},  {276, 580, 680, 680, 580, 1300}};
    PlaceOdds odds = place_odds_of(6, 2);
    for (int place = 0; place < 6; place++) {
        for (int card = 1; card <= 6; card++) {
            assert_integer(place_odds_words(&odds, place, card), WORDS[place][card - 1]);
            assert_near(place_odds_chance(&odds, place, card), WORDS[place][card - 1] / 4096.0, 0);
        }
    }
    place_odds_clear(&odds);
}

TEST(best_means_without_feedback) {
    static const int TOTALS[] = {2,   6,    14,   30,   62,    134,   286,
                                 614, 1318, 2822, 5958, 12550, 26374, 55302};
    for (int cards = 1; cards <= (int)COUNT_OF(TOTALS); cards++) {
        PlaceOdds odds = place_odds_of(cards, 1);
        ScoreDistribution scores = scores_of(odds.shuffling, &odds.guesses);
        assert_total(&scores, TOTALS[cards - 1]);
        scores_clear(&scores);
        place_odds_clear(&odds);
    }
    static const double MEANS[] = {7.213993907, 4.177805358, 2.685070968,
                                   1.855655456, 1.421904928, 1.208188808};
    RATIONAL(mean);
    for (int riffles = 1; riffles <= (int)COUNT_OF(MEANS); riffles++) {
        PlaceOdds odds = place_odds_of(52, riffles);
        place_odds_mean(mean, &odds, &odds.guesses);
        assert_near(mpq_get_d(mean), MEANS[riffles - 1], 1e-9);
        place_odds_clear(&odds);
    }
}

TEST(ties_among_ten_cards_are_exact) {
    static const char *const BEST[] = {"1", "2", "2", "2,3", "3", "8", "8,9", "9", "9", "10"};
    PlaceOdds odds = place_odds_of(10, 1);
    for (int place = 0; place < 10; place++) {
        CardList best = {0}, expected = cards_of(BEST[place]);
        for (int card = 1; card <= 10; card++)
            if (place_odds_is_best(&odds, place, card))
                best.cards[best.count++] = card;
        assert_memory_equal(&best, &expected, sizeof best);
        assert_int_equal(odds.guesses.cards[place], expected.cards[0]);
    }
    RATIONAL(mean);
    place_odds_mean(mean, &odds, &odds.guesses);
    assert_fraction(mean, "1411/512");
    place_odds_clear(&odds);
}

TEST(scores_of_guessing_in_pairs) {
    static const struct {
        int cards, weights[13];
        const char *mean, *variance;
    } CASES[] = {
        {4, {4, 4, 3, 0, 5}, "15/8", "159/64"},
        {6, {9, 12, 20, 10, 13}},
        {8, {36, 36, 67, 52, 41, 20, 4}, "307/128", "38359/16384"},
        {10, {100, 120, 234, 238, 176, 120, 36}},
        {12, {400, 400, 818, 838, 728, 512, 288, 96, 16}, "6275/2048", "13624567/4194304"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        CardList guesses = pairs_from_each_end(CASES[i].cards);
        ScoreDistribution scores = scores_of((Shuffling){CASES[i].cards, 1}, &guesses);
        assert_weights(&scores, CASES[i].weights);
        if (CASES[i].mean) {
            assert_fraction(scores.mean, CASES[i].mean);
            assert_fraction(scores.variance, CASES[i].variance);
        }
        scores_clear(&scores);
    }
}

/* Ciucu, Annals of Applied Probability 8 (1998): for an even n, from 2 log₂ n + 1 riffles on. */
TEST(many_riffles_leave_the_first_card_and_the_last_as_best) {
    static const Shuffling CASES[] = {{4, 5}, {8, 7}, {12, 9}, {22, 10}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        int cards = CASES[i].cards;
        PlaceOdds odds = place_odds_of(cards, CASES[i].riffles);
        for (int place = 0; place < cards; place++)
            assert_true(place_odds_is_best(&odds, place, 2 * place < cards ? 1 : cards));
        place_odds_clear(&odds);
    }
}

/* Two methods that share nothing but the model. */
TEST(the_largest_deck_has_the_same_top_card_both_ways) {
    for (int riffles = 1; riffles <= MOST_RIFFLES; riffles += 3) {
        PlaceOdds places = place_odds_of(MOST_RIFFLED_CARDS, riffles);
        NextCardOdds next;
        next_card_odds_init(&next, places.shuffling, &(CardList){0});
        for (int card = 1; card <= MOST_RIFFLED_CARDS; card++) {
            assert_int_equal(mpz_cmp(place_odds_words(&places, 0, card), &next.words[card]), 0);
            INTEGER(column);
            for (int place = 0; place < MOST_RIFFLED_CARDS; place++)
                mpz_add(column, column, place_odds_words(&places, place, card));
            assert_int_equal(mpz_cmp(column, next.total), 0);
        }
        next_card_odds_clear(&next);
        place_odds_clear(&places);
    }
}

TEST(the_counted_scores_have_the_mean_of_the_places) {
    static const Shuffling CASES[] = {{MOST_RIFFLED_CARDS, 1},
                                      {MOST_EXACT_WITHOUT_FEEDBACK, 2},
                                      {MOST_EXACT_WITHOUT_FEEDBACK, MOST_RIFFLES}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        PlaceOdds odds = place_odds_of(CASES[i].cards, CASES[i].riffles);
        ScoreDistribution scores = scores_of(CASES[i], &odds.guesses);
        INTEGER(difference);
        for (int place = 0; place < CASES[i].cards; place++) {
            mpz_addmul_u64(difference, &scores.weights[place + 1], place + 1);
            mpz_sub(difference, difference,
                    place_odds_words(&odds, place, odds.guesses.cards[place]));
        }
        assert_integer(difference, 0);
        shuffling_words(difference, CASES[i]);
        assert_int_equal(mpz_cmp(difference, scores.total), 0);
        scores_clear(&scores);
        place_odds_clear(&odds);
    }
}

TEST(scores_with_feedback_after_one_riffle) {
    static const struct {
        int cards, weights[11];
    } CASES[] = {
        {2, {0, 1, 3}},
        {3, {0, 1, 3, 4}},
        {4, {0, 0, 5, 6, 5}},
        {5, {0, 0, 2, 14, 10, 6}},
        {6, {0, 0, 0, 12, 30, 15, 7}},
        {10, {0, 0, 0, 0, 0, 98, 309, 357, 204, 45, 11}},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ScoreDistribution scores = scores_of((Shuffling){CASES[i].cards, 1}, NULL);
        assert_weights(&scores, CASES[i].weights);
        scores_clear(&scores);
    }
    static const int TOTALS[] = {2, 7, 19, 48, 116, 273, 628, 1421, 3169, 6990, 15269, 33102};
    for (int cards = 1; cards <= (int)COUNT_OF(TOTALS); cards++) {
        ScoreDistribution scores = scores_of((Shuffling){cards, 1}, NULL);
        assert_total(&scores, TOTALS[cards - 1]);
        scores_clear(&scores);
    }
    ScoreDistribution scores = scores_of((Shuffling){52, 1}, NULL);
    assert_fraction(scores.mean, "17546871887294313/562949953421312");
    assert_fraction(scores.variance,
                    "1899125313539599453025639778031/316912650057057350374175801344");
    assert_near(mpq_get_d(scores.mean), 31.17, 0.005);
    scores_clear(&scores);
}

/* With q marking a right guess, and packets of a ≥ b cards, F(a, b) = q F(a-1, b) + F(a, b-1), and
 * D(n) = q D(n-1) + qⁿ + the sum of F(c-1, n-c) over c from 2 to n. */
TEST(the_largest_deck_obeys_the_recurrence_of_two_packets) {
    enum { CARDS = MOST_RIFFLED_CARDS };
    const double q = 1.25;
    static double packets[CARDS][CARDS];
    for (int a = 0; a < CARDS; a++)
        for (int b = 0; b <= a; b++)
            packets[a][b] = packets[b][a] =
                b ? q * packets[a - 1][b] + packets[a][b - 1] : pow(q, a);
    double expected = 1, found = 0;
    for (int n = 1; n <= CARDS; n++) {
        expected = q * expected + pow(q, n);
        for (int card = 2; card <= n; card++)
            expected += packets[card - 1][n - card];
    }
    ScoreDistribution scores = scores_of((Shuffling){CARDS, 1}, NULL);
    for (int score = 0; score <= CARDS; score++)
        found += mpz_get_d(&scores.weights[score]) * pow(q, score);
    assert_near(found / expected, 1, 1e-12);
    scores_clear(&scores);
}

TEST(best_means_with_feedback_after_two_riffles) {
    static const char *const MEANS[] = {"13/8",      "67/32",      "323/128",
                                        "2993/1024", "13575/4096", "60587/16384"};
    for (int i = 0; i < (int)COUNT_OF(MEANS); i++) {
        ScoreDistribution scores = scores_of((Shuffling){i + 2, 2}, NULL);
        assert_fraction(scores.mean, MEANS[i]);
        scores_clear(&scores);
    }
}

TEST(the_longest_run_is_not_best_for_ten_cards_and_two_riffles) {
    static const int WORDS[] = {0, 31752, 6384, 6384, 2296, 0, 31570, 7280, 10080, 7280, 2310};
    NextCardOdds odds;
    next_card_odds_init(&odds, (Shuffling){10, 2}, &(CardList){{5}, 1});
    for (int card = 1; card <= 10; card++)
        assert_integer(&odds.words[card], WORDS[card]);
    assert_int_equal(odds.best, 1);
    assert_int_equal(odds.by_longest_run, 6);
    next_card_odds_clear(&odds);
}

TEST(the_longest_run_fails_after_fourteen_first_cards_of_52) {
    CardList failing = {0}, expected = cards_of("14..20, 33..39");
    for (int first = 1; first <= 52; first++) {
        NextCardOdds odds;
        next_card_odds_init(&odds, (Shuffling){52, 2}, &(CardList){{first}, 1});
        if (!next_card_is_best(&odds, odds.by_longest_run))
            failing.cards[failing.count++] = first;
        next_card_odds_clear(&odds);
    }
    assert_memory_equal(&failing, &expected, sizeof failing);
}

/* Two cards and a riffle make the score a coin that falls 2 three times in four, and otherwise 1.
 */
TEST(higher_moments_are_those_of_a_coin) {
    ScoreDistribution scores = scores_of((Shuffling){2, 1}, NULL);
    assert_fraction(scores.variance, "3/16");
    assert_near(scores.skewness, -2 / sqrt(3), 1e-15);
    assert_near(scores.kurtosis, 7 / 3.0, 1e-15);
    scores_clear(&scores);
    scores = scores_of((Shuffling){52, 0}, NULL);
    assert_fraction(scores.mean, "52");
    assert_true(isnan(scores.skewness) && isnan(scores.kurtosis));
    scores_clear(&scores);
}

TEST(lists_are_read_as_people_type_them) {
    static const char *const SPELLINGS[] = {"5,1,2,3",   " (5, 1, 2, 3) ", "{5 1 2 3}",
                                            "[5;1;2;3]", "5, 1..3",        "5 1 – 3",
                                            "５，1…3",   "5\n1\t2,,3,"};
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        CardList list = cards_of(SPELLINGS[i]);
        Text text = {0};
        card_list_write(&text, &list);
        assert_string_equal(text_string(&text), SPELLINGS[0]);
        text_clear(&text);
    }
    CardList falling = cards_of("3..1"), top = card_list_top(&falling, 2);
    assert_memory_equal(&top, (&(CardList){{3, 2}, 2}), sizeof top);
}

TEST(refusals_name_the_cause_and_offer_what_works) {
    static const struct {
        const Option *option;
        const char *text, *cause, *changed, *offer;
    } CASES[] = {
        {&OPTION_CARDS, "105", "past the limit of 104", "cards", "104"},
        {&OPTION_SHOWN, "5,1,9,20,30", "the 9 in place 3", "riffles", "3"},
        {&OPTION_SHOWN, "5,1,5", "5 is shown twice", "shown", ""},
        {&OPTION_SHOWN, "53", "no card 53", "shown", ""},
        {&OPTION_SHOWN, "0", "no card 0", "shown", ""},
        {&OPTION_SHOWN, "1, ace", "“ace”", "shown", ""},
        {&OPTION_SHOWN, "1.5", "“1.5”", "shown", ""},
        {&OPTION_GUESSES, "-1", "“-1”", "guesses", ""},
        {&OPTION_GUESSES, "1..52, 1", "longer than the deck", "guesses", ""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Settings settings = {0};
        GuessingGame game;
        Error error = {0};
        settings_put(&settings, CASES[i].option, "%s", CASES[i].text);
        assert_false(guessing_game_read(&game, &settings, &error));
        assert_contains(error.message, CASES[i].cause);
        assert_blames(error, CASES[i].option->name);
        assert_offers(error, CASES[i].changed, CASES[i].offer);
        remedy_apply(&error.remedy, &settings);
        assert_true(guessing_game_read(&game, &settings, &error));
        assert_int_equal(game.feedback, game.shown.count > 0);
        settings_clear(&settings);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_cards_land_as_listed),
        cmocka_unit_test(best_means_without_feedback),
        cmocka_unit_test(ties_among_ten_cards_are_exact),
        cmocka_unit_test(scores_of_guessing_in_pairs),
        cmocka_unit_test(many_riffles_leave_the_first_card_and_the_last_as_best),
        cmocka_unit_test(the_largest_deck_has_the_same_top_card_both_ways),
        cmocka_unit_test(the_counted_scores_have_the_mean_of_the_places),
        cmocka_unit_test(scores_with_feedback_after_one_riffle),
        cmocka_unit_test(the_largest_deck_obeys_the_recurrence_of_two_packets),
        cmocka_unit_test(best_means_with_feedback_after_two_riffles),
        cmocka_unit_test(the_longest_run_is_not_best_for_ten_cards_and_two_riffles),
        cmocka_unit_test(the_longest_run_fails_after_fourteen_first_cards_of_52),
        cmocka_unit_test(higher_moments_are_those_of_a_coin),
        cmocka_unit_test(lists_are_read_as_people_type_them),
        cmocka_unit_test(refusals_name_the_cause_and_offer_what_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
