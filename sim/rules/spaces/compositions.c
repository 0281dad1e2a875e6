#include <math.h>

#include "sim/rules/spaces/shapes.h"

static bool normalise(const Params *params, Position *position, Error *error) {
    (void)params;
    if (!shapes_check_one_zone(position, "composition", error))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < position->count; i++)
        if (position->piles[i])
            position->piles[kept++] = position->piles[i];
    position->count = kept;
    return true;
}

static double magnitude(const Params *params) {
    return (double)(params->cards - 1) * M_LN2 / M_LN10;
}

static void count(const Params *params, mpz_t result) {
    integer_set_power(result, 2, params->cards - 1);
}

/* In falling lexicographic order: the last pile above 1 passes a card on to the ones after it. */
static bool enumerate(const Params *params, Visit visit, void *context) {
    Position position = {0};
    position_push(&position, (uint32_t)params->cards);
    bool going = true;
    while ((going = visit(context, &position)) && position.count < params->cards) {
        uint32_t last = 1;
        for (; position.piles[position.count - 1] == 1; last++)
            position.count--;
        position.piles[position.count - 1]--;
        position_push(&position, last);
    }
    position_clear(&position);
    return going;
}

static bool sample(const Params *params, Random *random, const Progress *progress,
                   Position *position, Error *error) {
    (void)progress, (void)error;
    position->count = 0;
    for (uint64_t card = 0; card < params->cards; card++) {
        if (card == 0 || random_below(random, 2))
            position_push(position, 0);
        position->piles[position->count - 1]++;
    }
    return true;
}

const Space SPACE_COMPOSITIONS = {
    .noun = "composition",
    .zone_mark = '|',
    .arrangement = ARRANGE_ROW,
    .ordered = true,
    .normalise = normalise,
    .magnitude = magnitude,
    .count = count,
    .enumerate = enumerate,
    .sample = sample,
};
