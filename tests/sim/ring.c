/* What docs/watch/rules.md says of the cycles of the ring. */
#include "tests/support/check.h"
#include "tests/support/sim_rules.h"

static bool is_rotation(const Position *position, const Position *other) {
    size_t seats = position->count;
    for (size_t turn = 0; turn < seats; turn++) {
        size_t seat = 0;
        while (seat < seats && position->piles[seat] == other->piles[(seat + turn) % seats])
            seat++;
        if (seat == seats)
            return true;
    }
    return false;
}

/* Returns how many pairs of positions on one cycle were compared. */
static size_t check_cycles(int seats, uint64_t cards) {
    Bench bench = bench_of("ring", phrase("seats=%d", seats).text, cards);
    Listed listed = bench_list(&bench);
    size_t *next = calloc(listed.count, sizeof *next), moving = 0;
    size_t *walked_from = calloc(listed.count, sizeof *walked_from);
    require(next && walked_from);
    Position after = {0};
    for (size_t i = 0; i < listed.count; i++) {
        bench_step(&bench, &listed.positions[i], (Turn){0}, &after);
        next[i] = listed_find(&listed, &after);
    }
    for (size_t start = 0; start < listed.count; start++) {
        size_t at = start;
        for (; !walked_from[at]; at = next[at])
            walked_from[at] = start + 1;
        /* A walk that meets itself has found a new cycle. */
        for (size_t on = next[at]; walked_from[at] == start + 1 && on != at; on = next[on]) {
            assert_true(is_rotation(&listed.positions[at], &listed.positions[on]));
            moving++;
        }
    }
    position_clear(&after);
    free(walked_from);
    free(next);
    listed_clear(&listed);
    bench_clear(&bench);
    return moving;
}

TEST(every_cycle_is_one_position_turning_round_the_table) {
    size_t moving = 0;
    for (int seats = 2; seats <= 6; seats++)
        for (uint64_t cards = 1; cards <= 12; cards++)
            moving += check_cycles(seats, cards);
    assert_true(moving > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cycle_is_one_position_turning_round_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
