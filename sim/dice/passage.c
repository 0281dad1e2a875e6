/* Let h(k) be the distance of target k, and L(k) the series of the walks that stop there. A walk
 * that visits target k either hits it first, or first hit an earlier target:
 *
 *     L(k) = U(h(k)) - the sum over i < k of L(i) U(h(k) - h(i)).
 *
 * The start is treated as a source with L = -1. With U(n) = A λ^n + E(n), the parts in λ add up to
 * one running series, and E is negligible beyond a horizon. docs/methods/dice.md derives the error.
 *
 * The chance of stopping at a target times the mean step that lands there is the same sum, with
 * the sum over f of f P(f) U(n - f) in place of U(n). That tends to 1. */
#include "sim/dice/passage.h"
#include "sim/base/sort.h"

#include <math.h>

#include "sim/base/memory.h"
#include "sim/dice/cursor.h"
#include "sim/dice/renewal.h"

enum { GUARD = 96, TABLE_BYTES = 48 << 20, MOST_PAIRS = 1 << 20 };

static const char ACTIVITY[] = "Summing over the targets";

typedef struct {
    mpz_t distance;
    mpz_ptr landed; /* L */
} Source;

typedef struct {
    const Walk *walk;
    const Progress *progress;
    Renewal renewal;
    int terms;
    int64_t bits;     /* of the fixed point */
    int64_t scale;    /* term j of a series counts 2^-(j × scale) in the norm of an error */
    uint64_t horizon; /* the last distance at which E counts */
    bool follows_last_step;
    TargetCursor cursor;
    mpz_srcptr cutoff;
    double expected; /* roughly how many targets lie within it */
    bool all_placed;

    /* Source 0 is the start, and source k target k - 1. Those before `oldest` are freed. */
    Source *sources;
    uint64_t oldest, solved, placed;
    size_t source_capacity;

    /* E at the distances that the targets placed but not solved need, rising; after each, the like
     * for the last step if that is followed. */
    uint64_t *lags;
    size_t lag_count, lag_capacity;
    mpz_ptr deviations;

    mpz_ptr running, stopped;
    mpz_t landing, last_step;

    /* L is kept at these distances, in the lower ends of `chances`. */
    const uint64_t *kept;
    size_t kept_count, kept_found;
    Interval *chances;
} Passage;

static int table_width(const Passage *passage) {
    return passage->terms + passage->follows_last_step;
}

/* Makes the norms of λ^n, (1 + t)^n and A at most 2 for every n up to `farthest`. */
static int64_t choose_scale(const Renewal *renewal, mpz_srcptr farthest) {
    double size = 0;
    for (int j = 1; j < renewal->terms; j++)
        size = fmax(size, fmax(rational_log2(renewal->growth.terms[j]),
                               rational_log2(renewal->amplitude.terms[j])));
    return integer_bits(farthest) + (int64_t)size + 4;
}

static bool report(const Passage *passage) {
    return progress_report(passage->progress, ACTIVITY,
                           sqrt(fmin(1, (double)passage->solved / (passage->expected + 1))));
}

/* E is dropped once a whole window of it is no larger than its own rounding error allows. */
static bool find_horizon(Passage *passage, mpz_srcptr farthest) {
    Stream stream;
    renewal_start_deviation(&passage->renewal, &stream, passage->bits);
    uint64_t batch = stream_batch(passage->walk, passage->terms, (double)passage->bits), at = 0;
    bool going = true;
    int64_t noise = 4; /* 2^noise is at most 16 (at + 1) */
    for (int quiet = 0; going && quiet < passage->walk->longest && mpz_cmp_u64(farthest, at) > 0;) {
        mpz_srcptr value = stream_next(&stream);
        at++;
        noise += (at & (at + 1)) == 0;
        quiet++;
        for (int j = 0; j < passage->terms; j++)
            if (integer_bits(&value[j]) > noise + j * passage->scale)
                quiet = 0;
        going = at % batch || report(passage);
    }
    passage->horizon = at;
    stream_clear(&stream);
    return going;
}

/* The distance between two sources, or 0 if that is beyond the horizon. */
static uint64_t lag_between(const Passage *passage, uint64_t earlier, uint64_t later,
                            mpz_ptr scratch) {
    mpz_sub(scratch, passage->sources[later].distance, passage->sources[earlier].distance);
    return mpz_cmp_u64(scratch, passage->horizon) <= 0 ? mpz_get_u64(scratch) : 0;
}

static int compare_lags(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static void sort_lags(Passage *passage, size_t pairs) {
    if (pairs)
        sort_stably(passage->lags, pairs, sizeof *passage->lags, compare_lags);
    passage->lag_count = 0;
    for (size_t i = 0; i < pairs; i++)
        if (i == 0 || passage->lags[i] != passage->lags[i - 1])
            passage->lags[passage->lag_count++] = passage->lags[i];
}

/* Takes on as many further targets as the table has room for, and lists the lags they need. */
static bool place_targets(Passage *passage) {
    INTEGER(scratch);
    double bytes = 0;
    size_t pairs = 0;
    for (int placed = 0; placed < 4096 && bytes <= TABLE_BYTES && pairs <= MOST_PAIRS; placed++) {
        passage->all_placed = !cursor_next(&passage->cursor, passage->cutoff);
        if (passage->all_placed)
            break;
        if (placed % 16 == 15 && !report(passage))
            return false;
        uint64_t k = passage->placed, lag;
        APPEND(passage->sources, passage->placed, passage->source_capacity) = (Source){0};
        mpz_init_set(passage->sources[k].distance, passage->cursor.distance);
        for (uint64_t i = k;
             i-- > passage->oldest && (lag = lag_between(passage, i, k, scratch));) {
            APPEND(passage->lags, pairs, passage->lag_capacity) = lag;
            double left = 1 - (double)lag / (double)passage->horizon;
            bytes += table_width(passage) * (48 + left * (double)passage->bits / 8);
        }
    }
    sort_lags(passage, pairs);
    return true;
}

/* A table of all of E would take hundreds of megabytes, so it is streamed again for each batch. */
static bool fill_table(Passage *passage) {
    int terms = passage->terms, width = table_width(passage);
    passage->deviations = integers_new(passage->lag_count * width);
    if (!passage->lag_count)
        return true;
    Stream stream, lengths;
    renewal_start_deviation(&passage->renewal, &stream, passage->bits);
    stream_init_lengths(&lengths, passage->walk);
    for (int age = passage->walk->longest; passage->follows_last_step && age-- > 0;)
        mpz_set(stream_next(&lengths), stream_past(&stream, age));
    uint64_t batch = stream_batch(passage->walk, terms, (double)passage->bits);
    bool going = true;
    for (uint64_t at = 1, filled = 0; going && filled < passage->lag_count; at++) {
        mpz_srcptr value = stream_next(&stream);
        mpz_ptr arriving = passage->follows_last_step ? stream_next(&lengths) : NULL;
        if (at == passage->lags[filled]) {
            for (int j = 0; j < width; j++)
                mpz_set(&passage->deviations[filled * width + j], j < terms ? &value[j] : arriving);
            filled++;
        }
        if (arriving)
            mpz_set(arriving, value);
        going = at % batch || report(passage);
    }
    stream_clear(&stream);
    stream_clear(&lengths);
    return going;
}

/* A view of `value` without its lowest 64-bit words, as many as lie wholly below 2^bits. Smaller
 * limbs go in pairs, so that every machine rounds alike. */
static mpz_srcptr without_low_words(mpz_ptr view, mpz_srcptr value, int64_t bits,
                                    int64_t *dropped) {
    mp_size_t limbs = (mp_size_t)(MAX(bits, 0) / 64 * LIMBS_IN_64_BITS);
    *dropped += (int64_t)limbs * GMP_NUMB_BITS;
    return mpz_roinit_n(view, mpz_limbs_read(value) + limbs,
                        mpz_sgn(value) * ((mp_size_t)mpz_size(value) - limbs));
}

/* sum -= a × b in fixed point, to within 3 units, multiplying only the words that matter. */
static void subtract_product(mpz_ptr sum, mpz_srcptr a, mpz_srcptr b, int64_t bits,
                             mpz_ptr scratch) {
    int64_t a_bits = integer_bits(a), b_bits = integer_bits(b), dropped = 0;
    if (a_bits + b_bits <= bits || !a_bits || !b_bits)
        return;
    mpz_t a_view, b_view;
    mpz_srcptr a_top = without_low_words(a_view, a, bits - b_bits, &dropped);
    mpz_srcptr b_top = without_low_words(b_view, b, bits - a_bits, &dropped);
    mpz_mul(scratch, a_top, b_top);
    mpz_tdiv_q_2exp(scratch, scratch, gmp_count(bits - dropped));
    mpz_sub(sum, sum, scratch);
}

static void forget_oldest(Passage *passage) {
    Source *source = &passage->sources[passage->oldest++];
    mpz_clear(source->distance);
    integers_free(source->landed, passage->terms);
}

static bool solve_next(Passage *passage) {
    int terms = passage->terms;
    uint64_t k = passage->solved++;
    Source *source = &passage->sources[k];
    INTEGER(scratch);
    mpz_sub(scratch, source->distance, source[-1].distance);
    renewal_advance(&passage->renewal, passage->running, scratch);
    source->landed = integers_new(terms);
    renewal_amplify(&passage->renewal, source->landed, passage->running);
    mpz_add(passage->last_step, passage->last_step, passage->running);
    while (passage->oldest < k && !lag_between(passage, passage->oldest, k, scratch))
        forget_oldest(passage);
    for (uint64_t i = passage->oldest; i < k; i++) {
        uint64_t lag = lag_between(passage, i, k, scratch);
        const uint64_t *found =
            bsearch(&lag, passage->lags, passage->lag_count, sizeof lag, compare_lags);
        mpz_srcptr deviation = &passage->deviations[(found - passage->lags) * table_width(passage)];
        if (passage->follows_last_step)
            subtract_product(passage->last_step, passage->sources[i].landed, &deviation[terms],
                             passage->bits, scratch);
        for (int j = 0; j < terms; j++)
            for (int part = 0; part <= j; part++)
                subtract_product(&source->landed[j], &passage->sources[i].landed[part],
                                 &deviation[j - part], passage->bits, scratch);
        if ((k - i) % 16 == 0 && !report(passage))
            return false;
    }
    for (int j = 0; j < terms; j++) {
        mpz_sub(&passage->running[j], &passage->running[j], &source->landed[j]);
        mpz_add(&passage->stopped[j], &passage->stopped[j], &source->landed[j]);
    }
    mpz_addmul(passage->landing, source->landed, source->distance);
    if (passage->kept_found < passage->kept_count &&
        mpz_cmp_u64(source->distance, passage->kept[passage->kept_found]) == 0)
        mpq_set_z(passage->chances[passage->kept_found++].low, source->landed);
    return report(passage);
}

static bool solve_all(Passage *passage) {
    bool going = true;
    while (going && !passage->all_placed) {
        if (!place_targets(passage))
            return false;
        going = fill_table(passage);
        while (going && passage->solved < passage->placed)
            going = solve_next(passage);
        integers_free(passage->deviations, passage->lag_count * table_width(passage));
    }
    return going;
}

/* Each of the K equations is off by at most 700 (K + horizon + 1) units in the norm, and each such
 * residual moves the sum of the norms of L by at most three times itself. The sum for the last step
 * at one target is off by at most the longest step times that error and a residual. */
static void read_sums(const Passage *passage, Partial *partial, Interval *last_step) {
    INTEGER(unit);
    INTEGER(error);
    INTEGER(other_error);
    INTEGER(kept);
    uint64_t count = passage->placed - 1;
    integer_set_power_of_two(unit, passage->bits);
    mpz_set_u64(error, count + passage->horizon + 1);
    mpz_mul_u64(error, error, count * 3 * 700);
    for (size_t i = 0; i < passage->kept_count; i++) {
        mpz_set(kept, mpq_numref(passage->chances[i].low));
        interval_set_fixed(&passage->chances[i], kept, error, error, unit);
    }
    mpz_mul_u64(other_error, error, 2 * count * passage->walk->longest);
    if (last_step)
        interval_set_fixed(last_step, passage->last_step, other_error, other_error, unit);
    mpz_mul(other_error, error, partial->cutoff);
    interval_set_fixed(&partial->landing, passage->landing, other_error, other_error, unit);
    for (int j = 0; j < passage->terms; j++) {
        interval_set_fixed(&partial->steps.terms[j], &passage->stopped[j], error, error, unit);
        mpz_mul_2exp(error, error, gmp_count(passage->scale));
    }
}

/* Up to the cutoff that `partial` already has. */
static bool run(Passage *passage, int64_t bits, Partial *partial, Interval *last_step) {
    const Walk *walk = passage->walk;
    int terms = passage->terms;
    passage->follows_last_step = last_step;
    passage->cutoff = partial->cutoff;
    passage->expected =
        (double)sequence_number_beyond(walk->sequence, partial->cutoff) * walk->distant.abundance;
    renewal_init(&passage->renewal, walk, terms);
    passage->scale = choose_scale(&passage->renewal, partial->cutoff);
    passage->bits = bits + GUARD + MAX(terms - 1, 1) * passage->scale;
    passage->running = integers_new(terms);
    passage->stopped = integers_new(terms);
    mpz_inits(passage->landing, passage->last_step, NULL);
    integer_set_power_of_two(passage->running, passage->bits);
    APPEND(passage->sources, passage->placed, passage->source_capacity) =
        (Source){.landed = integers_new(terms)};
    mpz_init(passage->sources[0].distance);
    mpz_neg(passage->sources[0].landed, passage->running);
    passage->solved = 1;
    cursor_init(&passage->cursor, &walk->distant, passage->sources[0].distance);

    bool done = find_horizon(passage, partial->cutoff) && solve_all(passage);
    if (done)
        read_sums(passage, partial, last_step);

    while (passage->oldest < passage->placed)
        forget_oldest(passage);
    free(passage->sources);
    free(passage->lags);
    cursor_clear(&passage->cursor);
    integers_free(passage->running, terms);
    integers_free(passage->stopped, terms);
    mpz_clears(passage->landing, passage->last_step, NULL);
    renewal_clear(&passage->renewal);
    return done;
}

bool passage_run(const Walk *walk, int terms, uint64_t count, int64_t bits, Partial *partial,
                 const Progress *progress) {
    sequence_distance(walk->sequence, count - 1, partial->cutoff);
    return run(&(Passage){walk, progress, .terms = terms}, bits, partial, NULL);
}

bool passage_run_last_step(const Walk *walk, uint64_t count, int64_t bits, Partial *partial,
                           Interval *last_step, const Progress *progress) {
    sequence_distance(walk->sequence, count - 1, partial->cutoff);
    return run(&(Passage){walk, progress, .terms = 1}, bits, partial, last_step);
}

bool passage_run_landings(const Walk *walk, const uint64_t *distances, size_t count, int64_t bits,
                          Interval *chances, const Progress *progress) {
    PARTIAL(partial);
    mpz_set_u64(partial.cutoff, distances[count - 1]);
    Passage passage = {
        walk, progress, .terms = 1, .kept = distances, .kept_count = count, .chances = chances};
    return run(&passage, bits, &partial, NULL);
}

/* What it costs to tell whether a term of `bits` bits is a target, where it may not be. */
static double cost_of_choosing(const Walk *walk, double bits) {
    size_t count;
    const Target *parts = target_parts(&walk->target, &count);
    double products = 0;
    for (size_t i = 0; !walk->distant.is_sequence && i < count; i++)
        products += parts[i].kind == TARGET_PRIMES || parts[i].kind == TARGET_COMPOSITES ? bits : 8;
    return products * cost_of_multiplication(bits);
}

double passage_cost(const Walk *walk, int terms, uint64_t count, int64_t bits, double decay) {
    INTEGER(distance);
    sequence_distance(walk->sequence, count - 1, distance);
    double size = (double)(bits + GUARD + MAX(terms - 1, 1) * integer_bits(distance));
    double horizon = size / decay, pairs = 0, more = fmax(walk->distant.abundance, 1);
    double choosing = cost_of_choosing(walk, (double)integer_bits(distance) / 2), listed = 0;
    for (size_t i = 0; i < walk->target.part_count; i++)
        listed += walk->target.parts[i].excepted ? 0 : (double)walk->target.parts[i].member_count;
    if (mpz_cmp_d(distance, horizon) < 0)
        horizon = mpz_get_d(distance);
    for (uint64_t k = 1; k < count; k *= 2) {
        sequence_least_gap(walk->sequence, k + k / 2, distance);
        if (mpz_cmp_d(distance, horizon) < 0)
            pairs +=
                (double)MIN(k, count - k) * fmin(1.5 * (double)k, horizon / mpz_get_d(distance));
    }
    pairs = pairs * more * more + listed * fmin(listed, horizon);
    double products = terms * (terms + 1) / 2.0;
    double streams = 2 + pairs * terms * (48 + size / 16) / TABLE_BYTES;
    double a_target =
        walk_is_geometric(walk) ? cost_of_multiplication(size / 2) : 8 * cost_of_addition(size);
    return products * (pairs * cost_of_multiplication(size / 2) + (double)count * more * a_target) +
           (double)count * more * choosing + (double)walk->distant.from * 4e-9 +
           streams * horizon * stream_cost(walk, terms, size / 2);
}
