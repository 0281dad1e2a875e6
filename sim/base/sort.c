#include "sim/base/sort.h"

#include <string.h>

#include "sim/base/memory.h"

enum { COMPARISONS_BETWEEN_REPORTS = 1 << 15 };

typedef struct {
    Sorting sorting;
    size_t size;
    char *spare; /* room for half of the items */
    size_t comparisons;
    bool cancelled;
} Sorter;

static bool precedes(Sorter *sorter, const char *first, const char *second) {
    const Sorting *sorting = &sorter->sorting;
    if (++sorter->comparisons % COMPARISONS_BETWEEN_REPORTS == 0)
        sorter->cancelled = !progress_report(sorting->progress, sorting->activity, -1);
    return sorting->precedes(sorting->context, first, second);
}

static void merge_sort(Sorter *sorter, char *items, size_t count) {
    if (count < 2 || sorter->cancelled)
        return;
    size_t size = sorter->size, half = count / 2;
    char *right = items + half * size, *right_end = items + count * size;
    merge_sort(sorter, items, half);
    merge_sort(sorter, right, count - half);
    if (sorter->cancelled || !precedes(sorter, right, right - size))
        return;

    char *left = memcpy(sorter->spare, items, half * size), *left_end = left + half * size;
    for (; left < left_end && right < right_end && !sorter->cancelled; items += size) {
        char **source = precedes(sorter, right, left) ? &right : &left;
        memcpy(items, *source, size);
        *source += size;
    }
    memcpy(items, left, (size_t)(left_end - left));
}

bool sort_items(void *items, size_t count, size_t size, Sorting sorting) {
    if (count < 2)
        return true;
    Sorter sorter = {sorting, size, memory_new(count / 2, size)};
    merge_sort(&sorter, items, count);
    free(sorter.spare);
    return !sorter.cancelled;
}

static bool compares_below(void *context, const void *first, const void *second) {
    int (**compare)(const void *, const void *) = context;
    return (*compare)(second, first) > 0;
}

void sort_stably(void *items, size_t count, size_t size,
                 int (*compare)(const void *, const void *)) {
    sort_items(items, count, size, (Sorting){compares_below, &compare});
}
