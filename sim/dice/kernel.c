#include "sim/dice/kernel.h"

#include "sim/base/memory.h"

static void take_terms(Kernel *kernel, mpz_srcptr weights, int count, int differences) {
    *kernel = (Kernel){.differences = differences, .span = count, .additions = differences};
    for (int lag = 0; lag < count; lag++)
        kernel->term_count += mpz_sgn(&weights[lag]) != 0;
    kernel->lags = memory_new(kernel->term_count, sizeof *kernel->lags);
    kernel->factors = integers_new(kernel->term_count);
    for (int lag = 0, term = 0; lag < count; lag++) {
        if (!mpz_sgn(&weights[lag]))
            continue;
        kernel->lags[term] = lag;
        mpz_set(&kernel->factors[term++], &weights[lag]);
        kernel->additions += (double)integer_words(&weights[lag]);
    }
}

void kernel_init(Kernel *kernel, mpz_srcptr weights, int count) {
    take_terms(kernel, weights, count, 0);
    mpz_ptr differenced = integers_new(count + MOST_DIFFERENCES);
    for (int lag = 0; lag < count; lag++)
        mpz_set(&differenced[lag], &weights[lag]);
    for (int differences = 1; differences <= MOST_DIFFERENCES; differences++) {
        for (int lag = count + differences - 1; lag > 0; lag--)
            mpz_sub(&differenced[lag], &differenced[lag], &differenced[lag - 1]);
        Kernel other;
        take_terms(&other, differenced, count + differences, differences);
        Kernel worse = other;
        if (other.additions < kernel->additions) {
            worse = *kernel;
            *kernel = other;
        }
        kernel_clear(&worse);
    }
    integers_free(differenced, count + MOST_DIFFERENCES);
}

void kernel_clear(Kernel *kernel) {
    free(kernel->lags);
    integers_free(kernel->factors, kernel->term_count);
}

void kernel_add_term(const Kernel *kernel, int term, mpz_ptr sum, mpz_srcptr value) {
    mpz_srcptr factor = &kernel->factors[term];
    if (!integer_is_unit(factor))
        mpz_addmul(sum, value, factor);
    else if (mpz_sgn(factor) > 0)
        mpz_add(sum, sum, value);
    else
        mpz_sub(sum, sum, value);
}
