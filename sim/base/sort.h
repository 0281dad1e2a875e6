/* Sorts that keep equal items in their order. The order that qsort gives them depends on the C
 * library. */
#pragma once

#include "sim/base/progress.h"

typedef struct {
    /* Whether `first` must come before `second`. */
    bool (*precedes)(void *context, const void *first, const void *second);
    void *context;
    const Progress *progress;
    const char *activity;
} Sorting;

/* For millions of items. Returns false if cancelled, leaving the same items in some order. */
bool sort_items(void *items, size_t count, size_t size, Sorting sorting);
/* Takes what qsort takes. */
void sort_stably(void *items, size_t count, size_t size,
                 int (*compare)(const void *, const void *));
