/* For telling items of display lists apart. */
#pragma once

#include <stdint.h>

static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 29;
}
