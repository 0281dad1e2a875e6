/* Guessing a formula for a sequence from its first terms. What is found fits every term exactly,
 * and is never more than a guess. */
#pragma once

#include "sim/base/progress.h"
#include "sim/guess/terms.h"

/* In the order in which they are tried. */
typedef enum {
    GUESS_NONE,
    GUESS_POLYNOMIAL,
    GUESS_C_FINITE,  /* a linear recurrence with constant coefficients */
    GUESS_HOLONOMIC, /* with polynomial coefficients */
    GUESS_C2_FINITE, /* with coefficients such as 2ⁿ and the Fibonacci numbers */
} GuessKind;

enum { GUESS_LEAST_SPARE = 2, GUESS_MOST_UNKNOWNS = 250, GUESS_NEXT_TERMS = 3 };

/* Zeroed, it is no guess. */
typedef struct {
    GuessKind kind;
    size_t terms;  /* how many it was given */
    size_t order;  /* how far back the recurrence reaches; 0 for a polynomial */
    size_t degree; /* the highest power of n */
    size_t unknowns;
    size_t spare; /* equations beyond those that the unknowns used up */
    int64_t from; /* the formula gives a(n) from this n on */
    Text formula; /* "a(n) = (n+1)·a(n−1) + n·a(n−2)"; it may be long */
    Text tex;     /* the same, without dollar signs */
    /* "a(n) = 7·5ⁿ⁻¹" for a geometric sequence; otherwise empty. */
    Text closed_form, closed_form_tex;
    /* The terms after the last, such as "78125" or "1/2". There are fewer than GUESS_NEXT_TERMS
     * only if the formula leaves one open. */
    Text next[GUESS_NEXT_TERMS];
    size_t next_count;
    const char *caution; /* a sentence that gives a reason for doubt, or NULL */
} Guess;

/* Fills a zeroed `guess`. Finding none is no failure: it fails only past MOST_TERMS or
 * MOST_FIRST_INDEX, or when cancelled. */
bool guess_find(Guess *guess, const Terms *terms, const Progress *progress, Error *error);
void guess_clear(Guess *guess);

/* "c-finite"; NULL for GUESS_NONE. */
const char *guess_kind_name(GuessKind kind);
/* A sentence, with no full stop, on how far to trust it or why there is none: "A guess from 11
 * terms, with 4 equations to spare". */
Phrase guess_verdict(const Guess *guess);
