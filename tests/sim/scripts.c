/* The language of maps, statistics and filters. */
#include "sim/base/text.h"
#include "sim/position/partitions.h"
#include "sim/script/script.h"
#include "tests/support/check.h"
#include "tests/support/sim_positions.h"

static bool try_number(const char *text, const char *piles, ScriptNumber *number, Error *error) {
    Position position = position_of(piles);
    ScriptRunner runner = {0};
    Script *script = script_new(text, SCRIPT_STATISTIC, error);
    bool done =
        script && script_number(script, &runner, &position, &(GameFacts){7, 3, 2}, number, error);
    script_runner_clear(&runner);
    shared_release(script);
    position_clear(&position);
    return done;
}

static void assert_fraction(const char *text, const char *piles, int64_t over, int64_t under) {
    ScriptNumber number = {0};
    Error error = {0};
    if (!try_number(text, piles, &number, &error))
        fail_msg("%s: %s", text, error.message);
    if (number.numerator != over || number.denominator != under)
        fail_msg("%s is %g", text, number.real);
}

static void assert_value(const char *text, int64_t value) {
    assert_fraction(text, "6,4,4,3,1,1", value, 1);
}

static Error refusal_of(const char *text) {
    Error error = {0};
    assert_false(try_number(text, "4,2,1", &(ScriptNumber){0}, &error));
    return error;
}

TEST(each_name_has_its_value) {
    static const struct {
        const char *text;
        int value;
    } cases[] = {{"n", 19},
                 {"piles", 6},
                 {"largest", 6},
                 {"smallest", 1},
                 {"distinct", 4},
                 {"ones", 2},
                 {"odd", 3},
                 {"durfee", 3},
                 {"rank", 0},
                 {"crank", 2},
                 {"depth", 7},
                 {"period", 3},
                 {"predecessors", 2},
                 {"p[2]", 4},
                 {"p[7]", 0},
                 {"#p", 6},
                 {"energy", 21 + 14 + 18 + 15 + 5 + 6}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_value(cases[i].text, cases[i].value);
        assert_value(phrase("0 + %s", cases[i].text).text, cases[i].value);
    }
}

/* The most partitions of `cards` in one class of the measure's residues, less the fewest. */
static uint64_t spread_of_residues(Measure measure, uint32_t cards, int modulus) {
    uint64_t counts[11] = {0}, most = 0, fewest = UINT64_MAX;
    Position position = {0};
    position_push(&position, cards);
    do
        counts[(measure_of(measure, &position, NULL) % modulus + modulus) % modulus]++;
    while (partitions_next(&position));
    for (int i = 0; i < modulus; i++) {
        most = MAX(most, counts[i]);
        fewest = MIN(fewest, counts[i]);
    }
    position_clear(&position);
    return most - fewest;
}

/* Atkin and Swinnerton-Dyer 1954; Andrews and Garvan 1988. */
TEST(rank_and_crank_explain_ramanujans_congruences) {
    for (uint32_t k = 0; k < 3; k++) {
        assert_int_equal(spread_of_residues(MEASURE_RANK, 5 * k + 4, 5), 0);
        assert_int_equal(spread_of_residues(MEASURE_RANK, 7 * k + 5, 7), 0);
        assert_int_equal(spread_of_residues(MEASURE_CRANK, 11 * k + 6, 11), 0);
    }
    assert_int_not_equal(spread_of_residues(MEASURE_RANK, 6, 11), 0);
}

TEST(conditions_are_read_as_people_write_them) {
    static const char *const truths[] = {"durfee = 3 and rank ≥ 0",
                                         "durfee == 3",
                                         "ones != 3",
                                         "ones ≠ 3",
                                         "ones ~= 3",
                                         "ones ≤ 2 && (n = 19 || n = 0)",
                                         "2 × ones − 1 = 3",
                                         "ones² = 4",
                                         "n\u00a0=\u00a019",
                                         "#({[1] = 5}) = 1",
                                         "#“a = b” = 5",
                                         "#'!=' = 2",
                                         "#[[≤]] = 3",
                                         "n = 19 -- it's = so",
                                         "--[[ \" ]] n = 19",
                                         "if n = 19 then x = 1 end\r\nreturn x = 1",
                                         "(function() local x = 1 return x end)() == 1"};
    for (size_t i = 0; i < COUNT_OF(truths); i++)
        assert_value(truths[i], 1);
    assert_value("durfee = 2", 0);
}

TEST(the_functions_of_piles) {
    assert_value("table.concat(bulgarian(p), ' ') = '6 5 3 3 2'", 1);
    assert_value("table.concat(conjugate{1, 0, 3}, ' ') = '2 1 1'", 1);
    assert_value("10 * multiplicities(p)[4] + multiplicities(p)[5]", 20);
    assert_value("sum(p) + sum(1, 2) + sum{}", 22);
    assert_value("10 * gcd{12, 18} + gcd(-4, 6)", 62);
    assert_value("local s = 0 for i, h in ipairs(p) do s = s + i end return s", 21);
    assert_value(
        "table.insert(p, 2, 9) table.insert(p, 8) x = table.remove(p, 1) + table.remove(p)\n"
        "return table.concat(p) .. x = '94431114'",
        1);
    assert_value("2^#p - -#'ab' + sum(multiplicities(p))", 72);
    assert_value("table.sort(p) return 10 * p[1] + p[6]", 16);
    assert_value("math.max(table.unpack(p)) + #string.format('%3d', n)", 9);
    assert_value("local s = 0 for w in ('1, 20, 300'):gmatch('%d+') do s = s + w end return s",
                 321);
}

TEST(fractions_are_exact_and_other_numbers_are_not) {
    assert_fraction("n / piles", "6,4,4,3,1,1", 19, 6);
    assert_fraction("-1 / 999983", "1", -1, 999983);
    assert_fraction("n / piles - 3", "6,4,4,3,1", 3, 5);
    assert_fraction("0.1 + 0.2", "1", 3, 10);
    assert_fraction("math.pi * 10^15", "1", 0, 0);
    assert_fraction("1e-20", "1", 0, 0);
    assert_fraction("2 ^ piles", "2,1", 4, 1);
    assert_fraction("math.maxinteger", "1", INT64_MAX, 1);
    for (int i = 2; i < 60; i += 4) {
        assert_fraction(phrase("math.sqrt(%d)", i).text, "1", 0, 0);
        assert_fraction(phrase("math.exp(%d / 2)", i).text, "1", 0, 0);
    }
}

TEST(other_spaces_are_seen_as_partitions) {
    assert_fraction("100 * p[1] + 10 * p[2] + piles", "1,0,3|2", 323, 1);
}

TEST(tables_are_gone_through_in_one_order) {
    const char *table =
        "local t = {b = 1, a = 1, [10] = 1, [2.5] = 1, [true] = 1, [-1] = 1} s = ''";
    assert_value(phrase("%s for k in pairs(t) do s = s .. tostring(k) end "
                        "return s = 'true-12.510ab'",
                        table)
                     .text,
                 1);
    assert_value(phrase("%s for k in next, t do s = s .. tostring(k) end "
                        "return s = 'true-12.510ab'",
                        table)
                     .text,
                 1);
    assert_value("local t = {} for i = 1, 300 do t[i] = i end\n"
                 "table.sort(t, function(a, b) return a % 2 < b % 2 end)\n"
                 "for i = 1, 150 do assert(t[i] == 2 * i) end return t[151]",
                 1);
}

TEST(an_error_names_the_position_the_line_and_the_cause) {
    Error error = refusal_of("local a = 1\nlocal b = error('no')\nreturn b");
    assert_string_equal(error.message, "at (4, 2, 1), line 2: no");
    assert_int_equal(error.offset, strlen("local a = 1\nlocal b = error('no')"));
    assert_contains(refusal_of("local a = 1\nif a then\nreturn a +* 2").message, "line 3: ");
    assert_contains(refusal_of("durfe").message, "did you mean durfee?");
    assert_contains(refusal_of("conjugat(p)").message, "did you mean conjugate?");
    assert_contains(refusal_of("sqrt(n)").message, "did you mean math.sqrt?");
    assert_contains(refusal_of("local a = 1").message, "return");
    assert_contains(refusal_of("p").message, "must give a number, not a table");
    assert_contains(refusal_of("n / (piles - 3)").message, "no finite number");
    assert_contains(refusal_of("p[1] # the tallest").message, "line 1: # is out of place");
    assert_contains(refusal_of("local a = 1;\n# one\nreturn a").message, "line 2: # is out of");
    assert_contains(refusal_of("error('a\\n\\255b')").message, "line 1: a \ufffdb");
}

TEST(a_filter_that_gives_a_number_is_refused) {
    Error error = {0};
    Position position = position_of("3");
    ScriptRunner runner = {0};
    Script *script = script_new("ones", SCRIPT_FILTER, &error);
    assert_false(script_test(script, &runner, &position, NULL, &(bool){0}, &error));
    assert_contains(error.message, "true or false");
    shared_release(script);
    script_runner_clear(&runner);
    position_clear(&position);
}

TEST(cached_results_are_those_of_lua) {
    Error error = {0};
    Script *named = script_new("energy * 100 + piles - rank", SCRIPT_STATISTIC, &error);
    Script *plain = script_new("local e = 0 for i, h in ipairs(p) do\n"
                               "e = e + h * (i - 1) + h * (h + 1) // 2 end\n"
                               "return e * 100 + 2 * #p - p[1]",
                               SCRIPT_STATISTIC, &error);
    ScriptRunner runners[2] = {0};
    Position position = position_of("30");
    do {
        ScriptNumber a = {0}, b = {0};
        require(script_number(named, &runners[0], &position, NULL, &a, &error) &&
                script_number(plain, &runners[1], &position, NULL, &b, &error));
        assert_int_equal(a.numerator, b.numerator);
    } while (partitions_next(&position));
    script_runner_clear(&runners[0]);
    script_runner_clear(&runners[1]);
    shared_release(named);
    shared_release(plain);
    position_clear(&position);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_name_has_its_value),
        cmocka_unit_test(rank_and_crank_explain_ramanujans_congruences),
        cmocka_unit_test(conditions_are_read_as_people_write_them),
        cmocka_unit_test(the_functions_of_piles),
        cmocka_unit_test(fractions_are_exact_and_other_numbers_are_not),
        cmocka_unit_test(other_spaces_are_seen_as_partitions),
        cmocka_unit_test(tables_are_gone_through_in_one_order),
        cmocka_unit_test(an_error_names_the_position_the_line_and_the_cause),
        cmocka_unit_test(a_filter_that_gives_a_number_is_refused),
        cmocka_unit_test(cached_results_are_those_of_lua),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
