#include "sim/dice/recurrence.h"

/* The generating function is a ratio of polynomials, and the sum is its value at 1. */
static void sum_sequence(mpq_srcptr terms, mpq_srcptr recurrence, size_t order, mpq_ptr sum) {
    RATIONAL(denominator);
    mpq_set_u64(sum, 0, 1);
    for (size_t i = 0; i < order; i++) {
        mpq_add(denominator, denominator, &recurrence[i]);
        rational_add_product(sum, denominator, &terms[order - 1 - i]);
    }
    mpq_add(denominator, denominator, &recurrence[order]);
    mpq_div(sum, sum, denominator);
}

/* Berlekamp and Massey's algorithm. */
size_t recurrence_find(mpq_srcptr terms, size_t count, mpq_ptr sum) {
    size_t room = count + 1, order = 0, shift = 1;
    mpq_ptr current = rationals_new(room), earlier = rationals_new(room),
            kept = rationals_new(room);
    RATIONAL(miss);
    RATIONAL(earlier_miss);
    RATIONAL(factor);
    mpq_set_u64(current, 1, 1);
    mpq_set_u64(earlier, 1, 1);
    mpq_set_u64(earlier_miss, 1, 1);
    for (size_t n = 0; n < count; n++, shift++) {
        mpq_set_u64(miss, 0, 1);
        for (size_t i = 0; i <= order; i++)
            rational_add_product(miss, &current[i], &terms[n - i]);
        if (mpq_sgn(miss) == 0)
            continue;
        mpq_div(factor, miss, earlier_miss);
        mpq_neg(factor, factor);
        for (size_t i = 0; i < room; i++) {
            mpq_set(&kept[i], &current[i]);
            if (i >= shift)
                rational_add_product(&current[i], factor, &earlier[i - shift]);
        }
        if (2 * order > n)
            continue;
        order = n + 1 - order;
        for (size_t i = 0; i < room; i++)
            mpq_swap(&earlier[i], &kept[i]);
        mpq_set(earlier_miss, miss);
        shift = 0;
    }
    if (sum)
        sum_sequence(terms, current, order, sum);
    rationals_free(current, room);
    rationals_free(earlier, room);
    rationals_free(kept, room);
    return order;
}
