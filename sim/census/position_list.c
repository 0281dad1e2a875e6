#include "sim/census/position_list.h"

#include <assert.h>
#include <string.h>

#include "sim/base/memory.h"

/* A run of equal piles is packed as the pile, with a flag in its lowest bit if a length follows.
 * Each number takes seven bits a byte. */
enum { LONGEST_RUN_BYTES = 10, PILES_BETWEEN_REPORTS = 1 << 19 };

typedef struct {
    uint32_t pile, length;
} EqualPiles;

static uint8_t *write_number(uint8_t *bytes, uint64_t number) {
    for (; number >= 128; number >>= 7)
        *bytes++ = (uint8_t)(number | 128);
    *bytes++ = (uint8_t)number;
    return bytes;
}

static uint64_t read_number(const uint8_t **bytes) {
    uint64_t number = 0;
    for (int shift = 0;; shift += 7) {
        uint8_t byte = *(*bytes)++;
        number |= (uint64_t)(byte & 127) << shift;
        if (byte < 128)
            return number;
    }
}

/* Adding one wraps ZONE_BREAK round to zero, which packs into one byte. */
static uint8_t *write_run(uint8_t *bytes, EqualPiles run) {
    bytes = write_number(bytes, (uint64_t)(uint32_t)(run.pile + 1) << 1 | (run.length > 1));
    return run.length > 1 ? write_number(bytes, run.length) : bytes;
}

static EqualPiles read_run(const uint8_t **bytes) {
    uint64_t head = read_number(bytes);
    return (EqualPiles){(uint32_t)(head >> 1) - 1, head & 1 ? (uint32_t)read_number(bytes) : 1};
}

static uint32_t start_of(const PositionList *list, uint32_t index) {
    return index > 0 ? list->ends[index - 1] : 0;
}

void position_list_clear(PositionList *list) {
    free(list->bytes);
    free(list->ends);
    free(list->slots);
    *list = (PositionList){0};
}

void position_list_add(PositionList *list, const Position *position) {
    size_t used = start_of(list, list->count);
    RESERVE(list->bytes, list->byte_capacity, used + 1 + position->count * LONGEST_RUN_BYTES);
    uint8_t *end = list->bytes + used;
    for (size_t i = 0; i < position->count;) {
        EqualPiles run = {position->piles[i], 0};
        for (; i < position->count && position->piles[i] == run.pile; i++)
            run.length++;
        end = write_run(end, run);
    }
    assert((uint64_t)(end - list->bytes) <= UINT32_MAX);
    APPEND(list->ends, list->count, list->end_capacity) = (uint32_t)(end - list->bytes);
}

void position_list_get(const PositionList *list, uint32_t index, Position *position) {
    assert(index < list->count);
    const uint8_t *bytes = list->bytes + start_of(list, index);
    position->count = 0;
    while (bytes < list->bytes + list->ends[index]) {
        EqualPiles run = read_run(&bytes);
        if (position->count + run.length > position->capacity)
            RESERVE(position->piles, position->capacity, position->count + run.length);
        while (run.length-- > 0)
            position->piles[position->count++] = run.pile;
    }
}

static bool is_at(const PositionList *list, uint32_t index, const Position *position) {
    const uint8_t *bytes = list->bytes + start_of(list, index);
    size_t matched = 0;
    while (bytes < list->bytes + list->ends[index])
        for (EqualPiles run = read_run(&bytes); run.length > 0; run.length--)
            if (matched == position->count || position->piles[matched++] != run.pile)
                return false;
    return matched == position->count;
}

/* A slot holds a position's index in its low bits and part of its hash in the rest, so most probes
 * reject a wrong position without reading it from memory. */
static uint32_t tag_of(const PositionList *list, uint64_t hash) {
    return (uint32_t)(hash >> 32) & ~(uint32_t)(list->slot_count - 1);
}

bool position_list_index(PositionList *list, const Progress *progress) {
    for (list->slot_count = 2; list->slot_count < (size_t)list->count * 3 / 2 + 2;)
        list->slot_count *= 2;
    list->slots = memory_resize(list->slots, list->slot_count, sizeof *list->slots);
    memset(list->slots, 0xff, list->slot_count * sizeof *list->slots);
    Position position = {0};
    size_t piles = 0;
    bool going = true;
    for (uint32_t index = 0; going && index < list->count; index++) {
        position_list_get(list, index, &position);
        uint64_t hash = position_hash(&position);
        size_t slot = hash & (list->slot_count - 1);
        while (list->slots[slot] != NOT_LISTED)
            slot = (slot + 1) & (list->slot_count - 1);
        list->slots[slot] = tag_of(list, hash) | index;
        if ((piles += position.count) > PILES_BETWEEN_REPORTS) {
            going = progress_report(progress, "Indexing positions", (double)index / list->count);
            piles = 0;
        }
    }
    position_clear(&position);
    return going;
}

uint32_t position_list_find(const PositionList *list, const Position *position) {
    assert(list->slots);
    uint64_t hash = position_hash(position);
    size_t mask = list->slot_count - 1;
    for (size_t slot = hash & mask; list->slots[slot] != NOT_LISTED; slot = (slot + 1) & mask) {
        uint32_t index = list->slots[slot] ^ tag_of(list, hash);
        if (index <= mask && is_at(list, index, position))
            return index;
    }
    return NOT_LISTED;
}

size_t position_list_bytes(const PositionList *list) {
    return list->byte_capacity + (list->end_capacity + list->slot_count) * sizeof(uint32_t);
}
