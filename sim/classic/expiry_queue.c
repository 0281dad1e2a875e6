#include "sim/classic/expiry_queue.h"

#include <string.h>

#include "sim/base/macros.h"
#include "sim/base/memory.h"
#include "sim/base/sort.h"
#include "sim/position/diagonals.h"
#include "sim/position/triangle.h"

enum { LONG_RUN = 256 };

void expiry_queue_clear(ExpiryQueue *queue) {
    free(queue->ending);
    free(queue->distant);
    *queue = (ExpiryQueue){0};
}

static void add_piles(ExpiryQueue *queue, uint64_t end, size_t count) {
    if (end - queue->move < queue->size) {
        queue->ending[end & (queue->size - 1)] += (uint32_t)count;
        return;
    }
    for (size_t i = 0; i < count; i++)
        APPEND(queue->distant, queue->distant_count, queue->distant_capacity) = end;
}

static uint64_t cards_of(const Position *position) {
    uint64_t cards = 0;
    for (size_t first = 0, end = 0; first < position->count; first = end) {
        end = diagonals_run_end(position, first);
        cards += (end - first) * position->piles[first];
    }
    return cards;
}

void expiry_queue_load(ExpiryQueue *queue, const Position *position, uint64_t move) {
    /* With a queue of twice the staircase's side, distant piles are few and are made only early
     * on. */
    size_t size = 16, side = triangle_side(cards_of(position));
    while (size < 2 * side)
        size *= 2;
    if (size != queue->size)
        queue->ending = memory_resize(queue->ending, size, sizeof *queue->ending);
    memset(queue->ending, 0, size * sizeof *queue->ending);
    queue->size = size;
    queue->move = move;
    queue->falls = queue->latest_fall = queue->distant_count = 0;
    queue->piles = queue->most_piles = (uint32_t)position->count;
    queue->last_end = move + (position->count ? position->piles[0] : 0);
    for (size_t first = 0, end = 0; first < position->count; first = end) {
        end = diagonals_run_end(position, first);
        add_piles(queue, move + position->piles[first], end - first);
    }
}

static void admit_distant_piles(ExpiryQueue *queue) {
    size_t count = queue->distant_count;
    queue->distant_count = 0;
    for (size_t i = 0; i < count; i++)
        add_piles(queue, queue->distant[i], 1);
}

/* The energy falls exactly when the new pile is shorter than another. Locals and conditional moves
 * keep this loop in registers and free of branches that depend on the game. */
static void advance_within_queue(ExpiryQueue *queue, uint64_t moves) {
    uint32_t *ending = queue->ending;
    uint64_t mask = queue->size - 1, piles = queue->piles, most_piles = queue->most_piles;
    uint64_t last_end = queue->last_end, falls = queue->falls, latest_fall = queue->latest_fall;
    uint64_t move = queue->move, stop = move + moves;
    while (move < stop) {
        uint64_t end = ++move + piles;
        if (piles <= mask)
            ending[end & mask]++;
        else
            APPEND(queue->distant, queue->distant_count, queue->distant_capacity) = end;
        falls += end < last_end;
        latest_fall = end < last_end ? move : latest_fall;
        last_end = MAX(last_end, end);
        piles = piles + 1 - ending[move & mask];
        ending[move & mask] = 0;
        most_piles = MAX(most_piles, piles);
    }
    queue->move = move;
    queue->piles = (uint32_t)piles;
    queue->most_piles = (uint32_t)most_piles;
    queue->last_end = last_end;
    queue->falls = falls;
    queue->latest_fall = latest_fall;
}

void expiry_queue_advance(ExpiryQueue *queue, uint64_t moves) {
    while (moves > 0) {
        uint64_t stretch = MIN(moves, queue->size - 1);
        advance_within_queue(queue, stretch);
        admit_distant_piles(queue);
        moves -= stretch;
    }
}

static int later_first(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first < second) - (first > second);
}

static void repeat_first(uint32_t *piles, size_t count) {
    for (size_t i = 1; i < MIN(count, LONG_RUN); i++)
        piles[i] = piles[0];
    for (size_t done = LONG_RUN; done < count; done += LONG_RUN)
        memcpy(piles + done, piles, MIN(count - done, LONG_RUN) * sizeof *piles);
}

void expiry_queue_read(ExpiryQueue *queue, Position *position) {
    RESERVE(position->piles, position->capacity, (size_t)queue->piles + 1);
    uint32_t *pile = position->piles;
    if (queue->distant_count > 1)
        sort_stably(queue->distant, queue->distant_count, sizeof *queue->distant, later_first);
    for (size_t i = 0; i < queue->distant_count; i++)
        *pile++ = (uint32_t)(queue->distant[i] - queue->move);
    uint64_t tallest = MIN(queue->last_end - queue->move, queue->size - 1);
    for (uint32_t height = (uint32_t)tallest; height > 0; height--) {
        uint32_t count = queue->ending[(queue->move + height) & (queue->size - 1)];
        /* Near the staircase the count is nearly always 0 or 1, which then needs no branch. */
        *pile = height;
        if (count > 1)
            repeat_first(pile, count);
        pile += count;
    }
    position->count = queue->piles;
}

static void engine_load(void *queue, const Position *position, uint64_t move) {
    expiry_queue_load(queue, position, move);
}

static EngineRun engine_advance(void *state, uint64_t moves) {
    ExpiryQueue *queue = state;
    queue->falls = queue->latest_fall = queue->most_piles = 0;
    expiry_queue_advance(queue, moves);
    return (EngineRun){queue->falls, queue->latest_fall, queue->most_piles};
}

static void engine_read(void *queue, Position *position) {
    expiry_queue_read(queue, position);
}

const Engine EXPIRY_ENGINE = {engine_load, engine_advance, engine_read, diagonals_period};
