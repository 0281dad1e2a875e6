/* Power series in t with rational coefficients, cut off after t⁴. The series of a count K is
 * E[(1 + t)^K]: its coefficients are the binomial moments E[C(K, j)], and adding independent
 * counts multiplies their series. */
#pragma once

#include "sim/dice/interval.h"

enum { HIGHEST_MOMENT = 4, SERIES_TERMS = HIGHEST_MOMENT + 1 };

typedef struct {
    mpq_t terms[SERIES_TERMS];
} Series;

#define SERIES(name) SCOPED(Series, name, series_init(&(name)), series_clear)

void series_init(Series *series);
void series_clear(Series *series);
/* constant + slope t */
void series_set_line(Series *series, int64_t constant, int64_t slope);

/* A result may be one of the operands. */
void series_multiply(Series *result, const Series *a, const Series *b);
/* The constant term must not be zero. */
void series_invert(Series *result, const Series *a);
/* The sum of coefficients[j] inner^j over j below SERIES_TERMS. `inner` has no constant term. */
void series_compose(Series *result, mpq_srcptr coefficients, const Series *inner);

/* Bounds on such a series for a game: terms[j] holds E[C(count, j); the game stops]. */
typedef struct {
    Interval terms[SERIES_TERMS];
} Binomials;

#define BINOMIALS(name) SCOPED(Binomials, name, binomials_init(&(name)), binomials_clear)

void binomials_init(Binomials *binomials);
void binomials_clear(Binomials *binomials);
