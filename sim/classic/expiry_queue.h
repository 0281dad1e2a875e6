/* The classic game in constant time a move, however many piles there are. Every pile loses one card
 * a move, so a pile is stored as the move on which it runs out. A move then changes only two
 * counts: of the piles that run out now, and of those that will run out together with the new
 * pile. */
#pragma once

#include "sim/rules/capabilities.h"

/* Zeroed, it holds no game. One ExpiryQueue may be loaded again and again. */
typedef struct {
    uint64_t move;
    uint64_t falls;       /* how many moves since it was loaded have lowered the energy */
    uint64_t latest_fall; /* the last of those, or 0 */
    uint32_t piles;
    uint32_t most_piles; /* since the caller last set it */

    uint32_t *ending; /* how many piles run out on each move, modulo `size` */
    size_t size;
    uint64_t last_end;
    uint64_t *distant; /* the moves on which the few piles too tall for `ending` run out */
    size_t distant_count, distant_capacity;
} ExpiryQueue;

void expiry_queue_clear(ExpiryQueue *queue);
/* `position` is a partition: one zone, largest pile first. It is the position after `move`
 * moves. */
void expiry_queue_load(ExpiryQueue *queue, const Position *position, uint64_t move);
void expiry_queue_advance(ExpiryQueue *queue, uint64_t moves);
void expiry_queue_read(ExpiryQueue *queue, Position *position);

/* Its state is an ExpiryQueue. */
extern const Engine EXPIRY_ENGINE;
