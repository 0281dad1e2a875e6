/* For telling items of display lists, and pictures, apart. */
#pragma once

#include <stdint.h>
#include <string.h>

static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 29;
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length) {
    size_t whole = length - length % sizeof(uint64_t);
    for (size_t at = 0; at < whole; at += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        hash = hash_add(hash, word);
    }
    for (size_t at = whole; at < length; at++)
        hash = hash_add(hash, ((const unsigned char *)bytes)[at]);
    return hash;
}
