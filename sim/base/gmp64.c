#include "sim/base/gmp64.h"

/* Only for a divisor that is too large for a `long`. */
static uint64_t divide(void (*division)(mpz_ptr, mpz_ptr, mpz_srcptr, mpz_srcptr), mpz_ptr quotient,
                       mpz_srcptr a, uint64_t b) {
    mpz_t unwanted, remainder;
    mpz_inits(unwanted, remainder, NULL);
    division(quotient ? quotient : unwanted, remainder, a, MPZ_OF(b));
    uint64_t size = mpz_get_u64(remainder);
    mpz_clears(unwanted, remainder, NULL);
    return size;
}

uint64_t mpz_fdiv_u64(mpz_srcptr a, uint64_t b) {
    return fits_ulong(b) ? mpz_fdiv_ui(a, (unsigned long)b) : divide(mpz_fdiv_qr, NULL, a, b);
}

uint64_t mpz_tdiv_q_u64(mpz_ptr quotient, mpz_srcptr a, uint64_t b) {
    return fits_ulong(b) ? mpz_tdiv_q_ui(quotient, a, (unsigned long)b)
                         : divide(mpz_tdiv_qr, quotient, a, b);
}

void mpz_pow_u64(mpz_ptr result, mpz_srcptr base, uint64_t exponent) {
    /* The powers of 0, 1 and -1 repeat, so they can be had for any exponent. */
    if (!fits_ulong(exponent) && mpz_cmpabs_ui(base, 1) <= 0)
        exponent = 2 + exponent % 2;
    mpz_pow_ui(result, base, gmp_count(exponent));
}

void mpz_bin_u64(mpz_ptr result, mpz_srcptr n, uint64_t k) {
    mpz_bin_ui(result, n, gmp_count(k));
}

void integer_set_power(mpz_ptr result, uint64_t base, uint64_t exponent) {
    mpz_pow_u64(result, MPZ_OF(base), exponent);
}

void integer_set_binomial(mpz_ptr result, uint64_t n, uint64_t k) {
    if (k > n)
        mpz_set_ui(result, 0);
    else if (fits_ulong(n))
        mpz_bin_uiui(result, (unsigned long)n, (unsigned long)k);
    else
        mpz_bin_u64(result, MPZ_OF(n), k < n - k ? k : n - k);
}

void integer_set_factorial(mpz_ptr result, uint64_t n) {
    mpz_fac_ui(result, gmp_count(n));
}

void integer_set_fibonacci(mpz_ptr result, uint64_t n) {
    mpz_fib_ui(result, gmp_count(n));
}

void integer_set_lucas(mpz_ptr result, uint64_t n) {
    mpz_lucnum_ui(result, gmp_count(n));
}

double integer_frexp(mpz_srcptr integer, int64_t *exponent) {
    long bits;
    double fraction = mpz_get_d_2exp(&bits, integer);
    *exponent = bits;
    return fraction;
}
