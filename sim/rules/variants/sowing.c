#include "sim/rules/variants/sowing.h"

#include "sim/base/memory.h"
#include "sim/rules/explain.h"

bool sowing_step(const Turn *turn, const Position *position, Position *next, Error *error) {
    (void)turn, (void)error;
    uint32_t sown = position->piles[0];
    next->count = MAX(sown, position->count - 1);
    RESERVE(next->piles, next->capacity, next->count);
    for (size_t i = 0; i < next->count; i++)
        next->piles[i] = position_pile(position, i + 1) + (i < sown);
    return true;
}

void sowing_explain(const Turn *turn, const Position *position, MoveStyle style, Move *move) {
    (void)turn, (void)style;
    uint32_t sown = position->piles[0];
    move_begin(move, position);
    Slot *slots = explain_take(move);
    for (uint32_t card = 0; card < sown; card++)
        slots[card].carried = true;

    slots = move_add_phase(move, (Phase){"sow", 2.6, FLIGHT_SOW});
    for (uint32_t card = 0; card < sown; card++) {
        uint32_t hole = sown - card;
        slots[card] = (Slot){.carried = true, .pile = hole, .level = position_pile(position, hole)};
    }
    explain_follow(move, 1);
}
