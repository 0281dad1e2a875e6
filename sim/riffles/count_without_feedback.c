/* The exact distribution of the score of guesses that are fixed in advance. */
#include "sim/base/exact.h"
#include "sim/base/memory.h"
#include "sim/riffles/score_methods.h"
#include "sim/riffles/word_counter.h"

__extension__ typedef unsigned __int128 Interleavings;

/* By score. */
typedef struct {
    Interleavings ways[MOST_RIFFLED_CARDS + 1];
} InterleavingScores;

/* Tops of decks, by rising sequences and then by score. 14! fits easily. */
typedef struct {
    uint64_t orders[MOST_EXACT_WITHOUT_FEEDBACK + 1][MOST_EXACT_WITHOUT_FEEDBACK + 1];
} TopScores;

static void add_with_card(InterleavingScores *to, const InterleavingScores *from,
                          const CardList *guesses, int place, int card) {
    int right = guesses->cards[place] == card;
    for (int score = 0; score <= place; score++)
        to->ways[score + right] += from->ways[score];
}

/* Once the cut is known, the next card depends only on how many each packet has given. */
static void count_one_cut(mpz_ptr weights, const CardList *guesses, int cut) {
    int lower_cards = guesses->count - cut;
    InterleavingScores *by_lower = memory_new(lower_cards + 1, sizeof *by_lower);
    for (int upper = 0; upper <= cut; upper++) {
        for (int lower = 0; lower <= lower_cards; lower++) {
            InterleavingScores here = {{upper + lower == 0}};
            if (upper > 0)
                add_with_card(&here, &by_lower[lower], guesses, upper + lower - 1, upper);
            if (lower > 0)
                add_with_card(&here, &by_lower[lower - 1], guesses, upper + lower - 1, cut + lower);
            by_lower[lower] = here;
        }
    }
    INTEGER(ways);
    for (int score = 0; score <= guesses->count; score++) {
        mpz_import(ways, 1, 1, sizeof(Interleavings), 0, 0, &by_lower[lower_cards].ways[score]);
        mpz_add(&weights[score], &weights[score], ways);
    }
    free(by_lower);
}

static void extend_tops(TopScores *by_set, unsigned set, const CardList *guesses) {
    int place = __builtin_popcount(set);
    for (int card = 1; card <= guesses->count; card++) {
        unsigned bit = 1U << (card - 1);
        if (set & bit)
            continue;
        int starts = card > 1 && !(set & bit >> 1), right = guesses->cards[place] == card;
        for (int rising = 1; rising <= place + 1 && rising + starts <= guesses->count; rising++)
            for (int score = 0; score <= place; score++)
                by_set[set | bit].orders[rising + starts][score + right] +=
                    by_set[set].orders[rising][score];
    }
}

/* Counts all the decks, taking together the tops that have the same set of cards. */
static void count_by_sets(mpz_ptr weights, Shuffling shuffling, const CardList *guesses) {
    unsigned all = (1U << shuffling.cards) - 1;
    TopScores *by_set = memory_new(all + 1, sizeof *by_set);
    by_set->orders[1][0] = 1;
    for (unsigned set = 0; set < all; set++)
        extend_tops(by_set, set, guesses);
    WordCounter counter;
    word_counter_init(&counter, shuffling);
    INTEGER(decks);
    for (int rising = 1; rising <= counter.most_rising; rising++) {
        for (int score = 0; score <= shuffling.cards; score++) {
            mpz_set_u64(decks, by_set[all].orders[rising][score]);
            mpz_addmul(&weights[score], decks, &counter.deck_words[rising]);
        }
    }
    word_counter_clear(&counter);
    free(by_set);
}

void count_scores_without_feedback(mpz_ptr weights, Shuffling shuffling, const CardList *guesses) {
    if (shuffling.riffles > 1) {
        count_by_sets(weights, shuffling, guesses);
        return;
    }
    /* With no riffle the whole deck is the upper packet. */
    for (int cut = shuffling.riffles ? 0 : shuffling.cards; cut <= shuffling.cards; cut++)
        count_one_cut(weights, guesses, cut);
}
