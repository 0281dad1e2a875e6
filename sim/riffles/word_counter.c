#include "sim/riffles/word_counter.h"

#include <assert.h>

#include "sim/base/exact.h"

/* The part of a count that is the same for every card of one run. */
typedef struct {
    int terms;
    /* The words, over all orders of the other runs, if this one adds 0, 1, … rising sequences. */
    mpz_ptr words;
} OtherRuns;

static mpz_ptr eulerian_row(const WordCounter *counter, int length) {
    return &counter->eulerian[(size_t)length * counter->most_rising];
}

static size_t eulerian_size(const WordCounter *counter) {
    return (size_t)(counter->cards + 1) * counter->most_rising;
}

/* How many of a run's first `terms` Eulerian numbers are not zero. */
static int order_terms(int length, int terms) {
    return MIN(MAX(length, 1), terms);
}

void word_counter_init(WordCounter *counter, Shuffling shuffling) {
    int cards = shuffling.cards, digits = shuffling_digits(shuffling);
    *counter = (WordCounter){cards, MIN(cards, digits)};
    counter->deck_words = integers_new(counter->most_rising + 1);
    for (int rising = 1; rising <= counter->most_rising; rising++)
        integer_set_binomial(&counter->deck_words[rising], cards + digits - rising, cards);
    counter->eulerian = integers_new(eulerian_size(counter));
    mpz_set_u64(counter->eulerian, 1);
    for (int length = 1; length <= cards; length++) {
        mpz_srcptr shorter = eulerian_row(counter, length - 1);
        mpz_ptr row = eulerian_row(counter, length);
        for (int added = 0; added < order_terms(length, counter->most_rising); added++) {
            mpz_mul_u64(&row[added], &shorter[added], added + 1);
            if (added > 0)
                mpz_addmul_u64(&row[added], &shorter[added - 1], length - added);
        }
    }
}

void word_counter_clear(WordCounter *counter) {
    integers_free(counter->deck_words, counter->most_rising + 1);
    integers_free(counter->eulerian, eulerian_size(counter));
    *counter = (WordCounter){0};
}

mpz_srcptr word_counter_orders(const WordCounter *counter, int length) {
    return eulerian_row(counter, length);
}

/* These two work in place on a power series, since an Eulerian polynomial begins with 1. */
static void multiply_by_run(mpz_ptr series, int terms, const WordCounter *counter, int length) {
    mpz_srcptr orders = eulerian_row(counter, length);
    for (int i = terms - 1; i > 0; i--)
        for (int j = 1; j < order_terms(length, i + 1); j++)
            mpz_addmul(&series[i], &series[i - j], &orders[j]);
}

static void divide_by_run(mpz_ptr series, int terms, const WordCounter *counter, int length) {
    mpz_srcptr orders = eulerian_row(counter, length);
    for (int i = 1; i < terms; i++)
        for (int j = 1; j < order_terms(length, i + 1); j++)
            mpz_submul(&series[i], &series[i - j], &orders[j]);
}

/* `orders` counts those of all the runs, and has a term for each rising sequence still possible. */
static OtherRuns other_runs(const WordCounter *counter, mpz_srcptr orders, int rising, int length) {
    int terms = counter->most_rising - rising + 1;
    mpz_ptr without = integers_new(terms);
    for (int i = 0; i < terms; i++)
        mpz_set(&without[i], &orders[i]);
    divide_by_run(without, terms, counter, length);
    OtherRuns others = {MIN(length, terms)};
    others.words = integers_new(others.terms);
    for (int added = 0; added < others.terms; added++)
        for (int i = 0; added + i < terms; i++)
            mpz_addmul(&others.words[added], &without[i], &counter->deck_words[rising + added + i]);
    integers_free(without, terms);
    return others;
}

/* For a next card that has so many of its run below it and above it, and for one interleaving of
 * what remains of that run with the others. */
static void count_card(mpz_ptr words, const WordCounter *counter, OtherRuns others, int below,
                       int above) {
    mpz_srcptr lower = eulerian_row(counter, below), upper = eulerian_row(counter, above);
    int own = below > 0; /* the rising sequence that the card starts */
    INTEGER(sum);
    mpz_set_u64(words, 0);
    for (int i = 0; i < order_terms(below, others.terms - own); i++) {
        mpz_set_u64(sum, 0);
        for (int j = 0; j < order_terms(above, others.terms - own - i); j++)
            mpz_addmul(sum, &upper[j], &others.words[own + i + j]);
        mpz_addmul(words, sum, &lower[i]);
    }
    integer_set_binomial(sum, below + above, below);
    mpz_mul(words, words, sum);
}

/* Sets `ways` to the multinomial coefficient of the runs, and returns the number of their cards. */
static int count_interleavings(mpz_ptr ways, const UnseenCards *unseen) {
    INTEGER(choices);
    int cards = 0;
    mpz_set_u64(ways, 1);
    for (int i = 0; i < unseen->count; i++) {
        cards += unseen->runs[i].length;
        integer_set_binomial(choices, cards, unseen->runs[i].length);
        mpz_mul(ways, ways, choices);
    }
    return cards;
}

static void count_run(mpz_ptr words, const WordCounter *counter, OtherRuns others, int length,
                      mpz_srcptr interleavings) {
    for (int below = 0; below < length; below++) {
        int above = length - 1 - below;
        if (above > 0 && above < below) {
            mpz_set(&words[below], &words[above]);
        } else {
            count_card(&words[below], counter, others, below, above);
            mpz_mul(&words[below], &words[below], interleavings);
        }
    }
}

void word_counter_next(const WordCounter *counter, const UnseenCards *unseen, mpz_ptr words) {
    int terms = counter->most_rising - unseen->rising + 1;
    assert(terms > 0);
    const UnseenRun *end = unseen->runs + unseen->count;
    mpz_ptr orders = integers_new(terms);
    mpz_set_u64(orders, 1);
    for (const UnseenRun *run = unseen->runs; run < end; run++)
        multiply_by_run(orders, terms, counter, run->length);
    INTEGER(interleavings);
    INTEGER(led_by_run);
    int cards = count_interleavings(interleavings, unseen);
    for (const UnseenRun *run = unseen->runs; run < end; run++) {
        mpz_mul_u64(led_by_run, interleavings, run->length);
        mpz_divexact_u64(led_by_run, led_by_run, cards);
        OtherRuns others = other_runs(counter, orders, unseen->rising, run->length);
        count_run(&words[run->lowest], counter, others, run->length, led_by_run);
        integers_free(others.words, others.terms);
    }
    integers_free(orders, terms);
}
