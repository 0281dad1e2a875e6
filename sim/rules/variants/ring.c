#include <string.h>

#include "sim/base/memory.h"
#include "sim/rules/explain.h"
#include "sim/rules/rule.h"

/* A hand gives every seat one card for each full round of the table, and one more to an arc of
 * seats. Each arc is noted where it begins and ends, and a running sum adds them all up. */
static bool step(const Turn *turn, const Position *position, Position *next, Error *error) {
    (void)turn, (void)error;
    uint32_t seats = (uint32_t)position->count, dealt = 0;
    position_copy(next, position);
    memset(next->piles, 0, seats * sizeof *next->piles);
    for (uint32_t seat = 0; seat < seats; seat++) {
        uint32_t end = seat + position->piles[seat];
        dealt += end / seats;
        next->piles[seat]++;
        next->piles[end % seats]--;
    }
    for (uint32_t seat = 0; seat < seats; seat++)
        next->piles[seat] = dealt += next->piles[seat];
    return true;
}

/* Hands are dealt from the bottom up. A seat then gets at most one card for each of its own that
 * has left, so every card lands on a slot that is already free. */
static void explain(const Turn *turn, const Position *position, MoveStyle style, Move *move) {
    (void)turn, (void)style;
    uint32_t seats = (uint32_t)position->count;
    move_begin(move, position);
    Slot *slots = move_add_phase(move, (Phase){"deal", 3, FLIGHT_ROUND});
    uint32_t *heights = memory_new(seats, sizeof *heights);
    size_t *bottoms = memory_new(seats, sizeof *bottoms), dealing = 0;
    for (size_t card = 0; card < move->card_count; card++)
        if (slots[card].level == 0)
            bottoms[dealing++] = card;

    const Slot *start = move_slots(move, 0);
    for (uint32_t level = 0; dealing > 0; level++) {
        size_t still_dealing = 0;
        for (size_t i = 0; i < dealing; i++) {
            uint32_t from = start[bottoms[i]].pile, to = (from + level) % seats;
            slots[bottoms[i] + level] = (Slot){.carried = true, .pile = to, .level = heights[to]++};
            if (level + 1 < position->piles[from])
                bottoms[still_dealing++] = bottoms[i];
        }
        dealing = still_dealing;
    }
    free(heights);
    free(bottoms);
}

const Rule RULE_RING = {
    .name = "ring",
    .label = "Round the table",
    .summary = "All at once, each seat deals its hand clockwise, one card a seat, starting with "
               "itself.",
    .source = "After Servedio and Yeh 1995, not checked against the paper. They identify "
              "rotations; here the seats are fixed",
    .default_start = "8, 1, 0, 6, 2, 0",
    .space = &SPACE_SEATS,
    .options = (const Option *const[]){&OPTION_SEATS, NULL},
    .most_cards = MOST_VARIANT_CARDS,
    .step = step,
    .explain = explain,
};
