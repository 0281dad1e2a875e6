#include "render/views/play/tracker.h"

#include "render/parts/board/layout.h"
#include "sim/base/memory.h"

/* These bound the memory kept, and the work of a frame that jumps far ahead. */
enum { MOST_NUMBERS_KEPT = 16000000, MOST_CARDS_TRACKED = 200000, MOST_MOVES_TRACKED = 10000 };

/* What one move does to the cards' numbers. */
struct Renumbering {
    uint64_t move;
    uint32_t *after; /* by the number before; NULL until it is worked out */
};

void tracker_clear(CardTracker *tracker) {
    for (size_t style = 0; style < COUNT_OF(tracker->renumberings); style++) {
        for (size_t i = 0; tracker->renumberings[style] && i < tracker->renumbering_count; i++)
            free(tracker->renumberings[style][i].after);
        free(tracker->renumberings[style]);
    }
    shared_release(tracker->game);
    trace_cursor_clear(&tracker->reader);
    trace_cursor_clear(&tracker->stepper);
    rule_state_clear(&tracker->state);
    move_clear(&tracker->explained);
    *tracker = (CardTracker){0};
}

uint64_t tracker_reach(uint64_t cards) {
    return cards > MOST_CARDS_TRACKED ? 0 : MIN(MOST_MOVES_TRACKED, MOST_NUMBERS_KEPT / cards);
}

static void use_game(CardTracker *tracker, const Game *game) {
    if (tracker->game == game)
        return;
    tracker_clear(tracker);
    tracker->game = shared_hold(game);
    tracker->explained_move = UINT64_MAX;
    tracker->renumbering_count = (size_t)tracker_reach(game->params.cards) + 1;
}

const Position *tracker_position(CardTracker *tracker, const Trace *trace, uint64_t move) {
    use_game(tracker, trace->game);
    return trace_seek(trace, move, &tracker->reader);
}

const Move *tracker_move(CardTracker *tracker, const Trace *trace, uint64_t move, MoveStyle style) {
    use_game(tracker, trace->game);
    if (tracker->explained_move != move || tracker->explained_style != style)
        game_explain(trace->game, &tracker->state, trace_seek(trace, move, &tracker->stepper), move,
                     style, &tracker->explained);
    tracker->explained_move = move;
    tracker->explained_style = style;
    return &tracker->explained;
}

/* Cards fall in the last phase of a move. Those of a large deck do not move one by one. */
double tracker_time_before_fall(CardTracker *tracker, const Trace *trace, uint64_t fall,
                                MoveStyle style) {
    if (trace->game->params.cards >= LARGE_DECK)
        return (double)(fall - 1);
    const Move *move = tracker_move(tracker, trace, fall - 1, style);
    return (double)(fall - 1) + move_phase_end(move, move->phase_count - 1);
}

static void renumber(const Move *move, const Position *next, uint32_t *after) {
    size_t zone_count = 0;
    Zone *zones = position_zones(next, &zone_count);
    uint32_t *bottoms = memory_new(next->count, sizeof *bottoms);
    for (uint32_t i = 0, number = 0; i < next->count; i++) {
        bottoms[i] = number;
        number += next->piles[i] == ZONE_BREAK ? 0 : next->piles[i];
    }
    const Slot *slots = move_slots(move, move->phase_count);
    for (size_t card = 0; card < move->card_count; card++) {
        Slot slot = slots[card];
        after[card] = bottoms[zones[slot.zone].piles - next->piles + slot.pile] + slot.level;
    }
    free(bottoms);
    free(zones);
}

static const uint32_t *numbers_after(CardTracker *tracker, const Trace *trace, MoveStyle style,
                                     uint64_t move) {
    if (!tracker->renumberings[style])
        tracker->renumberings[style] =
            memory_new(tracker->renumbering_count, sizeof(struct Renumbering));
    /* Only the very first move may be made in the typed order. */
    move = move > 0 && trace_fold(trace, move) == 0 ? trace->period : trace_fold(trace, move);
    struct Renumbering *kept = &tracker->renumberings[style][move % tracker->renumbering_count];
    if (!kept->after || kept->move != move) {
        const Move *explained = tracker_move(tracker, trace, move, style);
        kept->move = move;
        kept->after = memory_resize(kept->after, explained->card_count, sizeof *kept->after);
        renumber(explained, trace_seek(trace, move + 1, &tracker->stepper), kept->after);
    }
    return kept->after;
}

uint64_t tracker_follow(CardTracker *tracker, const Trace *trace, MoveStyle style, uint64_t number,
                        uint64_t from, uint64_t to) {
    use_game(tracker, trace->game);
    for (; from < to; from++)
        number = numbers_after(tracker, trace, style, from)[number];
    /* A trace is read much faster forward. */
    for (uint64_t move = to; move < from; move++)
        numbers_after(tracker, trace, style, move);
    for (; from > to; from--) {
        const uint32_t *after = numbers_after(tracker, trace, style, from - 1);
        uint64_t before = 0;
        while (after[before] != number)
            before++;
        number = before;
    }
    return number;
}
