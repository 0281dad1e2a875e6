#include "sim/rules/spaces/multisets.h"

#include <math.h>

#include "sim/base/exact.h"
#include "sim/base/memory.h"

/* Give each part of size k the weight x^k. The number of parts of each size and kind is then
 * geometric, all are independent, and multisets with one total are equally likely. */

static const double NEGLIGIBLE = 1e-22;

typedef struct {
    double x;
    double mean, variance; /* of the total */
    uint32_t largest;      /* past this size no part is ever drawn */
} Weights;

static Weights weights_at(Multisets multisets, double x) {
    Weights weights = {x};
    double power = x;
    while (weights.largest < MIN(multisets.largest, multisets.total) && power > NEGLIGIBLE &&
           weights.mean <= 2.0 * multisets.total) {
        double size = ++weights.largest;
        double share = multisets.kinds(weights.largest) * size * power / (1 - power);
        weights.mean += share;
        weights.variance += share * size / (1 - power);
        power *= x;
    }
    return weights;
}

/* The weights that make the mean total the one wanted. */
static Weights weights_for(Multisets multisets) {
    double low = 0, high = 1;
    for (int i = 0; i < 40; i++) {
        double middle = (low + high) / 2;
        *(weights_at(multisets, middle).mean < multisets.total ? &low : &high) = middle;
    }
    return weights_at(multisets, low);
}

/* The saddle-point estimate. */
double multisets_magnitude(Multisets multisets) {
    Weights weights = weights_for(multisets);
    double sum = -log(weights.x) * multisets.total - log(2 * M_PI * weights.variance) / 2;
    for (uint32_t size = 1; size <= weights.largest; size++)
        sum -= log1p(-pow(weights.x, size)) * multisets.kinds(size);
    return fmax(0, sum / M_LN10);
}

void multisets_count(Multisets multisets, mpz_t count) {
    uint32_t total = multisets.total;
    mpz_ptr counts = integers_new(total + 1);
    mpz_set_u64(counts, 1);
    for (uint32_t size = 1; size <= MIN(multisets.largest, total); size++)
        for (uint32_t kind = multisets.kinds(size); kind > 0; kind--)
            for (uint32_t n = size; n <= total; n++)
                mpz_add(&counts[n], &counts[n], &counts[n - size]);
    mpz_set(count, &counts[total]);
    integers_free(counts, total + 1);
}

double multisets_uniform(Random *random) {
    return (double)(random_bits(random) >> 11) * 0x1p-53;
}

static double power_of(double base, uint64_t exponent) {
    double power = 1;
    for (; exponent > 0; exponent /= 2) {
        power *= exponent % 2 ? base : 1;
        base *= base;
    }
    return power;
}

/* At least j with probability ratio^j. */
static uint32_t draw_geometric(Random *random, double ratio) {
    double drawn = 1 - multisets_uniform(random), reach = ratio;
    uint32_t count = 0;
    for (; drawn <= reach; count++)
        reach *= ratio;
    return count;
}

/* Most sizes have no parts at all, so one draw looks for the next kind that has any. */
static uint64_t draw_size(uint32_t size, uint32_t first_kind, uint32_t kinds, double weight,
                          Random *random, Multiset *multiset) {
    uint64_t total = 0;
    for (uint32_t kind = first_kind; kind < kinds; kind++) {
        double drawn = multisets_uniform(random), none = 1 - weight;
        if (drawn < 1 - weight * (kinds - kind))
            break;
        for (; kind < kinds && drawn < none; kind++)
            none *= 1 - weight;
        if (kind == kinds)
            break;
        Parts parts = {size, kind, 1 + draw_geometric(random, weight)};
        APPEND(multiset->items, multiset->count, multiset->capacity) = parts;
        total += (uint64_t)size * parts.count;
    }
    return total;
}

/* The first kind of ones is not drawn: it makes up the total, and the draw is kept in proportion
 * to the chance of that many (Arratia and DeSalvo's probabilistic divide and conquer). */
bool multisets_sample(Multisets multisets, Random *random, const Progress *progress,
                      Multiset *multiset) {
    Weights weights = weights_for(multisets);
    double *powers = memory_new(weights.largest + 1, sizeof *powers);
    for (uint32_t size = 1; size <= weights.largest; size++)
        powers[size] = power_of(weights.x, size);
    uint64_t total = 0;
    bool kept = false;
    while (!kept && progress_report(progress, "Drawing a position", -1)) {
        multiset->count = total = 0;
        for (uint32_t size = weights.largest; size > 0; size--)
            total +=
                draw_size(size, size == 1, multisets.kinds(size), powers[size], random, multiset);
        kept = total <= multisets.total &&
               multisets_uniform(random) < power_of(weights.x, multisets.total - total);
    }
    free(powers);
    APPEND(multiset->items, multiset->count, multiset->capacity) =
        (Parts){1, 0, (uint32_t)(multisets.total - total)};
    return kept;
}
