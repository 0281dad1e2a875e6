/* A deck in order, 1 at the top, that is riffled as Gilbert, Shannon and Reeds model it. Cards
 * count from 1, and places from 0 at the top.
 *
 * With a = 2^riffles, give each place a digit below a, and deal 1, 2, … from the top to the places
 * with digit 0, then to those with digit 1, and so on. All the a^cards words of digits are equally
 * likely, so every exact chance in this folder is a count of words. */
#pragma once

#include "sim/base/error.h"
#include "sim/base/gmp64.h"
#include "sim/base/text.h"

enum { MOST_RIFFLED_CARDS = 104, MOST_RIFFLES = 10 };

typedef struct {
    int cards, riffles;
} Shuffling;

/* From the top down. */
typedef struct {
    int cards[MOST_RIFFLED_CARDS];
    int count;
} CardList;

static inline int shuffling_digits(Shuffling shuffling) {
    return 1 << shuffling.riffles;
}

/* a^cards */
void shuffling_words(mpz_ptr words, Shuffling shuffling);
/* part / whole, though either may be past the range of a double. */
double words_share(mpz_srcptr part, mpz_srcptr whole);

/* Reads "5,1", "(5 1)" or "5, 1..4", with cards from 1 to `cards`, which may repeat. */
bool card_list_read(const char *text, int cards, CardList *list, Error *error);
/* Appends "5,1", which reads back. */
void card_list_write(Text *text, const CardList *list);
/* The first `count` of it. */
CardList card_list_top(const CardList *list, int count);
