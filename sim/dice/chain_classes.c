#include "sim/dice/chain_classes.h"

#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/number.h"

enum { LARGEST_COMMON_MODULUS = 100000 };

static bool covers(const Target *part, uint64_t total, TotalKind kind) {
    if (target_modulus(part))
        return target_has_class(part, total);
    return part->kind == (kind == TOTAL_PRIME ? TARGET_PRIMES : TARGET_COMPOSITES);
}

bool chain_classes_init(ChainClasses *chain, const Target *target, uint64_t start, uint64_t stride,
                        Error *error) {
    *chain = (ChainClasses){.modulus = 1};
    const Target *parts = chain->parts = target_parts(target, &chain->part_count);
    for (size_t i = 0; i < chain->part_count; i++) {
        uint64_t modulus = MAX(target_modulus(&parts[i]), 1);
        chain->modulus *= modulus / number_gcd(modulus, chain->modulus);
        chain->has_primes |= parts[i].kind == TARGET_PRIMES || parts[i].kind == TARGET_COMPOSITES;
        chain->all_composite |= (target_last_prime(&parts[i]) ? 1U : 0) << i;
        if (chain->modulus > LARGEST_COMMON_MODULUS)
            return error_set(error, STATUS_PAST_LIMIT,
                             "the least common multiple of a target's moduli may be at most %s",
                             phrase_count(LARGEST_COMMON_MODULUS).text);
    }
    chain->period = chain->modulus / number_gcd(chain->modulus, stride);
    chain->classes = memory_new(chain->period, sizeof *chain->classes);
    for (uint64_t class = 0; class < chain->period; class ++) {
        uint64_t total = start + class * stride;
        chain->classes[class].has_primes = number_gcd(total, chain->period * stride) == 1;
        for (TotalKind kind = 0; kind < TOTAL_KINDS; kind++)
            for (size_t i = 0; i < chain->part_count; i++)
                if (covers(&parts[i], total, kind))
                    chain->classes[class].deciders[kind] = (uint8_t)(i + 1);
    }
    return true;
}

void chain_classes_clear(ChainClasses *chain) {
    free(chain->classes);
}

static bool has_kind(const ChainClasses *chain, uint64_t class, TotalKind kind) {
    return kind == TOTAL_COMPOSITE || chain->classes[class].has_primes;
}

bool chain_holds(const ChainClasses *chain, uint64_t class, TotalKind kind) {
    size_t decider = chain->classes[class].deciders[kind];
    return has_kind(chain, class, kind) && decider && !chain->parts[decider - 1].excepted;
}

double chain_share(const ChainClasses *chain, TotalKind kind) {
    uint64_t all = 0, held = 0;
    for (uint64_t class = 0; class < chain->period; class ++) {
        all += has_kind(chain, class, kind);
        held += chain_holds(chain, class, kind);
    }
    return (double)held / (double)MAX(all, 1);
}

bool chain_tells_primes(const ChainClasses *chain) {
    for (uint64_t class = 0; class < chain->period; class ++)
        if (has_kind(chain, class, TOTAL_PRIME) &&
            chain_holds(chain, class, TOTAL_PRIME) != chain_holds(chain, class, TOTAL_COMPOSITE))
            return true;
    return false;
}

static bool is_same_sequence(const Target *a, const Target *b) {
    return a->polynomial.degree ? polynomial_equal(&a->polynomial, &b->polynomial)
                                : a->kind == b->kind && a->number == b->number;
}

bool chain_has_sequence(const ChainClasses *chain, size_t place) {
    bool has = target_is_sequence(&chain->parts[place]);
    for (size_t later = place + 1; has && later < chain->part_count; later++)
        has = !is_same_sequence(&chain->parts[place], &chain->parts[later]);
    return has;
}

static bool may_have(const ChainClasses *chain, size_t place, uint64_t class, TotalKind kind) {
    return kind == TOTAL_COMPOSITE ||
           (has_kind(chain, class, kind) && !(chain->all_composite >> place & 1));
}

bool chain_is_changed(const ChainClasses *chain, size_t place, uint64_t class, TotalKind kind) {
    return may_have(chain, place, class, kind) && place >= chain->classes[class].deciders[kind] &&
           chain_holds(chain, class, kind) == chain->parts[place].excepted;
}

bool chain_keeps(const ChainClasses *chain, size_t place, TotalKind kind) {
    TotalKind other = kind == TOTAL_PRIME ? TOTAL_COMPOSITE : TOTAL_PRIME;
    for (uint64_t class = 0; class < chain->period; class ++)
        if (chain_is_changed(chain, place, class, other) && may_have(chain, place, class, kind) &&
            !chain_is_changed(chain, place, class, kind) && !chain_holds(chain, class, kind))
            return false;
    return true;
}

size_t chain_excepted_after(const ChainClasses *chain, size_t place, const Target **excepted) {
    size_t count = 0;
    for (size_t later = place + 1; later < chain->part_count; later++)
        if (chain->parts[later].excepted && chain_has_sequence(chain, later))
            excepted[count++] = &chain->parts[later];
    return count;
}

/* With no constant term, the denominator times P(n) is a multiple of n, so a prime value has n at
 * most the denominator, or P(n) at most n. The gaps grow by 1 or more, so P(n) > n from twice the
 * shift plus 2. */
uint64_t target_last_prime(const Target *target) {
    const Polynomial *polynomial = &target->polynomial;
    if (polynomial->degree < 2 || mpz_sgn(polynomial->numerators))
        return target->kind == TARGET_POWERS ? target->number : 0;
    INTEGER(last);
    target_term(target, MAX(polynomial->denominator, 2 * polynomial->shift + 2), last);
    return mpz_cmp_u64(last, LARGEST_TOTAL) <= 0 ? mpz_get_u64(last) : 0;
}

uint64_t classes_least_period(const bool *classes, uint64_t period) {
    uint64_t least = 1;
    while (period % least || memcmp(classes, classes + least, (size_t)(period - least)) != 0)
        least++;
    return least;
}
