#include "sim/dice/target.h"

#include <inttypes.h>
#include <string.h>

#include "sim/base/memory.h"
#include "sim/base/names.h"
#include "sim/base/number.h"
#include "sim/dice/polynomial_notation.h"
#include "sim/dice/target_words.h"
#include "sim/dice/typed.h"

typedef struct {
    const char *name;
    const char *others; /* spellings, each between bars */
    TargetKind kind;
    const char *example; /* NULL if it takes no number */
    const char *polynomial;
} Spelling;

static const Spelling SPELLINGS[] = {
    {"primes", "|prime|", TARGET_PRIMES},
    {"composites", "|composite|", TARGET_COMPOSITES},
    {"squares", "|square|perfect-square|perfect-squares|", TARGET_SQUARES, NULL, "n^2"},
    {"cubes", "|cube|perfect-cube|perfect-cubes|", TARGET_CUBES, NULL, "n^3"},
    {"triangular", "|triangle|triangles|triangulars|", TARGET_TRIANGULAR, NULL, "n(n+1)/2"},
    {"pentagonal", "|pentagon|pentagons|pentagonals|", TARGET_PENTAGONAL, NULL, "n(3n-1)/2"},
    {"fibonacci", "|fib|fibonaccis|", TARGET_FIBONACCI},
    {"powers", "|power|", TARGET_POWERS, "powers:2"},
    {"multiples", "|multiple|", TARGET_RESIDUE, "multiples:7"},
    {"mod", "|modulo|", TARGET_RESIDUE, "mod:4:1"},
    {"at-least", "|atleast|>=|", TARGET_AT_LEAST, "at-least:100"},
    {"list", "||", TARGET_LIST, "list:10,20,30"},
    {"all-faces", "|allfaces|every-face|coupon|coupons|coupon-collector|", TARGET_ALL_FACES},
};

static const char LIST_MARKS[] = " ,;{}[]()";

static bool past_largest(Error *error, const char *what, int64_t most) {
    return error_set(error, STATUS_PAST_LIMIT, "%s may be at most %s", what,
                     phrase_count(most).text);
}

/* Reads 10 or 10..20, and counts it in `opened`: +1 at the first total and -1 after the last. */
static bool read_entry(const char **cursor, int32_t *opened, Error *error) {
    const char *entry = *cursor;
    int64_t first = 0, last = 0;
    if (strspn(entry, "0123456789") == 3 && *entry == '0')
        return error_set(error, STATUS_BAD_INPUT,
                         "a comma separates totals in a list: write 1000, not 1,000");
    bool read = typed_take_whole(cursor, &first);
    last = first;
    const char *after = *cursor;
    if (read && typed_take(&after, "..")) {
        read = typed_take_whole(&after, &last) && last >= first;
        *cursor = after;
    }
    if (!read || (**cursor && !strchr(LIST_MARKS, **cursor)))
        return error_set(error, STATUS_BAD_INPUT,
                         "expected a whole number, or a range such as 10..20, %s",
                         typed_place(entry).text);
    if (first < 0)
        return error_set(error, STATUS_BAD_INPUT, "a total in a list cannot be negative");
    if (last > LARGEST_TOTAL)
        return past_largest(error, "a total in a list", LARGEST_TOTAL);
    opened[first]++;
    opened[last + 1]--;
    return true;
}

static bool read_list(Target *target, const char *cursor, Error *error) {
    int32_t *opened = memory_new(LARGEST_TOTAL + 2, sizeof *opened);
    bool read = true;
    while (read && *(cursor += strspn(cursor, LIST_MARKS)))
        read = read_entry(&cursor, opened, error);
    size_t capacity = 0;
    for (int32_t total = 0, open = 0; read && total <= LARGEST_TOTAL; total++) {
        if ((open += opened[total]) == 0)
            continue;
        text_printf(&target->name, "%c%" PRId32, target->member_count ? ',' : ':', total);
        APPEND(target->members, target->member_count, capacity) = total;
    }
    free(opened);
    return read && (target->member_count ||
                    error_set(error, STATUS_BAD_INPUT, "the list is empty; try list:10,20,30"));
}

static bool read_number(Target *target, const char *text, const char *what, int64_t least,
                        int64_t most, uint32_t *number, Error *error) {
    int64_t whole;
    if (!number_read_whole(text, &whole, error))
        return error_prefix(error, "%s: ", what);
    if (whole < least)
        return error_set(error, STATUS_BAD_INPUT, "%s must be at least %" PRId64, what, least);
    if (whole > most)
        return past_largest(error, what, most);
    *number = (uint32_t)whole;
    text_printf(&target->name, ":%" PRId64, whole);
    return true;
}

static bool read_modulus(Target *target, const char *text, Error *error) {
    return read_number(target, text, "the modulus", 1, LARGEST_MODULUS, &target->number, error);
}

static void name_remainders(Target *target) {
    for (uint32_t remainder = 0, count = 0; remainder < target->number; remainder++)
        if (target->remainders[remainder])
            text_printf(&target->name, "%c%" PRIu32, count++ ? ',' : ':', remainder);
}

static bool read_remainders(Target *target, const char *text, Error *error) {
    int64_t remainder;
    /* One number may have spaces or commas in it. */
    bool alone = number_read_whole(text, &remainder, error) && remainder < target->number;
    do {
        size_t length = alone ? strlen(text) : strcspn(text, LIST_MARKS);
        if (!alone && !number_read_whole(phrase("%.*s", (int)length, text).text, &remainder, error))
            return error_prefix(error, "the remainder: ");
        if (remainder < 0 || remainder >= target->number)
            return error_set(error, STATUS_BAD_INPUT, "the remainder %s %" PRIu32,
                             remainder < 0 ? "must be at least" : "may be at most",
                             remainder < 0 ? 0 : target->number - 1);
        target->remainders[remainder] = true;
        text += length + strspn(text + length, LIST_MARKS);
    } while (*text);
    name_remainders(target);
    return true;
}

static bool read_residue_class(Target *target, const char *text, Error *error) {
    size_t length = strcspn(text, " :,=");
    const char *residue = text + length + strspn(text + length, " :,=;{[(");
    if (!*residue)
        return error_set(error, STATUS_BAD_INPUT,
                         "mod needs a modulus and a remainder, as in mod:4:1");
    if (!read_modulus(target, phrase("%.*s", (int)length, text).text, error))
        return false;
    if (read_remainders(target, residue, error))
        return true;
    error->status = STATUS_BAD_INPUT;
    return false;
}

static bool read_arguments(Target *target, const Spelling *spelling, const char *text,
                           Error *error) {
    target->kind = spelling->kind;
    text_set(&target->name, spelling->name);
    text += strspn(text, " :=");
    if (spelling->polynomial)
        polynomial_read(&target->polynomial, spelling->polynomial, error);
    if (!spelling->example)
        return !*text || error_set(error, STATUS_BAD_INPUT, "%s takes no number, but %s follows",
                                   spelling->name, phrase_quoted(text).text);
    if (spelling->kind == TARGET_LIST)
        return read_list(target, text, error);
    if (!*text)
        return error_set(error, STATUS_BAD_INPUT, "%s needs a number, as in %s", spelling->name,
                         spelling->example);
    if (spelling->kind == TARGET_POWERS)
        return read_number(target, text, "the base", 2, LARGEST_TOTAL, &target->number, error);
    if (spelling->kind == TARGET_AT_LEAST)
        return read_number(target, text, "the threshold", 0, LARGEST_TOTAL, &target->number, error);
    if (strcmp(spelling->name, "mod") == 0)
        return read_residue_class(target, text, error);
    target->remainders[0] = true;
    return read_modulus(target, text, error);
}

/* The words before any number, joined by hyphens, less those that add nothing. */
static Phrase take_name(const char **cursor) {
    Phrase name = {0};
    if (typed_take(cursor, ">="))
        return phrase(">=");
    for (size_t length; (length = strspn(*cursor, "abcdefghijklmnopqrstuvwxyz"));) {
        Phrase word = phrase("%.*s", (int)MIN(length, 40), *cursor);
        if (!strstr("|of|the|a|number|numbers|", phrase("|%s|", word.text).text))
            name = phrase("%s%s%s", name.text, *name.text ? "-" : "", word.text);
        *cursor += length;
        *cursor += **cursor && strchr(" -_", **cursor) && (*cursor)[1] != '-';
    }
    return name;
}

static bool read_named(Target *target, const char *text, Error *error) {
    if (!*text)
        return error_set(error, STATUS_BAD_INPUT, "the target is empty; try primes");
    const char *rest = text;
    Phrase name = take_name(&rest);
    Nearest nearest = {.typed = name.text};
    for (const Spelling *spelling = SPELLINGS;
         *name.text && spelling < SPELLINGS + COUNT_OF(SPELLINGS); spelling++) {
        if (strcmp(name.text, spelling->name) == 0 ||
            strstr(spelling->others, phrase("|%s|", name.text).text))
            return read_arguments(target, spelling, rest, error);
        nearest_consider(&nearest, spelling->name);
    }
    return error_set(error, STATUS_BAD_INPUT, "unknown target %s%s", phrase_quoted(text).text,
                     nearest.name ? nearest_hint(&nearest, "").text
                                  : "; try primes, composites, squares, cubes, triangular, "
                                    "pentagonal, fibonacci, powers:2, multiples:7, mod:4:1, "
                                    "at-least:100, list:10,20,30, n^2+1 or all-faces");
}

/* The values before the polynomial rises for good, or all those of one that falls. */
static bool list_early_values(Target *target, Error *error) {
    const Polynomial *polynomial = &target->polynomial;
    uint64_t end = polynomial->shift + !polynomial_rises(polynomial);
    if (end <= 1)
        return true;
    bool *taken = memory_new(LARGEST_TOTAL + 1, sizeof *taken), fits = true;
    INTEGER(value);
    for (uint64_t n = 1; fits && n < end; n++) {
        target_term(target, n, value);
        fits = mpz_cmp_u64(value, LARGEST_TOTAL) <= 0;
        if (fits && mpz_sgn(value) >= 0)
            taken[mpz_get_u64(value)] = true;
    }
    size_t capacity = 0;
    for (uint32_t total = 0; total <= LARGEST_TOTAL; total++)
        if (taken[total])
            APPEND(target->members, target->member_count, capacity) = total;
    free(taken);
    return fits ||
           past_largest(error, "until a polynomial rises ever faster, its values", LARGEST_TOTAL);
}

/* 4n+1 names a residue class, which begins at 1, however it is written. */
static bool settle_line(Target *target, Error *error) {
    mpz_srcptr constant = target->polynomial.numerators, slope = constant + 1;
    if (mpz_cmp_u64(slope, LARGEST_MODULUS) > 0)
        return past_largest(error, "the modulus", LARGEST_MODULUS);
    if (mpz_cmp_u64(constant, LARGEST_TOTAL) > 0)
        return past_largest(error, "the constant of a polynomial of degree 1", LARGEST_TOTAL);
    if (mpz_sgn(constant) <= 0 || mpz_cmp(constant, slope) >= 0)
        return true;
    target->kind = TARGET_RESIDUE;
    target->number = (uint32_t)mpz_get_u64(slope);
    target->remainders[mpz_get_u64(constant)] = true;
    text_set(&target->name, phrase("mod:%" PRIu32, target->number).text);
    name_remainders(target);
    polynomial_clear(&target->polynomial);
    return true;
}

static bool read_polynomial(Target *target, const char *text, Error *error) {
    target->kind = TARGET_POLYNOMIAL;
    if (!polynomial_read(&target->polynomial, text, error) || !list_early_values(target, error))
        return false;
    polynomial_write(&target->name, &target->polynomial, false);
    if (polynomial_rises(&target->polynomial))
        return target->polynomial.degree > 1 || settle_line(target, error);
    target->kind = TARGET_LIST;
    polynomial_clear(&target->polynomial);
    return target->member_count ||
           error_set(error, STATUS_BAD_INPUT,
                     "this polynomial is negative at n = 1, 2, …, and a total never is");
}

bool target_read_part(Target *target, const char *text, Error *error) {
    *target = (Target){0};
    Text tidy = {0}, formula = {0};
    bool read = target_words_translate(text, &tidy, error);
    if (tidy.length && strchr("0123456789{[(-", tidy.bytes[0]))
        text_splice(&tidy, 0, 0, "list:", strlen("list:"));
    read = read && read_named(target, text_string(&tidy), error);
    if (!read && target_words_find_formula(text, &formula)) {
        target_clear(target);
        read = read_polynomial(target, text_string(&formula), error);
    }
    text_clear(&tidy);
    text_clear(&formula);
    if (!read)
        target_clear(target);
    return read;
}

void target_clear(Target *target) {
    text_clear(&target->name);
    polynomial_clear(&target->polynomial);
    free(target->members);
    for (size_t i = 0; i < target->part_count; i++)
        target_clear(&target->parts[i]);
    free(target->parts);
    *target = (Target){0};
}
