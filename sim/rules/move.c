#include "sim/rules/move.h"

#include <assert.h>

#include "sim/base/memory.h"

void move_clear(Move *move) {
    free(move->phases);
    free(move->slots);
    *move = (Move){0};
}

void move_begin(Move *move, const Position *position) {
    move->card_count = memory_count(position_cards(position));
    move->phase_count = 0;
    move->slicing = (Slicing){ALONG_ZONES, ALONG_LEVELS, ALONG_PILES};
    RESERVE(move->slots, move->slot_capacity, move->card_count);
    Slot *next = move->slots, slot = {0};
    for (size_t i = 0; i < position->count; i++) {
        if (position->piles[i] == ZONE_BREAK) {
            slot = (Slot){.zone = slot.zone + 1};
            continue;
        }
        for (slot.level = 0; slot.level < position->piles[i]; slot.level++)
            *next++ = slot;
        slot.pile++;
    }
}

Slot *move_add_phase(Move *move, Phase phase) {
    APPEND(move->phases, move->phase_count, move->phase_capacity) = phase;
    RESERVE(move->slots, move->slot_capacity, (uint64_t)(move->phase_count + 1) * move->card_count);
    Slot *row = move->slots + move->phase_count * move->card_count;
    const Slot *before = row - move->card_count;
    for (size_t card = 0; card < move->card_count; card++) {
        row[card] = before[card];
        row[card].carried = row[card].marked = false;
    }
    return row;
}

void move_drop_idle_phase(Move *move) {
    assert(move->phase_count > 0);
    const Slot *before = move_slots(move, move->phase_count - 1);
    const Slot *after = move_slots(move, move->phase_count);
    for (size_t card = 0; card < move->card_count; card++)
        if (after[card].carried || after[card].marked || !slot_equal(before[card], after[card]))
            return;
    move->phase_count--;
}

const Slot *move_slots(const Move *move, size_t phases) {
    assert(phases <= move->phase_count);
    return move->slots + phases * move->card_count;
}

double move_phase_end(const Move *move, size_t phases) {
    double done = 0, total = 0;
    for (size_t i = 0; i < move->phase_count; i++) {
        total += move->phases[i].weight;
        if (i < phases)
            done = total;
    }
    return total > 0 ? done / total : 1;
}

bool move_phase_carries(const Move *move, size_t phase) {
    const Slot *slots = move_slots(move, phase + 1);
    for (size_t card = 0; card < move->card_count; card++)
        if (slots[card].carried)
            return true;
    return false;
}

bool slot_equal(Slot a, Slot b) {
    return a.zone == b.zone && a.pile == b.pile && a.level == b.level;
}
