/* Rows of cells, with a pile at each end and perhaps empty cells between.
 *
 * There are infinitely many such rows, so only the irreducible ones are listed. Say that a pile of
 * h reaches the h cells to its left: those listed are the rows in which every cell but the last is
 * reached. Read backwards they are the inversion tables of the indecomposable permutations, which
 * OEIS A007075 counts too. */
#include <math.h>

#include "sim/base/exact.h"
#include "sim/base/memory.h"
#include "sim/rules/spaces/multisets.h"
#include "sim/rules/spaces/shapes.h"

static bool normalise(const Params *params, Position *position, Error *error) {
    (void)params;
    if (!shapes_check_one_zone(position, "row", error))
        return false;
    shapes_drop_trailing_zeros(position);
    size_t first = 0;
    while (first < position->count && position->piles[first] == 0)
        first++;
    position_set(position, position->piles + first, position->count - first);
    return true;
}

/* The linear asymptote of log10 of A007075. */
static double magnitude(const Params *params) {
    return fmax(0, 0.44114 * (double)params->cards - 0.679);
}

/* Bevan's recurrence in A007075: ways[n][k] sums C(j + 1, k) ways[n - k][j]. */
static void count(const Params *params, mpz_t result) {
    size_t cards = (size_t)params->cards, width = (size_t)sqrt(2.0 * (double)cards) + 2;
    size_t cells = memory_count((params->cards + 1) * width);
    mpz_ptr ways = integers_new(cells);
    INTEGER(binomial);
    mpz_set_u64(&ways[width + 1], 1);
    for (size_t n = 2; n <= cards; n++) {
        for (size_t k = 1; k < MIN(width, n); k++) {
            for (size_t j = k - 1; j < width; j++) {
                integer_set_binomial(binomial, j + 1, k);
                mpz_addmul(&ways[n * width + k], binomial, &ways[(n - k) * width + j]);
            }
        }
    }
    mpz_set_u64(result, 0);
    for (size_t k = 0; k < width; k++)
        mpz_add(result, result, &ways[cards * width + k]);
    integers_free(ways, cells);
}

static void reverse(Position *position) {
    for (size_t i = 0, j = position->count - 1; i < j; i++, j--) {
        uint32_t pile = position->piles[i];
        position->piles[i] = position->piles[j];
        position->piles[j] = pile;
    }
}

typedef struct {
    Visit visit;
    void *context;
    Position backwards;
} TrackListing;

/* Rows are built from the right, with `reach` more cells in reach. */
static bool extend(TrackListing *listing, uint32_t cards, uint32_t reach) {
    Position *row = &listing->backwards;
    bool going = true;
    if (cards == 0) {
        reverse(row);
        going = listing->visit(listing->context, row);
        reverse(row);
        return going;
    }
    for (uint32_t pile = cards + 1; going && reach > 0 && pile-- > 0; row->count--) {
        position_push(row, pile);
        going = extend(listing, cards - pile, MAX(reach - 1, pile));
    }
    return going;
}

static bool enumerate(const Params *params, Visit visit, void *context) {
    TrackListing listing = {visit, context};
    bool going = extend(&listing, (uint32_t)params->cards, 1);
    position_clear(&listing.backwards);
    return going;
}

/* With more cards to come than this, the odds of the next pile no longer change in a double. */
enum { HORIZON = 160 };

typedef struct {
    double ways[HORIZON + 1][HORIZON + 1]; /* to finish a row, by cards left and reach */
} TrackCounts;

static double ways_after(const TrackCounts *counts, uint32_t cards, uint32_t reach, uint32_t pile) {
    return counts->ways[cards - pile][MAX(reach - 1, pile)];
}

static bool sample(const Params *params, Random *random, const Progress *progress,
                   Position *position, Error *error) {
    (void)progress, (void)error;
    uint32_t horizon = (uint32_t)MIN(params->cards, HORIZON);
    TrackCounts *counts = memory_new(1, sizeof *counts);
    for (uint32_t reach = 1; reach <= horizon; reach++)
        counts->ways[0][reach] = 1;
    for (uint32_t cards = 1; cards <= horizon; cards++)
        for (uint32_t reach = 1; reach <= horizon; reach++)
            for (uint32_t pile = 0; pile <= cards; pile++)
                counts->ways[cards][reach] += ways_after(counts, cards, reach, pile);

    position->count = 0;
    for (uint32_t left = (uint32_t)params->cards, reach = 1; left > 0;) {
        uint32_t cards = MIN(left, horizon), pile = 0;
        double drawn = multisets_uniform(random) * counts->ways[cards][reach];
        while (pile < cards && (drawn -= ways_after(counts, cards, reach, pile)) >= 0)
            pile++;
        position_push(position, pile);
        left -= pile;
        reach = MAX(reach - 1, pile);
    }
    reverse(position);
    free(counts);
    return true;
}

const Space SPACE_TRACKS = {
    .noun = "irreducible position",
    .zone_mark = '|',
    .arrangement = ARRANGE_TRACK,
    .ordered = true,
    .normalise = normalise,
    .magnitude = magnitude,
    .count = count,
    .enumerate = enumerate,
    .sample = sample,
    .scope = "There are endless positions, so only the irreducible ones are counted: those in "
             "which no group of cards stays cut off by an empty cell.",
};
