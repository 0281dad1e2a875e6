/* Distributions for plotting: as much of each as can be computed in a fraction of a second. */
#pragma once

#include "sim/dice/survival.h"

/* Zeroed, it has no values. */
typedef struct {
    size_t count, capacity;
    struct Outcome {
        uint64_t value; /* rising */
        double beyond;  /* the chance of a greater value, or of never stopping */
    } * outcomes;
    mpq_ptr exact; /* `beyond` as a fraction, for the first `exact_count` outcomes */
    size_t exact_count;
    double never; /* the chance of never stopping, as far as that is known */
} Distribution;

enum { MOST_OUTCOMES = 20000 };

void distribution_clear(Distribution *distribution);

/* These return false if cancelled. */
/* Of the rolls, with a value for each count from 1, and up to `least` if that is affordable. */
bool distribution_of_rolls(const Walk *walk, size_t least, Distribution *rolls,
                           const Progress *progress);
/* Of the total at the end. It stays empty for a collector of many faces. */
bool distribution_of_landing(const Walk *walk, Distribution *landing, const Progress *progress);

/* The chance of a value above `value`, for one of a race's roles. */
double distribution_above(const Distribution *distribution, int64_t value, Role role, int players);
/* The same exactly. Returns false if that was not worked out. */
bool distribution_above_exactly(const Distribution *distribution, int64_t value, Role role,
                                int players, mpq_ptr chance);
/* The standard deviation, or 0 unless the values here hold all but a negligible chance. */
double distribution_deviation(const Distribution *distribution, Role role, int players);
/* The least value with at most `chance` above it, or -1 if there is none here. */
int64_t distribution_quantile(const Distribution *distribution, double chance, Role role,
                              int players);
