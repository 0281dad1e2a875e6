#include "sim/position/partitions.h"

#include <math.h>

#include "sim/base/memory.h"

void partitions_count(uint64_t cards, mpz_t count) {
    mpz_t *counts = memory_new(cards + 1, sizeof(mpz_t));
    mpz_init_set_u64(counts[0], 1);
    for (uint64_t n = 1; n <= cards; n++) {
        mpz_init(counts[n]);
        for (uint64_t j = 1, pentagonal = 1; pentagonal <= n; pentagonal += 3 * j++ + 1) {
            void (*combine)(mpz_ptr, mpz_srcptr, mpz_srcptr) = j % 2 ? mpz_add : mpz_sub;
            combine(counts[n], counts[n], counts[n - pentagonal]);
            if (pentagonal + j <= n)
                combine(counts[n], counts[n], counts[n - pentagonal - j]);
        }
    }
    mpz_set(count, counts[cards]);
    for (uint64_t n = 0; n <= cards; n++)
        mpz_clear(counts[n]);
    free(counts);
}

double partitions_magnitude(uint64_t cards) {
    if (cards < 2)
        return 0;
    double shifted = (double)cards - 1.0 / 24;
    double exponent = M_PI * sqrt(2 * shifted / 3);
    return exponent / M_LN10 + log10((1 - 1 / exponent) / (4 * sqrt(3) * shifted));
}

bool partitions_next(Position *position) {
    size_t kept = position->count;
    while (kept > 0 && position->piles[kept - 1] == 1)
        kept--;
    if (kept == 0)
        return false;
    uint32_t loose = (uint32_t)(position->count - kept) + 1;
    uint32_t most = --position->piles[kept - 1];
    position->count = kept;
    for (; loose > most; loose -= most)
        position_push(position, most);
    position_push(position, loose);
    return true;
}
