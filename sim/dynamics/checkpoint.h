/* A compressed position, with its move number. Immutable and Shared. */
#pragma once

#include "sim/base/shared.h"
#include "sim/position/position.h"

typedef struct {
    Shared shared;
    uint64_t move;
    size_t piles, size;
    uint8_t bytes[];
} Checkpoint;

Checkpoint *checkpoint_new(const Position *position, uint64_t move);
void checkpoint_unpack(const Checkpoint *checkpoint, Position *position);
