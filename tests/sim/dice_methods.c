/* The methods against one another, against plain enumeration and against published digits. */
#include <math.h>

#include "sim/base/random.h"
#include "sim/dice/passage.h"
#include "sim/dice/sweep.h"
#include "tests/support/check.h"
#include "tests/support/sim_dice.h"

static void assert_begins_and_ends(const Figure *figure, const char *head, const char *tail) {
    assert_int_equal(figure->trust, TRUST_PROVED);
    assert_memory_equal(decimal_of(figure), head, strlen(head));
    assert_string_equal(decimal_of(figure) + figure->decimal.length - strlen(tail), tail);
}

/* The heads are from thotsaporn.com/HitSquare and Conroy's A Collection of Dice Problems. */
TEST(published_digits) {
    Answer *squares = solved((Question){"d6", "squares", 0, 1017, 0, 1});
    assert_begins_and_ends(&squares->moments.mean, "7.07976423755110510389555305690818489468",
                           "70205089906775387");
    Answer *primes = solved((Question){"d6", "primes", 0, 1000, 4, 1});
    assert_begins_and_ends(&primes->moments.mean, "2.428497913693504230366081906",
                           "96815828196768900528");
    assert_string_equal(decimal_of(&primes->moments.variance), "6.2427");
    Answer *composites = solved((Question){"d6", "composites", 0, 26, 0, 1});
    assert_string_equal(decimal_of(&composites->moments.mean), "2.12848699151757507022715820");
    shared_release(squares);
    shared_release(primes);
    shared_release(composites);
}

typedef struct {
    const Walk *walk;
    Sieve sieve;
    uint64_t cutoff;
    Partial found;
} Enumeration;

/* Every sequence of steps that stays within the cutoff, one at a time. */
static void enumerate(Enumeration *all, uint64_t distance, unsigned steps, mpq_srcptr chance) {
    const Walk *walk = all->walk;
    RATIONAL(term);
    if (steps && sieve_has(&all->sieve, walk_total(walk, distance))) {
        for (int j = 0; j < SERIES_TERMS; j++) {
            integer_set_binomial(mpq_numref(term), steps, j);
            rational_add_product(all->found.steps.terms[j].low, term, chance);
        }
        mpq_set_u64(term, distance, 1);
        rational_add_product(all->found.landing.low, term, chance);
        return;
    }
    for (int step = 1; step <= walk->longest && distance + step <= all->cutoff; step++) {
        rational_set_ratio(term, &walk->weights[step], walk->weight);
        mpq_mul(term, term, chance);
        if (mpq_sgn(term))
            enumerate(all, distance + step, steps + 1, term);
    }
}

static void assert_holds_closely(const Interval *bounds, mpq_srcptr value) {
    assert_true(mpq_cmp(bounds->low, value) <= 0 && mpq_cmp(value, bounds->high) <= 0);
    RATIONAL(width);
    mpq_sub(width, bounds->high, bounds->low);
    assert_true(mpq_get_d(width) < 1e-15);
}

static void assert_partial_holds(const Partial *bounds, const Partial *exact) {
    assert_holds_closely(&bounds->landing, exact->landing.low);
    for (int j = 0; j < SERIES_TERMS; j++)
        assert_holds_closely(&bounds->steps.terms[j], exact->steps.terms[j].low);
}

static void sweep_to(const Walk *walk, uint64_t cutoff, bool exactly, Partial *partial) {
    INTEGER(unit);
    integer_set_power_of_two(unit, 120);
    if (exactly)
        sweep_exact_unit(walk, cutoff, unit);
    Sweep sweep;
    sweep_init(&sweep, walk, SERIES_TERMS, unit);
    assert_true(sweep_run(&sweep, cutoff, 0, NULL));
    sweep_read(&sweep, partial);
    sweep_clear(&sweep);
}

typedef struct {
    const char *die, *target;
    uint64_t start, count;
} Game;

TEST(both_methods_enclose_what_enumeration_finds) {
    const Game games[] = {{"d6", "squares", 0, 4},           {"d{1:2,3,4:5}", "triangular", 1, 5},
                          {"d{2,4,6}", "squares", 0, 3},     {"2d3", "fibonacci", 0, 7},
                          {"d{3,6:2,15}", "powers:2", 1, 3}, {"d{4,7,9}", "cubes", 0, 3}};
    for (const Game *game = games; game < games + COUNT_OF(games); game++) {
        Walk *walk = walk_of(game->die, game->target, game->start);
        PARTIAL(partial);
        assert_true(passage_run(walk, SERIES_TERMS, game->count, 64, &partial, NULL));
        Enumeration all = {walk, {.target = &walk->target}, mpz_get_u64(partial.cutoff)};
        partial_init(&all.found);
        RATIONAL(sure);
        mpq_set_u64(sure, 1, 1);
        enumerate(&all, 0, 0, sure);
        assert_partial_holds(&partial, &all.found);
        sweep_to(walk, all.cutoff, false, &partial);
        assert_partial_holds(&partial, &all.found);
        sweep_to(walk, all.cutoff, true, &partial);
        assert_true(interval_is_exact(&partial.steps.terms[HIGHEST_MOMENT]));
        assert_partial_holds(&partial, &all.found);
        partial_clear(&all.found);
        sieve_clear(&all.sieve);
        walk_free(walk);
    }
}

/* Far enough for the first-passage method to drop the targets beyond its horizon. */
TEST(first_passage_encloses_the_exact_sweep) {
    const Game games[] = {{"d6", "squares", 0, 55},
                          {"d{1,2:3}", "cubes", 5, 14},
                          {"d4", "fibonacci", 0, 17},
                          {"d{6,9,15}", "triangular", 0, 90}};
    for (const Game *game = games; game < games + COUNT_OF(games); game++) {
        Walk *walk = walk_of(game->die, game->target, game->start);
        PARTIAL(bounds);
        PARTIAL(exact);
        assert_true(passage_run(walk, SERIES_TERMS, game->count, 64, &bounds, NULL));
        sweep_to(walk, mpz_get_u64(bounds.cutoff), true, &exact);
        assert_partial_holds(&bounds, &exact);
        walk_free(walk);
    }
}

static bool enclose(const Tail *tail, Method method, int highest, int64_t bits, Binomials *rolls) {
    Plan plan = enclosure_plan(tail, method, highest, bits);
    bool bounded;
    assert_true(enclosure_run(tail, &plan, rolls, &bounded, NULL));
    return bounded;
}

static Walk *random_walk(Random *random) {
    static const char *const TARGETS[] = {"primes", "composites", "squares",  "triangular",
                                          "cubes",  "fibonacci",  "powers:2", "at-least:700"};
    int stride = random_below(random, 4) ? 1 : 2 + (int)random_below(random, 2);
    Text die = {0};
    text_printf(&die, "d{%d,%d", stride, 2 * stride);
    for (uint64_t extra = random_below(random, 4); extra > 0; extra--) {
        int face = stride * (int)random_below(random, 8);
        text_printf(&die, ",%d:%d", face, 1 + (int)random_below(random, 3));
    }
    text_append(&die, "}");
    const char *target = TARGETS[random_below(random, COUNT_OF(TARGETS))];
    Walk *walk = walk_of(text_string(&die), target, random_below(random, 60));
    text_clear(&die);
    return walk;
}

/* The coarse bounds are very coarse, so that the bound on the tail is what is tested. Where both
 * methods apply, the coarse bounds of each must hold the fine bounds of first passage. */
TEST(a_coarse_enclosure_contains_a_finer_one) {
    Random random = random_start(6, 0);
    int compared = 0;
    for (int round = 0; round < 90; round++) {
        Walk *walk = random_walk(&random);
        Tail tail;
        assert_true(tail_init(&tail, walk, NULL));
        bool sequence = walk->kind == WALK_ENDLESS && target_is_sequence(&walk->target);
        int highest = round % 2 ? walk->finite_moments : MIN(walk->finite_moments, 1);
        bool summed = highest && (walk->kind == WALK_ENDLESS || walk->kind == WALK_BARRIER);
        BINOMIALS(fine);
        if (summed)
            assert_true(
                enclose(&tail, sequence ? METHOD_PASSAGE : METHOD_CHEAPEST, highest, 160, &fine));
        for (int i = 0; summed && i <= sequence; i++) {
            Method method = i ? METHOD_PASSAGE : METHOD_SWEEP;
            int64_t bits = 1 + (int64_t)random_below(&random, 24);
            BINOMIALS(coarse);
            if (enclosure_plan(&tail, method, highest, bits).seconds > 0.01 ||
                !enclose(&tail, method, highest, bits, &coarse))
                continue;
            for (int j = 1; j <= highest; j++)
                assert_true(interval_contains(&coarse.terms[j], &fine.terms[j]));
            compared++;
        }
        walk_free(walk);
    }
    assert_true(compared >= 60);
}

/* Cut off after a few totals, nearly all of each moment is in the tail. */
TEST(the_tail_bounds_hold_at_the_earliest_cutoffs) {
    const Game games[] = {{"d6", "primes"},    {"d{0,2,6}", "primes", 1}, {"d20", "squares"},
                          {"d{3,9}", "cubes"}, {"d2", "fibonacci", 10},   {"d6", "mod:9:2"}};
    for (const Game *game = games; game < games + COUNT_OF(games); game++) {
        Walk *walk = walk_of(game->die, game->target, game->start);
        Tail tail;
        BINOMIALS(fine);
        assert_true(tail_init(&tail, walk, NULL) && tail.proved);
        assert_true(enclose(&tail, METHOD_CHEAPEST, walk->finite_moments, 200, &fine));
        for (uint64_t cutoff = 1; cutoff < 300; cutoff += 1 + cutoff / 3) {
            PARTIAL(partial);
            sweep_to(walk, cutoff, true, &partial);
            for (int terms = 1; terms <= walk->finite_moments + 1; terms += walk->finite_moments) {
                BINOMIALS(coarse);
                bool bounded;
                assert_true(tail_complete(&tail, &partial, terms, 64, &coarse, &bounded, NULL));
                walk_count_rolls(walk, &coarse);
                assert_true(bounded || walk_is_geometric(walk));
                for (int j = 1; bounded && j <= MAX(terms - 1, 1); j++)
                    assert_true(interval_contains(&coarse.terms[j], &fine.terms[j]));
            }
        }
        walk_free(walk);
    }
}

/* The roll-by-roll count knows nothing of steps, series or linear systems. */
TEST(moments_agree_with_the_distribution) {
    const Game games[] = {{"d{0,1,4}", "multiples:5"},   {"d{0:2,3,6}", "mod:12:7", 1},
                          {"d{0,1,2}", "primes", 7},     {"d{0,5}", "squares", 0},
                          {"d{0,0,1,2:3}", "all-faces"}, {"d{0,1,2}", "list:0,4,5"},
                          {"d{3,6}", "composites", 1},   {"2d3", "all-faces", 9}};
    for (const Game *game = games; game < games + COUNT_OF(games); game++) {
        enum { ROLLS = 300 };
        Answer *answer = solved((Question){game->die, game->target, game->start, 15, 15, 1});
        mpq_ptr unfinished = survival_list(answer->walk, ROLLS, NULL);
        double central[SERIES_TERMS] = {0};
        for (int roll = 1; roll <= ROLLS; roll++)
            for (int j = 1; j < SERIES_TERMS; j++)
                central[j] += (mpq_get_d(&unfinished[roll - 1]) - mpq_get_d(&unfinished[roll])) *
                              pow(roll - answer->moments.mean.value, j);
        assert_near(central[1], 0, 1e-9);
        assert_near(answer->moments.variance.value, central[2], 1e-7);
        assert_near(answer->moments.skewness.value, central[3] / pow(central[2], 1.5), 1e-7);
        assert_near(answer->moments.kurtosis.value, central[4] / pow(central[2], 2), 1e-6);
        rationals_free(unfinished, ROLLS + 1);
        shared_release(answer);
    }
}

TEST(games_are_classified_before_they_are_summed) {
    const struct {
        Game game;
        WalkKind kind;
        int moments;
    } rows[] = {
        {{"d3", "powers:2", 9}, WALK_ENDLESS, 0}, /* (1 - p) ρ is exactly 1 */
        {{"d2", "powers:2", 9}, WALK_ENDLESS, 1},
        {{"d2", "fibonacci", 10}, WALK_ENDLESS, 2},
        {{"d{1:9,2}", "fibonacci", 10}, WALK_ENDLESS, 4},
        {{"d{2,4}", "fibonacci", 0}, WALK_ENDLESS, 0}, /* every third: ρ is 4.2 */
        {{"d{4,8}", "squares", 2}, WALK_ESCAPING, 0},
        {{"d{4,8}", "powers:6", 2}, WALK_ESCAPING, 0},
        {{"d{6,9}", "primes", 0}, WALK_ESCAPING, 0},
        {{"d3", "list:7,8,9"}, WALK_BARRIER, 4},
        {{"d{1,3}", "primes", 10}, WALK_BARRIER, 4},
        {{"d{997}", "fibonacci"}, WALK_STEADY, 4},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Walk *walk = walk_of(rows[i].game.die, rows[i].game.target, rows[i].game.start);
        assert_int_equal(walk->kind, rows[i].kind);
        assert_int_equal(walk->finite_moments, rows[i].moments);
        walk_free(walk);
    }
}

TEST(what_is_not_proved_is_called_an_estimate) {
    Answer *thirds = solved((Question){"d{3,6}", "primes", 1, 10, 10, 1});
    assert_int_equal(moments_trust(&thirds->moments), TRUST_ESTIMATE);
    assert_contains(answer_remark(thirds).text, "Not proved");
    shared_release(thirds);

    INTERVAL(straddling);
    mpq_set_str(straddling.low, "149999999/100000000", 10);
    mpq_set_str(straddling.high, "150000001/100000000", 10);
    Figure figure = {0};
    assert_false(figure_set(&figure, &straddling, 3));
    assert_int_equal(figure.trust, TRUST_ESTIMATE);
    assert_string_equal(decimal_of(&figure), "1.500");
    mpq_neg(straddling.low, straddling.high);
    mpq_set_i64(straddling.high, -3, 2);
    assert_true(figure_set_root(&figure, &straddling, 4));
    assert_string_equal(decimal_of(&figure), "-1.2247");
    figure_clear(&figure);
}

TEST(an_estimate_has_no_digit_in_doubt) {
    const char *const rows[][3] = {
        {"23451/10000", "23459/10000", "2.345"},
        {"23349/10000", "23351/10000", "2.33"},
        {"23999/10000", "24051/10000", "between 2.3999 and 2.4051"},
        {"4951/3", "5281/3", "between 1650 and 1761"},
        {"-1/3", "1/3", "between -0.34 and 0.34"},
        {"1499999999999/1000000000000", "1500000000001/1000000000000", "1.5000000"},
    };
    INTERVAL(bounds);
    Figure figure = {0};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        mpq_set_str(bounds.low, rows[i][0], 10);
        mpq_set_str(bounds.high, rows[i][1], 10);
        assert_false(figure_set(&figure, &bounds, 20));
        assert_int_equal(figure.trust, TRUST_ESTIMATE);
        assert_string_equal(decimal_of(&figure), rows[i][2]);
    }
    figure_clear(&figure);
}

static bool cancel_soon(void *context, const char *activity, double fraction) {
    (void)activity;
    assert_true(fraction <= 1);
    return --*(int *)context > 0;
}

TEST(long_work_can_be_cancelled) {
    const Question questions[] = {{"d6", "primes", 0, 10000, 0, 1},
                                  {"d6", "squares", 0, 10000, 0, 1},
                                  {"d1000", "mod:199:3", 0, 5, 5, 1},
                                  {"d1000", "all-faces", 0, 5, 5, 1},
                                  {"d6", "cubes", 0, 20, 0, 3}};
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        Error error = {0};
        int reports = questions[i].players > 1 ? 600 : 5;
        Answer *answer = answer_new(&questions[i], NULL, &error);
        require(answer);
        assert_false(answer_solve(answer, &(Progress){cancel_soon, &reports}, &error));
        assert_int_equal(error.status, STATUS_CANCELLED);
        assert_int_equal(reports, 0);
        shared_release(answer);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(published_digits),
        cmocka_unit_test(both_methods_enclose_what_enumeration_finds),
        cmocka_unit_test(first_passage_encloses_the_exact_sweep),
        cmocka_unit_test(a_coarse_enclosure_contains_a_finer_one),
        cmocka_unit_test(the_tail_bounds_hold_at_the_earliest_cutoffs),
        cmocka_unit_test(moments_agree_with_the_distribution),
        cmocka_unit_test(games_are_classified_before_they_are_summed),
        cmocka_unit_test(what_is_not_proved_is_called_an_estimate),
        cmocka_unit_test(an_estimate_has_no_digit_in_doubt),
        cmocka_unit_test(long_work_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
