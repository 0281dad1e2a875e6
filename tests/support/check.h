/* cmocka, with the headers that must come before it, and a few more asserts. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "sim/base/option.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* cmocka's asserts do not say that they never return, which the analyser needs to know. */
#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s", #condition);                                                            \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

static inline void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" does not contain \"%s\"", text, part);
}

/* These two take the name of an option, or "" for none. */
static inline void assert_blames(Error error, const char *name) {
    assert_string_equal(error.option ? error.option->name : "", name);
}

static inline void assert_offers(Error error, const char *name, const char *value) {
    assert_string_equal(error.remedy.set ? error.remedy.set->name : "", name);
    assert_string_equal(error.remedy.value, value);
}

static inline void assert_near(double value, double expected, double tolerance) {
    if (!(value >= expected - tolerance && value <= expected + tolerance))
        fail_msg("%.12g is not within %g of %.12g", value, tolerance, expected);
}
