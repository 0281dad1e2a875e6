/* Races, and the simulated games. */
#include <math.h>
#include <stdlib.h>

#include "sim/dice/distribution.h"
#include "sim/dice/sample.h"
#include "tests/support/check.h"
#include "tests/support/sim_dice.h"

static void assert_race(Question question, const char *slowest, const char *fastest, Trust trust) {
    Answer *answer = solved(question);
    assert_string_equal(decimal_of(&answer->race.slowest.mean), slowest);
    assert_string_equal(decimal_of(&answer->race.fastest.mean), fastest);
    assert_int_equal(answer->race.fastest.mean.trust, trust);
    shared_release(answer);
}

TEST(collectors_race_exactly) {
    assert_race((Question){"d6", "all-faces", 0, 12, 0, 2}, "17.982832900812", "11.417167099187",
                TRUST_EXACT);
    assert_race((Question){"d6", "all-faces", 0, 12, 0, 3}, "20.010013650891", "10.161514948455",
                TRUST_EXACT);
}

/* On multiples of 3 each roll stops a third of the time, so the fastest of two stops with chance
 * 5/9. On primes a coin stops after one roll or two. */
TEST(round_means_are_exact) {
    assert_race((Question){"d6", "multiples:3", 0, 3, 0, 2}, "4.200", "1.800", TRUST_EXACT);
    assert_race((Question){"d2", "primes", 0, 3, 0, 2}, "1.750", "1.250", TRUST_EXACT);
    assert_race((Question){"d{5}", "squares", 0, 1, 0, 7}, "5.0", "5.0", TRUST_EXACT);
}

TEST(each_mean_is_classified_for_itself) {
    assert_race((Question){"d6", "list:6", 0, 3, 0, 5}, "infinite", "infinite", TRUST_EXACT);
    assert_race((Question){"d20", "fibonacci", 0, 3, 0, 2}, "infinite", "infinite", TRUST_EXACT);
}

static void assert_holds(const Figure *range, double value) {
    assert_int_equal(range->kind, FIGURE_RANGE);
    assert_int_equal(range->trust, TRUST_ESTIMATE);
    assert_true(strtod(text_string(&range->least), NULL) < value);
    assert_true(strtod(text_string(&range->most), NULL) > value);
}

/* The rolls to a million are all but normal, and the greater of two normals leads by σ / √π. */
TEST(a_race_too_long_to_follow_gives_a_range) {
    Answer *answer = solved((Question){"d6", "at-least:1000000", 0, 5, 5, 2});
    double lead = sqrt(answer->moments.variance.value / acos(-1));
    assert_holds(&answer->race.slowest.mean, answer->moments.mean.value + lead);
    assert_holds(&answer->race.fastest.mean, answer->moments.mean.value - lead);
    assert_contains(answer_remark(answer).text, "could not be followed");
    shared_release(answer);
}

/* A floating-point sum over 14,000 rolls, with a geometric series for the rest, gives 1.5029. */
TEST(the_fastest_has_a_mean_where_one_player_has_none) {
    Answer *answer = solved((Question){"d6", "powers:2", 0, 20, 0, 3});
    assert_int_equal(answer->race.slowest.mean.kind, FIGURE_INFINITE);
    assert_int_equal(answer->race.fastest.mean.trust, TRUST_ESTIMATE);
    assert_string_equal(decimal_of(&answer->race.fastest.mean), "1.50");
    shared_release(answer);
}

TEST(a_long_race_is_in_the_forecast) {
    Error error;
    Answer *answer = answer_new(&(Question){"d6", "primes", 0, 10000, 0, 2}, NULL, &error);
    assert_true(answer->seconds > 500);
    shared_release(answer);
}

/* Over every pair or triple of numbers of rolls; the last stands for never. */
TEST(races_agree_with_a_sum_over_all_outcomes) {
    enum { ROLLS = 120 };
    const char *const games[][2] = {{"d4", "primes"},
                                    {"d6", "mod:4:1"},
                                    {"d{0,1,2}", "list:3,7"},
                                    {"d4", "list:3,7"},
                                    {"d{1,2,3:2}", "all-faces"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Answer *answer = solved((Question){games[i][0], games[i][1], 0, 12, 0, 3});
        mpq_ptr unfinished = survival_list(answer->walk, ROLLS, NULL);
        double chances[ROLLS + 1], sums[6] = {0};
        for (int t = 0; t <= ROLLS; t++)
            chances[t] =
                mpq_get_d(&unfinished[t]) - (t < ROLLS ? mpq_get_d(&unfinished[t + 1]) : 0);
        for (int all = 0; all < (ROLLS + 1) * (ROLLS + 1) * (ROLLS + 1); all++) {
            int own = all % (ROLLS + 1), b = all / (ROLLS + 1) % (ROLLS + 1),
                c = all / (ROLLS + 1) / (ROLLS + 1);
            double chance = chances[own] * chances[b] * chances[c];
            sums[0] += chance * (own > MAX(b, c));
            sums[1] += chance * (own == MAX(b, c) && own < ROLLS);
            sums[2] += chance * (own < MIN(b, c));
            sums[3] += chance * (own == MIN(b, c) && own < ROLLS);
            sums[4] += chance * (1 + MAX(own, MAX(b, c)));
            sums[5] += chance * (1 + MIN(own, MIN(b, c)));
        }
        const Race *race = &answer->race;
        const Figure *figures[] = {&race->slowest.odds, &race->slowest.odds_tied,
                                   &race->fastest.odds, &race->fastest.odds_tied,
                                   &race->slowest.mean, &race->fastest.mean};
        for (int j = 0; j < (answer->walk->finite_moments ? 6 : 4); j++)
            assert_near(figures[j]->value, sums[j], 1e-9);
        rationals_free(unfinished, ROLLS + 1);
        shared_release(answer);
    }
}

/* Pearson's statistic, in standard deviations above its mean. Rare values share a cell. */
static double misfit(const Distribution *exact, Role role, int players, const uint32_t *values,
                     size_t games) {
    double statistic = 0, above = 1;
    int cells = 0;
    for (size_t i = 0, counted = 0; i <= exact->count; i++) {
        int64_t value = i < exact->count ? (int64_t)exact->outcomes[i].value : UINT32_MAX;
        double next = i < exact->count ? distribution_above(exact, value, role, players) : 0;
        double expected = (above - next) * (double)games;
        if (i < exact->count && (expected < 50 || next * (double)games < 50))
            continue;
        size_t within = 0;
        for (size_t game = 0; game < games; game++)
            within += values[game] <= value;
        statistic += pow((double)(within - counted) - expected, 2) / expected;
        counted = within;
        above = next;
        cells++;
    }
    assert_true(cells >= 3);
    return (statistic - (cells - 1)) / sqrt(2.0 * (cells - 1));
}

TEST(simulated_games_fit_the_exact_distributions) {
    enum { GAMES = 40000, PLAYERS = 3 };
    const char *const games[][2] = {{"d6", "primes"},
                                    {"d{1..5,6:3}", "triangular"},
                                    {"d{0,1,4}", "list:0,9,20"},
                                    {"2d2", "all-faces"},
                                    {"30d6", "mod:7:1"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Walk *walk = walk_of(games[i][0], games[i][1], 0);
        Distribution rolls = {0}, landing = {0};
        assert_true(distribution_of_rolls(walk, 0, &rolls, NULL));
        assert_true(distribution_of_landing(walk, &landing, NULL));
        Roller roller;
        roller_init(&roller, walk, 2024, 10000);
        Sample sample;
        assert_true(sample_play(&sample, &roller, GAMES, PLAYERS, NULL));
        assert_int_equal(sample.games, GAMES);
        for (Role role = 0; role < ROLES; role++)
            assert_true(misfit(&rolls, role, PLAYERS, sample.rolls[role], GAMES) < 4);
        assert_true(misfit(&landing, ROLE_ALONE, 1, sample.totals, GAMES) < 4);
        /* The test has the power to tell one role from another. */
        assert_true(misfit(&rolls, ROLE_ALONE, 1, sample.rolls[ROLE_SLOWEST], GAMES) > 100);
        assert_int_equal(roller_play(&roller, 1234, 0, NULL).total, sample.totals[1234]);
        sample_clear(&sample);
        roller_clear(&roller);
        distribution_clear(&rolls);
        distribution_clear(&landing);
        walk_free(walk);
    }
}

/* Its weights have 78 bits. The faces were worked out by Python, from the generator. */
TEST(a_heavy_die_rolls_the_same_faces_everywhere) {
    static const uint16_t expected[] = {107, 105, 97, 98, 107, 137};
    uint16_t faces[COUNT_OF(expected)];
    Walk *walk = walk_of("30d6", "at-least:600", 0);
    Roller roller;
    roller_init(&roller, walk, 2024, COUNT_OF(faces));
    assert_int_equal(roller_play(&roller, 7, 0, faces).total, 651);
    assert_memory_equal(faces, expected, sizeof expected);
    roller_clear(&roller);
    walk_free(walk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(collectors_race_exactly),
        cmocka_unit_test(round_means_are_exact),
        cmocka_unit_test(each_mean_is_classified_for_itself),
        cmocka_unit_test(a_race_too_long_to_follow_gives_a_range),
        cmocka_unit_test(the_fastest_has_a_mean_where_one_player_has_none),
        cmocka_unit_test(a_long_race_is_in_the_forecast),
        cmocka_unit_test(races_agree_with_a_sum_over_all_outcomes),
        cmocka_unit_test(simulated_games_fit_the_exact_distributions),
        cmocka_unit_test(a_heavy_die_rolls_the_same_faces_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
