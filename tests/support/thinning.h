/* Under the sanitizers, CI leaves out cases that only take the same code again with other numbers.
 * It asks for that with THIN_TESTS=1. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

static inline bool tests_are_thinned(void) {
    const char *asked = getenv("THIN_TESTS");
    return asked && *asked == '1';
}
