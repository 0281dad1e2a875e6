/* An interval as the decimals on which its ends agree, with how far they can be trusted. */
#pragma once

#include "sim/dice/interval.h"

/* From best to worst. */
typedef enum { TRUST_EXACT, TRUST_PROVED, TRUST_ESTIMATE } Trust;

/* "exact", "proved" or "estimate" */
const char *trust_name(Trust trust);

typedef enum { FIGURE_UNDEFINED, FIGURE_INFINITE, FIGURE_FINITE, FIGURE_RANGE } FigureKind;

/* A result as it is shown. Zeroed, it is undefined. */
typedef struct {
    FigureKind kind;
    Trust trust;
    Text decimal;     /* truncated toward zero; or words: "infinite", "between 30 and 33" */
    Text fraction;    /* empty unless the value is rational and known exactly */
    Text least, most; /* of a range; `most` is empty if it has no upper end */
    bool complete;    /* the decimal leaves nothing out */
    double value;
} Figure;

void figure_clear(Figure *figure);
void figure_set_infinite(Figure *figure);
/* These return whether both ends give the same decimals. If not, the figure is an estimate: the
 * fewer decimals that they share, the round number that they closely straddle, or a range. */
bool figure_set(Figure *figure, const Interval *value, int decimals);
/* The square root of the magnitude of `square`, with its sign. */
bool figure_set_root(Figure *figure, const Interval *square, int decimals);
/* A range with no upper end. */
void figure_set_at_least(Figure *figure, mpq_srcptr least, int decimals);

/* Writes digits / 10^decimals into an empty text. */
void decimal_write(Text *text, mpz_srcptr digits, size_t decimals);
/* A written fraction, less the middle of a numerator or denominator of over `longest` digits. */
Phrase fraction_shorten(const char *fraction, size_t longest);

int64_t bits_for_decimals(int decimals);
