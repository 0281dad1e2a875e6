#include "sim/tables/columns.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "sim/dice/figure.h"

enum { MOST_DIGITS_SHOWN = 18 };

Choice column_choice(size_t column) {
    static const Choice COLUMNS[COLUMN_COUNT + 1] = {
        [COLUMN_CARDS] = {"cards", "Cards"},
        [COLUMN_POSITIONS] = {"positions", "Positions"},
        [COLUMN_CYCLES] = {"cycles", "Cycles"},
        [COLUMN_SIZE] = {"size", "Basin size"},
        [COLUMN_MAX_DEPTH] = {"max_depth", "Greatest depth"},
        [COLUMN_MEAN_DEPTH] = {"mean_depth", "Mean depth"},
        [COLUMN_GARDENS] = {"gardens_of_eden", "Gardens of Eden"},
        [COLUMN_LARGEST_BASIN] = {"largest_basin", "Largest basin"},
        [COLUMN_MATCHES] = {"matches", "Matches"},
        [COLUMN_HOMOMESIC] = {"homomesic", "Homomesic"},
        [COLUMN_MEAN] = {"mean", "Mean"},
        [COLUMN_VARIANCE] = {"variance", "Variance"},
        [COLUMN_STATUS] = {"status", "Status"},
        [COLUMN_TERM] = {"term", "Term"},
    };
    return COLUMNS[column];
}

Phrase number_shown(const char *digits) {
    if (*digits == '-')
        return phrase("−%s", number_shown(digits + 1).text);
    size_t length = strlen(digits);
    if (strspn(digits, "0123456789") < length)
        return fraction_shorten(digits, MOST_DIGITS_SHOWN);
    if (length > MOST_DIGITS_SHOWN)
        return phrase("%c.%.5s… × 10%s", *digits, digits + 1, phrase_superscript(length - 1).text);
    return phrase_count(strtoumax(digits, NULL, 10));
}

void cell_put_value(TableCell *cell, double value) {
    cell->has_value = true;
    cell->value = value;
    cell->magnitude = log10(fabs(value));
}

void cell_set_count(TableCell *cell, uint64_t count) {
    cell->kind = CELL_COUNT;
    text_printf(&cell->plain, "%" PRIu64, count);
    text_set(&cell->whole, text_string(&cell->plain));
    text_set(&cell->shown, phrase_count(count).text);
    cell_put_value(cell, (double)count);
}

void cell_set_integer(TableCell *cell, mpz_srcptr integer) {
    RATIONAL(value);
    mpq_set_z(value, integer);
    cell->kind = CELL_STRING;
    rational_write(&cell->plain, value);
    text_set(&cell->whole, text_string(&cell->plain));
    text_set(&cell->shown, number_shown(text_string(&cell->plain)).text);
    int64_t exponent;
    double lead = integer_frexp(integer, &exponent);
    cell_put_value(cell, ldexp(lead, (int)exponent));
    if (isinf(cell->value))
        cell->magnitude = rational_log2(value) * log10(2);
}

void cell_set_real(TableCell *cell, double real) {
    cell->kind = CELL_REAL;
    text_printf(&cell->plain, "%.15g", real);
    text_printf(&cell->shown, "%.2f", real);
    cell_put_value(cell, real);
}

void cell_set_truth(TableCell *cell, bool truth) {
    cell->kind = CELL_TRUTH;
    text_set(&cell->plain, truth ? "true" : "false");
    text_set(&cell->shown, truth ? "yes" : "no");
    cell_put_value(cell, truth);
}

void cell_set_words(TableCell *cell, const char *words) {
    cell->kind = CELL_STRING;
    text_set(&cell->plain, words);
    text_set(&cell->shown, words);
}

void cell_clear(TableCell *cell) {
    text_clear(&cell->plain);
    text_clear(&cell->shown);
    text_clear(&cell->whole);
}

const char *cell_shown(const TableCell *cell) {
    return cell->shown.length ? cell->shown.bytes : "—";
}
