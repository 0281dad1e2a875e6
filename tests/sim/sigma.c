/* A rule of one's own, as a list or a formula. */
#include <math.h>

#include "sim/base/memory.h"
#include "sim/rules/formula/formula.h"
#include "sim/rules/variants/take_table.h"
#include "tests/support/check.h"
#include "tests/support/sim_rules.h"

/* NULL on failure. */
static uint32_t *take_table_new(const char *text, uint64_t tallest, Error *error) {
    uint32_t *table = memory_new(tallest + 1, sizeof *table);
    if (take_table_fill(text, table, tallest, error))
        return table;
    free(table);
    return NULL;
}

static void assert_takes(const char *text, const char *expected) {
    Error error = {0};
    uint32_t *table = take_table_new(text, strlen(expected), &error);
    if (!table)
        fail_msg("%s: %s", text, error.message);
    for (size_t h = 1; table && expected[h - 1]; h++)
        if (table[h] != (uint32_t)(expected[h - 1] - '0'))
            fail_msg("%s gives %u at %zu", text, table[h], h);
    free(table);
}

TEST(lists_repeat_their_last_value) {
    assert_takes("1,1,2,2,3", "11223333");
    assert_takes("[1 1 2; 2, 3,]", "11223333");
    assert_takes("１，２", "1222");
    assert_takes("0", "000");
    assert_takes("1,2,3,4", "12");
}

TEST(formulas_are_read_as_typed_or_as_on_paper) {
    static const char *const roots[] = {"ceil(sqrt(h))",         "⌈√h⌉",         "Ceiling[Sqrt[h]]",
                                        "σ(h) = ceil(h^(1/2))",  "ceil(h**0.5)", "-floor(−√(h))",
                                        "1 + floor(sqrt(h - 1))"};
    for (size_t i = 0; i < COUNT_OF(roots); i++)
        assert_takes(roots[i], "12223333344444445");
    assert_takes("⌈3h/10⌉", "1112223333");
    assert_takes("h - h//2", "112233");
    assert_takes("h mod 3", "120120");
    assert_takes("(1 - h) % 2", "010101");
    assert_takes("min(h, 4, 3)", "12333");
    assert_takes("max(1, abs(h - 2))", "11123");
    assert_takes("round(h/2)", "112233");
    assert_takes("floor(log2(h)) + 1", "1223333444444445");
    assert_takes("sqrt(h) * sqrt(h)", "1234567");
    assert_takes("floor(cbrt(h^3))", "123456789");
    assert_takes("-2^2 + 2^2^0 + 3", "111");
}

TEST(whole_values_are_exact_where_doubles_are_not) {
    enum { TALLEST = 100000 };
    Error error = {0};
    uint32_t *share = take_table_new("ceil(0.07h)", TALLEST, &error);
    uint32_t *digits = take_table_new("floor(log10(h))", TALLEST, &error);
    uint32_t *cubes = take_table_new("ceil(h^(1/3))", TALLEST, &error);
    require(share && digits && cubes);
    for (uint32_t h = 1, root = 1; h <= TALLEST; h++) {
        root += root * root * root < h;
        assert_int_equal(share[h], (7 * h + 99) / 100);
        assert_int_equal(digits[h], (h > 9) + (h > 99) + (h > 999) + (h > 9999) + (h > 99999));
        assert_int_equal(cubes[h], root);
    }
    free(share), free(digits), free(cubes);
}

TEST(logarithms_and_powers_match_the_library) {
    Formula formula;
    require(formula_read(&formula, "ln(h) + h^0.37", &(Error){0}));
    for (int64_t h = 2; h < 1000000; h = h * 3 / 2)
        assert_near(amount_real(formula_at(&formula, h)), log((double)h) + pow((double)h, 0.37),
                    1e-11);
}

TEST(what_is_wrong_is_named) {
    static const char *const cases[][2] = {
        {"2", "σ(1) is 2, but at h = 1"},
        {"1,1,4", "σ(3) is 4"},
        {"1,-1", "σ(2) is -1"},
        {"h^2", "σ(2) is 4"},
        {"3 - h - 1", "σ(3) is -1"},
        {"h/2", "σ(1) is 0.5"},
        {"floor(1/abs(h - 5))", "no value at h = 5"},
        {"ceil(sqrt(2 - h))", "no value at h = 3"},
        {"9^9^9^9", "σ(1) is inf"},
        {"", "give a list"},
        {"ceil(h", "closing bracket"},
        {"h +", "the formula ends"},
        {"h 2", "an operator"},
        {"n", "h, the height"},
        {"cail(h)", "did you mean ceil"},
        {"min(h)", "a second number"},
        {"1,1.5", "an operator"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error = {0};
        assert_null(take_table_new(cases[i][0], 9, &error));
        assert_contains(error.message, cases[i][1]);
    }
    char nested[2 * LONGEST_FORMULA] = {0};
    memset(nested, '(', sizeof nested - 2);
    nested[sizeof nested - 2] = 'h';
    Error error = {0};
    assert_false(OPTION_TAKE.check(nested, &error));
    assert_int_equal(error.status, STATUS_PAST_LIMIT);
}

TEST(it_says_whether_a_rule_is_well_behaved) {
    static const char *const cases[][2] = {{"take=1,1,2,2,3", "is well-behaved"},
                                           {"take=0,1", "σ(1) is 0"},
                                           {"take=1,2,1", ": σ(h) falls at h = 3"},
                                           {"take=1,1,1,3", "h − σ(h) falls at h = 4"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Bench bench = bench_of("sigma", cases[i][0], 20);
        assert_contains(bench.rule->remark(&bench.params).text, cases[i][1]);
        bench_clear(&bench);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_repeat_their_last_value),
        cmocka_unit_test(formulas_are_read_as_typed_or_as_on_paper),
        cmocka_unit_test(whole_values_are_exact_where_doubles_are_not),
        cmocka_unit_test(logarithms_and_powers_match_the_library),
        cmocka_unit_test(what_is_wrong_is_named),
        cmocka_unit_test(it_says_whether_a_rule_is_well_behaved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
