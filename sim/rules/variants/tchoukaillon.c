#include "sim/rules/explain.h"
#include "sim/rules/rule.h"
#include "sim/rules/spaces/shapes.h"

/* The nearest hole, counting from 1, that holds as many seeds as its number; or 0. */
static uint32_t hole_to_sow(const Position *position) {
    for (uint32_t i = 0; i + 2 < position->count; i++)
        if (position->piles[i] == i + 1)
            return i + 1;
    return 0;
}

static bool step(const Turn *turn, const Position *position, Position *next, Error *error) {
    (void)turn, (void)error;
    uint32_t hole = hole_to_sow(position), store = position->piles[position->count - 1];
    position_copy(next, position);
    if (hole == 0)
        return true;
    next->piles[hole - 1] = 0;
    for (uint32_t i = 0; i + 1 < hole; i++)
        next->piles[i]++;
    next->count -= 2;
    shapes_drop_trailing_zeros(next);
    shapes_put_aside(next, store + 1);
    return true;
}

static void explain(const Turn *turn, const Position *position, MoveStyle style, Move *move) {
    (void)turn, (void)style;
    uint32_t hole = hole_to_sow(position), store = position->piles[position->count - 1];
    move_begin(move, position);
    if (hole == 0)
        return;
    size_t bottom = 0;
    for (uint32_t i = 0; i + 1 < hole; i++)
        bottom += position->piles[i];
    Slot *seeds = explain_take(move) + bottom;
    for (uint32_t level = 0; level < hole; level++)
        seeds[level].carried = true;

    seeds = move_add_phase(move, (Phase){"sow", 2.6, FLIGHT_SOW}) + bottom;
    seeds[0] = (Slot){.zone = 1, .carried = true, .level = store};
    for (uint32_t level = 1; level < hole; level++)
        seeds[level] =
            (Slot){.carried = true, .pile = level - 1, .level = position->piles[level - 1]};
}

/* A move stores one seed, so the longest game is that of the one board that can be cleared.
 * On it, the seeds beyond hole i are a multiple of i + 1, which fixes each hole in turn. */
static bool deepest(const Params *params, Position *position, Error *error) {
    (void)error;
    position->count = 0;
    for (uint64_t left = params->cards, hole = 1; left > 0; hole++) {
        uint32_t seeds = (uint32_t)(left % (hole + 1));
        position_push(position, seeds);
        left -= seeds;
    }
    shapes_put_aside(position, 0);
    return true;
}

const Rule RULE_TCHOUKAILLON = {
    .name = "tchoukaillon",
    .label = "Tchoukaillon",
    .summary = "Sow the nearest hole whose last seed will land in the store.",
    .source = "A one-player mancala; reproduces OEIS A028932 and A002491",
    .default_start = "0, 1, 1, 3, 5 | 0",
    .space = &SPACE_BOARDS,
    .most_cards = MOST_VARIANT_CARDS,
    .step = step,
    .explain = explain,
    .deepest = deepest,
};
