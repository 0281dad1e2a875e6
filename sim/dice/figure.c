#include "sim/dice/figure.h"

#include <math.h>
#include <string.h>

const char *trust_name(Trust trust) {
    static const char *const NAMES[] = {"exact", "proved", "estimate"};
    return NAMES[trust];
}

void figure_clear(Figure *figure) {
    text_clear(&figure->decimal);
    text_clear(&figure->fraction);
    text_clear(&figure->least);
    text_clear(&figure->most);
    *figure = (Figure){0};
}

void figure_set_infinite(Figure *figure) {
    figure_clear(figure);
    figure->kind = FIGURE_INFINITE;
    figure->value = INFINITY;
    figure->complete = true;
    text_set(&figure->decimal, "infinite");
}

/* The value, or its signed root, times 10^decimals, truncated. This never falls as the value
 * rises, so digits that both ends of an interval give are those of every number between. Returns
 * whether nothing was cut off. */
static bool truncate_scaled(mpz_ptr digits, mpq_srcptr value, int decimals, bool root) {
    integer_set_power(digits, 10, root ? 2 * decimals : decimals);
    mpz_mul(digits, digits, mpq_numref(value));
    INTEGER(rest);
    mpz_tdiv_qr(digits, rest, digits, mpq_denref(value));
    bool whole = mpz_sgn(rest) == 0;
    if (root) {
        mpz_abs(digits, digits);
        whole &= mpz_root(digits, digits, 2) != 0;
        mpz_mul_i64(digits, digits, mpq_sgn(value));
    }
    return whole;
}

void decimal_write(Text *text, mpz_srcptr digits, size_t decimals) {
    RATIONAL(magnitude);
    mpz_abs(mpq_numref(magnitude), digits);
    rational_write(text, magnitude);
    while (text->length <= decimals)
        text_splice(text, 0, 0, "0", 1);
    if (decimals)
        text_splice(text, text->length - decimals, text->length - decimals, ".", 1);
    if (mpz_sgn(digits) < 0)
        text_splice(text, 0, 0, "-", 1);
}

static Phrase whole_shorten(const char *digits, size_t length, size_t longest) {
    enum { END = 8 };
    if (length <= longest)
        return phrase("%.*s", (int)length, digits);
    return phrase("%.*s…%.*s", END, digits, END, digits + length - END);
}

Phrase fraction_shorten(const char *fraction, size_t longest) {
    size_t slash = strcspn(fraction, "/");
    Phrase numerator = whole_shorten(fraction, slash, longest);
    if (!fraction[slash])
        return numerator;
    const char *denominator = fraction + slash + 1;
    return phrase("%s/%s", numerator.text,
                  whole_shorten(denominator, strlen(denominator), longest).text);
}

/* Returns whether both ends give these digits. If not, they are those of the end further from 0. */
static bool common_digits(mpz_ptr digits, const Interval *value, int decimals, bool root) {
    INTEGER(low);
    truncate_scaled(low, value->low, decimals, root);
    truncate_scaled(digits, value->high, decimals, root);
    bool same = mpz_cmp(low, digits) == 0;
    if (mpz_cmpabs(low, digits) > 0)
        mpz_swap(low, digits);
    return same;
}

/* The greatest d, up to `most`, for which the ends are within about 10^-d. It may be negative. */
static int decimals_known(const Interval *value, int most, bool root) {
    INTEGER(low);
    INTEGER(width);
    truncate_scaled(low, value->low, most + 1, root);
    truncate_scaled(width, value->high, most + 1, root);
    mpz_sub(width, width, low);
    return most + 1 - (int)mpz_sizeinbase(width, 10);
}

static void write_range(Figure *figure, const Interval *value, int decimals, bool root) {
    INTEGER(end);
    if (!truncate_scaled(end, value->low, decimals, root) && mpq_sgn(value->low) < 0)
        mpz_sub_u64(end, end, 1);
    decimal_write(&figure->least, end, decimals);
    if (!truncate_scaled(end, value->high, decimals, root) && mpq_sgn(value->high) > 0)
        mpz_add_u64(end, end, 1);
    decimal_write(&figure->most, end, decimals);
    text_printf(&figure->decimal, "between %s and %s", text_string(&figure->least),
                text_string(&figure->most));
    figure->kind = FIGURE_RANGE;
    figure->complete = true;
}

static void write_estimate(Figure *figure, const Interval *value, int decimals, bool root) {
    /* Ends that differ in a digit ROUND_PLACES above the interval's width straddle a round number,
     * as 0.39999 and 0.40001 do. */
    enum { ROUND_PLACES = 4, FEWEST_DECIMALS = 2 };
    int known = decimals_known(value, decimals + ROUND_PLACES, root);
    INTEGER(digits);
    figure->trust = TRUST_ESTIMATE;
    for (int shown = MIN(known, decimals); shown >= MIN(decimals, FEWEST_DECIMALS); shown--) {
        if (common_digits(digits, value, shown, root) || shown <= known - ROUND_PLACES) {
            decimal_write(&figure->decimal, digits, shown);
            return;
        }
    }
    write_range(figure, value, MAX(known + 2, 0), root);
}

static bool set_digits(Figure *figure, const Interval *value, int decimals, bool root) {
    figure_clear(figure);
    figure->kind = FIGURE_FINITE;
    double middle = (mpq_get_d(value->low) + mpq_get_d(value->high)) / 2;
    figure->value = root ? copysign(sqrt(fabs(middle)), middle) : middle;
    INTEGER(digits);
    if (interval_is_exact(value)) {
        figure->complete = truncate_scaled(digits, value->low, decimals, root);
        if (!root)
            rational_write(&figure->fraction, value->low);
    } else if (common_digits(digits, value, decimals, root)) {
        figure->trust = TRUST_PROVED;
    } else {
        write_estimate(figure, value, decimals, root);
        return false;
    }
    decimal_write(&figure->decimal, digits, decimals);
    return true;
}

bool figure_set(Figure *figure, const Interval *value, int decimals) {
    return set_digits(figure, value, decimals, false);
}

bool figure_set_root(Figure *figure, const Interval *square, int decimals) {
    return set_digits(figure, square, decimals, true);
}

void figure_set_at_least(Figure *figure, mpq_srcptr least, int decimals) {
    figure_clear(figure);
    *figure = (Figure){FIGURE_RANGE, TRUST_ESTIMATE, .complete = true, .value = mpq_get_d(least)};
    INTEGER(digits);
    truncate_scaled(digits, least, decimals, false);
    decimal_write(&figure->least, digits, decimals);
    text_printf(&figure->decimal, "at least %s", text_string(&figure->least));
}

int64_t bits_for_decimals(int decimals) {
    return (int64_t)decimals * 3322 / 1000 + 1;
}
