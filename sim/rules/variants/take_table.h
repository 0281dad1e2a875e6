/* σ, the cards taken from a pile of each height, from a list such as "1,1,2,2,3", whose last value
 * repeats, or from a formula in h. */
#pragma once

#include "sim/base/option.h"

extern const Option OPTION_TAKE;

/* Sets table[h] to σ(h) for every h from 1 to `tallest`. Fails if the text cannot be read, or if
 * some σ(h) is not a whole number from 0 to h, in which case the error names the first. */
bool take_table_fill(const char *text, uint32_t *table, uint64_t tallest, Error *error);
