#include <inttypes.h>

#include "tests/support/check.h"
#include "tests/support/sim_dice.h"

static void assert_die(const char *typed, const char *name, const char *weights) {
    Walk *walk = walk_of(typed, "primes", 0);
    Text text = {0};
    for (int face = 0; face <= walk->die.largest; face++)
        text_printf(&text, "%s%" PRIu64, face ? " " : "", mpz_get_u64(&walk->die.weights[face]));
    assert_string_equal(text_string(&walk->die.name), name);
    assert_string_equal(text_string(&text), weights);
    text_clear(&text);
    walk_free(walk);
}

TEST(dice_are_read_as_typed) {
    const char *const sixes[] = {"d6", "D6", "1d6", " 1 D 6 ", "ｄ６", "\ufeffd6\r\n"};
    for (size_t i = 0; i < COUNT_OF(sixes); i++)
        assert_die(sixes[i], "d6", "0 1 1 1 1 1 1");
    assert_die("2D6 + 1", "2d6+1", "0 0 0 1 2 3 4 5 6 5 4 3 2 1");
    assert_die("d6 − 1", "d6-1", "1 1 1 1 1 1");
    assert_die("d2+d3", "d2+d3", "0 0 1 2 2 1");
    assert_die("d3-d{0,1:2}", "d3-d{0,1:2}", "2 3 3 1");
    assert_die("d{0, 0, 1, 2, 6}", "d{0,0,1,2,6}", "2 1 1 0 0 0 1");
    assert_die("d{1…5, 6:3}", "d{1..5,6:3}", "0 1 1 1 1 1 3");
    assert_die("d{1:4,2:6,3:0}", "d{1:4,2:6,3:0}", "0 2 3");
    assert_die("1, 2 2", "d{1,2,2}", "0 1 2");
}

/* The meanings are those of AnyDice's documentation. */
TEST(anydice_programs_keep_their_meaning) {
    assert_die("output d{1, 2, 2, 5}", "d{1,2,2,5}", "0 1 2 0 0 1");
    assert_die("output d{1..3} named \"a \\ d3\"", "d{1..3}", "0 1 1 1");
    assert_die("\\ mine \\\nOUTPUT d3 named “output” \\ end \\", "d3", "0 1 1 1");
    assert_die("output {1:3, 2}", "d{1:3,2}", "0 3 1");
    assert_die("d{{1,2,4}:2, 5}", "d{{1,2,4}:2,5}", "0 2 2 0 2 1");
    assert_die("{2d2, 4}", "d{2d2,4}", "0 0 1 1 2");
    assert_die("2d(2d3)", "2d(2d3)", "0 0 0 0 1 4 10 16 19 16 10 4 1");
    assert_die("4d3", "4d3", "0 0 0 0 1 4 10 16 19 16 10 4 1");
    assert_die("d(1 + 2)", "d(1+2)", "0 1 1 1");
    assert_die("d(d{3})", "d(d{3})", "0 0 0 1");
    assert_die("(1+1)d2", "(1+1)d2", "0 0 1 2 1");
    assert_die("(d2)d2", "(d2)d2", "0 2 3 2 1");
    assert_die("(d{0,2})d2", "(d{0,2})d2", "4 0 1 2 1");
    assert_die("5 - (d2 + 1)", "5-(d2+1)", "0 0 1 1");
    assert_die("1 + 2 * d2", "1+2*d2", "0 0 0 1 0 1");
    assert_die("d2 * d3", "d2*d3", "0 1 2 1 1 0 1");
    assert_die("d6 / 2", "d6/2", "1 2 2 1");
    assert_die("-d3 / 2 + 1", "-d3/2+1", "2 1");
    assert_die("d3 + -1", "d3+-1", "1 1 1");
    assert_die("1, 2, and 2.", "d{1,2,2}", "0 1 2");
}

TEST(written_dice_read_back) {
    const int64_t loaded[] = {0, 4, 4, 0, 4, 9}, fair[] = {0, 4, 4, 4};
    Text text = {0};
    die_write(&text, loaded, 5);
    assert_die(text_string(&text), "d{1..2:4,4:4,5:9}", "0 4 4 0 4 9");
    text_truncate(&text, 0);
    die_write(&text, fair, 3);
    assert_string_equal(text_string(&text), "d3");
    text_clear(&text);
}

TEST(targets_are_read_as_typed) {
    const char *const pairs[][2] = {
        {"Primes", "primes"},
        {"prime", "primes"},
        {" PRIME NUMBERS ", "primes"},
        {"perfect squares", "squares"},
        {"Powers of 2", "powers:2"},
        {"multiples : 7", "multiples:7"},
        {"mod 4 1", "mod:4:1"},
        {"at least 1,000", "at-least:1000"},
        {"≥ 1e2", "at-least:100"},
        {"odd", "mod:2:1"},
        {"All faces", "all-faces"},
        {"30, 10, 20, 10", "list:10,20,30"},
        {"{10; 20; 30}", "list:10,20,30"},
        {"10\r\n20\t30\n", "list:10,20,30"},
        {"list:[0, 3..5]", "list:0,3,4,5"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Walk *walk = walk_of("d6", pairs[i][0], 0);
        assert_string_equal(text_string(&walk->target.name), pairs[i][1]);
        walk_free(walk);
    }
}

static void assert_target(const char *typed, const char *name) {
    Target target;
    Error error;
    if (!target_read(&target, typed, &error))
        fail_msg("%s: %s", typed, error.message);
    if (strcmp(text_string(&target.name), name) != 0)
        fail_msg("%s reads as %s, not %s", typed, text_string(&target.name), name);
    target_clear(&target);
}

// clang-format off
static const char *const WORDINGS[][24] = {
    {"at-least:21", "> 20", ">20", "exceeds 20", "more than 20", "over 20", "Greater than 20.", "above 20",
     "beyond 20", "The sum exceeds 20.", "until the running total is strictly greater than twenty",
     "sum>20", "$S_n \\gt 20$", "20 < total", "the sum of the rolls first exceeds 20", "goes over 20",
     "a total of more than 20", "\"surpasses 20\"", "at least twenty-one", "exceeds 20 for the first time"},
    {"at-least:20", ">= 20", "≥20", "⩾ 20", "$\\geq 20$", "20+", "20 or more", "20 and above", "reaches 20",
     "the total is at least 20", "reaches or exceeds 20", "greater than or equal to 20", "no less than 20",
     "equal to or greater than 20", "a sum of 20 or higher", "a total of at least 20", "hits 20 or more",
     "until you reach 20", "AT LEAST 20.", "the sum of the numbers rolled has reached 20"},
    {"at-least:1001", "exceeds 1,000", "over 1 000", "> 1e3", "more than a thousand", "1,001+"},
    {"multiples:5", "divisible by 5", "a multiple of 5", "The sum is divisible by five.", "multiples of 5"},
    {"multiples:2", "even", "an even number", "the total is even", "Even sum", "evens"},
    {"mod:2:1", "an odd total", "the sum is odd.", "odd numbers"},
    {"mod:4:1", "1 mod 4", "≡ 1 (mod 4)", "congruent to 1 modulo 4", "sum % 4 == 1", "4k+1", "mod 4 = 1",
     "leaves a remainder of 1 when divided by 4", "$S \\equiv 1 \\pmod{4}$", "mod:4:1", "mod 4,1"},
    {"mod:10:7", "ends in 7"}, {"mod:100:0", "ends in 00"},
    {"primes", "a prime number", "The total is a prime.", "reaches a prime", "roll until the sum is prime"},
    {"squares", "a perfect square", "the sum is a square number", "perfect-squares"},
    {"powers:2", "a power of two", "the sum is a power of 2"},
    {"list:20", "exactly 20", "= 20", "the sum is 20", "equals 20", "lands on 20", "reaches exactly 20", "20.",
     "is twenty"},
    {"list:10,20,30", "10, 20 or 30", "10, 20, and 30", "the total is one of 10, 20, 30", "in {10,20,30}"},
    {"list:3,4,5", "3 to 5", "from 3 to 5", "between 3 and 5 inclusive"},
    {"list:1,500", "1,500", "1 500", "list:1,500", "is 1, 500"},
    {"pentagonal", "a pentagonal number", "Pentagonal numbers"},
    {"n^2+1", "n²+1", "N² + 1", "1 + n*n", "n**2+1", "$n^{2}+1$", "k^2+1", "the total is of the form x² + 1.",
     "(n+1)^2 − 2n", "n·n+1"},
    {"(n^2+n)/2", "n(n+1)/2", "n*(n+1) / 2", "½n(n+1)", "0.5n^2+0.5n", "n^2/2 + n/2"},
    {"2n^3-n", "2n³−n", "-n + 2 * n^3"}, {"mod:4:1", "4n+1", "1+4*n"}, {"4n+5", "4(n+1)+1"},
    {"mod:4:1,3", "mod:4:3,1", "mod 4: 1, 3", "1 or 3 mod 4", "≡ 1, 3 (mod 4)", "mod:4:{1,3}"},
    {"primes or squares", "prime or square", "Primes ∪ squares", "roll until the sum is prime or a square"},
    {"primes except 2", "primes, except for 2", "prime but not 2", "primes except list:2"},
    {"primes except 2, 3", "primes except 2 and 3", "primes except 2 except 3", "primes except (2 or 3)"},
    {"primes or 4, 6 except 2", "primes or 6 or 4 except 2"}, {"primes except 2 or 4", "prime, except 2, or is 4"},
    {"primes or at-least:20", "primes or 20 or more", "prime or greater than or equal to 20"},
    {"n^2+1 or 7..9 except multiples:5", "n²+1 or 7, 8, 9 except multiples of 5"},
    {"all-faces", "all faces have appeared", "each face has been seen at least once"},
};

static const char *const REFUSED_WORDINGS[][2] = {
    {"< 20", "from above"}, {"at most 20", "from above"}, {"20 or less", "from above"}, {"≤ 20", "from above"},
    {"less than or equal to 20", "from above"}, {"no more than 20", "from above"},
    {"until 20", "list:20 or at-least:20"}, {"a total of 20", "list:20 or at-least:20"},
    {"between 10 and 20", "its ends"}, {"exactly 1,500", "thousands"}, {"the sum is 1 500", "thousands"},
    {"not prime", "where not to stop"}, {"not divisible by 3", "where not to stop"}, {"!= 7", "where not"},
    {"n^2/2", "at n = 1 this polynomial is 1/2"}, {"n(n+1)/4", "whole number"}, {"2^n", "powers:2"},
    {"n^-1", "exponent"}, {"1/n", "only by a number"}, {"n/0", "by zero"}, {"n2+1", "“2+1”"}, {"n^2+m", "one variable"},
    {"n(n+1", "expected )"}, {"n-n", "same for every n"}, {"-n^2", "negative"}, {"n^11", "at most 10"},
    {"99^99n", "10^18"}, {"n^2-999999n", "100,000"}, {"(n-20)^6", "1,000,000"}, {"mod:4:1,4", "at most 3"},
    {"primes or", "each side"}, {"except 2", "each side"}, {"primes or sqaures", "did you mean squares"},
    {"(primes or 4) except 2", "left to right"}, {"primes or all-faces", "not a set of totals"},
    {"divisible by 3 or 5", "multiples:3 or multiples:5"}, {"primes or 1,500", "thousands"},
    {"divisible by 3 and 5", "not one known"},
    {"over 20 and even", "not one known"}, {"roll a prime", "one roll"}, {"until you roll a 6", "one roll"},
    {"more than 20.5", "whole number"}, {"exceeds 1.000", "ambiguous"}, {"> 1000000", "at most 1,000,000"},
    {"exceeds", "unknown"}, {"the sum of the digits is prime", "unknown"}, {"a perfect number", "unknown"},
    {"an even prime", "unknown"}, {"over 20!", "unknown"}, {"over twenty twelve", "unknown"},
    {"1,500 or 2,500", "thousands"}, {"a 6", "unknown"}, {"the sum of primes", "unknown"},
    {"roll two dice until the sum is prime", "what follows"},
    {"10-20", "range"}, {"2, 4, 6, ...", "whole number"}, {"divisible by 0", "at least 1"},
};
// clang-format on

TEST(targets_are_read_in_ordinary_words) {
    for (size_t i = 0; i < COUNT_OF(WORDINGS); i++)
        for (const char *const *typed = WORDINGS[i] + 1; *typed; typed++)
            assert_target(*typed, WORDINGS[i][0]);
}

TEST(a_target_reads_back_from_its_label_and_its_heading) {
    for (const Choice *choice = OPTION_TARGET.choices; choice->name; choice++) {
        Walk *walk = walk_of("d6", choice->name, 0);
        assert_target(choice->label, choice->name);
        assert_target(target_phrase(&walk->target).text, choice->name);
        walk_free(walk);
    }
}

TEST(doubtful_wording_is_refused_with_its_cause) {
    for (size_t i = 0; i < COUNT_OF(REFUSED_WORDINGS); i++) {
        Target target;
        Error error;
        if (target_read(&target, REFUSED_WORDINGS[i][0], &error))
            fail_msg("%s reads as %s", REFUSED_WORDINGS[i][0], text_string(&target.name));
        assert_contains(error.message, REFUSED_WORDINGS[i][1]);
    }
}

TEST(refusals_name_the_cause) {
    const struct {
        const char *die, *target, *cause;
        Status status;
    } rows[] = {
        {"", "primes", "empty", STATUS_BAD_INPUT},
        {"d{}", "primes", "empty", STATUS_BAD_INPUT},
        {"d0", "primes", "empty", STATUS_BAD_INPUT},
        {"d{0,0}", "primes", "every face is zero", STATUS_BAD_INPUT},
        {"d6-2", "primes", "negative face", STATUS_BAD_INPUT},
        {"d{-1,2}", "primes", "negative face", STATUS_BAD_INPUT},
        {"d{1:-2}", "primes", "weight cannot be negative", STATUS_BAD_INPUT},
        {"d{1:0.5}", "primes", "whole-number weight", STATUS_BAD_INPUT},
        {"d{1,2", "primes", "expected } at the end", STATUS_BAD_INPUT},
        {"d6x", "primes", "“x”", STATUS_BAD_INPUT},
        {"6", "primes", "did you mean d6", STATUS_BAD_INPUT},
        {"output [highest 1 of 2d6]", "primes", "no support for functions", STATUS_BAD_INPUT},
        {"d6 + [explode d6]", "primes", "no support for functions", STATUS_BAD_INPUT},
        {"output d6 output d8", "primes", "more than one output", STATUS_BAD_INPUT},
        {"X: d6 output X", "primes", "variables", STATUS_BAD_INPUT},
        {"d6 > 3", "primes", "comparisons", STATUS_BAD_INPUT},
        {"1@2d6", "primes", "picking", STATUS_BAD_INPUT},
        {"4d6kh3", "primes", "keeping", STATUS_BAD_INPUT},
        {"4d6d1", "primes", "could drop dice", STATUS_BAD_INPUT},
        {"d6+{1,2}", "primes", "a die or a number", STATUS_BAD_INPUT},
        {"d{1-6}+6", "primes", "for a range", STATUS_BAD_INPUT},
        {"2d(d3", "primes", "expected )", STATUS_BAD_INPUT},
        {"d6/(d2-1)", "primes", "divide by zero", STATUS_BAD_INPUT},
        {"(d2-2)d6", "primes", "cannot be negative", STATUS_BAD_INPUT},
        {"((((((((((((((((((d6))))))))))))))))))", "primes", "deep", STATUS_BAD_INPUT},
        {"d100*d100", "primes", "1,000", STATUS_PAST_LIMIT},
        {"d1001", "primes", "1,000", STATUS_PAST_LIMIT},
        {"200d6", "primes", "1,000", STATUS_PAST_LIMIT},
        {"d99999999999999999999999", "primes", "1,000", STATUS_PAST_LIMIT},
        {"20d100", "primes", "1,000", STATUS_PAST_LIMIT},
        {"2d500", "all-faces", "20 faces", STATUS_PAST_LIMIT},
        {"d6", "primse", "did you mean primes", STATUS_BAD_INPUT},
        {"d6", "primes:3", "takes no number", STATUS_BAD_INPUT},
        {"d6", "powers", "powers:2", STATUS_BAD_INPUT},
        {"d6", "powers:1", "at least 2", STATUS_BAD_INPUT},
        {"d6", "multiples:0", "at least 1", STATUS_BAD_INPUT},
        {"d6", "mod:4", "remainder", STATUS_BAD_INPUT},
        {"d6", "mod:4:4", "at most 3", STATUS_BAD_INPUT},
        {"d6", "mod:201:1", "200", STATUS_PAST_LIMIT},
        {"d6", "at-least:1000001", "1,000,000", STATUS_PAST_LIMIT},
        {"d6", "at-least -5", "at least 0", STATUS_BAD_INPUT},
        {"d6", "list:", "empty", STATUS_BAD_INPUT},
        {"d6", "list:3,-4", "negative", STATUS_BAD_INPUT},
        {"d6", "list:2.5", "whole number", STATUS_BAD_INPUT},
        {"d6", "list:1,000", "write 1000", STATUS_BAD_INPUT},
        {"d6", "2000000", "1,000,000", STATUS_PAST_LIMIT},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Error error = {0};
        assert_null(
            answer_new(&(Question){rows[i].die, rows[i].target, .players = 1}, NULL, &error));
        assert_contains(error.message, rows[i].cause);
        assert_int_equal(error.status, rows[i].status);
        assert_blames(error, strcmp(rows[i].die, "d6") == 0 ? "target" : "die");
    }
}

TEST(the_sieve_agrees_with_gmp_wherever_it_is_asked) {
    Walk *walk = walk_of("d6", "primes", 0);
    Sieve sieve = {.target = &walk->target};
    const uint64_t firsts[] = {0, 999000, 5, 20000000, 19999000};
    INTEGER(number);
    for (size_t i = 0; i < COUNT_OF(firsts); i++) {
        for (uint64_t total = firsts[i]; total < firsts[i] + 2500; total++) {
            mpz_set_u64(number, total);
            assert_int_equal(sieve_has(&sieve, total), mpz_probab_prime_p(number, 1) != 0);
        }
    }
    sieve_clear(&sieve);
    walk_free(walk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dice_are_read_as_typed),
        cmocka_unit_test(written_dice_read_back),
        cmocka_unit_test(targets_are_read_as_typed),
        cmocka_unit_test(anydice_programs_keep_their_meaning),
        cmocka_unit_test(targets_are_read_in_ordinary_words),
        cmocka_unit_test(a_target_reads_back_from_its_label_and_its_heading),
        cmocka_unit_test(doubtful_wording_is_refused_with_its_cause),
        cmocka_unit_test(refusals_name_the_cause),
        cmocka_unit_test(the_sieve_agrees_with_gmp_wherever_it_is_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
