/* The mean rolls of a d6 to a square: the published backward recursion against this program. Then
 * the other jobs whose times are documented. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "sim/dice/answer.h"

enum { FACES = 6, DECIMALS = 1017, LAST_ROOT = 7000 };

static double seconds_since(clock_t start) {
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* E(n) = 1 + the mean of E(n + 1) .. E(n + 6), and 0 on a square, from 7000² down. This is only
 * the first of the published method's two recursions, with a running sum in place of six
 * additions; the second finds the chance of overshooting, from which the bounds come. */
static void recur_backward(Figure *mean) {
    INTEGER(unit);
    INTEGER(sum);
    INTEGER(none);
    integer_set_power_of_two(unit, bits_for_decimals(DECIMALS) + 64);
    mpz_ptr window = integers_new(FACES);
    mpz_mul_u64(sum, unit, FACES);
    INTEGER(value);
    for (int64_t total = (int64_t)LAST_ROOT * LAST_ROOT, root = LAST_ROOT; total >= 0; total--) {
        bool square = total > 0 && total == root * root;
        root -= square;
        mpz_tdiv_q_u64(value, square ? none : sum, FACES);
        mpz_sub(sum, sum, &window[total % FACES]);
        mpz_add(sum, sum, value);
        mpz_swap(&window[total % FACES], value);
    }
    INTERVAL(found);
    interval_set_fixed(&found, window, none, none, unit);
    figure_set(mean, &found, DECIMALS);
    integers_free(window, FACES);
}

static Answer *time_answer(Question question, double *seconds) {
    Error error = {0};
    clock_t start = clock();
    Answer *answer = answer_new(&question, NULL, &error);
    if (!answer || !answer_solve(answer, NULL, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
    *seconds = seconds_since(start);
    printf("%-4s %-8s mean to %5d decimals, other moments to %4d: %7.3f s, %s\n", question.die,
           question.target, question.decimals, question.moment_decimals, *seconds,
           trust_name(moments_trust(&answer->moments)));
    return answer;
}

int main(void) {
    double ours;
    Answer *answer = time_answer((Question){"d6", "squares", 0, DECIMALS, 20, 1}, &ours);
    Figure published = {0};
    clock_t start = clock();
    recur_backward(&published);
    double theirs = seconds_since(start);
    bool agree =
        strcmp(text_string(&published.decimal), text_string(&answer->moments.mean.decimal)) == 0;
    printf("backward recursion, without its bounds: %.1f s, %.0f times as long; the digits %s\n",
           theirs, theirs / ours, agree ? "agree" : "DIFFER");
    figure_clear(&published);
    shared_release(answer);

    const Question others[] = {{"d6", "primes", 0, 1000, 1000, 1},
                               {"d6", "squares", 0, 1000, 1000, 1},
                               {"d20", "squares", 0, 1000, 20, 1},
                               {"d6", "primes", 0, 10000, 20, 1},
                               {"d6", "squares", 0, 10000, 20, 1}};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        shared_release(time_answer(others[i], &ours));
    return !agree;
}
