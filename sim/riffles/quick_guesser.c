/* The count of word_counter.h, with each Eulerian polynomial scaled to sum to 1, which takes up the
 * multinomial coefficient. No card is likelier than the lowest of its run, and runs of one length
 * are alike, so only one card for each length is weighed. */
#include "sim/riffles/quick_guesser.h"

#include <string.h>

#include "sim/base/exact.h"
#include "sim/base/memory.h"
#include "sim/riffles/word_counter.h"

/* A number for each count of added rising sequences. */
typedef struct {
    int terms;
    double at[MOST_RIFFLED_CARDS];
} RisingSeries;

struct QuickGuesser {
    RisingSeries deck_words;                     /* of one deck, relative to the deck in order */
    RisingSeries orders[MOST_RIFFLED_CARDS + 1]; /* by the length of a run */
};

QuickGuesser *quick_guesser_new(Shuffling shuffling) {
    QuickGuesser *guesser = memory_new(1, sizeof *guesser);
    WordCounter counter;
    word_counter_init(&counter, shuffling);
    guesser->deck_words.terms = counter.most_rising;
    for (int i = 0; i < counter.most_rising; i++)
        guesser->deck_words.at[i] = words_share(&counter.deck_words[1 + i], &counter.deck_words[1]);
    INTEGER(all);
    for (int length = 0; length <= shuffling.cards; length++) {
        RisingSeries *orders = &guesser->orders[length];
        orders->terms = CLAMP(length, 1, counter.most_rising);
        integer_set_factorial(all, length);
        for (int i = 0; i < orders->terms; i++)
            orders->at[i] = words_share(&word_counter_orders(&counter, length)[i], all);
    }
    word_counter_clear(&counter);
    return guesser;
}

static void series_zero(RisingSeries *series, int terms) {
    series->terms = terms;
    memset(series->at, 0, terms * sizeof *series->at);
}

static void add_multiple(double *restrict sums, const double *restrict terms, int count,
                         double factor) {
    for (int i = 0; i < count; i++)
        sums[i] += factor * terms[i];
}

static void multiply(RisingSeries *product, const RisingSeries *series, const RisingSeries *orders,
                     int most_terms) {
    series_zero(product, MIN(series->terms + orders->terms - 1, most_terms));
    for (int i = 0; i < MIN(orders->terms, product->terms); i++)
        add_multiple(product->at + i, series->at, MIN(series->terms, product->terms - i),
                     orders->at[i]);
}

/* The first `terms` of the mean of `words` over the rising sequences that these orders add. */
static void average(RisingSeries *mean, const RisingSeries *words, const RisingSeries *orders,
                    int terms) {
    series_zero(mean, terms);
    for (int i = 0; i < MIN(orders->terms, words->terms); i++)
        add_multiple(mean->at, words->at + i, MIN(terms, words->terms - i), orders->at[i]);
}

/* `longer` counts the orders of the runs before this one, and `words` is averaged over those after.
 */
static double weigh(const RisingSeries *longer, const RisingSeries *words,
                    const RisingSeries *rest_of_run) {
    RisingSeries mean;
    average(&mean, words, rest_of_run, longer->terms);
    double weight = 0;
    for (int i = 0; i < longer->terms; i++)
        weight += longer->at[i] * mean.at[i];
    return weight;
}

/* Longest first, and otherwise in order. Leaves out the runs of one card but the first, since they
 * change no product. */
static int sort_runs(UnseenRun *sorted, const UnseenCards *unseen) {
    int count = 0;
    for (const UnseenRun *run = unseen->runs; run < unseen->runs + unseen->count; run++) {
        if (run->length == 1 && count > 0 && sorted[count - 1].length == 1)
            continue;
        int at = count++;
        for (; at > 0 && sorted[at - 1].length < run->length; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = *run;
    }
    return count;
}

int quick_guess(const QuickGuesser *guesser, const UnseenCards *unseen) {
    UnseenRun runs[MOST_UNSEEN_RUNS] = {0};
    int count = sort_runs(runs, unseen);
    int terms = guesser->deck_words.terms - unseen->rising + 1;

    RisingSeries longer[MOST_UNSEEN_RUNS];
    longer[0] = guesser->orders[0];
    for (int i = 1; i < count; i++)
        multiply(&longer[i], &longer[i - 1], &guesser->orders[runs[i - 1].length], terms);

    RisingSeries buffers[2], *words = buffers;
    words->terms = terms;
    memcpy(words->at, guesser->deck_words.at + unseen->rising - 1, terms * sizeof *words->at);
    double greatest = 0;
    int best = 0;
    for (int i = count - 1; i >= 0; i--) {
        int length = runs[i].length;
        if (i == 0 || length < runs[i - 1].length) {
            double weight = weigh(&longer[i], words, &guesser->orders[length - 1]);
            if (weight >= greatest * (1 - QUICK_GUESS_TOLERANCE))
                best = runs[i].lowest;
            greatest = MAX(greatest, weight);
        }
        RisingSeries *mean = words == buffers ? buffers + 1 : buffers;
        average(mean, words, &guesser->orders[length], longer[i].terms);
        words = mean;
    }
    return best;
}
