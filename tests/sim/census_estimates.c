/* What stands in for a census where there can be none: samples, chains and the first levels. */
#include <math.h>

#include "sim/census/census.h"
#include "sim/classic/known_depths.h"
#include "sim/classic/shallow_levels.h"
#include "sim/estimates/depth_sample.h"
#include "sim/estimates/stationary.h"
#include "sim/position/necklace_list.h"
#include "sim/rules/variants/taking.h"
#include "tests/support/check.h"

static Game *game_of(const char *rule, int cards, const char *p) {
    Settings settings = {0};
    settings_put(&settings, &OPTION_RULE, "%s", rule);
    settings_put(&settings, &OPTION_CARDS, "%d", cards);
    if (p)
        settings_put(&settings, &OPTION_P, "%s", p);
    Game *game = game_new(&settings, NULL, &(Error){0});
    settings_clear(&settings);
    require(game);
    return game;
}

static void check_sample(const Game *game, uint32_t size) {
    Error error = {0};
    Census *census = census_new(game->rule, &game->params, NULL, &error);
    DepthSample *sample = depth_sample_new(game, size, NULL, &error);
    require(census && sample);
    assert_int_equal(sample->starts.count, size);
    double mean = census_mean_depth(census), variance = 0, sampled = 0, gardens = 0;
    for (uint32_t depth = 0; depth <= census->levels.max_depth; depth++)
        variance += pow(depth - mean, 2) * (double)census->levels.counts[depth];
    for (uint32_t i = 0; i < size; i++) {
        assert_true(sample->depths[i] <= census->levels.max_depth);
        sampled += (double)sample->depths[i] / size;
        gardens += sample->gardens && sample->gardens[i];
    }
    assert_near(sampled, mean, 4 * sqrt(variance / (double)census->positions / size));
    if (sample->gardens)
        assert_near(gardens / size, (double)census->gardens / (double)census->positions,
                    2 / sqrt(size));
    shared_release(sample);
    shared_release(census);
    shared_release(game);
}

TEST(a_sample_is_within_four_standard_errors_of_the_census) {
    check_sample(game_of("classic", 18, NULL), 3000);
    check_sample(game_of("carolina", 12, NULL), 1000);
}

TEST(the_shallow_levels_are_the_first_of_the_census) {
    Necklace necklace = {0};
    Position position = {0};
    uint64_t counts[SHALLOW_LEVELS];
    Census *census = census_new(&RULE_CLASSIC, &(Params){.cards = 32}, NULL, &(Error){0});
    require(census);
    for (size_t i = 0; i < CENSUS_DETAILED_BASINS; i++) {
        position_list_get(&census->cycle_positions, census->cycles[i].position, &position);
        require(necklace_of(&position, &necklace) && shallow_levels_count(&necklace, NULL, counts));
        for (uint32_t depth = 0; depth < SHALLOW_LEVELS; depth++)
            assert_int_equal(counts[depth], depth <= census->basins[i].max_depth
                                                ? census->basins[i].counts[depth]
                                                : 0);
    }
    necklace_first((Triangle){40, 40}, &necklace);
    assert_true(shallow_levels_count(&necklace, NULL, counts));
    for (uint32_t depth = 0; depth < SHALLOW_LEVELS; depth++)
        assert_int_equal(counts[depth], known_staircase_level(depth));
    shared_release(census);
    position_clear(&position);
    necklace_clear(&necklace);
}

TEST(the_catalogue_lists_each_cycle_once_in_any_order_of_asking) {
    /* 8 beads on 16 seats. */
    enum { CARDS = 128, CYCLES = 810 };
    assert_int_equal(necklace_list_rows(CARDS), CYCLES);
    NecklaceList necklace_list = {0};
    Necklace necklace = {0};
    Position position = {0}, later = {0};
    for (int by_period = 0; by_period <= 1; by_period++) {
        uint32_t later_period = UINT32_MAX;
        for (uint64_t row = CYCLES; row-- > 0;) {
            necklace_list_get(&necklace_list, (NecklaceOrder){CARDS, by_period}, row, &necklace);
            necklace_position(&necklace, 0, &position);
            assert_int_equal(position_cards(&position), CARDS);
            assert_int_equal(necklace_moves_to_greatest(&necklace), 0);
            uint32_t period = by_period ? necklace_period(&necklace) : 0;
            assert_true(period < later_period ||
                        (period == later_period && position_compare(&position, &later) > 0));
            position_swap(&position, &later);
            later_period = period;
        }
    }
    position_clear(&position);
    position_clear(&later);
    necklace_clear(&necklace);
    necklace_list_clear(&necklace_list);
}

static Stationary *stationary_of(const char *rule, int cards, const char *p, uint64_t moves) {
    Game *game = game_of(rule, cards, p);
    Stationary *stationary = stationary_new(game, moves, NULL, &(Error){0});
    require(stationary);
    shared_release(game);
    return stationary;
}

/* (2) becomes (1, 1) with probability p, and (1, 1) becomes (2) with probability p². */
TEST(two_cards_balance_their_two_moves) {
    Stationary *stationary = stationary_of("popov", 2, "1/3", 1);
    assert_near(stationary->probabilities[0], 0.25, 1e-15);
    assert_near(stationary->probabilities[1], 0.75, 1e-15);
    assert_int_equal(stationary->likeliest[0], 1);
    shared_release(stationary);
}

TEST(with_no_chance_left_the_game_settles_on_its_cycle) {
    Stationary *stationary = stationary_of("popov", 7, "1", 1);
    for (uint32_t rank = 0; rank < 15; rank++)
        assert_near(stationary->probabilities[stationary->likeliest[rank]], rank < 4 ? 0.25 : 0, 0);
    shared_release(stationary);
}

/* When p is tiny, the n cards nearly always lie singly. They form one pile with probability p^n,
 * and nothing else does; it breaks up with probability p. So its share is p^(n − 1). */
TEST(probabilities_may_pass_the_range_of_a_double_on_the_way) {
    Stationary *stationary = stationary_of("popov", 18, "1e-18", 1);
    assert_near(stationary->probabilities[0] / 1e-306, 1, 1e-12);
    shared_release(stationary);

    /* Here the shares differ by 10^342. A pair forms with probability C(20, 2) p². */
    stationary = stationary_of("popov", 20, "1e-18", 1);
    assert_near(stationary->probabilities[0], 0, 0);
    assert_near(stationary->probabilities[stationary->likeliest[0]], 1, 1e-12);
    assert_near(stationary->probabilities[stationary->likeliest[1]] / 190e-18, 1, 1e-12);
    shared_release(stationary);
}

TEST(a_long_game_agrees_with_the_chain) {
    for (size_t i = 0; rule_at(i); i++) {
        if (rule_at(i)->kind != RULE_RANDOM)
            continue;
        Stationary *stationary = stationary_of(rule_at(i)->name, 9, "2/5", 100000);
        assert_near(stationary_distance(stationary), 0, 0.02);
        shared_release(stationary);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sample_is_within_four_standard_errors_of_the_census),
        cmocka_unit_test(the_shallow_levels_are_the_first_of_the_census),
        cmocka_unit_test(the_catalogue_lists_each_cycle_once_in_any_order_of_asking),
        cmocka_unit_test(two_cards_balance_their_two_moves),
        cmocka_unit_test(with_no_chance_left_the_game_settles_on_its_cycle),
        cmocka_unit_test(probabilities_may_pass_the_range_of_a_double_on_the_way),
        cmocka_unit_test(a_long_game_agrees_with_the_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
