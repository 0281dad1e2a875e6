/* Each class of distance, modulo the period that all the chain's moduli share, holds composites and
 * perhaps primes. The sequences are rare among both, so they are left out at first. */
#include "sim/dice/distant.h"

#include <math.h>
#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/number.h"
#include "sim/dice/chain_classes.h"
#include "sim/dice/cursor.h"
#include "sim/dice/witness.h"

/* No prime above this divides a stride or a modulus. */
enum { SMALL_PRIMES = 1000, FARTHEST_STRAY = 10000000, MOST_WITNESS_CLASSES = 8 };

typedef struct {
    Distant *distant;
    ChainClasses chain;
    uint64_t listed;    /* the last total that a list or a threshold names */
    uint64_t irregular; /* that, or the last small prime or power that is unlike its class */
} Analysis;

static uint64_t distance_of(const Distant *distant, uint64_t total) {
    return total > distant->start ? (total - distant->start) / distant->stride : 0;
}

static int64_t bits_of(uint64_t total) {
    return total ? 64 - __builtin_clzll(total) : 0;
}

static uint64_t last_listed(const Target *part) {
    uint64_t last = part->member_count ? part->members[part->member_count - 1] : 0;
    if (part->kind != TARGET_POLYNOMIAL || target_is_sequence(part))
        return part->kind == TARGET_AT_LEAST ? part->number : last;
    INTEGER(first);
    target_term(part, target_first_index(part), first);
    return mpz_get_u64(first);
}

static void find_last_changes(Analysis *analysis) {
    const ChainClasses *chain = &analysis->chain;
    for (const Target *part = chain->parts; part < chain->parts + chain->part_count; part++) {
        analysis->listed = MAX(analysis->listed, last_listed(part));
        if (part->excepted && part->kind == TARGET_LIST)
            analysis->distant->cleared =
                MAX(analysis->distant->cleared, distance_of(analysis->distant, last_listed(part)));
        if (chain->has_primes)
            analysis->irregular =
                MAX(analysis->irregular, MAX(SMALL_PRIMES, target_last_prime(part)));
    }
    analysis->irregular = MAX(analysis->irregular, analysis->listed);
}

/* The terms of a part that change what the classes alone would give. */
static bool find_changes(Analysis *analysis, size_t place, Sequence *sequence) {
    const Distant *distant = analysis->distant;
    const ChainClasses *chain = &analysis->chain;
    bool *wanted = memory_new(chain->period, sizeof *wanted);
    for (uint64_t class = 0; class < chain->period; class ++)
        wanted[class] = chain_is_changed(chain, place, class, TOTAL_COMPOSITE) ||
                        chain_is_changed(chain, place, class, TOTAL_PRIME);
    DistanceClasses classes = {classes_least_period(wanted, chain->period), wanted};
    bool found =
        sequence_init(sequence, &chain->parts[place], distant->start, distant->stride, classes);
    free(wanted);
    if (!found || !sequence->stray || chain->part_count == 1)
        return found;
    INTEGER(stray);
    target_term(sequence->target, sequence->stray, stray);
    if (mpz_cmp_u64(stray, FARTHEST_STRAY) > 0)
        return false;
    analysis->irregular = MAX(analysis->irregular, mpz_get_u64(stray));
    return true;
}

static bool any_sequence_matters(Analysis *analysis) {
    bool matters = false;
    for (size_t place = 0; !matters && place < analysis->chain.part_count; place++) {
        if (!chain_has_sequence(&analysis->chain, place))
            continue;
        Sequence sequence;
        matters = !find_changes(analysis, place, &sequence) || sequence.count;
        sequence_clear(&sequence);
    }
    return matters;
}

static void describe_periodic(Analysis *analysis) {
    Distant *distant = analysis->distant;
    const ChainClasses *chain = &analysis->chain;
    distant->kind = DISTANT_PERIODIC;
    distant->classes = memory_new(chain->period, sizeof *distant->classes);
    for (uint64_t class = 0; class < chain->period; class ++)
        distant->classes[class] = chain_holds(chain, class, TOTAL_COMPOSITE);
    distant->period = classes_least_period(distant->classes, chain->period);
    Sieve sieve = {.target = distant->target};
    for (uint64_t at = 1; at <= distance_of(distant, analysis->irregular); at++)
        if (sieve_has(&sieve, distant->start + at * distant->stride) !=
            distant->classes[at % distant->period])
            distant->from = at;
    sieve_clear(&sieve);
    int64_t bits = distant->from ? bits_of(distant->start + distant->from * distant->stride) : 0;
    distant->spacing = (Spacing){SPACING_STRIDES, chain->modulus, .bits = bits, .proved = true};
}

/* A prime that does not divide the step of a class divides one of any so many of its totals in a
 * row. Once the gaps of k excepted sequences are longer than k + 1 such rows, one row is spared. */
static void describe_dense(Analysis *analysis) {
    Distant *distant = analysis->distant;
    const ChainClasses *chain = &analysis->chain;
    uint64_t row = 11, step = chain->period * distant->stride;
    if (step % (2 * 3 * 5 * 7 * 11) == 0)
        row = 23; /* the primes up to this multiply to more than any step */
    const Target *excepted[MOST_PARTS];
    size_t count = chain_excepted_after(chain, 0, excepted);
    Spacing spacing = {SPACING_STRIDES, row * chain->period * (count + 1),
                       .bits = bits_of(MAX(analysis->listed, row)), .proved = true};
    INTEGER(term);
    INTEGER(gap);
    for (size_t i = 0; i < count; i++) {
        mpz_set_u64(gap, 0);
        for (uint64_t index = target_first_index(excepted[i]);
             mpz_cmp_u64(gap, spacing.count * distant->stride) <= 0; index *= 2) {
            target_term(excepted[i], index, term);
            target_term(excepted[i], index + 1, gap);
            mpz_sub(gap, gap, term);
        }
        spacing.bits = MAX(spacing.bits, integer_bits(term));
    }
    distant->kind = DISTANT_DENSE;
    distant->spacing = spacing;
}

/* Dusart's theorem is about all the primes. Two of its intervals in a row are too short to hold two
 * Fibonacci numbers. */
static Spacing space_primes(const Analysis *analysis) {
    const Target *excepted[MOST_PARTS];
    size_t count = chain_excepted_after(&analysis->chain, 0, excepted);
    Spacing spacing = {SPACING_PRIMES, 1, .bits = bits_of(analysis->irregular),
                       .proved = analysis->distant->stride <= 2 &&
                                 chain_share(&analysis->chain, TOTAL_PRIME) >= 1};
    for (size_t i = 0; i < count; i++) {
        if (excepted[i]->kind == TARGET_FIBONACCI)
            spacing.count = 2;
        else if (!target_last_prime(excepted[i]))
            spacing.proved = false;
    }
    return spacing;
}

/* A number of indices in which the sequence surely has a target; or 0. `*whole` says whether all
 * its terms are targets. */
static uint64_t find_witness(const Analysis *analysis, const Sequence *sequence, bool *whole) {
    const ChainClasses *chain = &analysis->chain;
    size_t place = sequence->target - chain->parts;
    const Target *excepted[MOST_PARTS + 1];
    size_t count = chain_excepted_after(chain, place, excepted);
    excepted[count] = &(const Target){TARGET_PRIMES};
    bool keeps_primes = chain_keeps(chain, place, TOTAL_PRIME);
    *whole = false;
    if (!chain_keeps(chain, place, TOTAL_COMPOSITE))
        return 0;
    *whole = !count && keeps_primes;
    uint64_t period = 0;
    for (size_t i = 0; !period && i < MIN(sequence->count, MOST_WITNESS_CLASSES); i++)
        period = witness_find(sequence, sequence->indices[i], excepted, count + !keeps_primes);
    return period;
}

static bool is_more_frequent(const Sequence *a, const Sequence *b) {
    enum { FAR_NUMBER = 100000 };
    int first = sequence_degree(a), second = sequence_degree(b);
    if (first != second)
        return first && (!second || first < second);
    if (!first)
        return sequence_growth_bits(a) < sequence_growth_bits(b);
    INTEGER(one);
    INTEGER(other);
    sequence_distance(a, FAR_NUMBER, one);
    sequence_distance(b, FAR_NUMBER, other);
    return mpz_cmp(one, other) < 0;
}

/* Returns false if one has a period that is too long. */
static bool gather_sequences(Analysis *analysis) {
    Distant *distant = analysis->distant;
    for (size_t place = 0; place < analysis->chain.part_count; place++) {
        if (!chain_has_sequence(&analysis->chain, place) || analysis->chain.parts[place].excepted)
            continue;
        Sequence sequence;
        bool found = find_changes(analysis, place, &sequence);
        if (!sequence.count && analysis->chain.part_count == 1)
            distant->lone_power = sequence.stray;
        if (!found || !sequence.count) {
            sequence_clear(&sequence);
            if (!found)
                return false;
            continue;
        }
        size_t at = distant->sequence_count++;
        for (; at && is_more_frequent(&sequence, &distant->sequences[at - 1]); at--)
            distant->sequences[at] = distant->sequences[at - 1];
        distant->sequences[at] = sequence;
    }
    return true;
}

/* Any one polynomial that keeps a class of its terms bounds the gaps of the whole. */
static void space_sequences(const Analysis *analysis) {
    Distant *distant = analysis->distant;
    for (size_t i = 0; i < distant->sequence_count && !distant->spacing.proved; i++) {
        const Sequence *sequence = &distant->sequences[i];
        bool whole;
        uint64_t period = find_witness(analysis, sequence, &whole);
        distant->certain |= period != 0;
        distant->holds_sequence |= i == 0 && whole;
        int64_t bits = MAX(bits_of(analysis->irregular), whole ? 0 : WITNESS_BITS);
        if (period && sequence_degree(sequence))
            distant->spacing = (Spacing){SPACING_TERMS, period, sequence->target, bits, true};
    }
}

/* Counts the targets among some terms of the first sequence. */
static double measure_abundance(const Distant *distant) {
    enum { TERMS = 512, GEOMETRIC_BITS = 700 };
    const Sequence *sequence = distant->sequences;
    uint64_t terms = TERMS, found = 0;
    if (!sequence_degree(sequence))
        terms = (uint64_t)ceil(GEOMETRIC_BITS / sequence_growth_bits(sequence));
    INTEGER(first);
    INTEGER(last);
    mpz_set_u64(first, distant->from);
    uint64_t number = sequence_number_beyond(sequence, first) + terms / 4;
    sequence_distance(sequence, number, first);
    sequence_distance(sequence, number + terms, last);
    TargetCursor cursor;
    cursor_init(&cursor, distant, first);
    while (found < terms * MOST_PARTS && cursor_next(&cursor, last))
        found++;
    cursor_clear(&cursor);
    return (double)found / (double)terms;
}

static bool describe_sequences(const Analysis *analysis, Error *error) {
    Distant *distant = analysis->distant;
    const Sequence *first = distant->sequences;
    distant->kind = DISTANT_SEQUENCES;
    distant->certain = false;
    distant->spacing = (Spacing){SPACING_TERMS, first->period, first->target};
    space_sequences(analysis);
    distant->is_sequence = distant->holds_sequence && distant->sequence_count == 1;
    distant->abundance = distant->is_sequence ? 1 : measure_abundance(distant);
    return distant->abundance >= (sequence_degree(first) ? 1.0 / 64 : 1.0 / 16) ||
           error_set(error, STATUS_PAST_LIMIT,
                     "the exceptions leave too little of %s to tell whether the game stops; name "
                     "the totals that are left, or take less away",
                     text_string(&first->target->name));
}

static bool describe(Analysis *analysis, Error *error) {
    Distant *distant = analysis->distant;
    const ChainClasses *chain = &analysis->chain;
    distant->abundance = chain_share(chain, TOTAL_COMPOSITE);
    if (distant->abundance > 0 && !chain_tells_primes(chain) && !any_sequence_matters(analysis)) {
        describe_periodic(analysis);
        return true;
    }
    if (distant->abundance > 0) {
        describe_dense(analysis);
        distant->from = distance_of(distant, analysis->listed);
        return true;
    }
    bool gathered = gather_sequences(analysis);
    distant->from = distance_of(distant, analysis->irregular);
    distant->abundance = chain_share(chain, TOTAL_PRIME);
    if (distant->abundance > 0) { /* they are infinitely many, by Dirichlet's theorem */
        distant->kind = DISTANT_PRIMES;
        distant->spacing = space_primes(analysis);
        space_sequences(analysis);
        distant->holds_sequence = false;
        return true;
    }
    if (!gathered)
        return error_set(error, STATUS_PAST_LIMIT,
                         "the targets that this die can reach repeat too slowly to be followed; "
                         "use smaller moduli, bases or degrees");
    return !distant->sequence_count || describe_sequences(analysis, error);
}

bool distant_init(Distant *distant, const Target *target, uint64_t start, uint64_t stride,
                  Error *error) {
    *distant = (Distant){target, start, stride, .certain = true};
    Analysis analysis = {distant};
    if (!chain_classes_init(&analysis.chain, target, start, stride, error))
        return false;
    find_last_changes(&analysis);
    bool described = describe(&analysis, error);
    chain_classes_clear(&analysis.chain);
    return described;
}

void distant_clear(Distant *distant) {
    for (size_t i = 0; i < distant->sequence_count; i++)
        sequence_clear(&distant->sequences[i]);
    free(distant->classes);
}
