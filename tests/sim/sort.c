#include "sim/base/sort.h"

#include "sim/base/memory.h"
#include "tests/support/check.h"

typedef struct {
    uint32_t key, place;
} Entry;

static bool has_smaller_key(void *context, const void *first, const void *second) {
    (void)context;
    return ((const Entry *)first)->key < ((const Entry *)second)->key;
}

static Entry *jumbled(uint32_t count) {
    Entry *entries = memory_new(count + 1, sizeof *entries);
    for (uint32_t i = 0; i < count; i++)
        entries[i] = (Entry){i * 2654435761U % 1009 % (count / 2 + 1), i};
    return entries;
}

static void assert_none_lost(const Entry *entries, uint32_t count) {
    bool *seen = memory_new(count + 1, sizeof *seen);
    for (uint32_t i = 0; i < count; i++)
        seen[entries[i].place] = true;
    assert_null(memchr(seen, false, count));
    free(seen);
}

TEST(equal_items_keep_their_order) {
    for (uint32_t count = 0; count < 70; count++) {
        Entry *entries = jumbled(count);
        assert_true(sort_items(entries, count, sizeof *entries, (Sorting){has_smaller_key}));
        for (const Entry *next = entries + 1; next < entries + count; next++)
            assert_true(next[-1].key < next->key ||
                        (next[-1].key == next->key && next[-1].place < next->place));
        assert_none_lost(entries, count);
        free(entries);
    }
}

static int compare_keys(const void *first, const void *second) {
    return (int)((const Entry *)first)->key - (int)((const Entry *)second)->key;
}

TEST(a_comparison_in_the_form_of_qsort_keeps_it_too) {
    Entry entries[] = {{2, 0}, {1, 1}, {2, 2}, {0, 3}, {1, 4}, {2, 5}};
    const Entry sorted[] = {{0, 3}, {1, 1}, {1, 4}, {2, 0}, {2, 2}, {2, 5}};
    sort_stably(entries, COUNT_OF(entries), sizeof *entries, compare_keys);
    assert_memory_equal(entries, sorted, sizeof sorted);
}

static bool count_down(void *context, const char *activity, double fraction) {
    (void)activity, (void)fraction;
    return --*(int *)context > 0;
}

TEST(cancelling_stops_at_once_and_loses_nothing) {
    enum { COUNT = 20000 };
    int patience = 0;
    for (bool sorted = false; !sorted;) {
        Entry *entries = jumbled(COUNT);
        int left = ++patience;
        Sorting sorting = {has_smaller_key, NULL, &(Progress){count_down, &left}, "Sorting"};
        sorted = sort_items(entries, COUNT, sizeof *entries, sorting);
        assert_true(sorted ? left > 0 : left == 0);
        assert_none_lost(entries, COUNT);
        free(entries);
    }
    assert_true(patience > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_items_keep_their_order),
        cmocka_unit_test(a_comparison_in_the_form_of_qsort_keeps_it_too),
        cmocka_unit_test(cancelling_stops_at_once_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
