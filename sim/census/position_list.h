/* Millions of positions, packed to about a dozen bytes each, and numbered in the order added. */
#pragma once

#include "sim/base/progress.h"
#include "sim/position/position.h"

#define NOT_LISTED UINT32_MAX

/* Zeroed, it is empty. Reading is safe from any number of threads. */
typedef struct {
    uint32_t count;
    uint8_t *bytes;
    uint32_t *ends; /* of each position, in `bytes` */
    size_t byte_capacity, end_capacity;
    uint32_t *slots; /* a hash table of numbers, or NULL */
    size_t slot_count;
} PositionList;

void position_list_clear(PositionList *list);
void position_list_add(PositionList *list, const Position *position);
void position_list_get(const PositionList *list, uint32_t index, Position *position);

/* Call once all are added and before any is looked for. Returns false if cancelled. */
bool position_list_index(PositionList *list, const Progress *progress);
/* The position's number, or NOT_LISTED. */
uint32_t position_list_find(const PositionList *list, const Position *position);

/* About how much memory it holds. */
size_t position_list_bytes(const PositionList *list);
