#include "sim/rules/explain.h"
#include "sim/rules/rule.h"
#include "sim/rules/spaces/shapes.h"

static bool step(const Turn *turn, const Position *position, Position *next, Error *error) {
    (void)error;
    size_t piles = position->count - 2;
    uint32_t bank = position->piles[piles + 1] + (uint32_t)piles;
    next->count = 0;
    for (; bank >= turn->params->size; bank -= turn->params->size)
        position_push(next, turn->params->size);
    for (size_t i = 0; i < piles && position->piles[i] > 1; i++)
        position_push(next, position->piles[i] - 1);
    shapes_put_aside(next, bank);
    return true;
}

/* The bank stacks its cards in piles of the full height, which shows how many it can buy. */
static void explain(const Turn *turn, const Position *position, MoveStyle style, Move *move) {
    uint32_t life = turn->params->size, bank = position->piles[position->count - 1];
    move_begin(move, position);
    explain_take_one_each(move, position, style, 1);

    Slot *slots = move_add_phase(move, (Phase){"bank", 1.8, FLIGHT_HOP});
    const Slot *held = move_slots(move, 1);
    for (size_t card = 0; card < move->card_count; card++) {
        if (held[card].carried) {
            slots[card] =
                (Slot){.zone = 1, .carried = true, .pile = bank / life, .level = bank % life};
            bank++;
        }
    }
    explain_fall(slots, move->card_count);

    uint32_t bought = bank / life;
    slots = move_add_phase(move, (Phase){"buy", 1.3, FLIGHT_BLOCK});
    for (Slot *slot = slots; slot < slots + move->card_count; slot++) {
        if (slot->zone == 0)
            slot->pile += bought;
        else if (slot->pile == bought)
            slot->pile = 0;
        else
            *slot = (Slot){.carried = true, .pile = bought - 1 - slot->pile, .level = slot->level};
    }
    move_drop_idle_phase(move);
}

const Rule RULE_AUSTRIAN = {
    .name = "austrian",
    .label = "Austrian solitaire",
    .summary = "One card from every pile goes to the bank, which buys all the full piles it can.",
    .source = "Akin and Davis 1985; Mummert, arXiv:2304.10917",
    .default_start = "4, 4, 4, 4, 4, 3, 1 | 0",
    .space = &SPACE_BANKED,
    .options = (const Option *const[]){&OPTION_LIFE, NULL},
    .most_cards = MOST_VARIANT_CARDS,
    .step = step,
    .explain = explain,
};
