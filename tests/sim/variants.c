/* The deterministic variants against worked examples and published values. */
#include "sim/base/memory.h"
#include "sim/position/triangle.h"
#include "tests/support/check.h"
#include "tests/support/sim_games.h"
#include "tests/support/sim_positions.h"
#include "tests/support/sim_rules.h"

/* `positions` are parted by spaces. */
static void assert_plays(const char *rule, const char *positions) {
    Position position = {0}, next = {0};
    size_t length = strcspn(positions, " ");
    Game *game = game_of(phrase("rule=%s start=%.*s", rule, (int)length, positions).text);
    position_copy(&position, &game->start);
    for (uint64_t move = 0; positions[length]; move++) {
        positions += length + 1;
        length = strcspn(positions, " ");
        step_game(game, &position, move, &next);
        assert_position(&next, phrase("%.*s", (int)length, positions).text);
        position_swap(&position, &next);
    }
    position_clear(&position);
    position_clear(&next);
    shared_release(game);
}

TEST(worked_examples) {
    assert_plays("dual", "3,2,1,1 3,2,2 3,3,1");
    assert_plays("carolina", "5 1,4 2,3 2,1,2");
    assert_plays("montreal", "3,2,2 2,1,1,3 1,0,0,2,4 1,0,1,3,2");
    assert_plays("montreal", "1,2,3,4,5 1,2,3,4,5");
    assert_plays("austrian life=4", "4,3,3,2|1 4,3,2,2,1|1 4,3,2,1,1|2");
    assert_plays("column-to-row layers=2", "4 2,1,1");
    assert_plays("sigma take=1,2", "6,2,1 5,4");
    assert_plays("proportion q=3/10", "11 7,4 5,4,2 5,3,2,1");
    assert_plays("proportion q=0.07", "100 93,7");
    assert_plays("two-handed", "4,2,1|3 3,1,1|3,2 2,2|3,2,1");
    assert_plays("two-handed alternate=yes", "4,2,1|3 3,3|3,1 3,2,1|2,2");
    assert_plays("ring", "4,0,2,0 1,1,2,2 2,1,1,2");
    assert_plays("ring", "0,8,0 2,3,3");
    assert_plays("tchoukaillon", "1,1,3|0 0,1,3|1 1,2|2 0,2|3 1|4 |5 |5");
    assert_plays("tchoukaillon", "2,1|0 2,1|0");
    assert_plays("hopkins choices=1,2", "10 9,1 8,1,1");
    assert_plays("plane choices=xz,zx", "3,2/1 2,2,1/1 2,1/2/1");
}

/* From OEIS A184996 (mirrored, since it puts the new pile at the back), A177922 and A183110. */
TEST(published_orbits) {
    assert_plays("carolina", "1,1,1,1 4 1,3 2,2 2,1,1 3,1");
    assert_plays("carolina", "1,1,1,1,1 5 1,4 2,3 2,1,2 3,1,1 3,2 2,2,1");
    assert_plays("owari", "1,3 4 1,1,1,1 2,1,1 2,2 3,1 2,1,1");
    static const char seven[] =
        "1,1,1,1,1,1,1 2,1,1,1,1,1 2,2,1,1,1 3,2,1,1 3,2,2 3,3,1 4,2,1 3,2,1,1";
    assert_plays("owari", seven);
    assert_plays("dual", seven);
}

typedef struct {
    size_t positions, gardens, cycles, fixed_points;
    size_t deepest, longest_period, longest_game; /* that last is tail + period - 1 */
} Inspected;

/* Follows every position until it repeats, which shares nothing with the program's own census. */
static Inspected inspect(const char *rule, const char *options, uint64_t cards) {
    Bench bench = bench_of(rule, options, cards);
    Listed listed = bench_list(&bench);
    struct {
        size_t next, walk, time;
        bool reached;
    } *nodes = memory_new(listed.count, sizeof *nodes);
    Position next = {0};
    for (size_t i = 0; i < listed.count; i++) {
        bench_step(&bench, &listed.positions[i], (Turn){0}, &next);
        nodes[i].next = listed_find(&listed, &next);
        nodes[nodes[i].next].reached = true;
    }
    Inspected inspected = {listed.count};
    for (size_t start = 0; start < listed.count; start++) {
        size_t at = start, time = 0, least = start;
        for (; nodes[at].walk != start + 1; at = nodes[at].next) {
            nodes[at].walk = start + 1;
            nodes[at].time = time++;
            least = MIN(least, at);
        }
        inspected.gardens += !nodes[start].reached;
        inspected.cycles += at == start && least == start;
        inspected.fixed_points += time == 1;
        inspected.deepest = MAX(inspected.deepest, nodes[at].time);
        inspected.longest_period = MAX(inspected.longest_period, time - nodes[at].time);
        inspected.longest_game = MAX(inspected.longest_game, time - 1);
    }
    free(nodes);
    position_clear(&next);
    listed_clear(&listed);
    bench_clear(&bench);
    return inspected;
}

static const size_t A037306[] = {1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 2, 2, 1, 1, 1, 3, 4, 3};
static const size_t A183110[] = {1, 2, 1, 3, 3, 1, 4, 4, 4, 1, 5, 5, 5, 5, 1, 6, 6, 6, 6};

TEST(carolina) {
    static const size_t a184996[] = {0,  1,  3,  5,  7,  8,  9,  11, 13, 15,
                                     15, 16, 17, 22, 24, 24, 22, 23, 26};
    static const size_t a008466[] = {0,   0,    1,    3,    8,     19,    43,    94,     201,   423,
                                     880, 1815, 3719, 7582, 15397, 31171, 62952, 126891, 255379};
    for (size_t n = 1; n <= COUNT_OF(a184996); n++) {
        Inspected inspected = inspect("carolina", "", n);
        size_t k = triangle_side(n);
        assert_int_equal(inspected.positions, (size_t)1 << (n - 1));
        assert_int_equal(inspected.longest_game, a184996[n - 1]);
        assert_int_equal(inspected.gardens, a008466[n - 1]);
        assert_int_equal(inspected.cycles, A037306[n - 1]);
        if (triangular(k) == n)
            assert_int_equal(inspected.deepest, k * k - 1);
    }
}

/* A177922 has 2 for two cards, but there are only two positions, so no game has three. */
TEST(owari) {
    static const size_t a177922[] = {0,  1,  3,  5,  7,  9,  9,  11, 16, 18,
                                     18, 18, 22, 28, 30, 30, 25, 29, 36};
    for (size_t n = 1; n <= COUNT_OF(a177922); n++) {
        Inspected inspected = inspect("owari", "", n);
        assert_int_equal(inspected.longest_game, a177922[n - 1]);
        assert_int_equal(inspected.longest_period, A183110[n - 1]);
        Trace *trace = trace_of(phrase("rule=owari start=ones cards=%zu", n).text);
        assert_int_equal(trace->period, A183110[n - 1]);
        shared_release(trace);
    }
}

static void conjugate(const Position *position, Position *result) {
    result->count = 0;
    for (uint32_t level = 0; level < position->piles[0]; level++) {
        position_push(result, 0);
        for (size_t i = 0; i < position->count; i++)
            result->piles[level] += position->piles[i] > level;
    }
}

TEST(rules_that_are_the_classic_one_or_conjugation_in_disguise) {
    Bench same[] = {bench_of("column-to-row", "layers=1", 14), bench_of("sigma", "take=1", 14),
                    bench_of("proportion", "q=1/14", 14), bench_of("popov", "p=1", 14),
                    bench_of("hopkins", "", 14)};
    Bench dual = bench_of("dual", "", 14), all_layers = bench_of("column-to-row", "layers=14", 14);
    Listed listed = bench_list(&dual);
    Position classic = {0}, mirror = {0}, next = {0};
    for (const Position *position = listed.positions; position < listed.positions + listed.count;
         position++) {
        classic_step(position, &classic);
        for (size_t i = 0; i < COUNT_OF(same); i++) {
            bench_step(&same[i], position, (Turn){0}, &next);
            assert_true(position_equal(&next, &classic));
        }
        conjugate(position, &mirror);
        bench_step(&all_layers, position, (Turn){0}, &next);
        assert_true(position_equal(&next, &mirror));
        bench_step(&dual, &mirror, (Turn){0}, &next);
        conjugate(&next, &mirror);
        assert_true(position_equal(&mirror, &classic));
    }
    for (size_t i = 0; i < COUNT_OF(same); i++)
        bench_clear(&same[i]);
    listed_clear(&listed);
    position_clear(&classic), position_clear(&mirror), position_clear(&next);
    bench_clear(&all_layers);
}

/* The least that the last pile is on the whole cycle. */
static uint32_t least_last_pile(const Bench *bench, const Position *start) {
    Position position = {0}, next = {0};
    uint32_t least = UINT32_MAX;
    position_copy(&position, start);
    do {
        least = MIN(least, position.piles[position.count - 1]);
        bench_step(bench, &position, (Turn){0}, &next);
        position_swap(&position, &next);
    } while (least > 1 && !position_equal(&position, start));
    position_clear(&position);
    position_clear(&next);
    return least;
}

TEST(montreal) {
    static const size_t a007075[] = {1,    2,    5,     13,    35,     95,     260,   714,
                                     1965, 5415, 14934, 41206, 113730, 313958, 866801};
    static const size_t a007046[] = {0, 0, 1, 3, 9, 25, 70, 194, 537, 1485};
    static const size_t a007076[] = {0, 0, 0, 0, 0, 1, 4, 14, 42, 123};
    mpz_t count;
    mpz_init(count);
    for (size_t n = 1; n <= COUNT_OF(a007075); n++) {
        SPACE_TRACKS.count(&(Params){.cards = n}, count);
        assert_int_equal(mpz_get_u64(count), a007075[n - 1]);
    }
    mpz_clear(count);
    for (size_t n = 1; n <= COUNT_OF(a007046); n++) {
        Inspected inspected = inspect("montreal", "", n);
        assert_int_equal(inspected.positions, a007075[n - 1]);
        assert_int_equal(inspected.deepest, 0);
        Bench bench = bench_of("montreal", "", n);
        Listed listed = bench_list(&bench);
        size_t two = 0, three = 0;
        for (size_t i = 0; i < listed.count; i++) {
            uint32_t least = least_last_pile(&bench, &listed.positions[i]);
            two += least >= 2;
            three += least >= 3;
        }
        assert_int_equal(two, a007046[n - 1]);
        assert_int_equal(three, a007076[n - 1]);
        listed_clear(&listed);
    }
    Trace *trace = trace_of("rule=montreal start=3,2,2");
    assert_int_equal(trace->period, 18);
    shared_release(trace);
}

TEST(austrian_has_one_cycle) {
    static const size_t periods[] = {1, 1, 1, 4, 3, 2, 2, 3, 4};
    for (size_t n = 1; n <= COUNT_OF(periods); n++)
        assert_int_equal(inspect("austrian", "life=4", n).longest_period, periods[n - 1]);
    for (int life = 1; life <= 7; life++)
        for (size_t n = 1; n <= 20; n++)
            assert_int_equal(inspect("austrian", phrase("life=%d", life).text, n).cycles, 1);
}

TEST(cycles_of_two_layers_and_of_two_hands) {
    static const size_t layers[] = {1, 1, 2, 2, 2, 2, 2, 3, 2, 2, 2, 3};
    static const size_t hands[] = {1, 1, 1, 2, 1, 1, 1, 3, 4, 3};
    for (size_t n = 1; n <= COUNT_OF(layers); n++)
        assert_int_equal(inspect("column-to-row", "layers=2", n).cycles, layers[n - 1]);
    for (size_t n = 1; n <= COUNT_OF(hands); n++)
        assert_int_equal(inspect("two-handed", "", n).cycles, hands[n - 1]);
}

/* A partition's Heinz number is the product of the primes that its piles number. */
TEST(column_to_row_matches_a243070) {
    static const unsigned primes[] = {2, 3, 5, 7, 11, 13};
    static const unsigned rows[][15] = {{1, 2, 4, 3, 6, 6, 10, 5, 12, 9, 14, 10, 22, 15, 18},
                                        {1, 2, 4, 3, 8, 6, 12, 5, 9, 12, 20, 10, 28, 18, 18},
                                        {1, 2, 4, 3, 8, 6, 16, 5, 9, 12, 24, 10, 40, 24, 18},
                                        {1, 2, 4, 3, 8, 6, 16, 5, 9, 12, 32, 10, 48, 24, 18},
                                        {1, 2, 4, 3, 8, 6, 16, 5, 9, 12, 32, 10, 64, 24, 18}};
    Position position = {0}, next = {0};
    for (uint32_t layers = 1; layers <= COUNT_OF(rows); layers++) {
        for (unsigned number = 2; number <= 15; number++) {
            position.count = 0;
            for (unsigned rest = number, i = COUNT_OF(primes); i > 0; i--)
                for (; rest % primes[i - 1] == 0; rest /= primes[i - 1])
                    position_push(&position, i);
            Bench bench = bench_of("column-to-row", phrase("layers=%u", layers).text, 0);
            bench_step(&bench, &position, (Turn){0}, &next);
            bench_clear(&bench);
            unsigned product = 1;
            for (size_t i = 0; i < next.count; i++)
                product *= primes[next.piles[i] - 1];
            assert_int_equal(product, rows[layers - 1][number - 1]);
        }
    }
    position_clear(&position);
    position_clear(&next);
}

static void assert_fixed_points_are_convex_chains(const char *rule, const char *options,
                                                  uint64_t cards) {
    Bench bench = bench_of(rule, options, cards);
    Listed listed = bench_list(&bench);
    Position next = {0};
    size_t fixed = 0;
    for (size_t i = 0; i < listed.count; i++) {
        bench_step(&bench, &listed.positions[i], (Turn){0}, &next);
        if (!position_equal(&next, &listed.positions[i]))
            continue;
        fixed++;
        position_push(&next, 0);
        for (size_t j = 0; j + 1 < next.count; j++) {
            uint32_t pile = next.piles[j], drop = pile - next.piles[j + 1];
            assert_int_equal(drop, bench.rule == rule_named("sigma")
                                       ? ((const uint32_t *)bench.params.own)[pile]
                                       : (3 * pile + 9) / 10);
            assert_true(j == 0 || next.piles[j - 1] - pile >= drop);
        }
    }
    assert_true(fixed <= 1);
    position_clear(&next);
    listed_clear(&listed);
    bench_clear(&bench);
}

TEST(a_well_behaved_rule_has_at_most_one_fixed_point) {
    for (uint64_t cards = 1; cards <= 20; cards++) {
        assert_fixed_points_are_convex_chains("sigma", "take=1,1,2,2,3", cards);
        assert_fixed_points_are_convex_chains("sigma", "take=ceil(sqrt(h))", cards);
        assert_fixed_points_are_convex_chains("proportion", "q=3/10", cards);
    }
    assert_int_equal(inspect("proportion", "q=3/10", 11).fixed_points, 1);
}

TEST(tchoukaillon_has_one_winnable_board) {
    /* A028932, farthest hole first. */
    static const char *const boards[] = {"1",      "20",     "21",      "310",    "311",
                                         "4200",   "4201",   "4220",    "4221",   "53110",
                                         "53111",  "642000", "642001",  "642020", "642021",
                                         "642310", "642311", "7531200", "7531201"};
    static const size_t a002491[] = {
        1,   2,   4,   6,   10,  12,  18,  22,  30,  34,  42,  48,  58,  60,  78,  82,  102, 108,
        118, 132, 150, 154, 174, 192, 210, 214, 240, 258, 274, 282, 322, 330, 360, 372, 402, 418,
        442, 454, 498, 510, 540, 570, 612, 622, 648, 672, 718, 732, 780, 802, 840, 870, 918};
    const Rule *rule = rule_named("tchoukaillon");
    Position board = {0}, smaller = position_of("|0"), next = {0};
    for (size_t seeds = 1; seeds <= a002491[COUNT_OF(a002491) - 1]; seeds++) {
        require(rule->deepest(&(Params){.cards = seeds}, &board, &(Error){0}));
        size_t holes = board.count - 2;
        require(holes >= 1 && holes <= COUNT_OF(a002491));
        for (size_t i = 0; seeds <= COUNT_OF(boards) && i < holes; i++)
            assert_int_equal(board.piles[holes - 1 - i], boards[seeds - 1][i] - '0');
        assert_int_equal(board.count > smaller.count, seeds == a002491[holes - 1]);
        bench_step(&(Bench){rule}, &board, (Turn){0}, &next);
        next.piles[next.count - 1]--;
        assert_true(position_equal(&next, &smaller));
        position_swap(&board, &smaller);
    }
    position_clear(&board), position_clear(&smaller), position_clear(&next);
    assert_int_equal(inspect("tchoukaillon", "", 7).deepest, 7);
}

TEST(positions_that_a_rule_cannot_have_are_refused) {
    static const char *const cases[][2] = {
        {"rule=dual start=3|1", "several partitions"},
        {"rule=carolina start=3/1", "several compositions"},
        {"rule=montreal start=3|1", "several rows"},
        {"rule=austrian life=4 start=5,1|0", "a pile of 5 is larger than the life, which is 4"},
        {"rule=austrian life=4 start=3|4", "a bank of 4"},
        {"rule=austrian start=3|1,1", "the bank is one number"},
        {"rule=austrian start=pile cards=9", "no such start"},
        {"rule=two-handed start=1|2|3", "3 hands"},
        {"rule=ring seats=2 start=1,2,3", "3 hands but only 2 seats"},
        {"rule=tchoukaillon start=1|2|3", "the store is one number"},
        {"rule=plane start=1,2", "in row 1, 2 follows 1"},
        {"rule=plane start=2,1/2,2", "in column 2, 2 in row 2 follows 1"},
        {"rule=plane start=2/1,1", "in column 2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error = {0};
        assert_null(game_try(cases[i][0], &error));
        assert_int_equal(error.status, STATUS_BAD_INPUT);
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(starts_are_put_in_form) {
    assert_plays("montreal", "0,0,1,0,2,0 1,1,1");
    assert_plays("austrian life=4", "1,0,4 3|2");
    assert_plays("ring seats=4", "3 1,1,1,0");
    assert_plays("tchoukaillon", "0,2,0,0 1|1");
    assert_plays("two-handed", "1,3 2|2");
    assert_plays("plane choices=2", "2,1/0,0/0 2,1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worked_examples),
        cmocka_unit_test(published_orbits),
        cmocka_unit_test(carolina),
        cmocka_unit_test(owari),
        cmocka_unit_test(rules_that_are_the_classic_one_or_conjugation_in_disguise),
        cmocka_unit_test(montreal),
        cmocka_unit_test(austrian_has_one_cycle),
        cmocka_unit_test(cycles_of_two_layers_and_of_two_hands),
        cmocka_unit_test(column_to_row_matches_a243070),
        cmocka_unit_test(a_well_behaved_rule_has_at_most_one_fixed_point),
        cmocka_unit_test(tchoukaillon_has_one_winnable_board),
        cmocka_unit_test(positions_that_a_rule_cannot_have_are_refused),
        cmocka_unit_test(starts_are_put_in_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
