/* Mancala boards: holes, nearest the store first, and then the store. */
#include "sim/rules/spaces/shapes.h"

/* From a row whose last box is the store. */
static void make_board(Position *position) {
    uint32_t store = position->piles[--position->count];
    shapes_drop_trailing_zeros(position);
    shapes_put_aside(position, store);
}

static bool normalise(const Params *params, Position *position, Error *error) {
    (void)params;
    uint32_t store = 0;
    if (!shapes_split_aside(position, "store", &store, error))
        return false;
    position_push(position, store);
    make_board(position);
    return true;
}

static double magnitude(const Params *params) {
    return shapes_boxes_magnitude(params->cards, params->cards + 1);
}

static void count(const Params *params, mpz_t result) {
    integer_set_binomial(result, 2 * params->cards, params->cards);
}

typedef struct {
    Visit visit;
    void *context;
    Position board;
} BoardListing;

static bool visit_board(void *context, const Position *row) {
    BoardListing *listing = context;
    position_copy(&listing->board, row);
    make_board(&listing->board);
    return listing->visit(listing->context, &listing->board);
}

static bool enumerate(const Params *params, Visit visit, void *context) {
    BoardListing listing = {visit, context};
    bool going = shapes_each_boxing((uint32_t)params->cards, (size_t)params->cards + 1, visit_board,
                                    &listing);
    position_clear(&listing.board);
    return going;
}

static bool sample(const Params *params, Random *random, const Progress *progress,
                   Position *position, Error *error) {
    (void)progress, (void)error;
    shapes_sample_boxing(params->cards, params->cards + 1, random, position);
    make_board(position);
    return true;
}

const Space SPACE_BOARDS = {
    .noun = "board",
    .zone_mark = '|',
    .arrangement = ARRANGE_HOLES,
    .ordered = true,
    .normalise = normalise,
    .magnitude = magnitude,
    .count = count,
    .enumerate = enumerate,
    .sample = sample,
    .scope = "With n seeds, only holes 1 to n are counted: no farther hole can ever be sown.",
};
