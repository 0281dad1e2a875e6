#include "sim/dynamics/typed_order.h"

#include "sim/base/macros.h"
#include "sim/base/memory.h"
#include "sim/base/sort.h"
#include "sim/rules/explain.h"

/* More are never seen one by one. */
enum { MOST_PILES_KEPT = 20000 };

bool typed_order_suits(const Space *space, const Position *written) {
    return !space->ordered && written->count <= MOST_PILES_KEPT &&
           (space->arrangement == ARRANGE_ROW || space->arrangement == ARRANGE_HANDS);
}

static int taller_first(const void *a, const void *b) {
    const uint32_t *first = *(const uint32_t *const *)a, *second = *(const uint32_t *const *)b;
    if (*first != *second)
        return *first > *second ? -1 : 1;
    return first < second ? -1 : 1;
}

static uint32_t *places_of(Zone zone) {
    const uint32_t **sorted = memory_new(zone.count, sizeof *sorted);
    uint32_t *places = memory_new(zone.count, sizeof *places);
    for (size_t i = 0; i < zone.count; i++)
        sorted[i] = &zone.piles[i];
    sort_stably(sorted, zone.count, sizeof *sorted, taller_first);
    for (size_t i = 0; i < zone.count; i++)
        places[i] = (uint32_t)(sorted[i] - zone.piles);
    free(sorted);
    return places;
}

void typed_order_init(TypedOrder *order, const Position *written, const Position *start) {
    *order = (TypedOrder){0};
    position_copy(&order->piles, written);
    position_drop_empty(&order->piles);
    if (order->piles.count != start->count || position_equal(&order->piles, start)) {
        typed_order_clear(order);
        return;
    }
    for (size_t zone = 0; zone < COUNT_OF(order->places); zone++) {
        order->counts[zone] = position_zone(&order->piles, zone).count;
        order->places[zone] = places_of(position_zone(&order->piles, zone));
    }
}

void typed_order_clear(TypedOrder *order) {
    position_clear(&order->piles);
    for (size_t zone = 0; zone < COUNT_OF(order->places); zone++)
        free(order->places[zone]);
    *order = (TypedOrder){0};
}

Slot typed_order_slot(const TypedOrder *order, Slot slot) {
    if (slot.pile < order->counts[slot.zone])
        slot.pile = order->places[slot.zone][slot.pile];
    return slot;
}

static Slot *row_of(Move *move, size_t phases) {
    return move->slots + phases * move->card_count;
}

/* Whether the cards that are not carried have gone sideways by then, to make room for a new pile.
 */
static bool has_shifted(const Move *move, size_t phases) {
    const Slot *start = move_slots(move, 0), *slots = move_slots(move, phases);
    for (size_t card = 0; card < move->card_count; card++)
        if (!slots[card].carried && slots[card].pile != start[card].pile)
            return true;
    return false;
}

static void reorder_row(const TypedOrder *order, Move *move, size_t phases) {
    const Slot *start = move_slots(move, 0);
    Slot *slots = row_of(move, phases);
    bool shifted = has_shifted(move, phases);
    for (size_t card = 0; card < move->card_count; card++) {
        if (!shifted)
            slots[card] = typed_order_slot(order, slots[card]);
        else if (!slots[card].carried)
            slots[card].pile += typed_order_slot(order, start[card]).pile - start[card].pile;
    }
}

static int leftmost_first(const void *a, const void *b) {
    const Slot *first = *(const Slot *const *)a, *second = *(const Slot *const *)b;
    if (first->zone == second->zone && first->pile != second->pile)
        return first->pile < second->pile ? -1 : 1;
    return first < second ? -1 : 1;
}

/* Cards hop onto a new pile in the order of the row, so that their paths do not cross. */
static void restack(Move *move, size_t phase) {
    const Slot *from = move_slots(move, phase), *to = move_slots(move, phase + 1);
    const Slot **hopping = memory_new(move->card_count, sizeof(const Slot *));
    uint32_t *levels = memory_new(move->card_count, sizeof *levels);
    size_t count = 0;
    for (size_t card = 0; card < move->card_count; card++) {
        if (to[card].carried) {
            levels[count] = to[card].level;
            hopping[count++] = &from[card];
        }
    }
    sort_stably(hopping, count, sizeof(const Slot *), leftmost_first);
    for (size_t later = phase + 1; later <= move->phase_count; later++)
        for (size_t i = 0; i < count; i++)
            row_of(move, later)[hopping[i] - from].level = levels[i];
    free(levels);
    free(hopping);
}

/* A pile is lifted if it must pass one that stays down. */
static void lift_overtakers(Move *move, size_t phase) {
    const Slot *from = move_slots(move, phase);
    Slot *to = row_of(move, phase + 1);
    size_t row_length = 0;
    for (size_t card = 0; card < move->card_count; card++)
        row_length = MAX(row_length, from[card].pile + 1U);
    /* By zone and pile: one more than the furthest place of any pile up to that one. */
    uint32_t *furthest = memory_new(2 * row_length, sizeof *furthest);
    for (size_t card = 0; card < move->card_count; card++)
        furthest[from[card].zone * row_length + from[card].pile] = to[card].pile + 1;
    for (size_t i = 1; i < 2 * row_length; i++)
        furthest[i] = i == row_length ? furthest[i] : MAX(furthest[i], furthest[i - 1]);
    for (size_t card = 0; card < move->card_count; card++)
        to[card].carried =
            (to[card].carried && to[card].zone != from[card].zone) ||
            to[card].pile + 1 < furthest[from[card].zone * row_length + from[card].pile];
    free(furthest);
}

static bool rearranges(Phase phase) {
    return phase.flight == FLIGHT_BLOCK || phase.flight == FLIGHT_PAN;
}

void typed_order_apply(const TypedOrder *order, Move *move) {
    size_t sorting = 0;
    while (sorting < move->phase_count && !rearranges(move->phases[sorting]))
        sorting++;
    bool moves = move->phase_count > 0;
    if (moves && sorting == move->phase_count)
        explain_settle(move, STYLE_TABLE);
    /* The start is read by each later row, so it changes last. */
    for (size_t phases = sorting + 1; phases-- > 0;)
        reorder_row(order, move, phases);
    if (!moves)
        return;
    if (sorting > 0 && move->phases[sorting - 1].flight == FLIGHT_HOP)
        restack(move, sorting - 1);
    move->phases[sorting] = explain_settling(STYLE_TABLE);
    lift_overtakers(move, sorting);
    move_drop_idle_phase(move);
}
