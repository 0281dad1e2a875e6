#include "sim/position/partitions.h"
#include "tests/support/check.h"
#include "tests/support/sim_positions.h"

/* OEIS A000041 */
TEST(partitions_are_counted_and_listed_alike) {
    static const uint64_t published[][2] = {{1, 1}, {10, 42}, {30, 5604}, {45, 89134}};
    mpz_t count;
    mpz_init(count);
    for (size_t i = 0; i < COUNT_OF(published); i++) {
        partitions_count(published[i][0], count);
        assert_int_equal(mpz_get_u64(count), published[i][1]);
        Position position = {0};
        position_push(&position, (uint32_t)published[i][0]);
        uint64_t listed = 1;
        while (partitions_next(&position))
            listed++;
        assert_int_equal(listed, published[i][1]);
        position_clear(&position);
    }
    partitions_count(100, count);
    assert_int_equal(mpz_get_u64(count), 190569292);
    assert_near(partitions_magnitude(100), 8.280053, 1e-5);
    mpz_clear(count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(partitions_are_counted_and_listed_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
