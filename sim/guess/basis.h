/* The sequences of which a recurrence's coefficients are sums. */
#pragma once

#include "sim/guess/guess.h"

enum { MOST_NAMED_ELEMENTS = 3 };

typedef struct {
    const char *plain, *tex; /* both empty for the constant 1 */
    void (*at)(mpz_ptr value, uint64_t n);
} BasisElement;

typedef struct {
    GuessKind kind;
    /* A recurrence uses the first `width` elements. Narrower ones are another basis's to find. */
    size_t least_width, most_width;
    size_t most_unknowns;
    BasisElement elements[MOST_NAMED_ELEMENTS]; /* with none, they are the powers of n */
} CoefficientBasis;

/* In the order of their kinds; NULL past the last. */
const CoefficientBasis *basis_at(size_t index);

static inline bool basis_is_powers(const CoefficientBasis *basis) {
    return !basis->elements[0].at;
}

/* Whether its elements are whole, and not huge, for every n of a recurrence on these terms. */
bool basis_suits(const CoefficientBasis *basis, const Terms *terms);
void basis_value(mpz_ptr value, const CoefficientBasis *basis, size_t element, int64_t n);
