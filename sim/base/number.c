#include "sim/base/number.h"

#include <string.h>

#include "sim/base/gmp64.h"
#include "sim/base/utf8.h"

enum { LONGEST_NUMBER = 400, GREATEST_EXPONENT = 300 };

static const char DIGITS[] = "0123456789";

uint64_t number_gcd(uint64_t a, uint64_t b) {
    return b ? number_gcd(b, a % b) : a;
}

static bool is_group_of_three(const char *cursor, const char *marks) {
    return *cursor && strchr(marks, *cursor) && strspn(cursor + 1, DIGITS) == 3;
}

/* How many digits could be the first group of a number written in thousands, or 0. */
static size_t leading_group(const char *cursor) {
    size_t digits = strspn(cursor, DIGITS);
    return digits <= 3 && *cursor != '0' ? digits : 0;
}

static size_t read_digits(const char **cursor, mpz_t value) {
    size_t count = strspn(*cursor, DIGITS);
    for (size_t i = 0; i < count; i++) {
        mpz_mul_u64(value, value, 10);
        mpz_add_u64(value, value, (uint64_t)(*(*cursor)++ - '0'));
    }
    return count;
}

/* The exponent is clamped to GREATEST_EXPONENT: the value is then out of every range anyway. */
static bool read_exponent(const char **cursor, int64_t *exponent) {
    int64_t sign = **cursor == '-' ? -1 : 1;
    *cursor += **cursor == '-' || **cursor == '+';
    size_t count = strspn(*cursor, DIGITS);
    *exponent = 0;
    for (size_t i = 0; i < count; i++, ++*cursor)
        *exponent = MIN(*exponent * 10 + (**cursor - '0'), GREATEST_EXPONENT);
    *exponent *= sign;
    return count > 0;
}

static void scale_by_ten(mpq_t value, int64_t exponent) {
    mpz_t power;
    mpz_init(power);
    integer_set_power(power, 10, (uint64_t)(exponent < 0 ? -exponent : exponent));
    mpz_ptr side = exponent < 0 ? mpq_denref(value) : mpq_numref(value);
    mpz_mul(side, side, power);
    mpq_canonicalize(value);
    mpz_clear(power);
}

/* Reads an unsigned decimal into `value`, which starts at zero. */
static bool read_decimal(const char **cursor, bool comma_groups, mpq_t value) {
    bool may_group = leading_group(*cursor) > 0;
    size_t digits = read_digits(cursor, mpq_numref(value)), decimals = 0;
    char mark = **cursor;
    while (may_group && **cursor == mark &&
           is_group_of_three(*cursor, comma_groups ? ",_ '" : "_ '")) {
        ++*cursor;
        read_digits(cursor, mpq_numref(value));
    }
    if (**cursor == '.' || (**cursor == ',' && !comma_groups)) {
        ++*cursor;
        decimals = read_digits(cursor, mpq_numref(value));
    }
    int64_t exponent = 0;
    bool power_of_ten = **cursor == '^' && !decimals && mpq_cmp_z(value, MPZ_OF(10)) == 0;
    if (power_of_ten || **cursor == 'e' || **cursor == 'E') {
        ++*cursor;
        if (!read_exponent(cursor, &exponent))
            return false;
    }
    scale_by_ten(value, exponent - (int64_t)decimals - power_of_ten);
    return digits + decimals > 0;
}

static bool read_rational(const char *cursor, bool comma_groups, mpq_t value) {
    bool negative = *cursor == '-';
    cursor += negative || *cursor == '+';
    bool read = read_decimal(&cursor, comma_groups, value);
    cursor += strspn(cursor, " ");
    if (read && *cursor == '/') {
        mpq_t divisor;
        mpq_init(divisor);
        cursor += 1 + strspn(cursor + 1, " ");
        read = read_decimal(&cursor, comma_groups, divisor) && mpq_sgn(divisor) != 0;
        if (read)
            mpq_div(value, value, divisor);
        mpq_clear(divisor);
    } else if (*cursor == '%') {
        cursor++;
        scale_by_ten(value, -2);
    }
    if (negative)
        mpq_neg(value, value);
    return read && !*cursor;
}

/* "1,000" and, for a count, "1.000" mean different things in different countries. "2.500e3" does
 * not, and nor does a number with a second mark. */
static const char *ambiguous_mark_in_term(const char *term, bool whole) {
    term += strspn(term, "+-/ ");
    const char *mark = term + leading_group(term);
    if (mark == term || !is_group_of_three(mark, whole ? "." : ","))
        return NULL;
    return mark[4] && strchr(whole ? ".,eE" : ".,", mark[4]) ? NULL : mark;
}

static const char *ambiguous_mark(const char *plain, bool whole) {
    const char *mark = ambiguous_mark_in_term(plain, whole), *divisor = strchr(plain, '/');
    return mark || !divisor ? mark : ambiguous_mark_in_term(divisor, whole);
}

static bool read_number(const char *text, bool whole, mpq_t value, Error *error) {
    Text trimmed = {0}, plain = {0};
    utf8_append_trimmed(&trimmed, text);
    for (const char *cursor = text_string(&trimmed); *cursor && plain.length <= LONGEST_NUMBER;)
        utf8_append(&plain, utf8_plain(utf8_next(&cursor)));
    const char *string = text_string(&plain);
    const char *mark = ambiguous_mark(string, whole);
    bool read = true;
    if (mark) {
        read = error_set(error, STATUS_BAD_INPUT,
                         "%s is ambiguous: the mark could group thousands or begin decimals; "
                         "write %.*s%s for thousands",
                         phrase_quoted(string).text, (int)(mark - string), string, mark + 1);
    } else if (plain.length > LONGEST_NUMBER || !read_rational(string, whole, value)) {
        read = error_set(error, STATUS_BAD_INPUT, "%s is not a %s", phrase_quoted(text).text,
                         whole ? "whole number" : "number");
    }
    text_clear(&trimmed);
    text_clear(&plain);
    return read;
}

static bool fits(const mpz_t value, int64_t *result) {
    if (mpz_sizeinbase(value, 2) > 63)
        return false;
    *result = mpz_get_i64(value);
    return true;
}

bool number_read_whole(const char *text, int64_t *whole, Error *error) {
    mpq_t value;
    mpq_init(value);
    bool read = read_number(text, true, value, error);
    if (read && mpz_cmp_u64(mpq_denref(value), 1) != 0)
        read = error_set(error, STATUS_BAD_INPUT, "%s is not a whole number",
                         phrase_quoted(text).text);
    if (read && !fits(mpq_numref(value), whole))
        read = error_set(error, STATUS_PAST_LIMIT, "%s is past the limit of 18 digits",
                         phrase_quoted(text).text);
    mpq_clear(value);
    return read;
}

bool number_read_fraction(const char *text, Fraction *fraction, Error *error) {
    mpq_t value;
    mpq_init(value);
    bool read = read_number(text, false, value, error);
    if (read && !(fits(mpq_numref(value), &fraction->numerator) &&
                  fits(mpq_denref(value), &fraction->denominator)))
        read = error_set(error, STATUS_PAST_LIMIT, "%s is past the limit of 18 digits",
                         phrase_quoted(text).text);
    mpq_clear(value);
    return read;
}

/* GMP's own conversion truncates, which would make 0.1 differ from the literal 0.1. */
static double nearest_double(const mpq_t value) {
    double truncated = mpq_get_d(value);
    mpq_t rest;
    mpq_init(rest);
    mpq_set_d(rest, truncated);
    mpq_sub(rest, value, rest);
    double nearest = truncated + mpq_get_d(rest);
    mpq_clear(rest);
    return nearest;
}

bool number_read_real(const char *text, double *real, Error *error) {
    mpq_t value;
    mpq_init(value);
    bool read = read_number(text, false, value, error);
    if (read && mpz_sizeinbase(mpq_numref(value), 2) > mpz_sizeinbase(mpq_denref(value), 2) + 900)
        read = error_set(error, STATUS_PAST_LIMIT, "%s is too large", phrase_quoted(text).text);
    if (read)
        *real = nearest_double(value);
    mpq_clear(value);
    return read;
}
