/* Fristedt (1993): let each size i occur a geometric number of times with ratio x^i, all
 * independently; given their total, every partition is equally likely, whatever x is. Arratia and
 * DeSalvo (2016): do not wait for the total to come right, but make it up with the smallest sizes,
 * and accept in proportion to the chance of that remainder. Here those are the ones and twos.
 *
 * Probabilities are fractions of 2^64. Saved scenes replay the draws, so their order is fixed. */
#include "sim/position/partitions.h"

#include <math.h>

#include "sim/base/memory.h"

__extension__ typedef unsigned __int128 Wide;

enum { SMALLEST_DRAWN = 3 };

typedef struct {
    uint64_t *power; /* x^i, ending with a zero at `sizes` */
    uint64_t *none;  /* the chance that no pile has i cards or more, from `first_rare` up */
    size_t sizes, first_rare;
    uint64_t greatest_weight;
} PartOdds;

static uint64_t times(uint64_t a, uint64_t b) {
    return (uint64_t)((Wide)a * b >> 64);
}

/* In proportion to the chance that the ones and twos hold exactly so many cards. */
static uint64_t remainder_weight(const PartOdds *odds, uint64_t cards) {
    return cards < odds->sizes ? (uint64_t)((Wide)odds->power[cards] * (cards / 2 + 1) >> 16) : 0;
}

static PartOdds odds_for(uint64_t cards) {
    /* This x makes the expected total about right. IEEE square roots are the same everywhere. */
    double scale = sqrt(6.0 * (double)cards) / M_PI;
    uint64_t x = UINT64_MAX - (uint64_t)(0x1p64 / (scale + 0.5));
    PartOdds odds = {0};
    size_t capacity = 0;
    for (uint64_t power = UINT64_MAX; power && odds.sizes <= 2 * cards; power = times(power, x))
        APPEND(odds.power, odds.sizes, capacity) = power;
    RESERVE(odds.power, capacity, odds.sizes + 1);
    odds.power[odds.sizes] = 0;

    odds.none = memory_new(odds.sizes + 1, sizeof *odds.none);
    size_t size = odds.sizes;
    odds.none[size] = UINT64_MAX;
    for (; size > SMALLEST_DRAWN && odds.none[size] > UINT64_MAX >> 8; size--)
        odds.none[size - 1] = odds.none[size] - times(odds.none[size], odds.power[size - 1]);
    odds.first_rare = size;

    for (size = 0; size < odds.sizes; size++)
        odds.greatest_weight = MAX(odds.greatest_weight, remainder_weight(&odds, size));
    return odds;
}

/* Draws how many piles have this size, and returns their cards. The count stops at the end of the
 * table, where either the chance is below 2^-64 or the trial has too many cards already. */
static uint64_t draw_size(const PartOdds *odds, size_t size, Random *random) {
    uint64_t draw = random_bits(random), cards = 0;
    while (draw < odds->power[MIN(cards + size, odds->sizes)])
        cards += size;
    return cards;
}

/* Draws the next rare size that occurs below `above`; one under `first_rare` means none. */
static size_t draw_rare_size(const PartOdds *odds, size_t above, Random *random) {
    uint64_t draw = times(random_bits(random), odds->none[above]);
    size_t low = odds->first_rare, high = above;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (draw < odds->none[middle])
            high = middle;
        else
            low = middle + 1;
    }
    return low - 1;
}

static uint64_t lay_piles(Position *position, size_t size, uint64_t cards) {
    for (uint64_t laid = 0; position && laid < cards; laid += size)
        position_push(position, (uint32_t)size);
    return cards;
}

/* Draws every pile of three or more, largest first, and returns their cards. Most trials fail, so
 * they pass no position, and the one that succeeds is replayed. */
static uint64_t draw_piles(const PartOdds *odds, Random *random, Position *position) {
    uint64_t cards = 0;
    size_t size = odds->sizes;
    while ((size = draw_rare_size(odds, size, random)) >= odds->first_rare)
        cards += lay_piles(position, size, size + draw_size(odds, size, random));
    for (; size >= SMALLEST_DRAWN; size--)
        cards += lay_piles(position, size, draw_size(odds, size, random));
    return cards;
}

static bool try_partition(const PartOdds *odds, uint64_t cards, Random *random,
                          Position *position) {
    Random replay = *random;
    uint64_t drawn = draw_piles(odds, random, NULL);
    if (drawn > cards)
        return false;
    uint64_t left = cards - drawn;
    if (random_below(random, odds->greatest_weight) >= remainder_weight(odds, left))
        return false;
    draw_piles(odds, &replay, position);
    left -= lay_piles(position, 2, 2 * random_below(random, left / 2 + 1));
    lay_piles(position, 1, left);
    return true;
}

bool partitions_sample(uint64_t cards, Random *random, const Progress *progress,
                       Position *position) {
    position->count = 0;
    if (cards == 0)
        return true;
    PartOdds odds = odds_for(cards);
    bool going = true;
    while (going && !try_partition(&odds, cards, random, position))
        going = progress_report(progress, "Drawing a start", -1);
    free(odds.power);
    free(odds.none);
    return going;
}
