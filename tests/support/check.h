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
#include "tests/support/thinning.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#ifdef _WIN32
#define ON_WINDOWS true
#define skip_on_windows(why) (print_message("Skipped: %s\n", why), skip())
#else
#define ON_WINDOWS false
#define skip_on_windows(why) ((void)0)
#endif

/* cmocka's asserts do not say that they never return, which the analyser needs to know. */
#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s", #condition);                                                            \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

/* For the length and the seed of a random test. */
static inline uint64_t number_from_environment(const char *variable, uint64_t usual) {
    const char *text = getenv(variable);
    return text ? strtoull(text, NULL, 10) : usual;
}

static inline void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" does not contain \"%s\"", text, part);
}

/* These two take the name of an option, or "" for none. */
static inline void assert_blames(Error error, const char *name) {
    assert_string_equal(error.option ? error.option->name : "", name);
}

static inline void assert_offers(Error error, const char *name, const char *value) {
    const RemedyStep *step = error.remedy.steps;
    assert_string_equal(step->option ? step->option->name : "", name);
    assert_string_equal(step->value, value);
}

/* cmocka 2 deprecates its own assert_in_range, and cmocka 1 lacks what replaces it. */
#define assert_between(value, least, most)                                                         \
    check_between((double)(value), (double)(least), (double)(most), __LINE__)

static inline void check_between(double value, double least, double most, int line) {
    if (!(value >= least && value <= most))
        fail_msg("line %d: %.15g is not between %.15g and %.15g", line, value, least, most);
}

static inline void assert_near(double value, double expected, double tolerance) {
    if (!(value >= expected - tolerance && value <= expected + tolerance))
        fail_msg("%.12g is not within %g of %.12g", value, tolerance, expected);
}
