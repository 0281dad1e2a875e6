#include "sim/impartial/split_table.h"

#include <string.h>

#include "sim/base/memory.h"

enum { WORD_BITS = 64 };

static size_t set_count(const SplitTable *table) {
    return (size_t)(cut_set_largest(&table->set) + 1) * (table->tallest + 1);
}

static uint64_t *set_at(const SplitTable *table, uint32_t pile, uint32_t pieces) {
    return table->sets + ((size_t)(pieces - 1) * (table->tallest + 1) + pile) * table->words;
}

bool split_table_reaches(const SplitTable *table, uint32_t pile, uint32_t pieces, uint32_t value) {
    return value / WORD_BITS < table->words &&
           (set_at(table, pile, pieces)[value / WORD_BITS] >> value % WORD_BITS & 1);
}

/* Enough for every XOR of values up to `largest`. */
static uint32_t words_for(uint32_t largest) {
    uint32_t words = 1;
    while (words * WORD_BITS <= largest)
        words *= 2;
    return words;
}

/* Moves bit i to bit i XOR `mask`. */
static uint64_t xor_bit_places(uint64_t word, uint32_t mask) {
    static const uint64_t LOW_HALVES[] = {0x5555555555555555, 0x3333333333333333,
                                          0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                          0x0000ffff0000ffff, 0x00000000ffffffff};
    for (uint32_t level = 0; level < COUNT_OF(LOW_HALVES); level++) {
        uint32_t shift = 1U << level;
        if (mask & shift)
            word = (word & LOW_HALVES[level]) << shift | (word >> shift & LOW_HALVES[level]);
    }
    return word;
}

/* The union, over the smallest piece, of its value XOR those of the rest. Moving bits within words
 * is the costly part, so pieces whose values move them alike are gathered first. */
static void fill_set(SplitTable *table, uint32_t pile, uint32_t pieces, uint32_t words,
                     uint64_t *gathered) {
    uint64_t masks = 0, *set = set_at(table, pile, pieces);
    for (uint32_t piece = 1; piece <= pile / pieces; piece++) {
        uint32_t mask = table->values[piece] % WORD_BITS, high = table->values[piece] / WORD_BITS;
        const uint64_t *rest = set_at(table, pile - piece, pieces - 1);
        uint64_t *alike = gathered + mask * words;
        masks |= (uint64_t)1 << mask;
        for (uint32_t word = 0; word < words; word++)
            alike[word ^ high] |= rest[word];
    }
    for (; masks; masks &= masks - 1) {
        uint32_t mask = (uint32_t)__builtin_ctzll(masks);
        uint64_t *alike = gathered + mask * words;
        for (uint32_t word = 0; word < words; word++)
            set[word] |= xor_bit_places(alike[word], mask);
        memset(alike, 0, words * sizeof *alike);
    }
}

static uint32_t least_unreached(const SplitTable *table, uint32_t pile) {
    for (uint32_t word = 0;; word++) {
        uint64_t reached = 0;
        for (uint32_t i = 0; i < table->set.count; i++)
            reached |= set_at(table, pile, table->set.cuts[i] + 1)[word];
        if (~reached)
            return word * WORD_BITS + (uint32_t)__builtin_ctzll(~reached);
    }
}

bool split_table_init(SplitTable *table, const CutSet *set, uint32_t tallest,
                      const Progress *progress) {
    /* An XOR is at most the sum, so by induction a pile's value is less than its height. */
    *table = (SplitTable){.set = *set, .tallest = tallest, .words = words_for(tallest)};
    table->values = memory_new(tallest + 1, sizeof *table->values);
    table->sets = memory_new((uint64_t)set_count(table) * table->words, sizeof *table->sets);
    uint64_t *gathered = memory_new(WORD_BITS * table->words, sizeof *gathered);
    uint32_t largest = 0;
    bool going = true;
    for (uint32_t pile = 1; going && pile <= tallest; pile++) {
        for (uint32_t pieces = 2; pieces <= cut_set_largest(set) + 1; pieces++)
            fill_set(table, pile, pieces, words_for(largest), gathered);
        uint32_t value = table->values[pile] = least_unreached(table, pile);
        set_at(table, pile, 1)[value / WORD_BITS] = (uint64_t)1 << value % WORD_BITS;
        largest = MAX(largest, value);
        double share = (double)pile / tallest;
        if (pile % 8 == 0)
            going = progress_report(progress, "Solving the game", share * share);
    }
    free(gathered);
    return going;
}

void split_table_clear(SplitTable *table) {
    free(table->values);
    free(table->sets);
    *table = (SplitTable){0};
}

size_t split_table_bytes(const SplitTable *table) {
    return set_count(table) * table->words * sizeof *table->sets;
}

static bool reaches_with_three_pieces(const SplitTable *table, uint32_t pile, uint32_t value) {
    for (uint32_t i = 0; i < table->set.count; i++)
        if (table->set.cuts[i] >= 2 &&
            split_table_reaches(table, pile, table->set.cuts[i] + 1, value))
            return true;
    return false;
}

bool split_table_proves(const SplitTable *table, uint32_t checked, uint32_t period,
                        uint32_t saltus) {
    if (4 * period > checked || saltus == 0 || (saltus & (saltus - 1)))
        return false;
    for (uint32_t pile = 1; pile <= 4 * period; pile++)
        if (pile <= period ? table->values[pile] >= saltus
                           : table->values[pile] != table->values[pile - period] + saltus)
            return false;
    for (uint32_t pile = 3 * period + 1; pile <= 4 * period; pile++)
        for (uint32_t value = 0; value < 2 * saltus; value++)
            if (!reaches_with_three_pieces(table, pile, value))
                return false;
    return true;
}
