/* The mean of a statistic's values, which is exact if every value is. */
#pragma once

#include "sim/base/gmp64.h"
#include "sim/base/text.h"
#include "sim/script/script.h"

/* Zeroed, it is an inexact 0. */
typedef struct {
    ScriptNumber number; /* with any denominator */
    mpq_ptr large;       /* an exact mean that is too long for `number`; or NULL */
} Mean;

void mean_clear(Mean *mean);

static inline bool mean_is_exact(const Mean *mean) {
    return mean->number.denominator || mean->large;
}

/* Exact if both are. */
int mean_compare(const Mean *a, const Mean *b);
/* Appends "11/2" with all its digits, or a decimal if it is not exact. */
void mean_write(Text *text, const Mean *mean);

typedef struct {
    uint64_t count; /* of all the values, given beforehand */
    int64_t whole;  /* the exact sum is this plus `rest` */
    mpq_t rest, term;
    double real;
    double largest; /* of the absolute values */
    bool is_exact, is_whole, has_rounded;
} MeanSum;

void mean_sum_init(MeanSum *sum, uint64_t count);
void mean_sum_clear(MeanSum *sum);
/* Returns about the nanoseconds that it took, since a sum of fractions can grow long. */
uint64_t mean_sum_add(MeanSum *sum, ScriptNumber value);
/* Once all the values are added. Clear the result. */
Mean mean_sum_finish(MeanSum *sum);
