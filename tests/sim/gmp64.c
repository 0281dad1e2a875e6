/* Numbers past 32 bits go to and from GMP whole. The answers were worked out by Python. */
#include "sim/base/exact.h"
#include "tests/support/check.h"

static const uint64_t LARGE = 12345678901234567891U;

static void assert_integer(mpz_srcptr integer, const char *digits) {
    INTEGER(expected);
    mpz_set_str(expected, digits, 10);
    assert_int_equal(mpz_cmp(integer, expected), 0);
}

TEST(every_bit_goes_in_and_comes_out) {
    INTEGER(integer);
    mpz_set_u64(integer, LARGE);
    assert_integer(integer, "12345678901234567891");
    assert_true(mpz_get_u64(integer) == LARGE);
    assert_true(mpz_cmp_u64(integer, LARGE - 1) > 0 && mpz_cmp_u64(integer, LARGE + 1) < 0);

    mpz_set_i64(integer, INT64_MIN);
    assert_integer(integer, "-9223372036854775808");
    assert_true(mpz_get_i64(integer) == INT64_MIN);
    assert_false(mpz_fits_u64(integer));

    mpz_set_u64(integer, UINT64_MAX);
    assert_true(mpz_fits_u64(integer));
    assert_int_equal(integer_words(integer), 1);
    mpz_add_u64(integer, integer, 1);
    assert_false(mpz_fits_u64(integer));
    assert_int_equal(integer_words(integer), 2);

    RATIONAL(ratio);
    mpq_set_i64(ratio, -5000000000, LARGE);
    assert_integer(mpq_numref(ratio), "-5000000000");
    assert_integer(mpq_denref(ratio), "12345678901234567891");
}

TEST(operands_may_have_64_bits) {
    INTEGER(integer);
    mpz_add_u64(integer, MPZ_OF(LARGE), LARGE);
    mpz_sub_u64(integer, integer, 5000000000);
    assert_integer(integer, "24691357797469135782");
    mpz_mul_i64(integer, integer, -6000000000);
    mpz_addmul_u64(integer, MPZ_OF(3), LARGE);
    mpz_submul_u64(integer, MPZ_OF(5), LARGE);
    assert_integer(integer, "-148148146809506172494469135782");

    assert_true(mpz_fdiv_u64(integer, 7000000001) == 3294028722);
    assert_true(mpz_tdiv_q_u64(integer, integer, 7000000001) == 3705971279);
    mpz_mul_u64(integer, integer, LARGE);
    mpz_divexact_u64(integer, integer, LARGE);
    assert_integer(integer, "-21164020969763164503");
}

TEST(powers_and_binomials_take_64_bits) {
    INTEGER(integer);
    integer_set_power(integer, 5000000000, 2);
    assert_integer(integer, "25000000000000000000");
    integer_set_binomial(integer, 5000000000, 4999999998);
    assert_integer(integer, "12499999997500000000");
    mpz_set_i64(integer, -1);
    mpz_pow_u64(integer, integer, LARGE);
    assert_integer(integer, "-1");
    integer_set_power(integer, 0, (uint64_t)1 << 32);
    assert_integer(integer, "0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bit_goes_in_and_comes_out),
        cmocka_unit_test(operands_may_have_64_bits),
        cmocka_unit_test(powers_and_binomials_take_64_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
