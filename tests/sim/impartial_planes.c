/* Two-pile games: whether play ends, their planes and their tiles. */
#include "sim/base/random.h"
#include "sim/impartial/periods.h"
#include "sim/impartial/vectors.h"
#include "tests/support/check.h"
#include "tests/support/sim_impartial.h"
#include "tests/support/sim_plain_search.h"

static ValuePlane plane_of(const char *vectors, uint32_t side) {
    Settings settings = impartial_settings("transfer", vectors);
    ValuePlane plane;
    require(value_plane_init(&plane, &settings, side, NULL, &(Error){0}));
    settings_clear(&settings);
    return plane;
}

/* The values in the first three tests were computed by an independent program. */
TEST(a_plane_has_its_values) {
    static const char *const rows[] = {"012011001102100110", "011001102100110012",
                                       "001102100110012011", "103100110013011001",
                                       "100110013011001103", "110013011001103100"};
    ValuePlane plane = plane_of("-2,0; 0,-3; -1,1", 18);
    for (size_t y = 0; y < COUNT_OF(rows); y++)
        for (size_t x = 0; x < 18; x++)
            assert_int_equal(plane.values[y * 18 + x], rows[y][x] - '0');
    value_plane_clear(&plane);
}

TEST(lengyels_game_has_its_periods) {
    for (uint32_t b = 1; b <= 12; b++) {
        for (uint32_t a = 1; a <= 24; a++) {
            ValuePlane plane = plane_of(phrase("-%u,0; 0,-%u; -1,1", a, b).text, 1);
            bool is_short = (a == 1 && b == 1) || (b % 2 == 0 && a % (2 * b) == b);
            assert_int_equal(plane.period.standing, PERIOD_PROVED);
            assert_int_equal(plane.period.period[0], is_short ? 2 * b : 2 * b * (a + 1));
            assert_int_equal(plane.period.preperiod[0], 0);
            assert_int_equal(2 * b % plane.period.period[1], 0);
            value_plane_clear(&plane);
        }
    }
}

TEST(a_period_may_begin_late_along_either_axis) {
    static const char *const vectors[] = {"-4,0; 0,-4; -5,1", "0,-4; -4,0; 1,-5"};
    for (int axis = 0; axis < 2; axis++) {
        ValuePlane plane = plane_of(vectors[axis], 10);
        assert_int_equal(plane.period.preperiod[axis], 36);
        assert_int_equal(plane.period.period[axis], 72);
        assert_int_equal(plane.period.preperiod[!axis], 0);
        assert_int_equal(plane.period.period[!axis], 8);
        value_plane_clear(&plane);
    }
}

/* Each row and column repeats, but only from the diagonal on. */
TEST(a_plane_may_have_no_tile) {
    ValuePlane plane = plane_of("-1,0; 0,-1; -1,-1", 10);
    assert_int_equal(plane.period.standing, PERIOD_NONE);
    assert_contains(plane.period.grounds.text, "1,000 × 1,000");
    value_plane_clear(&plane);
}

static Phrase draw_vectors(Random *random, PlainSearch *plain) {
    Phrase text = {0};
    *plain = (PlainSearch){.game = "transfer",
                           .number_count = 2 * (1 + (size_t)random_below(random, 4))};
    for (size_t i = 0; i < plain->number_count; i++) {
        plain->numbers[i] = (int)random_below(random, 8) - 4;
        text = phrase("%s %d", text.text, plain->numbers[i]);
    }
    return text;
}

/* Play ends exactly when some weights of x and y make every move lower their weighted sum. */
static bool has_falling_weight(const PlainSearch *plain) {
    for (int a = 1; a <= 10; a++) {
        for (int b = 1; b <= 10; b++) {
            bool falls = true;
            for (size_t i = 0; i < plain->number_count; i += 2)
                falls &= a * plain->numbers[i] + b * plain->numbers[i + 1] < 0;
            if (falls)
                return true;
        }
    }
    return false;
}

TEST(vectors_are_refused_exactly_when_play_may_not_end) {
    Random random = random_start(1, 0);
    for (int trial = 0; trial < 20000; trial++) {
        PlainSearch plain;
        Phrase text = draw_vectors(&random, &plain);
        VectorSet set;
        Error error = {0};
        bool ends = has_falling_weight(&plain);
        assert_int_equal(vectors_read(&set, text.text, &error), ends);
        assert_true(ends || strstr(error.message, "never end"));
    }
}

static bool shift_holds(const ValuePlane *plane, int axis, uint32_t from, uint32_t shift) {
    size_t along = axis ? plane->side : 1, across = axis ? 1 : plane->side;
    for (size_t line = from; line + shift < plane->side; line++)
        for (size_t i = 0; i < plane->side; i++)
            if (plane->values[line * along + i * across] !=
                plane->values[(line + shift) * along + i * across])
                return false;
    return true;
}

static void assert_least_tile(const ValuePlane *plane) {
    for (int axis = 0; axis < 2; axis++) {
        uint32_t from = plane->period.preperiod[axis], period = plane->period.period[axis];
        assert_true(shift_holds(plane, axis, from, period));
        if (from + 2 * period > plane->side)
            continue;
        assert_true(from == 0 || !shift_holds(plane, axis, from - 1, period));
        for (uint32_t shorter = 1; shorter < period; shorter++)
            assert_false(shift_holds(plane, axis, from, shorter));
    }
}

TEST(any_vectors_agree_with_a_plain_search_and_with_their_tile) {
    Random random = random_start(2, 0);
    int tiled = 0;
    for (int trial = 0; trial < 150;) {
        PlainSearch plain;
        Phrase text = draw_vectors(&random, &plain);
        if (!has_falling_weight(&plain))
            continue;
        trial++;
        ValuePlane plane = plane_of(text.text, 300);
        for (uint32_t y = 0; y < 25; y++)
            for (uint32_t x = 0; x < 25; x++)
                assert_int_equal(plane.values[y * 300 + x],
                                 plain_value(&plain, &(Position){(uint32_t[]){x, y}, 2}));
        if (plane.period.standing == PERIOD_PROVED) {
            assert_least_tile(&plane);
            tiled++;
        }
        value_plane_clear(&plane);
        plain_search_clear(&plain);
    }
    assert_between(tiled, 10, 140);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plane_has_its_values),
        cmocka_unit_test(lengyels_game_has_its_periods),
        cmocka_unit_test(a_period_may_begin_late_along_either_axis),
        cmocka_unit_test(a_plane_may_have_no_tile),
        cmocka_unit_test(vectors_are_refused_exactly_when_play_may_not_end),
        cmocka_unit_test(any_vectors_agree_with_a_plain_search_and_with_their_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
