#include "sim/base/memory.h"

#include <gmp.h>
#include <string.h>

#include "sim/base/macros.h"

static void (*end_program)(void) = abort;

static void *resize_number(void *number, size_t old_size, size_t size) {
    (void)old_size;
    return memory_resize(number, size, 1);
}

void memory_on_exhaustion(void (*end)(void)) {
    end_program = end;
    mp_set_memory_functions(memory_allocate, resize_number, NULL);
}

void memory_exhausted(void) {
    end_program();
    abort();
}

void *memory_new(uint64_t count, size_t size) {
    void *items = calloc(memory_count(MAX(count, 1)), MAX(size, 1));
    if (!items)
        memory_exhausted();
    return items;
}

void *memory_resize(void *items, uint64_t count, size_t size) {
    if (size && count > SIZE_MAX / size)
        memory_exhausted();
    void *resized = realloc(items, MAX((size_t)count * size, 1));
    if (!resized)
        memory_exhausted();
    return resized;
}

void *memory_allocate(size_t size) {
    return memory_resize(NULL, size, 1);
}

void *memory_copy(const void *items, uint64_t count, size_t size) {
    void *copy = memory_resize(NULL, count, size);
    if (count)
        memcpy(copy, items, (size_t)count * size);
    return copy;
}

char *memory_copy_string(const char *string) {
    return memory_copy(string, strlen(string) + 1, 1);
}

void *memory_grow(void *items, size_t *capacity, uint64_t needed, size_t size) {
    if (items && needed <= *capacity)
        return items;
    *capacity = memory_count(MAX(MAX(needed, 8), (uint64_t)*capacity + *capacity / 2));
    return memory_resize(items, *capacity, size);
}
