#include "sim/rules/explain.h"

#include "sim/base/macros.h"
#include "sim/base/memory.h"
#include "sim/base/sort.h"

Slot *explain_take(Move *move) {
    return move_add_phase(move, (Phase){"take", 0.9, FLIGHT_TAKE});
}

Slot *explain_carry(Move *move, Flight flight) {
    return move_add_phase(move, (Phase){"carry", 2.1, flight});
}

Phase explain_settling(MoveStyle style) {
    return (Phase){"settle", style == STYLE_TABLE ? 1.6 : 0.9, FLIGHT_BLOCK};
}

Slot *explain_settle(Move *move, MoveStyle style) {
    return move_add_phase(move, explain_settling(style));
}

uint32_t explain_nth(MoveStyle style, uint32_t pile, uint32_t nth) {
    return style == STYLE_TABLE ? pile - 1 - nth : nth;
}

void explain_take_one_each(Move *move, const Position *position, MoveStyle style, size_t zones) {
    Slot *slots = explain_take(move);
    for (size_t i = 0; i < position->count && zones > 0; i++) {
        uint32_t pile = position->piles[i];
        if (pile == ZONE_BREAK) {
            zones--;
        } else if (pile > 0) {
            slots[explain_nth(style, pile, 0)].carried = true;
            slots += pile;
        }
    }
}

void explain_fall(Slot *slots, size_t cards) {
    const Slot *below = NULL;
    for (Slot *slot = slots; slot < slots + cards; slot++) {
        if (slot->carried)
            continue;
        bool stacked = below && below->zone == slot->zone && below->pile == slot->pile;
        slot->level = stacked ? below->level + 1 : 0;
        below = slot;
    }
}

void explain_gather(Move *move, size_t piles, Place place, Flight flight) {
    Slot *slots = explain_carry(move, flight);
    const Slot *held = move_slots(move, move->phase_count - 1);
    uint32_t taken = 0;
    for (size_t card = 0; card < move->card_count; card++)
        taken += held[card].carried;

    /* The nearest card lands lowest, so that no two paths cross. */
    uint32_t landed = 0;
    for (size_t card = 0; card < move->card_count; card++) {
        if (!held[card].carried)
            slots[card].pile += place == PLACE_FIRST && taken > 0;
        else if (place == PLACE_FIRST)
            slots[card] = (Slot){.carried = true, .level = landed++};
        else
            slots[card] = (Slot){.carried = true, .pile = piles, .level = taken - ++landed};
    }
    explain_fall(slots, move->card_count);
    move_drop_idle_phase(move);
}

typedef struct {
    uint32_t height, from;
    bool overtakes;
    uint32_t to;
} SortedPile;

static int taller_first(const void *a, const void *b) {
    const SortedPile *first = *(const SortedPile *const *)a,
                     *second = *(const SortedPile *const *)b;
    if (first->height != second->height)
        return first->height > second->height ? -1 : 1;
    return first->from < second->from ? -1 : 1;
}

/* Piles that stay on the table keep their order, so only those that overtake are lifted. */
static void reorder_piles(Slot *slots, size_t cards, uint16_t zone, SortedPile *columns,
                          size_t count) {
    SortedPile **order = memory_new(count, sizeof(SortedPile *));
    uint32_t lowest = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        order[i] = &columns[i];
        columns[i].from = i;
        columns[i].overtakes = columns[i].height > lowest;
        if (columns[i].height > 0)
            lowest = MIN(lowest, columns[i].height);
    }
    sort_stably(order, count, sizeof(SortedPile *), taller_first);
    for (size_t i = 0; i < count; i++)
        order[i]->to = i;
    for (Slot *slot = slots; slot < slots + cards; slot++) {
        if (slot->zone != zone)
            continue;
        slot->carried = columns[slot->pile].overtakes;
        slot->pile = columns[slot->pile].to;
    }
    free(order);
}

/* A card's new pile is the number of cards before it in its row. */
static void slide_rows(Slot *slots, size_t cards, uint16_t zone, SortedPile *columns,
                       size_t count) {
    uint32_t total = 0;
    for (size_t i = 0; i < count; i++) {
        columns[i].from = total;
        total += columns[i].height;
    }
    uint32_t *row_lengths = memory_new(total, sizeof *row_lengths);
    uint32_t *places = memory_new(total, sizeof *places);
    for (size_t i = 0; i < count; i++)
        for (uint32_t level = 0; level < columns[i].height; level++)
            places[columns[i].from + level] = row_lengths[level]++;
    for (Slot *slot = slots; slot < slots + cards; slot++)
        if (slot->zone == zone)
            slot->pile = places[columns[slot->pile].from + slot->level];
    free(row_lengths);
    free(places);
}

void explain_sort(Move *move, MoveStyle style) {
    Slot *slots = explain_settle(move, style);
    size_t cards = move->card_count, zones = 0, count = 0;
    for (size_t card = 0; card < cards; card++) {
        zones = MAX(zones, slots[card].zone + 1U);
        count = MAX(count, slots[card].pile + 1U);
    }
    for (size_t zone = 0; zone < zones; zone++) {
        SortedPile *columns = memory_new(count, sizeof *columns);
        for (size_t card = 0; card < cards; card++)
            columns[slots[card].pile].height += slots[card].zone == zone;
        (style == STYLE_TABLE ? reorder_piles : slide_rows)(slots, cards, zone, columns, count);
        free(columns);
    }
    move_drop_idle_phase(move);
}

void explain_new_pile(Move *move, size_t piles, MoveStyle style, Flight in_diagram) {
    if (style == STYLE_TABLE)
        explain_gather(move, piles, PLACE_LAST, FLIGHT_HOP);
    else
        explain_gather(move, piles, PLACE_FIRST, in_diagram);
    explain_sort(move, style);
}

void explain_follow(Move *move, uint32_t cells) {
    if (cells == 0)
        return;
    Slot *slots = move_add_phase(move, (Phase){"follow", 0.9, FLIGHT_PAN});
    for (size_t card = 0; card < move->card_count; card++)
        slots[card].pile -= cells;
}
