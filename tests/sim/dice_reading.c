#include "tests/support/check.h"
#include "tests/support/sim_dice.h"

static void assert_die(const char *typed, const char *name, const char *weights) {
    Walk *walk = walk_of(typed, "primes", 0);
    Text text = {0};
    for (int face = 0; face <= walk->die.largest; face++)
        text_printf(&text, "%s%lu", face ? " " : "", mpz_get_ui(&walk->die.weights[face]));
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
            mpz_set_ui(number, total);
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
        cmocka_unit_test(refusals_name_the_cause),
        cmocka_unit_test(the_sieve_agrees_with_gmp_wherever_it_is_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
