/* Two rational bounds on a real number. An exact value is
 * an interval with equal ends, so exact and enclosed results share all later arithmetic. */
#pragma once

#include <stdbool.h>

#include "sim/base/exact.h"

typedef struct {
    mpq_t low, high;
} Interval;

#define INTERVAL(name) SCOPED(Interval, name, interval_init(&(name)), interval_clear)

void interval_init(Interval *interval);
void interval_clear(Interval *interval);
void interval_set(Interval *interval, const Interval *source);
void interval_set_exact(Interval *interval, mpq_srcptr value);
/* From (value - below) / unit to (value + above) / unit. */
void interval_set_fixed(Interval *interval, mpz_srcptr value, mpz_srcptr below, mpz_srcptr above,
                        mpz_srcptr unit);
bool interval_is_exact(const Interval *interval);
bool interval_contains(const Interval *outer, const Interval *inner);
/* Takes in two more bounds on the same number. */
void interval_narrow(Interval *interval, mpq_srcptr low, mpq_srcptr high);

/* A result may be one of the operands. */
void interval_add(Interval *result, const Interval *a, const Interval *b);
void interval_multiply(Interval *result, const Interval *a, const Interval *b);
/* Returns false, and does nothing, unless the divisor is surely positive. */
bool interval_divide(Interval *result, const Interval *a, const Interval *divisor);
void interval_scale(Interval *result, const Interval *a, mpq_srcptr factor);
void interval_add_scaled(Interval *sum, const Interval *a, mpq_srcptr factor);
void interval_add_multiple(Interval *sum, const Interval *a, int64_t factor);
