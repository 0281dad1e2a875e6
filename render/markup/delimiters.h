/* Finding where a formula, a group or a code span ends. None runs past a blank line. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *opening, *closing;
    bool display;
} FormulaDelimiters;

/* The delimiters of the formula that `at` may open, or NULL. */
const FormulaDelimiters *delimiters_at(const char *at);
/* Each takes the opening delimiter, and returns the closing one or NULL. */
const char *delimiters_formula_end(const char *at, const FormulaDelimiters *delimiters);
const char *delimiters_group_end(const char *at);
const char *delimiters_code_end(const char *at);

/* Whether a dollar that nothing closes was meant as a dollar, as in "$5" or "5 $". */
bool delimiters_is_currency(const char *source, const char *at);
