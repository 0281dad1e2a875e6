#include <inttypes.h>

#include "sim/base/random.h"
#include "sim/guess/guess.h"
#include "tests/support/check.h"

static Guess guess_of(Terms terms) {
    Guess guess = {0};
    require(guess_find(&guess, &terms, NULL, &(Error){0}));
    terms_clear(&terms);
    return guess;
}

static Guess guess_typed(const char *text, int64_t first) {
    Terms terms = {.first = first};
    require(terms_read(&terms, text, &(Error){0}));
    return guess_of(terms);
}

static void expect(Guess guess, GuessKind kind, const char *formula, size_t spare,
                   const char *next) {
    assert_string_equal(text_string(&guess.formula), formula);
    assert_int_equal(guess.kind, kind);
    assert_int_equal(guess.spare, spare);
    Text joined = {0};
    for (size_t i = 0; i < guess.next_count; i++)
        text_printf(&joined, "%s%s", i ? " " : "", text_string(&guess.next[i]));
    if (next)
        assert_string_equal(text_string(&joined), next);
    text_clear(&joined);
    guess_clear(&guess);
}

static void expect_none(Guess guess) {
    expect(guess, GUESS_NONE, "", 0, "");
}

/* Σ C(n, k)^power·C(n + k, k)^other */
static Terms binomial_sums(uint64_t power, uint64_t other, uint64_t count) {
    Terms terms = {0};
    INTEGER(sum);
    INTEGER(left);
    INTEGER(right);
    for (uint64_t n = 0; n < count; n++) {
        mpz_set_u64(sum, 0);
        for (uint64_t k = 0; k <= n; k++) {
            integer_set_binomial(left, n, k);
            mpz_pow_u64(left, left, power);
            integer_set_binomial(right, n + k, k);
            mpz_pow_u64(right, right, other);
            mpz_addmul(sum, left, right);
        }
        terms_add(&terms, sum);
    }
    return terms;
}

TEST(polynomials_are_written_in_factors) {
    expect(guess_typed("0,1,5,14,30,55", 0), GUESS_POLYNOMIAL, "a(n) = n(n+1)(2n+1)/6", 2,
           "91 140 204");
    expect(guess_typed("1,5,14,30,55,91", 1), GUESS_POLYNOMIAL, "a(n) = n(n+1)(2n+1)/6", 2,
           "140 204 285");
    expect(guess_typed("5,2,1,2,5", -2), GUESS_POLYNOMIAL, "a(n) = n²+1", 2, "10 17 26");
    expect(guess_typed("1,2,4,7,11", 0), GUESS_POLYNOMIAL, "a(n) = (n²+n+2)/2", 2, "16 22 29");
    expect(guess_typed("3,2,1,0", 0), GUESS_POLYNOMIAL, "a(n) = −(n−3)", 2, "-1 -2 -3");
    expect(guess_typed("-7,-7,-7", 0), GUESS_POLYNOMIAL, "a(n) = −7", 2, "-7 -7 -7");
}

TEST(constant_coefficients_are_found) {
    /* The squares of the Fibonacci numbers. */
    expect(guess_typed("0,1,1,4,9,25,64,169,441,1156,3025,7921", 0), GUESS_C_FINITE,
           "a(n) = 2·a(n−1) + 2·a(n−2) − a(n−3)", 6, "20736 54289 142129");
    /* The basins of (BWW)^k and (BBW)^k. */
    expect(guess_typed("5,25,125,625,3125,15625", 0), GUESS_C_FINITE, "a(n) = 5·a(n−1)", 4,
           "78125 390625 1953125");
    Guess guess = guess_typed("7,35,175,875,4375,21875", 1);
    assert_string_equal(text_string(&guess.closed_form), "a(n) = 7·5ⁿ⁻¹");
    assert_string_equal(text_string(&guess.closed_form_tex), "a(n) = 7 \\cdot 5^{n-1}");
    expect(guess, GUESS_C_FINITE, "a(n) = 5·a(n−1)", 4, "109375 546875 2734375");
}

TEST(polynomial_coefficients_are_found) {
    /* The terms are from the abstract of arXiv:2201.08035. */
    Guess guess = guess_typed("1,1,5,23,135,925,7285,64755,641075,6993545,83339745", 0);
    assert_string_equal(text_string(&guess.tex), "a(n) = (n+1)\\,a(n-1) + n\\,a(n-2)");
    expect(guess, GUESS_HOLONOMIC, "a(n) = (n+1)·a(n−1) + n·a(n−2)", 4,
           "1077005935 15001154095 224017234485");
    /* Franel's numbers and their recurrence: OEIS A000172. */
    expect(guess_of(binomial_sums(3, 0, 12)), GUESS_HOLONOMIC,
           "n²·a(n) = (7n²−7n+2)·a(n−1) + 8(n−1)²·a(n−2)", 2,
           "2046924400 15148345760 112738423360");
    expect_none(guess_of(binomial_sums(3, 0, 11)));
    /* Apéry's, where 34n³ − 51n² + 27n − 5 has a factor. */
    expect(guess_of(binomial_sums(2, 2, 100)), GUESS_HOLONOMIC,
           "n³·a(n) = (2n−1)(17n²−17n+5)·a(n−1) − (n−1)³·a(n−2)", 87, NULL);
}

/* Its numbers need many primes, and it lies past the screening of the largest forms. */
TEST(a_long_recurrence_predicts_the_next_terms) {
    Terms terms = binomial_sums(7, 0, 103), given = {0};
    for (size_t i = 0; i < 100; i++)
        terms_add(&given, &terms.values[i]);
    Guess guess = guess_of(given);
    assert_int_equal(guess.kind, GUESS_HOLONOMIC);
    assert_true(guess.unknowns > 50);
    INTEGER(next);
    for (size_t i = 0; i < GUESS_NEXT_TERMS; i++) {
        assert_int_equal(mpz_set_str(next, text_string(&guess.next[i]), 10), 0);
        assert_int_equal(mpz_cmp(next, &terms.values[100 + i]), 0);
    }
    guess_clear(&guess);
    terms_clear(&terms);
}

TEST(c_finite_coefficients_are_found) {
    Terms terms = {0};
    require(terms_read(&terms, "1, 1", &(Error){0}));
    INTEGER(present);
    INTEGER(before);
    for (uint64_t n = 2; n < 16; n++) {
        integer_set_fibonacci(present, n);
        integer_set_fibonacci(before, n - 1);
        mpz_mul(present, present, &terms.values[n - 1]);
        mpz_addmul(present, before, &terms.values[n - 2]);
        terms_add(&terms, present);
    }
    Guess guess = guess_of(terms);
    assert_contains(guess_verdict(&guess).text, "Fibonacci");
    expect(guess, GUESS_C2_FINITE, "a(n) = F(n)·a(n−1) + F(n−1)·a(n−2)", 6, NULL);
    expect(guess_typed("1,1,3,21,315,9765", 0), GUESS_C2_FINITE, "a(n) = (2ⁿ−1)·a(n−1)", 2,
           "615195 78129765 19923090075");
    expect(guess_typed("1,6,108,5832,944784,459165024", 0), GUESS_C2_FINITE, "a(n) = 2·3ⁿ·a(n−1)",
           2, NULL);
}

TEST(an_unlucky_prime_changes_nothing) {
    /* Modulo either of the first two primes that are used, every term is 0. */
    Terms terms = {0};
    require(terms_read(&terms, "2,5,13,35,97,275", &(Error){0}));
    for (size_t i = 0; i < terms.count; i++) {
        mpz_mul_u64(&terms.values[i], &terms.values[i], 134217757);
        mpz_mul_u64(&terms.values[i], &terms.values[i], 134217773);
    }
    expect(guess_of(terms), GUESS_C_FINITE, "a(n) = 5·a(n−1) − 6·a(n−2)", 2, NULL);
    expect_none(guess_typed("1,2,4,8,16,32,134217821", 0));
}

TEST(irregular_first_terms_are_excused_at_a_price) {
    expect(guess_typed("3,7,35,175,875,4375", 0), GUESS_C_FINITE, "a(n) = 5·a(n−1) for n ≥ 2", 2,
           "21875 109375 546875");
    expect(guess_typed("9,1,2,6,24,120,720,5040,40320,362880", 0), GUESS_HOLONOMIC,
           "a(n) = n·a(n−1) for n ≥ 2", 4, "3628800 39916800 479001600");
    expect(guess_typed("3,1,4,7,7,7,7,7,7,7", 0), GUESS_C_FINITE, "a(n) = a(n−1) for n ≥ 4", 2,
           "7 7 7");
    expect_none(guess_typed("3,1,4,7,7,7,7,7,7", 0));
    /* ⌊log₂ n⌋ is not constant from 16 on. */
    expect_none(guess_typed("0,1,1,2,2,2,2,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4", 1));
}

TEST(zeros_are_no_evidence) {
    expect(guess_typed("0,0,0,0", 0), GUESS_POLYNOMIAL, "a(n) = 0", 3, "0 0 0");
    Guess guess = guess_typed("1,2,3,0,0,0,0,0", 0);
    assert_contains(guess.caution, "zeros");
    expect(guess, GUESS_C_FINITE, "a(n) = 0 for n ≥ 3", 2, "0 0 0");
    expect_none(guess_typed("0,0,0,0,0,0,0,0,0,1", 0));
    expect_none(guess_typed("1,0,0,0,7,0,0,0,3,0,0,0,11,0,0,0,5,0,0,0", 0));
    expect_none(guess_typed("1,0,0,0,7,0,0,0,49,0,0,0", 0));
    expect(guess_typed("1,0,0,0,7,0,0,0,49,0,0,0,343,0,0,0", 0), GUESS_C_FINITE, "a(n) = 7·a(n−4)",
           2, "2401 0 0");
    expect_none(guess_typed("1,1,2,3,5,8,13,21,34,55,89,144,233,378", 0));
}

TEST(doubtful_next_terms_need_more_evidence) {
    expect_none(guess_typed("16,8,4,2,1", 0));
    Guess guess = guess_typed("32,16,8,4,2,1", 0);
    assert_contains(guess.caution, "not all whole");
    expect(guess, GUESS_C_FINITE, "2·a(n) = a(n−1)", 4, "1/2 1/4 1/8");
    /* 2520/(10 − n) */
    guess = guess_typed("252,280,315,360,420,504,630,840,1260", 0);
    assert_contains(guess.caution, "open");
    expect(guess, GUESS_HOLONOMIC, "(n−10)·a(n) = (n−11)·a(n−1)", 5, "2520");
}

TEST(too_few_terms_give_no_guess) {
    static const char *const lists[] = {"1", "1,1", "1,2,3", "5,25,125", "1,1,2,3,5"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        Guess guess = guess_typed(lists[i], 0);
        assert_contains(guess_verdict(&guess).text, "Too few terms");
        expect_none(guess);
    }
    expect_none(guess_of((Terms){0}));
}

static Terms random_terms(uint64_t seed, size_t count, uint64_t bound) {
    Random random = random_start(seed, count);
    Terms terms = {0};
    INTEGER(term);
    for (size_t i = 0; i < count; i++) {
        mpz_set_u64(term, random_below(&random, bound));
        terms_add(&terms, term);
    }
    return terms;
}

TEST(random_terms_have_no_formula) {
    for (uint64_t seed = 1; seed <= 5; seed++)
        for (size_t count = 4; count <= 30; count++) {
            expect_none(guess_of(random_terms(seed, count, 100)));
            expect_none(guess_of(random_terms(seed, count, 1000000000)));
        }
    expect_none(guess_of(random_terms(1, 60, 2)));
    expect_none(guess_of(random_terms(1, MOST_TERMS, 1000)));
}

static bool cancel(void *context, const char *activity, double fraction) {
    (void)activity;
    (void)fraction;
    return --*(int *)context > 0;
}

TEST(a_search_can_be_cancelled_at_any_report) {
    Terms terms = binomial_sums(3, 0, 14);
    for (int reports = 1;; reports++) {
        Guess guess = {0};
        Error error = {0};
        int left = reports;
        bool done = guess_find(&guess, &terms, &(Progress){cancel, &left}, &error);
        assert_int_equal(done, left > 0);
        assert_int_equal(guess.kind, done ? GUESS_HOLONOMIC : GUESS_NONE);
        assert_int_equal(error.status, done ? STATUS_OK : STATUS_CANCELLED);
        guess_clear(&guess);
        if (done)
            break;
    }
    terms_clear(&terms);
}

static void expect_read(const char *text, int64_t first, const char *plain) {
    Terms terms = {0};
    Error error = {0};
    if (!terms_read(&terms, text, &error))
        fail_msg("%s: %s", text, error.message);
    Text joined = {0};
    for (size_t i = 0; i < terms.count; i++)
        text_printf(&joined, "%s%" PRId64, i ? " " : "", mpz_get_i64(&terms.values[i]));
    assert_string_equal(text_string(&joined), plain);
    assert_int_equal(terms.first, first);
    text_clear(&joined);
    terms_clear(&terms);
}

TEST(terms_are_read_as_people_paste_them) {
    static const char *const lists[] = {
        "1,-2,30,4000",
        " 1, -2, 30, 4000, ...",
        "1 −2 30 4000…",
        "[1, -2, 30, 4000]",
        "{1; -2; +30; 4e3}.",
        "1\r\n-2\r\n30\r\n4,000\r\n",
        "1\t-2\t30.0\t4000 etc.",
        "1, -2,\n30, 4000",
        "1, -2, 30, 4,000.",
        "[\"1\", \"-2\", \"30\", \"4000\"]",
        "$1, -2, 30, 4000, \\ldots$",
        "a(n) = 1, -2, 30, 4000",
        "seq:1,-2,30,4000",
        "A123456 ,1,-2,30,4000,",
        "A123456: 1, -2, 30, 4000",
        "size\n1\n-2\n30\n4000",
        "\xef\xbb\xbf１，－２，３０，４０００",
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        expect_read(lists[i], 0, "1 -2 30 4000");
    expect_read("100,200,300,\n400", 0, "100 200 300 400");
    expect_read("1,120,720 5040,1", 0, "1 120 720 5040 1");
    expect_read("1, 2,\n2, 3,\n3, 4", 0, "1 2 2 3 3 4");
    expect_read("# A b-file\n3 5\n4 -25\n5 125 # a note\n\n", 3, "5 -25 125");
    expect_read("repeat,size\n1,5\n2,25\n3,125\n", 1, "5 25 125");
    expect_read("%I A123456\n%S A123456 1,2,\n%T A123456 3\n%N A123456 Of 7.\n%O A123456 4,2", 4,
                "1 2 3");
}

static void expect_refusal(const char *text, const char *cause) {
    Terms terms = {0};
    Error error = {0};
    assert_false(terms_read(&terms, text, &error));
    assert_contains(error.message, cause);
    assert_int_equal(terms.count, 0);
}

TEST(bad_terms_are_refused) {
    expect_refusal("[…]", "no terms");
    expect_refusal("1, 2.5", "“2.5” is not a whole number");
    expect_refusal("1, 1/2", "“1/2” is not a whole number");
    expect_refusal("1 - 2", "“-” is not a whole number");
    expect_refusal("fibonacci", "“fibonacci” is not a whole number");
    expect_refusal("1, 1.23457E+15", "rounded");
    expect_refusal("1, 2, …, 10", "missing before “10”");
    expect_refusal("1 5\n2 25\n4 625", "count up by one");
    expect_refusal("9999999999 5\n10000000000 25", "the first n");
    Text text = {0};
    for (int i = 0; i <= MOST_TERMS; i++)
        text_append(&text, "1,");
    expect_refusal(text.bytes, "more than 500 terms");
    for (int i = 0; i <= MOST_TERM_DIGITS; i++)
        text_append(&text, "1");
    expect_refusal(text.bytes, "more than 10,000 digits");
    text_clear(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(polynomials_are_written_in_factors),
        cmocka_unit_test(constant_coefficients_are_found),
        cmocka_unit_test(polynomial_coefficients_are_found),
        cmocka_unit_test(a_long_recurrence_predicts_the_next_terms),
        cmocka_unit_test(c_finite_coefficients_are_found),
        cmocka_unit_test(an_unlucky_prime_changes_nothing),
        cmocka_unit_test(irregular_first_terms_are_excused_at_a_price),
        cmocka_unit_test(zeros_are_no_evidence),
        cmocka_unit_test(doubtful_next_terms_need_more_evidence),
        cmocka_unit_test(too_few_terms_give_no_guess),
        cmocka_unit_test(random_terms_have_no_formula),
        cmocka_unit_test(a_search_can_be_cancelled_at_any_report),
        cmocka_unit_test(terms_are_read_as_people_paste_them),
        cmocka_unit_test(bad_terms_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
