#include "render/views/play/card_sets.h"

#include "render/parts/board/slots.h"
#include "render/parts/footprint.h"
#include "render/views/play/guides.h"
#include "render/views/play/named_card.h"
#include "render/views/play/set_body.h"
#include "sim/base/memory.h"
#include "sim/position/triangle.h"

/* The share of a move in which a set leaves the cards that it began with for the next position's.
 */
static const double CHANGING_SHARE = 0.2;

/* Past MOST_SINGLE_CARDS, holes and spares are given as blocks, as all sets are when the cards do
 * not move one by one. */
enum { MOST_SINGLE_CARDS = 2000, MOST_BLOCKS = 64, MOST_PILES_SAMPLED = 50000 };

/* A referent, resolved in one position. */
typedef struct {
    ReferentKind kind;
    int64_t index; /* of the layer, the diagonal or the pile in its zone, from 0; or the staircase's
                      side */
    uint16_t zone; /* of a pile */
    bool solid;    /* the zone is a third coordinate */
} CardSet;

/* The levels from `first` up to `end`. */
typedef struct {
    int64_t first, end;
} LevelRange;

/* Piles are numbered on from one zone to the next. */
static CardSet set_in(const Moment *moment, const Position *position, const Referent *referent) {
    CardSet set = {referent->kind, CLAMP(referent->numbers[0], 0, INT32_MAX) - 1,
                   .solid = moment->board.zones.arrangement == ARRANGE_CUBES};
    if (set.kind == REFERENT_HOLES || set.kind == REFERENT_SPARES)
        set.index = triangle_side(moment->game->params.cards);
    if (set.kind != REFERENT_PILE || moment_is_row(moment))
        return set;
    for (size_t i = 0, first = 0; i < position->count && (int64_t)(i - first) <= set.index; i++) {
        if (position->piles[i] == ZONE_BREAK) {
            set.index -= (int64_t)(i - first);
            set.zone++;
            first = i + 1;
        }
    }
    return set;
}

/* What the set has of the pile that stands on `foot`. An empty pile is its lowest slot. */
static LevelRange levels_in(const CardSet *set, Slot foot, int64_t height) {
    int64_t level = set->index - foot.pile - (set->solid ? foot.zone : 0);
    switch (set->kind) {
    case REFERENT_PILE:
        return (LevelRange){0,
                            foot.pile == set->index && foot.zone == set->zone ? MAX(height, 1) : 0};
    case REFERENT_LAYER:
        return (LevelRange){MAX(set->index, 0), MIN(set->index + 1, height)};
    case REFERENT_DIAGONAL:
        return (LevelRange){MAX(level, 0), MIN(level + 1, height)};
    case REFERENT_SPARES:
        return (LevelRange){MAX(level, 0), height};
    default:
        return (LevelRange){height, level};
    }
}

static bool set_has(const CardSet *set, Slot slot) {
    LevelRange levels = levels_in(set, slot, slot.level + 1);
    return levels.first <= slot.level && slot.level < levels.end;
}

/* Steps through the piles of a position, and the empty ones that a staircase of `least` needs. */
typedef struct {
    const Position *position;
    size_t least, index;
    Slot foot;
} PileCursor;

static bool find_pile(PileCursor *cursor) {
    for (; position_pile(cursor->position, cursor->index) == ZONE_BREAK; cursor->index++)
        cursor->foot = (Slot){.zone = cursor->foot.zone + 1};
    return cursor->index < MAX(cursor->position->count, cursor->least);
}

static void skip_piles(PileCursor *cursor, size_t count) {
    cursor->index += count;
    cursor->foot.pile += count;
}

static PileCursor first_pile(const Position *position, const CardSet *set) {
    return (PileCursor){position, set->kind == REFERENT_HOLES ? (size_t)set->index : 0};
}

static LevelRange levels_at(const CardSet *set, const PileCursor *cursor) {
    return levels_in(set, cursor->foot, position_pile(cursor->position, cursor->index));
}

static bool is_in(const Moment *moment, const Position *position, const Referent *referent) {
    CardSet set = set_in(moment, position, referent);
    if (set.kind == REFERENT_PILE && moment_is_row(moment))
        return set.index >= 0 && (uint64_t)set.index < position->count;
    for (PileCursor at = first_pile(position, &set); find_pile(&at); skip_piles(&at, 1))
        if (levels_at(&set, &at).first < levels_at(&set, &at).end)
            return true;
    return false;
}

static bool refuse(const Moment *moment, const Position *position, const Referent *referent,
                   Error *error) {
    bool solid = moment->board.zones.arrangement == ARRANGE_CUBES;
    uint64_t piles = 0, diagonals = 0;
    for (PileCursor at = {position}; find_pile(&at); skip_piles(&at, 1), piles++) {
        uint64_t height = position->piles[at.index];
        if (height > 0)
            diagonals = MAX(diagonals, at.foot.pile + height + (solid ? at.foot.zone : 0));
    }
    switch (referent->kind) {
    case REFERENT_PILE:
        return referent_refuse(referent, error, "this position has %s",
                               phrase_of(piles, "pile").text);
    case REFERENT_LAYER:
        return referent_refuse(referent, error, "this position has %s",
                               phrase_of(position_tallest(position), "layer").text);
    case REFERENT_DIAGONAL:
        return referent_refuse(referent, error, "it has no card, and the last that has is %s",
                               phrase_count(diagonals).text);
    case REFERENT_HOLES:
        return referent_refuse(referent, error, "the staircase is whole");
    default:
        return referent_refuse(referent, error, "no card is above the staircase");
    }
}

/* On the board, the box round the middles of the slots of a pile at these levels. */
static Box spots_of(const Board *board, Slot foot, LevelRange levels) {
    Point ends[2];
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        foot.level = (uint32_t)(i ? levels.end - 1 : levels.first);
        ends[i] = board->zones.arrangement == ARRANGE_CUBES
                      ? board_locate(board, board_slot_tile(board, foot).centre)
                      : board_spot(board, foot);
    }
    /* A bank or a store that goes on in a second stack has filled its first. */
    if (foot.zone > 0 && board->zones.column > 0 && ends[0].x != ends[1].x)
        ends[1].y = board->zones.column - 1;
    return box_of_points(ends, COUNT_OF(ends));
}

static Tile block_tile(const Moment *moment, Box spots) {
    const Board *board = &moment->board;
    Tile tile = board_card(board, box_centre(spots));
    tile.width += spots.width * board_pile_pitch(board);
    tile.height += spots.height * board_pitch(board);
    return tile;
}

/* The piles that blocks cover: in a row, only those in view. */
typedef struct {
    size_t first, end, width; /* each block is `width` piles */
    size_t stride;            /* between the piles that are looked at */
} BlockPlan;

static BlockPlan plan_blocks(const Moment *moment, const CardSet *set) {
    BlockPlan plan = {0, MAX(moment_pile_count(moment), first_pile(moment->position, set).least),
                      .stride = 1};
    if (moment_is_row(moment)) {
        Box window = set->kind == REFERENT_PILE ? (Box){(double)set->index, 0, 1}
                                                : board_window(&moment->board);
        plan.first = (size_t)CLAMP(window.x, 0, (double)plan.end);
        plan.end = (size_t)CLAMP(box_right(window), (double)plan.first, (double)plan.end);
        plan.stride = (plan.end - plan.first) / MOST_PILES_SAMPLED + 1;
    }
    plan.width = set->kind == REFERENT_PILE ? SIZE_MAX : (plan.end - plan.first) / MOST_BLOCKS + 1;
    return plan;
}

/* A block that has none of the set is left as it is, with no size. */
static void find_blocks(const Moment *moment, const Position *position, const Referent *referent,
                        BlockPlan plan, Tile blocks[MOST_BLOCKS]) {
    CardSet set = set_in(moment, position, referent);
    Box spots[MOST_BLOCKS];
    bool found[MOST_BLOCKS] = {0};
    PileCursor at = first_pile(position, &set);
    for (skip_piles(&at, plan.first); find_pile(&at) && at.index < plan.end;
         skip_piles(&at, plan.stride)) {
        LevelRange levels = levels_at(&set, &at);
        if (levels.first >= levels.end)
            continue;
        size_t block = (at.index - plan.first) / plan.width;
        Box pile = spots_of(&moment->board, at.foot, levels);
        spots[block] = found[block] ? box_union(spots[block], pile) : pile;
        found[block] = true;
    }
    for (size_t block = 0; block < MOST_BLOCKS; block++)
        if (found[block])
            blocks[block] = block_tile(moment, spots[block]);
}

static void add_blocks(const Moment *moment, const Referent *referent, Footprint *footprint) {
    CardSet set = set_in(moment, moment->position, referent);
    BlockPlan plan = plan_blocks(moment, &set);
    Tile now[MOST_BLOCKS] = {0}, next[MOST_BLOCKS] = {0};
    find_blocks(moment, moment->position, referent, plan, now);
    if (moment->fraction > 0)
        find_blocks(moment, moment->next, referent, plan, next);
    FootprintMember members[MOST_BLOCKS];
    for (size_t i = 0; i < MOST_BLOCKS; i++) {
        bool before = now[i].width > 0, after = next[i].width > 0;
        members[i] = (FootprintMember){
            tile_mix(now[i], next[i], before && after ? moment->fraction : after), before, after};
    }
    footprint_add_changing(footprint, members, MOST_BLOCKS, moment->fraction);
}

/* A set goes with its cards as they travel, and at the end of the move it changes to the next
 * position's. One that is named in mid-move has the cards seen in it then. */
typedef struct {
    size_t from, to; /* phases */
    double amount;
    double since; /* the fraction of the move from which it has had those cards */
} SetChange;

static SetChange change_of(const Moment *moment, const Referent *referent) {
    const Move *move = moment->explained;
    double named = referent->since - (double)moment->move, now = moment->fraction;
    named = named > 0 && named < 1 ? named : 0;
    bool as_seen = referent->kind == REFERENT_PILE || referent->kind == REFERENT_LAYER;
    size_t phase = as_seen ? naming_phase(moment, move, named) : 0;
    if (now < named)
        return (SetChange){0, phase, ease(between(now, 0, fmin(named, CHANGING_SHARE)))};
    return (SetChange){phase, move->phase_count,
                       ease(between(now, fmax(named, 1 - CHANGING_SHARE), 1)), named};
}

static bool is_empty_pile(const CardSet *set, const Position *position) {
    if (set->kind != REFERENT_PILE)
        return false;
    Zone zone = position_zone(position, set->zone);
    return set->index >= 0 && (uint64_t)set->index < zone.count && zone.piles[set->index] == 0;
}

/* Whether one outline goes round all of it, which a card carried off would stretch. */
static bool is_one_body(const Moment *moment, const Referent *referent) {
    if (!referent->by_card || referent->kind == REFERENT_PILE || referent->kind == REFERENT_LAYER)
        return true;
    Tile card = board_card(&moment->board, (Point){0});
    return referent->kind == REFERENT_DIAGONAL &&
           fmin(card.width, card.height) < SMALLEST_OUTLINED_TILE * moment->frame->unit;
}

static void add_cards(const Moment *moment, const Referent *referent, Footprint *footprint) {
    const Move *move = moment->explained;
    SetChange change = change_of(moment, referent);
    const Position *positions[] = {moment->position, moment->next};
    CardSet sets[] = {set_in(moment, positions[0], referent),
                      set_in(moment, positions[1], referent)};
    const Slot *from = move_slots(move, change.from), *to = move_slots(move, change.to);
    SetBody body = {0};
    for (size_t card = 0; card < move->card_count; card++)
        if (set_has(&sets[0], from[card]))
            set_body_add(&body, moment, card);
    if (change.to == move->phase_count && is_one_body(moment, referent))
        set_body_keep_together(&body, moment, change.from, change.since);
    FootprintMember *members = NULL;
    size_t count = 0, capacity = 0;
    for (size_t card = 0, next = 0; card < move->card_count; card++) {
        const BodyCard *own = set_has(&sets[0], from[card]) ? &body.cards[next++] : NULL;
        bool after = set_has(&sets[change.to > 0], to[card]), stays = own && !own->has_left;
        if (own)
            APPEND(members, count, capacity) = (FootprintMember){own->tile, true, after && stays};
        if (after && !stays)
            APPEND(members, count, capacity) =
                (FootprintMember){sprite_tile(&moment->board, &moment->sprites[card]), false, true};
    }
    free(body.cards);
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        Slot foot = {sets[i].zone, .pile = (uint32_t)sets[i].index};
        if (is_empty_pile(&sets[i], positions[i]))
            APPEND(members, count, capacity) =
                (FootprintMember){board_slot_tile(&moment->board, foot), i == 0, i == 1};
    }
    footprint_add_changing(footprint, members, count, change.amount);
    free(members);
}

bool card_set_locate(const Moment *moment, const Referent *referent, Footprint *footprint,
                     Error *error) {
    bool of_staircase = referent->kind == REFERENT_HOLES || referent->kind == REFERENT_SPARES;
    if (of_staircase && !moment->game->rule->diagonals)
        return referent_refuse(referent, error, "this rule does not build a staircase");
    size_t first = footprint->count;
    if (!moment->sprites || (of_staircase && moment->game->params.cards > MOST_SINGLE_CARDS))
        add_blocks(moment, referent, footprint);
    else if (referent->kind == REFERENT_HOLES)
        DIAGONAL_GUIDES.locate_holes(moment, footprint);
    else
        add_cards(moment, referent, footprint);
    if (referent->kind == REFERENT_DIAGONAL && referent->with_guides &&
        moment->game->rule->diagonals)
        DIAGONAL_GUIDES.locate_line(moment, referent->numbers[0], footprint);
    if (footprint->count > first || is_in(moment, moment->position, referent) ||
        is_in(moment, moment->next, referent))
        return true;
    const Position *named = tracker_position(&moment->cache->readers[moment->index].tracker,
                                             moment->played->trace, (uint64_t)referent->since);
    return is_in(moment, named, referent) || refuse(moment, named, referent, error);
}
