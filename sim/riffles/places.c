/* Given its digit d, the card at a place is 1, plus the places above it with a digit up to d, plus
 * the places below it with a digit less than d. So the words that put each card there are the
 * coefficients of
 *
 *     ((d + 1) x + a - d - 1)^above (d x + a - d)^below,
 *
 * summed over d. The next place trades one factor for the other, which takes no long product. Each
 * coefficient is a polynomial in d of degree below n, so n weighted digits can stand for all a. */
#include "sim/riffles/places.h"

#include "sim/base/exact.h"
#include "sim/base/memory.h"

static size_t cell(const PlaceOdds *odds, int place, int card) {
    return (size_t)place * odds->shuffling.cards + card - 1;
}

static size_t cell_count(const PlaceOdds *odds) {
    return (size_t)odds->shuffling.cards * odds->shuffling.cards;
}

/* By Newton's forward differences, p(0) + … + p(a - 1) is the sum of C(a, i + 1) Δ^i p(0). This is
 * the coefficient of p(digit) in that. It is 1 if there are no more digits than cards. */
static void weigh_digit(mpz_ptr weight, Shuffling shuffling, int digit) {
    INTEGER(in_sum);
    INTEGER(in_difference);
    mpz_set_u64(weight, 0);
    for (int order = digit; order < shuffling.cards; order++) {
        integer_set_binomial(in_sum, shuffling_digits(shuffling), order + 1);
        integer_set_binomial(in_difference, order, digit);
        ((order - digit) % 2 ? mpz_submul : mpz_addmul)(weight, in_sum, in_difference);
    }
}

/* By slope x + constant. The last of the terms must be zero. */
static void multiply(mpz_ptr row, int terms, int slope, int constant) {
    for (int i = terms - 1; i >= 0; i--) {
        mpz_mul_u64(&row[i], &row[i], constant);
        if (i > 0)
            mpz_addmul_u64(&row[i], &row[i - 1], slope);
    }
}

static void divide(mpz_ptr row, int terms, int slope, int constant) {
    for (int i = 0; i < terms; i++) {
        if (i > 0)
            mpz_submul_u64(&row[i], &row[i - 1], slope);
        mpz_divexact_u64(&row[i], &row[i], constant);
    }
}

static void add_digit_to_top_half(PlaceOdds *odds, int digit) {
    int cards = odds->shuffling.cards, digits = shuffling_digits(odds->shuffling);
    mpz_ptr row = integers_new(cards);
    weigh_digit(row, odds->shuffling, digit);
    for (int below = 1; below < cards; below++)
        multiply(row, below + 1, digit, digits - digit);
    for (int place = 0; 2 * place < cards; place++) {
        if (place > 0) {
            divide(row, cards, digit, digits - digit);
            multiply(row, cards, digit + 1, digits - digit - 1);
        }
        mpz_ptr sums = &odds->words[cell(odds, place, 1)];
        for (int i = 0; i < cards; i++)
            mpz_add(&sums[i], &sums[i], &row[i]);
    }
    integers_free(row, cards);
}

/* A deck turned over, and numbered from the other end, is as likely as it was. */
static void mirror_top_half(PlaceOdds *odds) {
    size_t count = cell_count(odds);
    for (size_t i = 0; i < count / 2; i++)
        mpz_set(&odds->words[count - 1 - i], &odds->words[i]);
}

static void find_chances_and_guesses(PlaceOdds *odds) {
    INTEGER(total);
    shuffling_words(total, odds->shuffling);
    int cards = odds->guesses.count = odds->shuffling.cards;
    for (int place = 0; place < cards; place++) {
        int best = 1;
        for (int card = 1; card <= cards; card++) {
            mpz_srcptr words = place_odds_words(odds, place, card);
            odds->chances[cell(odds, place, card)] = words_share(words, total);
            if (mpz_cmp(words, place_odds_words(odds, place, best)) > 0)
                best = card;
        }
        odds->guesses.cards[place] = best;
    }
}

bool place_odds_init(PlaceOdds *odds, Shuffling shuffling, const Progress *progress, Error *error) {
    *odds = (PlaceOdds){shuffling};
    odds->words = integers_new(cell_count(odds));
    odds->chances = memory_new(cell_count(odds), sizeof *odds->chances);
    int digits = MIN(shuffling_digits(shuffling), shuffling.cards);
    for (int digit = 0; digit < digits; digit++) {
        if (!progress_report(progress, "Counting where each card lands", (double)digit / digits))
            return error_cancelled(error);
        add_digit_to_top_half(odds, digit);
    }
    mirror_top_half(odds);
    find_chances_and_guesses(odds);
    return true;
}

void place_odds_clear(PlaceOdds *odds) {
    integers_free(odds->words, cell_count(odds));
    free(odds->chances);
    *odds = (PlaceOdds){0};
}

mpz_srcptr place_odds_words(const PlaceOdds *odds, int place, int card) {
    return &odds->words[cell(odds, place, card)];
}

double place_odds_chance(const PlaceOdds *odds, int place, int card) {
    return odds->chances[cell(odds, place, card)];
}

bool place_odds_is_best(const PlaceOdds *odds, int place, int card) {
    return mpz_cmp(place_odds_words(odds, place, card),
                   place_odds_words(odds, place, odds->guesses.cards[place])) == 0;
}

void place_odds_mean(mpq_ptr mean, const PlaceOdds *odds, const CardList *guesses) {
    INTEGER(right);
    INTEGER(total);
    for (int place = 0; place < guesses->count; place++)
        mpz_add(right, right, place_odds_words(odds, place, guesses->cards[place]));
    shuffling_words(total, odds->shuffling);
    rational_set_ratio(mean, right, total);
}
