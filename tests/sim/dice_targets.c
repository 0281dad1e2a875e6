/* Polynomials, unions and exceptions, and the landing totals and last roll of any game. */
#include <math.h>

#include "sim/base/memory.h"
#include "sim/dice/sweep.h"
#include "tests/support/check.h"
#include "tests/support/sim_dice.h"

static Answer *in_full(const char *die, const char *target, uint64_t start, size_t landings) {
    return solved((Question){die, target, start, 20, 12, 1, landings, true});
}

static void assert_members(const char *text, const char *members) {
    Walk *walk = walk_of("d6", text, 0);
    Sieve sieve = {.target = &walk->target};
    Text found = {0};
    INTEGER(total);
    for (unsigned at = 0; at <= 30; at++) {
        mpz_set_u64(total, at);
        assert_int_equal(target_has(&walk->target, total), sieve_has(&sieve, at));
        if (sieve_has(&sieve, at))
            text_printf(&found, "%s%u", found.length ? " " : "", at);
    }
    assert_string_equal(text_string(&found), members);
    text_clear(&found);
    sieve_clear(&sieve);
    walk_free(walk);
}

TEST(a_target_has_the_members_that_it_says) {
    assert_members("n^2+1", "2 5 10 17 26");
    assert_members("pentagonal", "1 5 12 22");
    assert_members("n^2-9n+23", "3 5 9 15 23");
    assert_members("n^3-12n^2+40n-20", "4 5 9 12 15 19 20");
    assert_members("30-n^2", "5 14 21 26 29");
    assert_members("9n+11", "20 29");
    assert_members("mod:12:0,5", "0 5 12 17 24 29");
    assert_members("primes except 2 or 4", "3 4 5 7 11 13 17 19 23 29");
    assert_members("squares or cubes except odd or 9", "4 8 9 16");
}

TEST(a_click_adds_a_change_and_a_second_takes_it_away) {
    const struct {
        uint32_t total;
        const char *target;
    } clicks[] = {{4, "primes or 4"},
                  {2, "primes or 4 except 2"},
                  {100, "primes or 4, 100 except 2"},
                  {4, "primes or 100 except 2"},
                  {100, "primes except 2"},
                  {2, "primes"}};
    for (size_t i = 0; i < COUNT_OF(clicks); i++) {
        Walk *walk = walk_of("d6", i ? clicks[i - 1].target : "primes", 0);
        Text text = {0};
        target_write_toggled(&text, &walk->target, clicks[i].total);
        assert_string_equal(text_string(&text), clicks[i].target);
        text_clear(&text);
        walk_free(walk);
    }
}

/* The second of each pair takes another route to its digits. */
TEST(two_names_for_one_set_give_the_same_digits) {
    const char *const pairs[][2] = {
        {"squares", "n^2"},
        {"triangular", "n(n+1)/2"},
        {"pentagonal", "(3n^2-n)/2"},
        {"squares", "(n-7)^2"},
        {"squares", "4n^2 or (2n-1)^2"},
        {"4n^2", "squares except odd"},
        {"n(2n+1)", "triangular except n(2n-1)"},
        {"odd", "mod:4:1,3"},
        {"odd", "2n-1"},
        {"primes except 2", "odd except composites except 1"},
        {"composites", "at-least:2 except primes"},
        {"mod:6:0,2,3,4", "even or multiples:3"},
        {"primes", "primes or n^2+1 except composites except 1"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Answer *one = in_full("d6", pairs[i][0], 0, 0), *other = in_full("d6", pairs[i][1], 0, 0);
        assert_string_equal(decimal_of(&one->moments.mean), decimal_of(&other->moments.mean));
        assert_string_equal(decimal_of(&one->moments.kurtosis),
                            decimal_of(&other->moments.kurtosis));
        assert_string_equal(decimal_of(&one->last_roll), decimal_of(&other->last_roll));
        shared_release(one);
        shared_release(other);
    }
}

enum { FARTHEST = 40000, LANDINGS = 8 };

typedef struct {
    double stopped, mean, square, last_roll;
    size_t count;
    uint64_t totals[LANDINGS];
    double chances[LANDINGS];
} Plain;

static void stop_at(Plain *plain, uint64_t total, const double *mass) {
    plain->stopped += mass[0];
    plain->mean += mass[1];
    plain->square += mass[2];
    if (mass[0] > 0 && plain->count < LANDINGS) {
        plain->totals[plain->count] = total;
        plain->chances[plain->count++] = mass[0];
    }
}

/* Pushes the chance of each total forward in floating point, with the first two moments of its
 * rolls. It knows nothing of strides, series or classes. The die has no zero. */
static Plain play_plainly(const Walk *walk) {
    double(*masses)[3] = memory_new(FARTHEST + walk->die.largest, sizeof *masses);
    Plain plain = {0};
    Sieve sieve = {.target = &walk->target};
    masses[walk->start][0] = 1;
    for (uint64_t total = walk->start; total < FARTHEST; total++) {
        const double *mass = masses[total];
        if (total > walk->start && sieve_has(&sieve, total)) {
            stop_at(&plain, total, mass);
            continue;
        }
        for (int face = 1; mass[0] > 1e-40 && face <= walk->die.largest; face++) {
            double chance = die_chance(&walk->die, face), *next = masses[total + face];
            next[0] += chance * mass[0];
            next[1] += chance * (mass[1] + mass[0]);
            next[2] += chance * (mass[2] + 2 * mass[1] + mass[0]);
            plain.last_roll += sieve_has(&sieve, total + face) ? chance * mass[0] * face : 0;
        }
    }
    sieve_clear(&sieve);
    free(masses);
    return plain;
}

typedef struct {
    const char *die, *target;
    uint64_t start;
    Trust trust;
} Game;

/* One or more for each argument in docs/methods/dice.md. */
static const Game GAMES[] = {
    {"d6", "primes", 0, TRUST_PROVED},
    {"d6", "n^2+1", 0, TRUST_PROVED},
    {"d{2,4,4}", "n^2-30n+228", 1, TRUST_PROVED},
    {"d3", "squares or 500 except 9", 2, TRUST_PROVED},
    {"d4", "squares or cubes", 0, TRUST_PROVED},
    {"d3", "squares except cubes except fibonacci", 0, TRUST_PROVED},
    {"d3", "n^2+1 except primes", 0, TRUST_PROVED},
    {"d6", "primes or squares", 0, TRUST_PROVED},
    {"d6", "primes except fibonacci except triangular", 0, TRUST_PROVED},
    {"3*d6", "primes or squares", 1, TRUST_PROVED},
    {"d8", "composites except n^2+1 except even", 0, TRUST_PROVED},
    {"d6", "multiples:7 or multiples:11 or multiples:13", 0, TRUST_PROVED},
    {"d{1..5,6:3}", "mod:12:1,5,6", 0, TRUST_EXACT},
    {"d{2,6,8}", "multiples:7 except 14 or 4, 40", 0, TRUST_EXACT},
    {"d6", "5n+12", 3, TRUST_EXACT},
    {"d6", "primes or at-least:50", 0, TRUST_EXACT},
    {"d2", "squares or n^2+1", 30, TRUST_EXACT},
    {"d6", "primes except mod:4:1", 0, TRUST_ESTIMATE},
    {"d6", "primes except n^2+1", 0, TRUST_ESTIMATE},
    {"d{1:3,2}", "n^2+1 except composites", 2, TRUST_ESTIMATE},
};

TEST(every_figure_agrees_with_a_plain_sum) {
    for (const Game *game = GAMES; game < GAMES + COUNT_OF(GAMES); game++) {
        Answer *answer = in_full(game->die, game->target, game->start, LANDINGS);
        Plain plain = play_plainly(answer->walk);
        if (moments_trust(&answer->moments) != game->trust)
            fail_msg("%s is %s", game->target, trust_name(moments_trust(&answer->moments)));
        assert_near(plain.stopped, 1, 1e-11);
        assert_near(answer->moments.mean.value, plain.mean, 1e-9);
        assert_near(answer->moments.variance.value, plain.square - plain.mean * plain.mean, 1e-6);
        assert_near(answer->last_roll.value, plain.last_roll, 1e-11);
        assert_true(answer->last_roll.trust <= game->trust);
        assert_int_equal(answer->landings.count, plain.count);
        for (size_t i = 0; i < plain.count; i++) {
            assert_int_equal(answer->landings.rows[i].total, plain.totals[i]);
            assert_int_equal(answer->landings.rows[i].chance.trust, TRUST_EXACT);
            assert_near(answer->landings.rows[i].chance.value, plain.chances[i], 1e-13);
        }
        shared_release(answer);
    }
}

static void assert_early_cutoffs_hold(const Answer *answer) {
    const Walk *walk = answer->walk;
    INTEGER(unit);
    integer_set_power_of_two(unit, 120);
    Sweep sweep;
    sweep_init(&sweep, walk, 1, unit);
    sweep_follow_last_step(&sweep);
    for (uint64_t cutoff = 1; cutoff < 1500; cutoff *= 4) {
        PARTIAL(partial);
        BINOMIALS(coarse);
        INTERVAL(last);
        INTERVAL(given);
        INTERVAL(going);
        bool bounded;
        assert_true(sweep_run(&sweep, cutoff, 0, NULL));
        sweep_read(&sweep, &partial);
        assert_true(tail_complete(&answer->tail, &partial, 1, 64, &coarse, &bounded, NULL));
        const Interval *fine = answer->moments.mean_bounds;
        assert_true(mpq_cmp(coarse.terms[1].low, fine->high) <= 0);
        assert_true(!bounded || mpq_cmp(fine->low, coarse.terms[1].high) <= 0);
        sweep_read_last_step(&sweep, &last);
        assert_true(tail_last_step(&answer->tail, partial.cutoff, 64, &given, NULL));
        partial_going(&partial, &going);
        interval_multiply(&given, &given, &going);
        interval_add(&last, &last, &given);
        double step = answer->last_roll.value / (double)walk->stride;
        assert_true(mpq_get_d(last.low) - 1e-14 <= step && step <= mpq_get_d(last.high) + 1e-14);
    }
    sweep_clear(&sweep);
}

/* Cut off before the last listed total, nearly all of the mean is in the tail. */
TEST(the_tail_bounds_hold_before_the_exceptions_end) {
    const Game games[] = {{"d6", "squares except 1..5000"},  {"d6", "cubes or 300"},
                          {"d6", "even except 0..3000"},     {"d4", "n^2+100000"},
                          {"d6", "primes except 0..200000"}, {"d4", "fibonacci except 1..500"},
                          {"d4", "fibonacci or powers:3"},   {"d3", "squares except cubes"}};
    for (const Game *game = games; game < games + COUNT_OF(games); game++) {
        Answer *answer = solved((Question){game->die, game->target, 0, 16, 0, 1, 0, true});
        assert_true(answer->tail.proved);
        assert_early_cutoffs_hold(answer);
        shared_release(answer);
    }
}

TEST(joined_sets_are_classified_before_they_are_summed) {
    const struct {
        Game game;
        WalkKind kind;
        int moments, proved;
        const char *remark;
    } rows[] = {
        {{"d6", "squares except n^2 or 9"}, WALK_ESCAPING, 0, 0, "may never stop"},
        {{"d6", "primes except odd"}, WALK_ESCAPING, 0, 0, "may never stop"},
        {{"d6", "squares except composites"}, WALK_ESCAPING, 0, 0, "may never stop"},
        {{"d6", "cubes except at-least:99"}, WALK_ESCAPING, 0, 0, "may never stop"},
        {{"d{3,6}", "n^2+1"}, WALK_ESCAPING, 0, 0, "never stops"},
        {{"d6", "powers:2 except multiples:8"}, WALK_ESCAPING, 0, 0, "may never stop"},
        {{"d6", "fibonacci or 20000..20005"}, WALK_BARRIER, 4, 4, ""},
        {{"d6", "fibonacci or 4 except 2"}, WALK_ENDLESS, 0, 0, "the mean is infinite"},
        {{"d6", "fibonacci except squares"}, WALK_ENDLESS, 0, 0, "the mean is infinite"},
        {{"d4", "fibonacci except even"}, WALK_ENDLESS, 0, 0, "the mean is infinite"},
        {{"d4", "fibonacci or powers:10"}, WALK_ENDLESS, 1, 1, "the variance seems to be infinite"},
        {{"d6", "fibonacci or powers:2"}, WALK_ENDLESS, 1, 0, "the variance seems to be infinite"},
        {{"d6", "fibonacci or cubes"}, WALK_ENDLESS, 4, 4, ""},
        {{"d6", "n^2+1 except composites"}, WALK_ENDLESS, 4, 4, "seem never to run out"},
        {{"d6", "multiples:7 or multiples:3"}, WALK_RESIDUE, 4, 4, ""},
        {{"d{5}", "n^2+1 except 5, 10"}, WALK_STEADY, 4, 4, ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Answer *answer = solved((Question){rows[i].game.die, rows[i].game.target, 0, 3, 1, 1});
        assert_int_equal(answer->walk->kind, rows[i].kind);
        assert_int_equal(answer->walk->finite_moments, rows[i].moments);
        assert_int_equal(answer->walk->proved_moments, rows[i].proved);
        assert_contains(answer_remark(answer).text, rows[i].remark);
        shared_release(answer);
    }
    Error error = {0};
    assert_null(walk_new("d6", "n^4 except squares", 0, &error));
    assert_contains(error.message, "whether the game stops");
    assert_blames(error, "target");
}

static void assert_landings(const Answer *answer, const char *expected) {
    Text text = {0};
    for (size_t i = 0; i < answer->landings.count; i++)
        text_printf(&text, "%s%s: %s", i ? ", " : "",
                    phrase_count(answer->landings.rows[i].total).text,
                    text_string(&answer->landings.rows[i].chance.fraction));
    assert_string_equal(text_string(&text), expected);
    text_clear(&text);
}

/* Each is small enough to work out from the tree of its rolls. */
TEST(small_games_have_exact_landings_and_last_rolls) {
    const struct {
        Game game;
        const char *landings, *last_roll;
    } rows[] = {
        {{"d2", "primes"}, "2: 3/4, 3: 1/4", "7/4"},
        {{"d{0,1,2}", "primes", 2}, "2: 1/3, 3: 1/3, 5: 1/6", NULL},
        {{"d{0,3}", "multiples:3"}, "0: 1/2, 3: 1/2", "3/2"},
        {{"d{0,3}", "3n"}, "3: 1", "3"},
        {{"d{2,3}", "list:1,4"}, "4: 1/4", ""},
        {{"d{4,8}", "powers:6", 2}, "6: 1/2", ""},
        {{"d2", "all-faces"}, "3: 1/2, 4: 1/8, 5: 3/16", "3/2"},
        {{"d{0,1:3}", "all-faces"}, "1: 7/16, 2: 9/64, 3: 27/256", "1/4"},
        {{"d{1,2:2,3:3}", "all-faces"}, "6: 1/6, 7: 1/36, 8: 5/81", "47/30"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Answer *answer = in_full(rows[i].game.die, rows[i].game.target, rows[i].game.start, 3);
        assert_landings(answer, rows[i].landings);
        if (rows[i].last_roll)
            assert_string_equal(text_string(&answer->last_roll.fraction), rows[i].last_roll);
        shared_release(answer);
    }
}

/* A far target is hit with chance 2/7 by a die that has come that far. */
TEST(far_landings_and_the_last_roll_of_an_endless_mean_are_proved) {
    Answer *answer = in_full("d6", "fibonacci", 0, 60);
    const Landing *rows = answer->landings.rows;
    assert_int_equal(rows[59].total, 2504730781961);
    assert_int_equal(rows[59].chance.trust, TRUST_PROVED);
    for (size_t i = 14; i < 60; i++)
        assert_near(rows[i].chance.value / rows[i - 1].chance.value, 5.0 / 7, 1e-12);
    Plain plain = play_plainly(answer->walk);
    assert_int_equal(answer->last_roll.trust, TRUST_PROVED);
    assert_near(answer->last_roll.value, plain.last_roll + 3.5 * (1 - plain.stopped), 1e-11);
    shared_release(answer);

    Error error = {0};
    assert_null(
        answer_new(&(Question){"d6", "fibonacci", .players = 1, .landings = 100}, NULL, &error));
    assert_blames(error, "landings");
    assert_string_equal(error.remedy.steps[0].value, "77");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_target_has_the_members_that_it_says),
        cmocka_unit_test(a_click_adds_a_change_and_a_second_takes_it_away),
        cmocka_unit_test(two_names_for_one_set_give_the_same_digits),
        cmocka_unit_test(every_figure_agrees_with_a_plain_sum),
        cmocka_unit_test(the_tail_bounds_hold_before_the_exceptions_end),
        cmocka_unit_test(joined_sets_are_classified_before_they_are_summed),
        cmocka_unit_test(small_games_have_exact_landings_and_last_rolls),
        cmocka_unit_test(far_landings_and_the_last_roll_of_an_endless_mean_are_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
