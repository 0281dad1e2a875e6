/* By inclusion and exclusion over the sets of faces, of the total when one of a set first shows. */
#include "sim/dice/collector_landings.h"

#include <math.h>

#include "sim/base/memory.h"
#include "sim/base/remedy.h"
#include "sim/dice/collector.h"
#include "sim/dice/options.h"

static const double MOST_BYTES = 1e9;

/* The sum of the faces, with the shortest step repeated up to `wanted` times, can be a landing. */
static uint64_t farthest_distance(const Walk *walk, size_t wanted) {
    uint64_t distance = (uint64_t)wanted * walk->shortest;
    for (int step = 1; step <= walk->longest; step++)
        distance += mpz_sgn(&walk->weights[step]) ? step : 0;
    return distance;
}

/* Each step divides by the total weight, with or without that of the zero. */
static void find_unit(const Walk *walk, uint64_t distance, mpz_ptr unit) {
    const Die *die = &walk->die;
    mpz_sub(unit, die->total, &die->weights[0]);
    mpz_lcm(unit, unit, die->total);
    mpz_pow_u64(unit, unit, distance / walk->shortest + 1);
}

bool collector_landings_plan(const Walk *walk, size_t wanted, double *seconds, Error *error) {
    const Die *die = &walk->die;
    double reach = (double)farthest_distance(walk, wanted);
    double bits = 2 * reach / walk->shortest * (double)integer_bits(die->total);
    *seconds = ldexp(reach * die->face_count, MIN(die->face_count, MOST_LANDING_FACES)) *
               cost_of_addition(bits / 2);
    if (die->face_count > MOST_LANDING_FACES)
        error_set(error, STATUS_PAST_LIMIT,
                  "a collector's landing totals are found for dice of up to %d faces",
                  MOST_LANDING_FACES);
    else if (reach * bits / 8 > MOST_BYTES)
        error_set(error, STATUS_PAST_LIMIT,
                  "the exact fractions would take over a gigabyte; ask for fewer landing totals");
    else
        return true;
    error_blame(error, &OPTION_LANDINGS);
    return error_offer_unset(error, "Leave them out", &OPTION_LANDINGS);
}

typedef struct {
    const Walk *walk;
    int faces[MOST_LANDING_FACES];
    uint64_t reach;
    mpz_t unit;
    mpz_ptr reaching, sums; /* by distance */
} CollectorSums;

/* Leaves `reaching` as zeros. */
static void add_set(CollectorSums *collection, unsigned set) {
    const Walk *walk = collection->walk;
    const Die *die = &walk->die;
    INTEGER(divisor);
    INTEGER(share);
    mpz_set(divisor, die->total);
    if (!(set & 1)) /* a zero, which is the first face if there is one, only delays the others */
        mpz_sub(divisor, divisor, &die->weights[0]);
    mpz_mul_i64(collection->reaching, collection->unit, __builtin_parity(set) ? 1 : -1);
    for (uint64_t at = 0; at <= collection->reach; at++) {
        if (!mpz_sgn(&collection->reaching[at]))
            continue;
        mpz_divexact(share, &collection->reaching[at], divisor);
        for (int i = 0; i < die->face_count; i++) {
            uint64_t next = at + collection->faces[i] / walk->stride;
            mpz_ptr row = set >> i & 1 ? collection->sums : collection->reaching;
            if (next <= collection->reach)
                mpz_addmul(&row[next], share, &die->weights[collection->faces[i]]);
        }
        mpz_set_u64(&collection->reaching[at], 0);
    }
}

bool collector_landings_find(const Walk *walk, int decimals, Landings *landings,
                             const Progress *progress) {
    const Die *die = &walk->die;
    size_t reach = memory_count(farthest_distance(walk, landings->wanted));
    CollectorSums collection = {walk, .reach = reach, .reaching = integers_new(reach + 1),
                                .sums = integers_new(reach + 1)};
    mpz_init(collection.unit);
    find_unit(walk, reach, collection.unit);
    for (int face = 0, count = 0; face <= die->largest; face++)
        if (die_has_face(die, face))
            collection.faces[count++] = face;
    bool going = true;
    for (unsigned set = 1, sets = 1U << die->face_count; going && set < sets; set++) {
        add_set(&collection, set);
        going = progress_report(progress, "Summing over sets of faces", (double)set / sets);
    }
    INTERVAL(chance);
    for (uint64_t at = 0; going && at <= reach && landings->count < landings->wanted; at++) {
        if (!mpz_sgn(&collection.sums[at]))
            continue;
        rational_set_ratio(chance.low, &collection.sums[at], collection.unit);
        mpq_set(chance.high, chance.low);
        Landing row = {walk_total(walk, at)};
        figure_set(&row.chance, &chance, decimals);
        APPEND(landings->rows, landings->count, landings->capacity) = row;
    }
    integers_free(collection.reaching, reach + 1);
    integers_free(collection.sums, reach + 1);
    mpz_clear(collection.unit);
    return going;
}
