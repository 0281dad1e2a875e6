#include "sim/dice/stages.h"

#include <math.h>

#include "sim/base/memory.h"
#include "sim/dice/figure.h"
#include "sim/dice/sweep.h"

enum { SWEEP_BITS = 256, MOST_CUTOFFS = 240 };

static const double NARROW_ENOUGH = 1e-13, SECONDS = 0.3;

bool spreading_find(Spreading *spreading, const Walk *walk, size_t rolls, size_t width,
                    const Progress *progress) {
    *spreading =
        (Spreading){rolls, width, memory_new((uint64_t)(rolls + 1) * width, sizeof(double))};
    spreading->arrivals[0] = 1;
    Sieve sieve = {.target = &walk->target};
    double chances[LARGEST_FACE + 1] = {0};
    for (int face = 0; face <= walk->die.largest; face++)
        chances[face] = die_chance(&walk->die, face);
    bool going = true;
    for (size_t roll = 0; going && roll < rolls; roll++) {
        double *row = &spreading->arrivals[roll * width];
        for (size_t at = 0; at < width; at++) {
            if (row[at] < 1e-30 || (roll && sieve_has(&sieve, walk->start + at)))
                continue;
            for (int face = 0; face <= walk->die.largest && at + face < width; face++)
                row[width + at + face] += row[at] * chances[face];
        }
        going = progress_report(progress, "Spreading the chances", (double)roll / (double)rolls);
    }
    sieve_clear(&sieve);
    return going;
}

void spreading_clear(Spreading *spreading) {
    free(spreading->arrivals);
    *spreading = (Spreading){0};
}

static Phrase write_bound(mpq_srcptr bound, bool upward) {
    INTEGER(scaled);
    integer_set_power(scaled, 10, BOUND_DECIMALS);
    mpz_mul(scaled, scaled, mpq_numref(bound));
    (upward ? mpz_cdiv_q : mpz_fdiv_q)(scaled, scaled, mpq_denref(bound));
    Text text = {0};
    decimal_write(&text, scaled, BOUND_DECIMALS);
    Phrase digits = phrase("%s", text_string(&text));
    text_clear(&text);
    return digits;
}

static bool add_cutoff(CutoffList *cutoff_list, const Tail *tail, const Sweep *sweep,
                       const Progress *progress) {
    PARTIAL(partial);
    BINOMIALS(rolls);
    bool bounded;
    sweep_read(sweep, &partial);
    if (!tail_complete(tail, &partial, 1, 64, &rolls, &bounded, progress))
        return false;
    walk_count_rolls(tail->walk, &rolls);
    const Interval *mean = &rolls.terms[1];
    RATIONAL(width);
    mpq_sub(width, mean->high, mean->low);
    APPEND(cutoff_list->cutoffs, cutoff_list->count, cutoff_list->capacity) = (Cutoff){
        .total = walk_total(tail->walk, sweep->distance),
        .low = mpq_get_d(mean->low),
        .high = bounded ? mpq_get_d(mean->high) : INFINITY,
        .width = bounded ? mpq_get_d(width) : INFINITY,
        .low_digits = write_bound(mean->low, false),
        .high_digits = bounded ? write_bound(mean->high, true) : phrase("∞"),
    };
    return progress_report(progress, "Closing the bounds", -1);
}

/* A little further each time; on a sequence, always at a target, where the bounds are best. */
static uint64_t next_cutoff(const Walk *walk, uint64_t distance) {
    uint64_t next = distance + MAX(distance / 16, (uint64_t)walk->longest / 4);
    if (walk->kind != WALK_ENDLESS || !walk->sequence)
        return MAX(next, distance + 1);
    INTEGER(value);
    mpz_set_u64(value, next);
    sequence_distance(walk->sequence, sequence_number_beyond(walk->sequence, value), value);
    return mpz_fits_u64(value) ? mpz_get_u64(value) : UINT64_MAX;
}

bool cutoff_list_find(CutoffList *cutoff_list, const Tail *tail, const Progress *progress) {
    const Walk *walk = tail->walk;
    *cutoff_list = (CutoffList){0};
    if (walk->kind == WALK_COLLECTOR || walk->kind == WALK_STEADY || walk->kind == WALK_ESCAPING)
        return true;
    INTEGER(unit);
    integer_set_power_of_two(unit, SWEEP_BITS);
    Sweep sweep;
    sweep_init(&sweep, walk, 1, unit);
    double farthest = (walk->finite_moments ? SECONDS : SECONDS / 10) / stream_cost(walk, 1, 128);
    bool going = true;
    while (going && cutoff_list->count < MOST_CUTOFFS) {
        uint64_t cutoff = next_cutoff(walk, sweep.distance);
        if ((double)cutoff > farthest ||
            (cutoff_list->count &&
             cutoff_list->cutoffs[cutoff_list->count - 1].width < NARROW_ENOUGH))
            break;
        going = sweep_run(&sweep, cutoff, 0, progress) &&
                add_cutoff(cutoff_list, tail, &sweep, progress);
    }
    sweep_clear(&sweep);
    return going;
}

void cutoff_list_clear(CutoffList *cutoff_list) {
    free(cutoff_list->cutoffs);
    *cutoff_list = (CutoffList){0};
}
