/* The random rules, and the limit shapes. */
#include <math.h>

#include "sim/base/memory.h"
#include "tests/support/check.h"
#include "tests/support/sim_positions.h"
#include "tests/support/sim_rules.h"

typedef struct {
    Listed listed;
    double *chances;
    mpq_t total;
} Tally;

static bool add_outcome(void *context, const Position *next, const mpq_t probability) {
    Tally *tally = context;
    tally->chances[listed_find(&tally->listed, next)] += mpq_get_d(probability);
    mpq_add(tally->total, tally->total, probability);
    return true;
}

static void assert_draws_match_outcomes(const char *rule, const char *options, const char *piles) {
    enum { DRAWS = 20000 };
    Position position = position_of(piles), next = {0};
    Bench bench = bench_of(rule, options, position_cards(&position));
    Tally tally = {bench_list(&bench)};
    tally.chances = memory_new(tally.listed.count, sizeof(double));
    double *seen = memory_new(tally.listed.count, sizeof(double));
    mpq_init(tally.total);
    assert_true(bench.rule->outcomes(&bench.params, &position, add_outcome, &tally));
    assert_int_equal(mpq_cmp_z(tally.total, MPZ_OF(1)), 0);
    for (uint64_t move = 0; move < DRAWS; move++) {
        bench_step(&bench, &position, (Turn){.seed = 7, .move = move}, &next);
        seen[listed_find(&tally.listed, &next)]++;
    }
    for (size_t i = 0; i < tally.listed.count; i++)
        assert_near(seen[i], DRAWS * tally.chances[i], 4.5 * sqrt(DRAWS * tally.chances[i]));
    mpq_clear(tally.total);
    free(seen), free(tally.chances);
    listed_clear(&tally.listed);
    position_clear(&position), position_clear(&next);
    bench_clear(&bench);
}

TEST(moves_are_drawn_with_their_exact_probabilities) {
    assert_draws_match_outcomes("popov", "p=1/2", "3,2,2,1,1");
    assert_draws_match_outcomes("popov", "p=2/7", "2,2,2,2");
    assert_draws_match_outcomes("popov", "p=0", "2,1");
    assert_draws_match_outcomes("random-proportion", "p=1/3 q=1/2", "4,4,4,1");
    assert_draws_match_outcomes("random-proportion", "p=1 q=1", "5,3");
}

/* Saved scenes replay these draws. */
TEST(a_seed_gives_one_game_for_ever) {
    Bench bench = bench_of("random-proportion", "p=1/3 q=1/2", 1000);
    Position position = position_of("1000"), next = {0};
    for (uint64_t move = 0; move < 4; move++) {
        bench_step(&bench, &position, (Turn){.seed = 1, .move = move}, &next);
        position_swap(&position, &next);
    }
    assert_position(&position, "499,179,129,100,93");
    position_clear(&position), position_clear(&next);
    bench_clear(&bench);
}

/* The share of the cards that lie on the wrong side of the limit shape, in the mean over the
 * later half of a game from a random start. */
static double departure(const char *rule, const char *options, uint32_t cards, uint64_t moves) {
    enum { PILES = 1000 };
    Bench bench = bench_of(rule, options, cards);
    LimitShape limit = bench.rule->limit_shape(&bench.params);
    Position position = {0}, next = {0};
    Random random = random_start(1, 0);
    require(bench.rule->space->sample(&bench.params, &random, NULL, &position, &(Error){0}));
    double sums[PILES] = {0}, wrong = 0;
    for (uint64_t move = 0; move < 2 * moves; move++) {
        bench_step(&bench, &position, (Turn){.seed = 1, .move = move}, &next);
        position_swap(&position, &next);
        for (size_t i = 0; move >= moves && i < MIN(position.count, PILES); i++)
            sums[i] += position.piles[i];
    }
    for (int i = 0; i < PILES; i++)
        wrong += fabs(sums[i] / (double)moves - limit_shape_at(&limit, i + 0.5));
    position_clear(&position), position_clear(&next);
    bench_clear(&bench);
    return wrong / 2 / cards;
}

TEST(large_games_settle_near_their_limit_shapes) {
    assert_near(departure("popov", "p=1/2", 20100, 3000), 0, 0.02);
    assert_near(departure("random-proportion", "p=1/2 q=1/20", 100000, 500), 0, 0.02);
    assert_near(departure("random-proportion", "p=1/2 q=1/50", 20000, 1000), 0, 0.02);
    assert_near(departure("proportion", "q=1/1000", 20100, 2000), 0, 0.02);
    assert_near(departure("proportion", "q=1/100", 20000, 2000), 0, 0.02);
    assert_near(departure("proportion", "q=1/20", 100000, 500), 0, 0.02);
}

TEST(the_three_regimes_have_their_known_forms) {
    LimitShape triangle = limit_shape_of(20100, 0.5, 0), curve = limit_shape_of(1000000, 0.5, 0.1);
    assert_int_equal(triangle.regime, REGIME_TRIANGLE);
    assert_near(limit_shape_at(&triangle, 100), sqrt(20100) - 50, 1e-9);
    assert_int_equal(curve.regime, REGIME_EXPONENTIAL);
    assert_near(limit_shape_at(&curve, 30) / (50000 * exp(-1.5)), 1, 0.005);

    LimitShape polygon = limit_shape_of(20000, 1, 0.01);
    double area = 0;
    for (int x = 0; x < 200; x++)
        area += limit_shape_at(&polygon, x + 0.5);
    assert_int_equal(polygon.regime, REGIME_POLYGON);
    assert_near(area, 20000, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_drawn_with_their_exact_probabilities),
        cmocka_unit_test(a_seed_gives_one_game_for_ever),
        cmocka_unit_test(large_games_settle_near_their_limit_shapes),
        cmocka_unit_test(the_three_regimes_have_their_known_forms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
