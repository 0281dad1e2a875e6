#include "sim/base/memory.h"
#include "sim/rules/explain.h"
#include "sim/rules/rule.h"

static bool step(const Turn *turn, const Position *position, Position *next, Error *error) {
    (void)turn, (void)error;
    RESERVE(next->piles, next->capacity, position->count + 1);
    next->piles[0] = (uint32_t)position->count;
    next->count = 1;
    for (size_t i = 0; i < position->count; i++)
        if (position->piles[i] > 1)
            next->piles[next->count++] = position->piles[i] - 1;
    return true;
}

static void explain(const Turn *turn, const Position *position, MoveStyle style, Move *move) {
    (void)turn;
    move_begin(move, position);
    explain_take_one_each(move, position, style, 1);
    explain_gather(move, position->count, PLACE_FIRST,
                   style == STYLE_TABLE ? FLIGHT_HOP : FLIGHT_SWING);

    Slot *slots = move_add_phase(move, (Phase){"close", 0.8, FLIGHT_BLOCK});
    uint32_t gaps = 0;
    for (size_t i = 0; i < position->count; i++) {
        for (uint32_t level = 0; level < position->piles[i]; level++, slots++)
            slots->pile -= slots->pile > 0 ? gaps : 0;
        gaps += position->piles[i] == 1;
    }
    move_drop_idle_phase(move);
}

const Rule RULE_CAROLINA = {
    .name = "carolina",
    .label = "Carolina solitaire",
    .summary = "Take one card from every pile and put them in front; nothing is sorted.",
    .source = "Andreev; Griggs and Ho 1998. Reproduces OEIS A184996 and A008466, which put the "
              "new pile at the back",
    .default_start = "2, 5, 1, 6, 1",
    .space = &SPACE_COMPOSITIONS,
    .most_cards = MOST_VARIANT_CARDS,
    .step = step,
    .explain = explain,
};
