#include "sim/dice/polynomial.h"

#include <inttypes.h>

enum { LARGEST_SHIFT = 100000 };

/* A polynomial of degree d is whole everywhere if it is at d + 1 whole numbers in a row. */
static bool check_whole(mpq_srcptr coefficients, int degree, Error *error) {
    RATIONAL(value);
    for (int64_t n = 1; n <= degree + 1; n++) {
        mpq_set_u64(value, 0, 1);
        for (int power = degree; power >= 0; power--) {
            rational_scale(value, value, n, 1);
            mpq_add(value, value, &coefficients[power]);
        }
        if (mpz_cmp_u64(mpq_denref(value), 1) == 0)
            continue;
        Text text = {0};
        rational_write(&text, value);
        error_set(error, STATUS_BAD_INPUT,
                  "a total is a whole number, but at n = %" PRId64 " this polynomial is %s", n,
                  text_string(&text));
        text_clear(&text);
        return false;
    }
    return true;
}

static bool has_one_sign_from(const Polynomial *polynomial, uint64_t shift) {
    int degree = polynomial->degree, sign = mpz_sgn(&polynomial->numerators[degree]);
    mpz_ptr shifted = integers_new(degree + 1);
    for (int power = 0; power <= degree; power++)
        mpz_set(&shifted[power], &polynomial->numerators[power]);
    bool one_sign = true;
    for (int done = 0; one_sign && done < degree; done++) {
        for (int power = degree - 1; power >= done; power--)
            mpz_addmul_u64(&shifted[power], &shifted[power + 1], shift);
        one_sign = mpz_sgn(&shifted[done]) != -sign;
    }
    integers_free(shifted, degree + 1);
    return one_sign;
}

static bool find_shift(Polynomial *polynomial, Error *error) {
    uint64_t low = 0, high = LARGEST_SHIFT;
    if (!has_one_sign_from(polynomial, high))
        return error_set(error, STATUS_PAST_LIMIT,
                         "a polynomial must be past its roots and turns by n = %s",
                         phrase_count(LARGEST_SHIFT).text);
    while (low < high) {
        uint64_t middle = (low + high) / 2;
        if (has_one_sign_from(polynomial, middle))
            high = middle;
        else
            low = middle + 1;
    }
    polynomial->shift = low;
    return true;
}

bool polynomial_init(Polynomial *polynomial, mpq_srcptr coefficients, Error *error) {
    *polynomial = (Polynomial){0};
    int degree = HIGHEST_DEGREE;
    while (degree && !mpq_sgn(&coefficients[degree]))
        degree--;
    if (!degree)
        return error_set(error, STATUS_BAD_INPUT,
                         "this polynomial is the same for every n; give one total, as in list:20");
    if (!check_whole(coefficients, degree, error))
        return false;
    INTEGER(common); /* it divides the factorial of the degree */
    mpz_set_u64(common, 1);
    for (int power = 0; power <= degree; power++)
        mpz_lcm(common, common, mpq_denref(&coefficients[power]));
    *polynomial = (Polynomial){degree, integers_new(degree + 1), mpz_get_u64(common)};
    for (int power = 0; power <= degree; power++) {
        mpz_ptr numerator = &polynomial->numerators[power];
        mpz_divexact(numerator, common, mpq_denref(&coefficients[power]));
        mpz_mul(numerator, numerator, mpq_numref(&coefficients[power]));
    }
    return find_shift(polynomial, error);
}

void polynomial_clear(Polynomial *polynomial) {
    if (polynomial->numerators)
        integers_free(polynomial->numerators, polynomial->degree + 1);
    *polynomial = (Polynomial){0};
}

bool polynomial_equal(const Polynomial *a, const Polynomial *b) {
    bool equal = a->degree == b->degree && a->denominator == b->denominator;
    for (int power = 0; equal && a->degree && power <= a->degree; power++)
        equal = mpz_cmp(&a->numerators[power], &b->numerators[power]) == 0;
    return equal;
}

bool polynomial_rises(const Polynomial *polynomial) {
    return mpz_sgn(&polynomial->numerators[polynomial->degree]) > 0;
}

void polynomial_value(const Polynomial *polynomial, mpz_srcptr n, mpz_ptr value) {
    mpz_set(value, &polynomial->numerators[polynomial->degree]);
    for (int power = polynomial->degree - 1; power >= 0; power--) {
        mpz_mul(value, value, n);
        mpz_add(value, value, &polynomial->numerators[power]);
    }
    mpz_divexact_u64(value, value, polynomial->denominator);
}

uint64_t polynomial_first_index(const Polynomial *polynomial) {
    return MAX(polynomial->shift, 1);
}

/* P(shift + x) is at least its leading term, which gives a start above the answer. P is convex, so
 * Newton's method with the slope to the next value never steps below the root. */
void polynomial_index_above(const Polynomial *polynomial, mpz_srcptr total, mpz_ptr n) {
    INTEGER(value);
    INTEGER(slope);
    INTEGER(next);
    mpz_set_u64(n, polynomial_first_index(polynomial));
    polynomial_value(polynomial, n, value);
    if (mpz_cmp(value, total) > 0)
        return;
    mpz_mul_u64(n, total, polynomial->denominator);
    mpz_cdiv_q(n, n, &polynomial->numerators[polynomial->degree]);
    mpz_root(n, n, polynomial->degree);
    mpz_add_u64(n, n, polynomial->shift + 1);
    for (;;) {
        polynomial_value(polynomial, n, value);
        if (mpz_cmp(value, total) <= 0)
            break;
        mpz_add_u64(next, n, 1);
        polynomial_value(polynomial, next, slope);
        mpz_sub(slope, slope, value);
        mpz_sub(value, value, total);
        mpz_tdiv_q(value, value, slope);
        if (mpz_sgn(value))
            mpz_sub(n, n, value);
        else
            mpz_sub_u64(n, n, 1);
    }
    mpz_add_u64(n, n, 1);
}

/* (P(n + period) - P(n)) / modulus is a polynomial too, so a few values show if it is whole. */
uint64_t polynomial_period(const Polynomial *polynomial, uint64_t modulus, uint64_t longest) {
    INTEGER(n);
    INTEGER(value);
    INTEGER(later);
    for (uint64_t period = modulus; period <= longest; period += modulus) {
        bool repeats = true;
        for (int at = 0; repeats && at <= polynomial->degree; at++) {
            mpz_set_u64(n, at);
            polynomial_value(polynomial, n, value);
            mpz_add_u64(n, n, period);
            polynomial_value(polynomial, n, later);
            repeats = mpz_fdiv_u64(value, modulus) == mpz_fdiv_u64(later, modulus);
        }
        if (repeats)
            return period;
    }
    return 0;
}
