/* Multisets of parts that add up to a number, where each size of part comes in some number of
 * kinds. Two hands, a row with a bank and a plane partition can each be encoded as one. */
#pragma once

#include "sim/rules/space.h"

typedef struct {
    uint32_t total;
    uint32_t largest; /* no part is larger */
    /* At least 1 for every size up to the largest. */
    uint32_t (*kinds)(uint32_t size);
} Multisets;

typedef struct {
    uint32_t size, kind, count;
} Parts;

/* Zeroed, it is empty. Release `items` with free(). */
typedef struct {
    Parts *items; /* largest size first */
    size_t count, capacity;
} Multiset;

double multisets_magnitude(Multisets multisets);
void multisets_count(Multisets multisets, mpz_t count);
/* Uniform but for rounding in the last bits of a double. Only the basic operations of IEEE 754
 * are used, so a seed gives the same multiset everywhere. Returns false if cancelled. */
bool multisets_sample(Multisets multisets, Random *random, const Progress *progress,
                      Multiset *multiset);

/* Uniform on [0, 1), in steps of 2⁻⁵³. */
double multisets_uniform(Random *random);
