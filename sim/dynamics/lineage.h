/* The identity of each card, after any move of any rule: a pure function of the trace, the style
 * and the move, worked out from Rule.explain. Immutable and Shared. */
#pragma once

#include "sim/dynamics/trace.h"

/* Cards are tracked if there are at most LINEAGE_MOST_CARDS, and until cards × moves reaches
 * LINEAGE_MOST_WORK. If that covers one whole turn of the cycle, they are known on every move. */
enum { LINEAGE_MOST_CARDS = 20000, LINEAGE_MOST_WORK = 60000000 };

typedef struct {
    uint32_t number; /* in the start, as a Move numbers cards */
    uint32_t pile;   /* in the start, counting on from one zone to the next */
    uint64_t age;    /* moves since it was last carried, or since the start */
} Identity;

/* Whether any phase of the move carries the card, which makes its age 0. */
bool move_carries(const Move *move, size_t card);

typedef struct Lineage Lineage;

/* NULL only if cancelled. Release it with shared_release. */
Lineage *lineage_new(const Trace *trace, MoveStyle style, const Progress *progress, Error *error);

/* Whether the cards are known on every move up to this one. */
bool lineage_reaches(const Lineage *lineage, uint64_t move);

/* A cache of the last move read, like a TraceCursor. It is valid when zeroed, and affects only
 * speed. */
typedef struct {
    const Lineage *lineage; /* a counted reference */
    uint64_t move;
    Identity *cards, *spare;
    Position position;
    Move explained;
    RuleState state;
} LineageCursor;

void lineage_cursor_clear(LineageCursor *cursor);

/* The cards of the position after `move` moves, numbered as the Move made from it numbers them,
 * and valid until the cursor is next used. NULL where the lineage is NULL or does not reach: then
 * colour by diagonal. */
const Identity *lineage_seek(const Lineage *lineage, uint64_t move, LineageCursor *cursor);

/* About how much memory it holds, without its trace; 0 for NULL. */
size_t lineage_bytes(const Lineage *lineage);
