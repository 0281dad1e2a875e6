#include "sim/dice/cursor.h"

static size_t merged_count(const Distant *distant) {
    return distant->kind == DISTANT_SEQUENCES ? distant->sequence_count : 0;
}

void cursor_init(TargetCursor *cursor, const Distant *distant, mpz_srcptr after) {
    *cursor = (TargetCursor){distant, .sieve = {.target = distant->target},
                             .terms = integers_new(MOST_PARTS)};
    mpz_init_set(cursor->distance, after);
    INTEGER(from);
    mpz_set_u64(from, distant->from);
    for (size_t i = 0; i < merged_count(distant); i++) {
        const Sequence *sequence = &distant->sequences[i];
        cursor->numbers[i] =
            sequence_number_beyond(sequence, mpz_cmp(after, from) > 0 ? after : from);
        sequence_distance(sequence, cursor->numbers[i], &cursor->terms[i]);
    }
}

void cursor_clear(TargetCursor *cursor) {
    mpz_clear(cursor->distance);
    sieve_clear(&cursor->sieve);
    integers_free(cursor->terms, MOST_PARTS);
}

static bool scan(TargetCursor *cursor, uint64_t end) {
    const Distant *distant = cursor->distant;
    uint64_t at = mpz_get_u64(cursor->distance);
    bool found = false;
    while (!found && at < end)
        found = sieve_has(&cursor->sieve, distant->start + ++at * distant->stride);
    mpz_set_u64(cursor->distance, at);
    return found;
}

static bool merge(TargetCursor *cursor, mpz_srcptr limit) {
    const Distant *distant = cursor->distant;
    INTEGER(total);
    for (;;) {
        size_t nearest = 0;
        for (size_t i = 1; i < distant->sequence_count; i++)
            if (mpz_cmp(&cursor->terms[i], &cursor->terms[nearest]) < 0)
                nearest = i;
        if (mpz_cmp(&cursor->terms[nearest], limit) > 0)
            return false;
        mpz_set(cursor->distance, &cursor->terms[nearest]);
        for (size_t i = 0; i < distant->sequence_count; i++)
            if (mpz_cmp(&cursor->terms[i], cursor->distance) == 0)
                sequence_distance(&distant->sequences[i], ++cursor->numbers[i], &cursor->terms[i]);
        if (nearest == 0 && distant->holds_sequence)
            return true;
        mpz_mul_u64(total, cursor->distance, distant->stride);
        mpz_add_u64(total, total, distant->start);
        if (target_has(distant->target, total))
            return true;
    }
}

bool cursor_next(TargetCursor *cursor, mpz_srcptr limit) {
    const Distant *distant = cursor->distant;
    uint64_t end = mpz_fits_u64(limit) ? mpz_get_u64(limit) : UINT64_MAX;
    if (distant->kind == DISTANT_NONE || distant->kind == DISTANT_SEQUENCES)
        end = MIN(end, distant->from);
    if (mpz_cmp_u64(cursor->distance, end) < 0 && scan(cursor, end))
        return true;
    return merged_count(distant) && merge(cursor, limit);
}
