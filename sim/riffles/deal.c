#include "sim/riffles/deal.h"

#include "sim/base/exact.h"
#include "sim/riffles/word_counter.h"

CardList riffled_deck_draw(Shuffling shuffling, Random *random) {
    int digits = shuffling_digits(shuffling);
    int word[MOST_RIFFLED_CARDS];
    uint8_t dealt[(1 << MOST_RIFFLES) + 1] = {0}; /* by digit: the cards before its next */
    for (int place = 0; place < shuffling.cards; place++) {
        word[place] = (int)(random_bits(random) & (digits - 1));
        dealt[word[place] + 1]++;
    }
    for (int digit = 1; digit < digits; digit++)
        dealt[digit] += dealt[digit - 1];
    CardList deck = {.count = shuffling.cards};
    for (int place = 0; place < shuffling.cards; place++)
        deck.cards[place] = ++dealt[word[place]];
    return deck;
}

static void draw_below(mpz_ptr drawn, mpz_srcptr bound, Random *random) {
    size_t bits = mpz_sizeinbase(bound, 2);
    do {
        mpz_set_u64(drawn, 0);
        for (size_t filled = 0; filled < bits; filled += 32) {
            mpz_mul_2exp(drawn, drawn, 32);
            mpz_add_u64(drawn, drawn, (uint32_t)random_bits(random));
        }
        mpz_fdiv_r_2exp(drawn, drawn, gmp_count(bits));
    } while (mpz_cmp(drawn, bound) >= 0);
}

/* `words` is by card. */
static int draw_card(mpz_srcptr words, int cards, Random *random) {
    INTEGER(total);
    INTEGER(drawn);
    for (int card = 1; card <= cards; card++)
        mpz_add(total, total, &words[card]);
    draw_below(drawn, total, random);
    int card = 1;
    for (; mpz_cmp(drawn, &words[card]) >= 0; card++)
        mpz_sub(drawn, drawn, &words[card]);
    return card;
}

static CardList draw_rest(Shuffling shuffling, const CardList *top, Random *random) {
    WordCounter counter;
    word_counter_init(&counter, shuffling);
    mpz_ptr words = integers_new(shuffling.cards + 1);
    CardList deck = *top;
    UnseenCards unseen = unseen_cards(shuffling.cards, top);
    while (deck.count < shuffling.cards) {
        word_counter_next(&counter, &unseen, words);
        int card = deck.cards[deck.count++] = draw_card(words, shuffling.cards, random);
        unseen_show(&unseen, card);
        mpz_set_u64(&words[card], 0);
    }
    integers_free(words, shuffling.cards + 1);
    word_counter_clear(&counter);
    return deck;
}

/* Draws one of the deck's words, as a digit for each card. The digits never fall as the cards rise,
 * and must go up where a rising sequence starts; the spare steps fall anywhere among the cards. */
static void draw_digits(int *digit_of, Shuffling shuffling, const CardList *deck, Random *random) {
    int place_of[MOST_RIFFLED_CARDS + 1] = {0};
    for (int place = 0; place < deck->count; place++)
        place_of[deck->cards[place]] = place;
    int spare = shuffling_digits(shuffling) - unseen_cards(deck->count, deck).rising, digit = 0;
    for (int card = 1; card <= deck->count; card++) {
        int cards_left = deck->count - card + 1;
        for (; (int)random_below(random, spare + cards_left) < spare; spare--)
            digit++;
        digit += place_of[card] < place_of[card - 1];
        digit_of[card] = digit;
    }
}

/* Returns the deck before the riffle. */
static CardList undo_riffle(RiffleStep *step, const CardList *after, const int *digit_of, int bit) {
    *step = (RiffleStep){.after = *after};
    for (int place = 0; place < after->count; place++) {
        step->from_upper[place] = !(digit_of[after->cards[place]] >> bit & 1);
        step->cut += step->from_upper[place];
    }
    CardList before = {.count = after->count};
    int upper = 0, lower = step->cut;
    for (int place = 0; place < after->count; place++)
        before.cards[step->from_upper[place] ? upper++ : lower++] = after->cards[place];
    return before;
}

void riffled_deal_draw(RiffledDeal *deal, Shuffling shuffling, const CardList *top,
                       Random *random) {
    CardList deck =
        top->count ? draw_rest(shuffling, top, random) : riffled_deck_draw(shuffling, random);
    *deal = (RiffledDeal){.shuffling = shuffling, .deck = deck};
    int digit_of[MOST_RIFFLED_CARDS + 1] = {0};
    draw_digits(digit_of, shuffling, &deck, random);
    /* Undoing the riffles sorts the cards by digit, from the lowest bit up. */
    for (int bit = 0; bit < shuffling.riffles; bit++)
        deck = undo_riffle(&deal->riffles[shuffling.riffles - 1 - bit], &deck, digit_of, bit);
}
