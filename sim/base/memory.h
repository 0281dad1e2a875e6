/* Allocation that cannot return NULL. Limits are checked before work starts, so if memory still
 * runs out the program ends. Release with free(). */
#pragma once

#include <stdint.h>
#include <stdlib.h>

/* Names the function that ends the program, in place of abort. Call it before any thread starts. */
void memory_on_exhaustion(void (*end)(void));
/* For a library that reports a failed allocation. */
_Noreturn void memory_exhausted(void);

/* A count of things that are to be held in memory. Where size_t has only 32 bits, a count that it
 * cannot hold exhausts the memory, here and in the functions below. */
static inline size_t memory_count(uint64_t count) {
    if ((size_t)count != count)
        memory_exhausted();
    return (size_t)count;
}

/* Zeroed room for `count` items. */
void *memory_new(uint64_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *items, uint64_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *items, uint64_t count, size_t size) __attribute__((returns_nonnull));
char *memory_copy_string(const char *string) __attribute__((returns_nonnull));
/* In the form of malloc, for a library that takes an allocator. */
void *memory_allocate(size_t size) __attribute__((returns_nonnull));

/* Returns `items` with room for `needed`, growing geometrically. New room is not zeroed. */
void *memory_grow(void *items, size_t *capacity, uint64_t needed, size_t size)
    __attribute__((returns_nonnull));

#define RESERVE(items, capacity, needed)                                                           \
    ((items) = memory_grow(items, &(capacity), needed, sizeof(__typeof__((items)[0]))))

/* Adds an item to the array, as an lvalue: `APPEND(items, count, capacity) = item;`
 * The item must not read the array or its count. */
#define APPEND(items, count, capacity)                                                             \
    (*(RESERVE(items, capacity, (count) + 1), &(items)[(count)++]))
