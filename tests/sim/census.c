#include "sim/census/methods.h"
#include "sim/classic/known_depths.h"
#include "sim/classic/walker.h"
#include "sim/position/necklace.h"
#include "sim/position/partitions.h"
#include "tests/support/check.h"
#include "tests/support/sim_positions.h"

static Census *classic_census(uint64_t cards) {
    Error error = {0};
    Census *census = census_new(&RULE_CLASSIC, &(Params){.cards = cards}, NULL, &error);
    require(census);
    return census;
}

/* The classic rule, without the theorems that its own census leans on. */
static Rule plain_rule(void) {
    Rule rule = RULE_CLASSIC;
    rule.census = NULL;
    return rule;
}

static void assert_same_levels(const Levels *a, const Levels *b) {
    assert_int_equal(a->max_depth, b->max_depth);
    assert_memory_equal(a->counts, b->counts, (a->max_depth + 1) * sizeof *a->counts);
    assert_true(position_equal(&a->deepest, &b->deepest));
}

static void assert_same_census(const Census *a, const Census *b) {
    assert_int_equal(a->positions, b->positions);
    assert_int_equal(a->gardens, b->gardens);
    assert_same_levels(&a->levels, &b->levels);
    assert_memory_equal(a->garden_counts, b->garden_counts,
                        (a->levels.max_depth + 1) * sizeof(uint64_t));
    assert_int_equal(a->cycle_count, b->cycle_count);
    assert_memory_equal(a->cycles, b->cycles, a->cycle_count * sizeof(Cycle));
    Position position = {0};
    for (size_t i = 0; i < a->cycle_count; i++) {
        position_list_get(&a->cycle_positions, a->cycles[i].position, &position);
        assert_int_equal(census_find_cycle(b, &position), i);
        if (i < CENSUS_DETAILED_BASINS)
            assert_same_levels(&a->basins[i], &b->basins[i]);
    }
    position_clear(&position);
}

TEST(the_two_methods_agree_up_to_45_cards) {
    Rule rule = plain_rule();
    for (uint64_t cards = 1; cards <= 45; cards++) {
        Error error = {0};
        Census *walked = classic_census(cards);
        Census *listed = census_new(&rule, &(Params){.cards = cards}, NULL, &error);
        require(listed);
        assert_same_census(walked, listed);
        shared_release(walked);
        shared_release(listed);
    }
}

/* Hopkins and Sellers: p(n-3) - p(n-9) + p(n-18) - ... */
static uint64_t gardens_by_formula(uint64_t cards) {
    mpz_t term;
    mpz_init(term);
    int64_t gardens = 0;
    for (uint64_t j = 1; 3 * triangular(j) <= cards; j++) {
        partitions_count(cards - 3 * triangular(j), term);
        gardens += j % 2 ? mpz_get_i64(term) : -mpz_get_i64(term);
    }
    mpz_clear(term);
    return (uint64_t)gardens;
}

/* From 64 cards on, some boundaries need more than 64 bits. */
TEST(totals_match_the_formulas_up_to_72_cards) {
    mpz_t expected;
    mpz_init(expected);
    for (uint64_t cards = 1; cards <= 72; cards += cards < 64 ? 1 : 8) {
        Census *census = classic_census(cards);
        partitions_count(cards, expected);
        assert_int_equal(census->positions, mpz_get_u64(expected));
        necklace_count(cards, expected);
        assert_int_equal(census->cycle_count, mpz_get_u64(expected));
        assert_int_equal(census->gardens, gardens_by_formula(cards));
        assert_int_equal(census->levels.max_depth, known_conjectured_depth(cards));
        assert_true(census->levels.max_depth <= known_depth_bound(cards));
        shared_release(census);
    }
    mpz_clear(expected);
    assert_true(known_depth_bound(BOUNDARY_MOST_CARDS) < WALKER_LEVELS);
}

TEST(published_sequences_are_reproduced) {
    static const unsigned gardens[] = {
        /* OEIS A123975 */
        0,    0,     1,     1,     2,     3,     5,     7,     10,    14,    20,    27,
        37,   49,    66,    86,    113,   147,   190,   243,   311,   394,   499,   627,
        786,  980,   1220,  1510,  1865,  2294,  2816,  3443,  4202,  5110,  6203,  7507,
        9067, 10923, 13135, 15755, 18865, 22540, 26885, 32001, 38032, 45112, 53430, 63171};
    static const unsigned periods[] = {/* OEIS A183110: the longest */
                                       1, 2, 1, 3, 3, 1, 4, 4, 4, 1, 5, 5, 5, 5,  1,  6,
                                       6, 6, 6, 6, 1, 7, 7, 7, 7, 7, 7, 1, 8, 8,  8,  8,
                                       8, 8, 8, 1, 9, 9, 9, 9, 9, 9, 9, 9, 1, 10, 10, 10};
    static const unsigned games[] = {/* OEIS A188160: the greatest tail + period - 1 */
                                     0,  1,  2,  4,  5,  6,  7,  8,  10, 12, 12, 12,
                                     13, 18, 20, 20, 17, 18, 21, 28, 30, 30, 24, 24,
                                     25, 32, 40, 42, 42, 35, 31, 32, 36, 45, 54, 56,
                                     56, 48, 40, 40, 41, 50, 60, 70, 72, 72, 63, 54};
    for (size_t i = 0; i < COUNT_OF(gardens); i++) {
        Census *census = classic_census(i + 1);
        assert_int_equal(census->gardens, gardens[i]);
        uint32_t period = 0, game = 0;
        for (size_t c = 0; c < census->cycle_count; c++)
            period = MAX(period, census->cycles[c].period);
        for (size_t c = 0; c < MIN(census->cycle_count, CENSUS_DETAILED_BASINS); c++)
            game = MAX(game, census->basins[c].max_depth + census->cycles[c].period - 1);
        assert_int_equal(period, periods[i]);
        assert_int_equal(game, games[i]);
        shared_release(census);
    }
}

/* Eriksson and Jonsson 2017 */
TEST(levels_of_the_staircase_match_the_paper) {
    static const uint64_t levels[] = {1, 1, 3, 5, 5, 3, 4, 4, 4, 3, 3, 3, 3};
    static const uint64_t leaves[] = {0, 0, 0, 1, 3, 1, 1, 1, 2, 1, 1, 0, 3};
    Census *census = classic_census(10);
    assert_int_equal(census->levels.max_depth, 12);
    assert_memory_equal(census->levels.counts, levels, sizeof levels);
    assert_memory_equal(census->garden_counts, leaves, sizeof leaves);
    shared_release(census);

    static const uint64_t limits[] = {1, 1, 3, 8, 21, 55, 144, 377, 987};
    static const uint64_t leaf_limits[] = {0, 0, 0, 1, 3};
    for (uint32_t depth = 0; depth < COUNT_OF(limits); depth++)
        assert_int_equal(known_staircase_level(depth), limits[depth]);
    census = classic_census(triangular(10));
    assert_memory_equal(census->levels.counts, limits, 6 * sizeof *limits);
    assert_true(census->levels.counts[6] < limits[6]);
    assert_memory_equal(census->garden_counts, leaf_limits, sizeof leaf_limits);
    shared_release(census);
}

/* Pham, arXiv:2208.14496 */
TEST(levels_of_the_alternating_necklace_match_the_paper) {
    static const uint64_t limits[] = {2, 1, 3, 7, 15, 33, 71, 155};
    for (uint32_t depth = 0; depth < COUNT_OF(limits); depth++)
        assert_int_equal(known_alternating_level(depth), limits[depth]);
    Position position = position_of("12,10,10,8,8,6,6,4,4,2,2");
    Walker walker = {0};
    walker_begin(&walker, boundary_of(&position));
    walker_run(&walker, UINT64_MAX);
    assert_memory_equal(walker.counted.counts, limits, 6 * sizeof *limits);
    walker_clear(&walker);
    position_clear(&position);
}

TEST(the_deepest_position_is_the_greatest_of_them) {
    Rule rule = RULE_CLASSIC;
    Position deepest = {0};
    Error error = {0};
    assert_true(census_deepest(&rule, &(Params){.cards = 6}, NULL, &deepest, &error));
    assert_position(&deepest, "2,2,1,1");
    assert_true(census_deepest(&rule, &(Params){.cards = 2}, NULL, &deepest, &error));
    assert_position(&deepest, "2");
    position_clear(&deepest);
}

static void run_backward(int threads, size_t count, Task task, void *work) {
    (void)threads;
    while (count-- > 0)
        task(work, count);
}

TEST(sharing_out_the_work_changes_nothing) {
    Progress progress = {.parallel_for = run_backward, .threads = 5};
    Census *alone = classic_census(66), *shared = RULE_CLASSIC.census->take(66, &progress);
    assert_same_census(alone, shared);
    shared_release(alone);
    shared_release(shared);
}

static bool count_down(void *context, const char *activity, double fraction) {
    (void)activity;
    assert_true(fraction <= 1);
    return --*(int *)context > 0;
}

TEST(a_census_can_be_cancelled_at_every_report) {
    const Rule rules[] = {RULE_CLASSIC, plain_rule()};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        Census *census = NULL;
        int patience = 0;
        while (!census) {
            int left = ++patience;
            Error error = {0};
            census = census_new(&rules[i], &(Params){.cards = 39}, &(Progress){count_down, &left},
                                &error);
            assert_int_equal(error.status, census ? STATUS_OK : STATUS_CANCELLED);
            assert_int_equal(left > 0, census != NULL);
        }
        assert_true(patience > 3);
        assert_int_equal(census->positions, 31185);
        shared_release(census);
    }
}

TEST(too_many_positions_are_refused_with_an_offer) {
    Error error = {0};
    assert_true(census_fits(&RULE_CLASSIC, &(Params){.cards = 127}, &error));
    assert_null(census_new(&RULE_CLASSIC, &(Params){.cards = 1000}, NULL, &error));
    assert_int_equal(error.status, STATUS_PAST_LIMIT);
    assert_contains(error.message, "about 2.4 × 10³¹ positions");
    assert_offers(error, "cards", "127");

    Rule rule = plain_rule();
    assert_true(census_fits(&rule, &(Params){.cards = 81}, &error));
    assert_false(census_fits(&rule, &(Params){.cards = MOST_CARDS}, &error));
    assert_contains(error.message, "20,000,000 positions, which here is 81 cards");

    /* These positions are few enough but too long, and the offer must allow for that. */
    const Rule *austrian = rule_named("austrian");
    Params params = {.cards = 1000000, .size = 2};
    assert_false(census_fits(austrian, &params, &error));
    assert_contains(error.message, "piles in all");
    params.cards = strtoul(error.remedy.steps->value, NULL, 10);
    assert_true(params.cards > 1000 && census_fits(austrian, &params, &error));
}

TEST(a_list_gives_back_what_was_put_in) {
    static const char *const written[] = {"",    "0", "0,0,1", "|5", "4,3,3|0", "63,64,64,10000000",
                                          "1||1"};
    PositionList list = {0};
    for (size_t i = 0; i < COUNT_OF(written); i++) {
        Position position = position_of(written[i]);
        position_list_add(&list, &position);
        position_clear(&position);
    }
    assert_true(position_list_index(&list, NULL));
    Position position = {0};
    for (uint32_t i = 0; i < list.count; i++) {
        position_list_get(&list, i, &position);
        assert_position(&position, written[i]);
        assert_int_equal(position_list_find(&list, &position), i);
        position_push(&position, 1);
        assert_int_equal(position_list_find(&list, &position), NOT_LISTED);
    }
    position_clear(&position);
    position_list_clear(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_two_methods_agree_up_to_45_cards),
        cmocka_unit_test(totals_match_the_formulas_up_to_72_cards),
        cmocka_unit_test(published_sequences_are_reproduced),
        cmocka_unit_test(levels_of_the_staircase_match_the_paper),
        cmocka_unit_test(levels_of_the_alternating_necklace_match_the_paper),
        cmocka_unit_test(the_deepest_position_is_the_greatest_of_them),
        cmocka_unit_test(sharing_out_the_work_changes_nothing),
        cmocka_unit_test(a_census_can_be_cancelled_at_every_report),
        cmocka_unit_test(too_many_positions_are_refused_with_an_offer),
        cmocka_unit_test(a_list_gives_back_what_was_put_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
