/* Which totals belong to a target. */
#include "sim/dice/target.h"

#include <string.h>

#include "sim/base/memory.h"

enum { SMALLEST_BLOCK = 1 << 10, LARGEST_BLOCK = 1 << 23 };

const Target *target_parts(const Target *target, size_t *count) {
    *count = target->kind == TARGET_CHAIN ? target->part_count : 1;
    return target->kind == TARGET_CHAIN ? target->parts : target;
}

uint32_t target_modulus(const Target *target) {
    if (target->kind == TARGET_POLYNOMIAL && target->polynomial.degree == 1)
        return (uint32_t)mpz_get_u64(&target->polynomial.numerators[1]);
    return target->kind == TARGET_RESIDUE ? target->number : target->kind == TARGET_AT_LEAST;
}

bool target_has_class(const Target *target, uint64_t total) {
    if (target->kind == TARGET_POLYNOMIAL)
        return mpz_congruent_p(target->polynomial.numerators, MPZ_OF(total),
                               MPZ_OF(target_modulus(target)));
    return target->kind == TARGET_AT_LEAST || target->remainders[total % target->number];
}

static bool has_formula(const Target *target) {
    return target->kind >= TARGET_SQUARES && target->kind <= TARGET_POWERS;
}

bool target_is_sequence(const Target *target) {
    return has_formula(target) && target->polynomial.degree != 1;
}

uint64_t target_first_index(const Target *target) {
    return polynomial_first_index(&target->polynomial);
}

void target_term(const Target *target, uint64_t index, mpz_ptr term) {
    if (target->kind == TARGET_FIBONACCI)
        integer_set_fibonacci(term, index + 1);
    else if (target->kind == TARGET_POWERS)
        integer_set_power(term, target->number, index - 1);
    else
        polynomial_value(&target->polynomial, MPZ_OF(index), term);
}

static bool term_is_above(const Target *target, uint64_t index, mpz_srcptr total) {
    INTEGER(term);
    target_term(target, index, term);
    return mpz_cmp(term, total) > 0;
}

uint64_t target_index_above(const Target *target, mpz_srcptr total) {
    if (target->polynomial.degree) {
        INTEGER(index);
        polynomial_index_above(&target->polynomial, total, index);
        return mpz_get_u64(index);
    }
    uint64_t below = 0, above = 1;
    while (!term_is_above(target, above, total)) {
        below = above;
        above *= 2;
    }
    while (above - below > 1) {
        uint64_t middle = below + (above - below) / 2;
        *(term_is_above(target, middle, total) ? &above : &below) = middle;
    }
    return above;
}

static int compare_members(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static bool is_listed(const Target *target, mpz_srcptr total) {
    uint32_t member = (uint32_t)mpz_get_u64(total);
    return target->member_count && mpz_cmp_u64(total, LARGEST_TOTAL) <= 0 &&
           bsearch(&member, target->members, target->member_count, sizeof member, compare_members);
}

static bool is_term(const Target *target, mpz_srcptr total) {
    INTEGER(below);
    INTEGER(index);
    INTEGER(term);
    mpz_sub_u64(below, total, 1);
    if (target->polynomial.degree) { /* its index may not fit in a word */
        polynomial_index_above(&target->polynomial, below, index);
        polynomial_value(&target->polynomial, index, term);
    } else {
        target_term(target, target_index_above(target, below), term);
    }
    return mpz_cmp(term, total) == 0;
}

static bool is_prime(mpz_srcptr total) {
    enum { ROUNDS = 24 };
    return !mpz_perfect_power_p(total) && mpz_probab_prime_p(total, ROUNDS);
}

bool target_has(const Target *target, mpz_srcptr total) {
    for (size_t i = target->part_count; i-- > 0;)
        if (target_has(&target->parts[i], total))
            return !target->parts[i].excepted;
    switch (target->kind) {
    case TARGET_PRIMES:
        return is_prime(total);
    case TARGET_COMPOSITES:
        return mpz_cmp_u64(total, 1) > 0 && !is_prime(total);
    case TARGET_RESIDUE:
        return target->remainders[mpz_fdiv_u64(total, target->number)];
    case TARGET_AT_LEAST:
        return mpz_cmp_u64(total, target->number) >= 0;
    default:
        return is_listed(target, total) || (has_formula(target) && is_term(target, total));
    }
}

static void mark_primes_or_composites(Sieve *sieve) {
    uint64_t first = sieve->first, end = first + sieve->count;
    bool primes = sieve->target->kind == TARGET_PRIMES;
    memset(sieve->marks, primes, (size_t)sieve->count);
    for (uint64_t factor = 2; factor * factor < end; factor += factor == 2 ? 1 : 2)
        for (uint64_t total = MAX(factor, (first + factor - 1) / factor) * factor; total < end;
             total += factor)
            sieve->marks[total - first] = !primes;
    for (uint64_t total = first; total < 2; total++)
        sieve->marks[total - first] = false;
}

static void mark_terms(Sieve *sieve) {
    INTEGER(term);
    mpz_set_i64(term, (int64_t)sieve->first - 1);
    for (uint64_t index = target_index_above(sieve->target, term);; index++) {
        target_term(sieve->target, index, term);
        if (mpz_cmp_u64(term, sieve->first + sieve->count) >= 0)
            return;
        sieve->marks[mpz_get_u64(term) - sieve->first] = true;
    }
}

static bool needs_no_block(const Target *target) {
    return target->kind == TARGET_RESIDUE || target->kind == TARGET_AT_LEAST;
}

static void mark_block(Sieve *sieve) {
    const Target *target = sieve->target;
    sieve->marks = memory_new(sieve->count, sizeof *sieve->marks);
    if (target->kind == TARGET_PRIMES || target->kind == TARGET_COMPOSITES)
        mark_primes_or_composites(sieve);
    else if (has_formula(target))
        mark_terms(sieve);
    for (size_t i = 0; i < target->member_count; i++)
        if (target->members[i] - sieve->first < sieve->count)
            sieve->marks[target->members[i] - sieve->first] = true;
    for (size_t i = 0; i < target->part_count; i++) {
        Sieve part = {&target->parts[i], sieve->first, sieve->count};
        if (!needs_no_block(part.target))
            mark_block(&part);
        for (uint64_t at = 0; at < sieve->count; at++)
            if (part.marks ? part.marks[at] : sieve_has(&part, sieve->first + at))
                sieve->marks[at] = !part.target->excepted;
        sieve_clear(&part);
    }
}

static void fill(Sieve *sieve, uint64_t total) {
    if (sieve->count && total > sieve->first && total - sieve->first < LARGEST_BLOCK / 2) {
        sieve->count = 2 * (total - sieve->first);
    } else {
        sieve->first = total;
        sieve->count = MAX(sieve->count, SMALLEST_BLOCK);
    }
    free(sieve->marks);
    mark_block(sieve);
}

bool sieve_has(Sieve *sieve, uint64_t total) {
    const Target *target = sieve->target;
    if (target->kind == TARGET_RESIDUE)
        return target->remainders[total % target->number];
    if (target->kind == TARGET_AT_LEAST)
        return total >= target->number;
    if (!sieve->marks || total - sieve->first >= sieve->count)
        fill(sieve, total);
    return sieve->marks[total - sieve->first];
}

void sieve_clear(Sieve *sieve) {
    free(sieve->marks);
    *sieve = (Sieve){.target = sieve->target};
}
