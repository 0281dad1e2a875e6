/* Sequences of rationals that obey a linear recurrence. */
#pragma once

#include "sim/base/exact.h"

/* The order of the shortest recurrence that the terms obey. It is that of the whole sequence if
 * this is known to obey one of order at most count / 2. If `sum` is not NULL, the sequence must
 * tend to zero, and `sum` gets the sum of all of it. */
size_t recurrence_find(mpq_srcptr terms, size_t count, mpq_ptr sum);
