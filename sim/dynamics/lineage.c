#include "sim/dynamics/lineage.h"

#include <string.h>

#include "sim/base/memory.h"

/* Snapshots are spaced so that together they hold at most CARDS_IN_SNAPSHOTS cards, which keeps a
 * seek to a few milliseconds. */
enum { WORK_OF_A_CARD = 8, CARDS_IN_SNAPSHOTS = 1500000, LEAST_CARDS_BETWEEN_SNAPSHOTS = 20000 };

struct Lineage {
    Shared shared;
    const Trace *trace;
    MoveStyle style;
    size_t card_count;
    uint64_t reach;      /* the last move that was played through */
    uint64_t lead_in;    /* the moves before those that repeat card for card */
    uint64_t spacing;    /* moves from one snapshot to the next */
    Identity *snapshots; /* NULL past the limit on cards */
    /* The cards on reaching the cycle, and one turn of it as a stretch (see compose); NULL if out
     * of reach. */
    Identity *arrival, *turn;
};

void lineage_cursor_clear(LineageCursor *cursor) {
    shared_release(cursor->lineage);
    free(cursor->cards);
    free(cursor->spare);
    position_clear(&cursor->position);
    move_clear(&cursor->explained);
    rule_state_clear(&cursor->state);
    *cursor = (LineageCursor){0};
}

static void number_cards(const Position *position, Identity *cards) {
    uint32_t number = 0, pile = 0;
    for (size_t i = 0; i < position->count; i++) {
        if (position->piles[i] == ZONE_BREAK)
            continue;
        for (uint32_t level = 0; level < position->piles[i]; level++, number++)
            cards[number] = (Identity){number, pile, 0};
        pile++;
    }
}

static void swap_cards(LineageCursor *cursor) {
    Identity *held = cursor->cards;
    cursor->cards = cursor->spare;
    cursor->spare = held;
}

bool move_carries(const Move *move, size_t card) {
    for (size_t phase = 0; phase < move->phase_count; phase++) {
        Slot from = move_slots(move, phase)[card], to = move_slots(move, phase + 1)[card];
        /* A pile that is lifted only to be sorted does not count. */
        if (to.carried && (move->phases[phase].flight != FLIGHT_BLOCK || to.zone != from.zone))
            return true;
    }
    return false;
}

/* Plays the cursor's next move, from its position to the one after. */
static void follow_move(const Lineage *lineage, LineageCursor *cursor) {
    const Game *game = lineage->trace->game;
    const Move *move = &cursor->explained;
    Position next = {0};
    game_explain(game, &cursor->state, &cursor->position, cursor->move, lineage->style,
                 &cursor->explained);
    game_replay(game, &cursor->state, &cursor->position, cursor->move++, &next);
    position_swap(&cursor->position, &next);
    position_clear(&next);

    /* For each zone, where its piles begin; for each pile, the number of its bottom card. */
    const Position *after = &cursor->position;
    uint32_t *bottoms = memory_new(2 * after->count + 1, sizeof *bottoms);
    uint32_t *zones = bottoms + after->count;
    for (uint32_t i = 0, number = 0, zone = 0; i < after->count; i++) {
        bottoms[i] = number;
        if (after->piles[i] == ZONE_BREAK)
            zones[++zone] = i + 1;
        else
            number += after->piles[i];
    }
    const Slot *slots = move_slots(move, move->phase_count);
    for (size_t card = 0; card < move->card_count; card++) {
        Identity identity = cursor->cards[card];
        identity.age = move_carries(move, card) ? 0 : identity.age + 1;
        Slot slot = slots[card];
        size_t pile = zones[slot.zone] + slot.pile;
        /* A script at the very edge of its budget can fail in only one of the two calls above. */
        if (slot.level < position_pile(after, pile))
            cursor->spare[bottoms[pile] + slot.level] = identity;
    }
    swap_cards(cursor);
    free(bottoms);
}

static void place_cursor(const Lineage *lineage, uint64_t move, LineageCursor *cursor) {
    TraceCursor reader = {0};
    position_copy(&cursor->position, trace_seek(lineage->trace, move, &reader));
    trace_cursor_clear(&reader);
    cursor->move = move;
    cursor->cards = memory_resize(cursor->cards, lineage->card_count, sizeof(Identity));
    free(cursor->spare);
    cursor->spare = memory_new(lineage->card_count, sizeof(Identity));
}

static void seek_within_reach(const Lineage *lineage, uint64_t move, bool placed,
                              LineageCursor *cursor) {
    uint64_t snapshot = move / lineage->spacing;
    if (!placed || cursor->move > move || cursor->move < snapshot * lineage->spacing) {
        place_cursor(lineage, snapshot * lineage->spacing, cursor);
        memcpy(cursor->cards, lineage->snapshots + snapshot * lineage->card_count,
               lineage->card_count * sizeof(Identity));
    }
    while (cursor->move < move)
        follow_move(lineage, cursor);
}

/* What `cards` become over a stretch of `moves` moves. A stretch is the cards at its end, numbered
 * as they stood at its beginning; an age of `moves` or more means that it never carried the card.
 */
static void compose(const Identity *cards, const Identity *stretch, uint64_t moves, size_t count,
                    Identity *result) {
    for (size_t card = 0; card < count; card++) {
        result[card] = cards[stretch[card].number];
        result[card].age = stretch[card].age < moves ? stretch[card].age : result[card].age + moves;
    }
}

/* The stretch of so many moves from the first position on the cycle. Free it. */
static Identity *stretch_of_cycle(const Lineage *lineage, uint64_t moves, LineageCursor *cursor) {
    size_t count = lineage->card_count;
    uint32_t *places = memory_new(count, sizeof *places);
    for (uint32_t card = 0; card < count; card++)
        places[lineage->arrival[card].number] = card;
    seek_within_reach(lineage, lineage->lead_in + moves, false, cursor);
    Identity *stretch = memory_copy(cursor->cards, count, sizeof *stretch);
    for (size_t card = 0; card < count; card++)
        stretch[card].number = places[stretch[card].number];
    free(places);
    return stretch;
}

/* Whole turns, by repeated squaring, and then a part of one. */
static void seek_round_cycle(const Lineage *lineage, uint64_t move, LineageCursor *cursor) {
    size_t count = lineage->card_count;
    uint64_t period = lineage->trace->period, beyond = move - lineage->lead_in;
    Identity *part = stretch_of_cycle(lineage, beyond % period, cursor);
    Identity *turns = memory_copy(lineage->turn, count, sizeof *turns);
    memcpy(cursor->cards, lineage->arrival, count * sizeof(Identity));
    for (uint64_t left = beyond / period, moves = period; left > 0; left /= 2, moves *= 2) {
        if (left % 2) {
            compose(cursor->cards, turns, moves, count, cursor->spare);
            swap_cards(cursor);
        }
        compose(turns, turns, moves, count, cursor->spare);
        memcpy(turns, cursor->spare, count * sizeof *turns);
    }
    compose(cursor->cards, part, beyond % period, count, cursor->spare);
    swap_cards(cursor);
    cursor->move = move;
    free(turns);
    free(part);
}

bool lineage_reaches(const Lineage *lineage, uint64_t move) {
    return lineage && lineage->snapshots && (lineage->turn || move <= lineage->reach);
}

const Identity *lineage_seek(const Lineage *lineage, uint64_t move, LineageCursor *cursor) {
    if (!lineage_reaches(lineage, move))
        return NULL;
    bool placed = cursor->lineage == lineage;
    if (!placed) {
        shared_release(cursor->lineage);
        cursor->lineage = shared_hold(lineage);
    }
    if (move <= lineage->reach)
        seek_within_reach(lineage, move, placed, cursor);
    else if (!placed || move < cursor->move || move - cursor->move > lineage->spacing)
        seek_round_cycle(lineage, move, cursor);
    while (cursor->move < move)
        follow_move(lineage, cursor);
    return cursor->cards;
}

static void destroy(void *object) {
    Lineage *lineage = object;
    shared_release(lineage->trace);
    free(lineage->snapshots);
    free(lineage->arrival);
    free(lineage->turn);
    free(lineage);
}

static bool keep_snapshots(Lineage *lineage, const Progress *progress) {
    size_t count = lineage->card_count;
    lineage->snapshots =
        memory_new((lineage->reach / lineage->spacing + 1) * count, sizeof(Identity));
    LineageCursor cursor = {0};
    place_cursor(lineage, 0, &cursor);
    number_cards(&cursor.position, cursor.cards);
    bool going = true;
    for (; going; follow_move(lineage, &cursor)) {
        if (cursor.move % lineage->spacing == 0) {
            memcpy(lineage->snapshots + cursor.move / lineage->spacing * count, cursor.cards,
                   count * sizeof(Identity));
            going = progress_report(progress, "Following the cards",
                                    (double)cursor.move / (double)(lineage->reach + 1));
        }
        if (cursor.move == lineage->reach)
            break;
    }
    lineage_cursor_clear(&cursor);
    return going;
}

static void keep_cycle(Lineage *lineage) {
    LineageCursor cursor = {0};
    seek_within_reach(lineage, lineage->lead_in, false, &cursor);
    lineage->arrival = memory_copy(cursor.cards, lineage->card_count, sizeof(Identity));
    lineage->turn = stretch_of_cycle(lineage, lineage->trace->period, &cursor);
    lineage_cursor_clear(&cursor);
}

Lineage *lineage_new(const Trace *trace, MoveStyle style, const Progress *progress, Error *error) {
    Lineage *lineage = memory_new(1, sizeof *lineage);
    shared_init(&lineage->shared, destroy);
    lineage->trace = shared_hold(trace);
    lineage->style = style;
    size_t count = lineage->card_count = (size_t)trace->game->params.cards;
    if (count > LINEAGE_MOST_CARDS)
        return lineage;
    bool cycles = trace->end == TRACE_CYCLE;
    lineage->lead_in = MAX(trace->tail, game_keeps_typed_order(trace->game, 0, style) ? 1 : 0);
    uint64_t moves = cycles ? lineage->lead_in + trace->period : trace->moves;
    /* A move that is dear to work out counts as so many more cards. */
    uint64_t cost = count + trace_dear_move_work(trace) / WORK_OF_A_CARD;
    lineage->reach = MIN(moves, LINEAGE_MOST_WORK / (cost + trace->most_piles));
    lineage->spacing =
        1 + MAX(lineage->reach * count / CARDS_IN_SNAPSHOTS, LEAST_CARDS_BETWEEN_SNAPSHOTS / cost);
    if (!keep_snapshots(lineage, progress)) {
        shared_release(lineage);
        error_cancelled(error);
        return NULL;
    }
    if (cycles && lineage->reach == moves)
        keep_cycle(lineage);
    return lineage;
}

size_t lineage_bytes(const Lineage *lineage) {
    if (!lineage || !lineage->snapshots)
        return 0;
    return (size_t)(lineage->reach / lineage->spacing + 3) * lineage->card_count * sizeof(Identity);
}
