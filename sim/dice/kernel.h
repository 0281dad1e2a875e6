/* A die's weights, arranged for weighted sums over a sliding window. The weights are differenced
 * until few are left, and as many running sums undo that: a d1000 needs two terms and one running
 * sum. All of it is in whole numbers, so nothing is lost. */
#pragma once

#include "sim/base/exact.h"

enum { MOST_DIFFERENCES = 6 };

typedef struct {
    int differences;
    int span; /* one more than the greatest lag */
    int term_count;
    int *lags; /* rising */
    mpz_ptr factors;
    double additions; /* what one weighted sum costs */
} Kernel;

/* weights[lag] for each lag below `count`. */
void kernel_init(Kernel *kernel, mpz_srcptr weights, int count);
void kernel_clear(Kernel *kernel);

/* sum += factors[term] × value */
void kernel_add_term(const Kernel *kernel, int term, mpz_ptr sum, mpz_srcptr value);
