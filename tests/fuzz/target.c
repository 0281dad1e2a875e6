/* A target that is read has a usual spelling, which reads as the same totals. The ways of finding
 * its members agree, a click changes one total, and what is said of the distant targets is so. */
#include "sim/dice/target.h"

#include "sim/dice/cursor.h"
#include "tests/fuzz/fuzz.h"

enum { TOTALS = 120 };

static void check_part(const Target *part, const Target *again) {
    insist(again->excepted == part->excepted && again->member_count == part->member_count);
    insist(again->kind == part->kind && again->number == part->number);
    insist(memcmp(again->remainders, part->remainders, sizeof part->remainders) == 0);
    insist(polynomial_equal(&again->polynomial, &part->polynomial));
    for (size_t i = 0; i < part->member_count; i++)
        insist(again->members[i] == part->members[i] &&
               (i == 0 || part->members[i - 1] < part->members[i]));
}

static void check_spelling(const Target *target) {
    Target again;
    insist(target_read(&again, text_string(&target->name), &(Error){0}));
    size_t count, again_count;
    const Target *parts = target_parts(target, &count),
                 *others = target_parts(&again, &again_count);
    insist(count == again_count);
    for (size_t i = 0; i < count; i++)
        check_part(&parts[i], &others[i]);
    target_clear(&again);
}

static void check_toggle(const Target *target, uint32_t toggled) {
    Text text = {0};
    Target changed;
    Error error = {0};
    target_write_toggled(&text, target, toggled);
    bool read = text.length && target_read(&changed, text_string(&text), &error);
    insist(read || !text.length || error.status == STATUS_PAST_LIMIT);
    Sieve sieve = {.target = target};
    INTEGER(total);
    for (uint32_t at = 0; at < TOTALS; at++) {
        mpz_set_u64(total, at);
        insist(sieve_has(&sieve, at) == target_has(target, total));
        insist(!read || target_has(&changed, total) == (sieve_has(&sieve, at) != (at == toggled)));
    }
    if (read)
        target_clear(&changed);
    sieve_clear(&sieve);
    text_clear(&text);
}

/* The cursor trusts the analysis, and the sieve knows nothing of it. */
static void check_distant(const Target *target, uint64_t start, uint64_t stride) {
    Distant distant;
    Error error = {0};
    if (was_read(distant_init(&distant, target, start, stride, &error), &error) &&
        !distant.lone_power) {
        INTEGER(limit);
        mpz_set_u64(limit, distant.from);
        TargetCursor cursor;
        cursor_init(&cursor, &distant, limit);
        Sieve sieve = {.target = target};
        for (uint64_t at = distant.from + 1; at < distant.from + TOTALS; at++) {
            mpz_set_u64(limit, at);
            bool has = sieve_has(&sieve, start + at * stride);
            insist(cursor_next(&cursor, limit) == has);
            insist(distant.kind != DISTANT_PERIODIC || distant.classes[at % distant.period] == has);
        }
        sieve_clear(&sieve);
        cursor_clear(&cursor);
    }
    distant_clear(&distant);
}

static void try_text(const char *text) {
    Target target;
    Error error = {0};
    if (!was_read(target_read(&target, text, &error), &error))
        return;
    uint64_t choice = text_hash(text, 0);
    insist(target_phrase(&target).text[0]);
    check_spelling(&target);
    check_toggle(&target, choice % TOTALS);
    check_distant(&target, (choice >> 8) % 30, 1 + (choice >> 16) % 6);
    target_clear(&target);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    return as_text(bytes, size, try_text);
}
