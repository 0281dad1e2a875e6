#include "sim/guess/polynomial.h"

size_t polynomial_length(mpz_srcptr numbers, size_t count) {
    while (count > 0 && mpz_sgn(&numbers[count - 1]) == 0)
        count--;
    return count;
}

void polynomial_at(mpz_ptr value, mpz_srcptr numbers, size_t count, int64_t n) {
    mpz_set_u64(value, 0);
    while (count-- > 0) {
        mpz_mul_i64(value, value, n);
        mpz_add(value, value, &numbers[count]);
    }
}

bool polynomial_divide(mpz_ptr numbers, size_t count, LinearFactor factor) {
    mpz_ptr quotient = integers_new(count);
    INTEGER(rest);
    bool divides = true;
    for (size_t i = count; divides && i-- > 0;) {
        mpz_mul_i64(rest, &quotient[i], -factor.constant);
        mpz_add(rest, rest, &numbers[i]);
        divides =
            i > 0 ? mpz_tdiv_q_u64(&quotient[i - 1], rest, factor.slope) == 0 : !mpz_sgn(rest);
    }
    for (size_t i = 0; divides && i < count; i++)
        mpz_swap(&numbers[i], &quotient[i]);
    integers_free(quotient, count);
    return divides;
}

/* Newton's series, Σ differences[j]·C(n − first, j), multiplied out by Horner's rule. */
static void expand(mpz_ptr numbers, mpz_ptr denominator, mpz_srcptr differences, size_t count,
                   int64_t first) {
    mpz_set_u64(denominator, 1);
    for (size_t j = count; j-- > 0;) {
        for (size_t i = count; i-- > 0;) {
            mpz_mul_i64(&numbers[i], &numbers[i], -(first + (int64_t)j));
            if (i > 0)
                mpz_add(&numbers[i], &numbers[i], &numbers[i - 1]);
        }
        mpz_addmul(numbers, denominator, &differences[j]);
        mpz_mul_u64(denominator, denominator, MAX(j, 1));
    }
    INTEGER(common);
    mpz_set(common, denominator);
    for (size_t i = 0; i < count; i++)
        mpz_gcd(common, common, &numbers[i]);
    for (size_t i = 0; i < count; i++)
        mpz_divexact(&numbers[i], &numbers[i], common);
    mpz_divexact(denominator, denominator, common);
}

size_t polynomial_fit(mpz_ptr numbers, mpz_ptr denominator, size_t most, const Terms *terms) {
    mpz_ptr differences = integers_new(terms->count);
    for (size_t i = 0; i < terms->count; i++)
        mpz_set(&differences[i], &terms->values[i]);
    size_t found = 0;
    for (size_t count = 1; count <= most && !found; count++) {
        for (size_t i = terms->count - 1; i >= count; i--)
            mpz_sub(&differences[i], &differences[i], &differences[i - 1]);
        found = polynomial_length(differences, terms->count) <= count ? count : 0;
    }
    if (found)
        expand(numbers, denominator, differences, found, terms->first);
    integers_free(differences, terms->count);
    return found;
}
