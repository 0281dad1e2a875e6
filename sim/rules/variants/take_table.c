#include "sim/rules/variants/take_table.h"

#include <inttypes.h>
#include <string.h>

#include "sim/base/number.h"
#include "sim/base/remedy.h"
#include "sim/rules/formula/formula.h"
#include "sim/rules/words.h"

static bool is_list(const char *text) {
    Text word = {0};
    bool numbers = true;
    while (numbers && words_next(&text, &word)) {
        const char *digits = text_string(&word) + (word.bytes[0] == '-');
        numbers = digits[0] && !digits[strspn(digits, "0123456789")];
    }
    text_clear(&word);
    return numbers;
}

static bool check_range(uint64_t h, double taken, Error *error) {
    if (taken >= 0 && taken <= (double)h)
        return true;
    return error_set(error, STATUS_BAD_INPUT,
                     "σ(%" PRIu64 ") is %.15g, but at h = %" PRIu64
                     " it must be from 0 to %" PRIu64,
                     h, taken, h, h);
}

static bool fill_from_list(const char *text, uint32_t *table, uint64_t tallest, Error *error) {
    Text word = {0};
    int64_t taken = 0;
    uint64_t h = 1;
    bool read = true;
    for (; read && words_next(&text, &word); h++) {
        read = number_read_whole(text_string(&word), &taken, error) &&
               check_range(h, (double)taken, error);
        if (h <= tallest)
            table[h] = (uint32_t)taken;
    }
    text_clear(&word);
    if (h == 1)
        return error_set(error, STATUS_BAD_INPUT,
                         "give a list such as 1,1,2,2,3 or a formula such as ceil(sqrt(h))");
    for (; h <= tallest; h++)
        table[h] = (uint32_t)taken;
    return read;
}

static bool refuse_fraction(const char *text, uint64_t h, Amount taken, Error *error) {
    error_set(error, STATUS_BAD_INPUT,
              "σ(%" PRIu64 ") is %.6g, but at h = %" PRIu64
              " it must be a whole number; round it with ceil or floor",
              h, amount_real(taken), h);
    return error_offer(error, "Round up", &OPTION_TAKE, "ceil(%s)", text);
}

static bool fill_from_formula(const char *text, uint32_t *table, uint64_t tallest, Error *error) {
    Formula formula;
    if (!formula_read(&formula, text, error))
        return false;
    for (uint64_t h = 1; h <= tallest; h++) {
        Amount taken = formula_at(&formula, (int64_t)h);
        if (!amount_is_defined(taken))
            return error_set(error, STATUS_BAD_INPUT,
                             "σ has no value at h = %" PRIu64
                             ": look for a division by zero, or a root "
                             "or logarithm out of its range",
                             h);
        if (!check_range(h, amount_real(taken), error))
            return false;
        if (taken.denominator != 1)
            return refuse_fraction(text, h, taken, error);
        table[h] = (uint32_t)taken.numerator;
    }
    return true;
}

bool take_table_fill(const char *text, uint32_t *table, uint64_t tallest, Error *error) {
    return (is_list(text) ? fill_from_list : fill_from_formula)(text, table, tallest, error);
}

static bool check_take(const char *text, Error *error) {
    return take_table_fill(text, &(uint32_t){0}, 0, error);
}

const Option OPTION_TAKE = {
    .name = "take",
    .label = "Cards taken, σ(h)",
    .help = "The cards taken from a pile of h: a list whose last value repeats, or a formula in h.",
    .placeholder = "LIST|FORMULA",
    .kind = VALUE_TEXT,
    .fallback = "ceil(sqrt(h))",
    .choices =
        (const Choice[]){
            {"ceil(sqrt(h))", "Square root"},
            {"1,1,2,2,3", "A list"},
            {"ceil(h/2)", "Half"},
            {"min(h, 3)", "Up to three"},
            {"1 + floor(log2(h))", "Logarithm"},
            {"h mod 3", "Remainder"},
            {0},
        },
    .check = check_take,
};
