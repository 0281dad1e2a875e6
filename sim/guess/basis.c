#include "sim/guess/basis.h"

enum { MOST_C2_UNKNOWNS = 60, LATEST_EXPONENTIAL_START = 1000 };

static void one(mpz_ptr value, uint64_t n) {
    (void)n;
    mpz_set_u64(value, 1);
}

static void power_of_two(mpz_ptr value, uint64_t n) {
    integer_set_power(value, 2, n);
}

static void power_of_three(mpz_ptr value, uint64_t n) {
    integer_set_power(value, 3, n);
}

static void power_of_four(mpz_ptr value, uint64_t n) {
    integer_set_power(value, 4, n);
}

static void fibonacci_before(mpz_ptr value, uint64_t n) {
    integer_set_fibonacci(value, n ? n - 1 : 1); /* F(−1) = 1 */
}

/* (−1)ⁿ is left out: it would fit the odd and the even terms apart, each with half the evidence. */
static const CoefficientBasis BASES[] = {
    {GUESS_C_FINITE, 1, 1, GUESS_MOST_UNKNOWNS},
    {GUESS_HOLONOMIC, 2, GUESS_MOST_UNKNOWNS, GUESS_MOST_UNKNOWNS},
    {GUESS_C2_FINITE,
     2,
     3,
     MOST_C2_UNKNOWNS,
     {{"", "", one}, {"2ⁿ", "2^n", power_of_two}, {"4ⁿ", "4^n", power_of_four}}},
    {GUESS_C2_FINITE, 2, 2, MOST_C2_UNKNOWNS, {{"", "", one}, {"3ⁿ", "3^n", power_of_three}}},
    {GUESS_C2_FINITE,
     2,
     3,
     MOST_C2_UNKNOWNS,
     {{"", "", one},
      {"F(n)", "F_n", integer_set_fibonacci},
      {"F(n−1)", "F_{n-1}", fibonacci_before}}},
    {GUESS_C2_FINITE,
     3,
     3,
     MOST_C2_UNKNOWNS,
     {{"", "", one}, {"n", "n", mpz_set_u64}, {"2ⁿ", "2^n", power_of_two}}},
};

const CoefficientBasis *basis_at(size_t index) {
    return index < COUNT_OF(BASES) ? &BASES[index] : NULL;
}

bool basis_suits(const CoefficientBasis *basis, const Terms *terms) {
    return basis_is_powers(basis) ||
           (terms->first >= -1 && terms->first <= LATEST_EXPONENTIAL_START);
}

void basis_value(mpz_ptr value, const CoefficientBasis *basis, size_t element, int64_t n) {
    if (basis_is_powers(basis)) {
        mpz_set_i64(value, n);
        mpz_pow_u64(value, value, element);
    } else {
        basis->elements[element].at(value, (uint64_t)n);
    }
}
