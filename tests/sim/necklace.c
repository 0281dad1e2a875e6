#include "sim/position/necklace.h"
#include "sim/classic/boundary.h"
#include "sim/position/partitions.h"
#include "sim/rules/rule.h"
#include "tests/support/check.h"
#include "tests/support/sim_positions.h"
#include "tests/support/sim_rules.h"

static void step(Position *position) {
    Position next = {0};
    classic_step(position, &next);
    position_swap(position, &next);
    position_clear(&next);
}

static bool expect_predecessor(void *context, const Position *expected) {
    Boundary before;
    require(predecessors_next(context, &before));
    assert_true(before.bits == boundary_of(expected).bits);
    assert_int_equal(before.piles, expected->count);
    return true;
}

static void check_boundary(const Position *position) {
    Boundary boundary = boundary_of(position), before;
    Position other = {0};
    boundary_position(boundary, &other);
    assert_true(position_equal(position, &other));
    assert_int_equal(boundary_tallest(boundary), position->piles[0]);

    step(&other);
    assert_true(boundary_step(boundary).bits == boundary_of(&other).bits);
    assert_int_equal(boundary_step(boundary).piles, other.count);
    assert_int_equal(boundary_compare(boundary, boundary_of(&other)),
                     position_compare(position, &other));

    Predecessors each = predecessors_of(boundary);
    RULE_CLASSIC.predecessors(&(Params){0}, position, expect_predecessor, &each);
    assert_false(predecessors_next(&each, &before));
    each = predecessors_of(boundary);
    assert_int_equal(boundary_is_garden(boundary), !predecessors_next(&each, &before));
    position_clear(&other);
}

TEST(boundaries_move_as_piles_do) {
    Position position = {0};
    for (uint32_t cards = 1; cards <= 20; cards++) {
        position_set(&position, &cards, 1);
        do
            check_boundary(&position);
        while (partitions_next(&position));
    }
    /* Hooks use every one of the 128 bits. */
    for (uint32_t tallest = 1; tallest <= BOUNDARY_MOST_CARDS; tallest++) {
        position_set(&position, &tallest, 1);
        while (position_cards(&position) < BOUNDARY_MOST_CARDS)
            position_push(&position, 1);
        for (int move = 0; move < 20; move++, step(&position))
            check_boundary(&position);
    }
    position_clear(&position);
}

/* OEIS A037306 */
static const unsigned CYCLES[] = {
    1,  1,  1,  1,  1,  1,  1, 2, 1,  1, 1, 2,  2,  1,  1,   1,   3,  4,  3,  1, 1, 1, 3,
    5,  5,  3,  1,  1,  1,  4, 7, 10, 7, 4, 1,  1,  1,  4,   10,  14, 14, 10, 4, 1, 1, 1,
    5,  12, 22, 26, 22, 12, 5, 1, 1,  1, 5, 15, 30, 42, 42,  30,  15, 5,  1,  1, 1, 6, 19,
    43, 66, 80, 66, 43, 19, 6, 1, 1,  1, 6, 22, 55, 99, 132, 132, 99, 55, 22, 6, 1};

static uint64_t count_by_listing(uint64_t cards) {
    Necklace necklace = {0};
    Position position = {0}, earlier = {0};
    uint64_t listed = 0;
    necklace_first(triangle_of(cards), &necklace);
    do {
        necklace_position(&necklace, 0, &position);
        assert_int_equal(position_cards(&position), cards);
        assert_int_equal(necklace_moves_to_greatest(&necklace), 0);
        assert_true(listed++ == 0 || position_compare(&position, &earlier) < 0);
        position_swap(&position, &earlier);
    } while (necklace_next(&necklace));
    position_clear(&position);
    position_clear(&earlier);
    necklace_clear(&necklace);
    return listed;
}

TEST(brandts_formula_counts_the_necklaces_listed) {
    mpz_t count;
    mpz_init(count);
    for (uint64_t cards = 1; cards <= 171; cards++) {
        necklace_count(cards, count);
        assert_int_equal(mpz_get_u64(count), count_by_listing(cards));
        if (cards <= COUNT_OF(CYCLES))
            assert_int_equal(mpz_get_u64(count), CYCLES[cards - 1]);
    }
    /* Two beads, or two empty seats, can be 1 to 707 seats apart. */
    assert_int_equal(count_by_listing(triangular(1413) + 2), 707);
    assert_int_equal(count_by_listing(triangular(1414) - 2), 707);
    mpz_clear(count);
}

TEST(a_million_cards_have_an_exact_count) {
    /* 1,009 beads on 1,414 seats: coprime, so every cycle has 1,414 positions. */
    mpz_t count, positions;
    mpz_inits(count, positions, NULL);
    necklace_count(1000000, count);
    integer_set_binomial(positions, 1414, 1009);
    mpz_mul_u64(count, count, 1414);
    assert_int_equal(mpz_cmp(count, positions), 0);
    mpz_clears(count, positions, NULL);
}

static void check_cycle(const Position *start, const Necklace *necklace) {
    Position played = {0}, turned = {0}, greatest = {0};
    position_copy(&played, start);
    necklace_position(necklace, necklace_moves_to_greatest(necklace), &greatest);
    uint32_t moves = 0;
    do {
        necklace_position(necklace, moves++, &turned);
        assert_true(position_equal(&played, &turned));
        assert_true(position_compare(&played, &greatest) <= 0);
        step(&played);
    } while (!position_equal(&played, start));
    assert_int_equal(moves, necklace_period(necklace));
    position_clear(&played);
    position_clear(&turned);
    position_clear(&greatest);
}

TEST(a_move_turns_the_necklace) {
    Position position = {0};
    Necklace necklace = {0};
    mpz_t expected;
    mpz_init(expected);
    for (uint32_t cards = 1; cards <= 32; cards++) {
        uint64_t cyclic = 0;
        position_set(&position, &cards, 1);
        do {
            if (necklace_of(&position, &necklace)) {
                check_cycle(&position, &necklace);
                cyclic++;
            }
        } while (partitions_next(&position));
        integer_set_binomial(expected, triangle_of(cards).seats, triangle_of(cards).spare);
        assert_int_equal(cyclic, mpz_get_u64(expected));
    }
    mpz_clear(expected);
    position_clear(&position);
    necklace_clear(&necklace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boundaries_move_as_piles_do),
        cmocka_unit_test(brandts_formula_counts_the_necklaces_listed),
        cmocka_unit_test(a_million_cards_have_an_exact_count),
        cmocka_unit_test(a_move_turns_the_necklace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
