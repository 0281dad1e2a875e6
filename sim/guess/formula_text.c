#include "sim/guess/formula_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "sim/base/number.h"
#include "sim/guess/polynomial.h"

/* The linear factors that are looked for. */
enum { MOST_SLOPE = 12, MOST_CONSTANT = 60 };

typedef struct {
    Text *text;
    bool tex;
} FormulaWriter;

static void put(FormulaWriter writer, const char *plain, const char *tex) {
    text_append(writer.text, writer.tex ? tex : plain);
}

static void put_minus(FormulaWriter writer) {
    put(writer, "−", "-");
}

static void put_magnitude(FormulaWriter writer, mpz_srcptr number) {
    RATIONAL(magnitude);
    mpz_abs(mpq_numref(magnitude), number);
    rational_write(writer.text, magnitude);
}

static void put_power(FormulaWriter writer, size_t power) {
    if (power > 1)
        put(writer, phrase_superscript(power).text, phrase("^{%zu}", power).text);
}

static void put_element(FormulaWriter writer, const CoefficientBasis *basis, size_t index,
                        bool after_number) {
    if (basis_is_powers(basis)) {
        text_append(writer.text, index > 0 ? "n" : "");
        put_power(writer, index);
        return;
    }
    const BasisElement *element = &basis->elements[index];
    if (after_number && *element->plain && *element->plain != 'n')
        put(writer, "·", " \\cdot ");
    put(writer, element->plain, element->tex);
}

/* The last number is positive. */
static void put_sum(FormulaWriter writer, const CoefficientBasis *basis, mpz_srcptr numbers,
                    size_t count) {
    for (size_t i = count; i-- > 0;) {
        if (mpz_sgn(&numbers[i]) == 0)
            continue;
        if (mpz_sgn(&numbers[i]) < 0)
            put_minus(writer);
        else if (i + 1 < count)
            text_append(writer.text, "+");
        bool has_number = i == 0 || !integer_is_unit(&numbers[i]);
        if (has_number)
            put_magnitude(writer, &numbers[i]);
        put_element(writer, basis, i, has_number);
    }
}

static void put_factor(FormulaWriter writer, mpz_ptr numbers, size_t count, LinearFactor factor) {
    if (!mpz_divisible_p(numbers, MPZ_OF(magnitude_of(factor.constant))))
        return;
    size_t power = 0;
    while (polynomial_divide(numbers, count, factor))
        power++;
    if (power > 0 && factor.constant == 0) {
        text_append(writer.text, "n");
    } else if (power > 0) {
        text_printf(writer.text, "(%sn",
                    factor.slope > 1 ? phrase("%" PRId64, factor.slope).text : "");
        put(writer, factor.constant < 0 ? "−" : "+", factor.constant < 0 ? "-" : "+");
        text_printf(writer.text, "%" PRIu64 ")", magnitude_of(factor.constant));
    }
    put_power(writer, power);
}

/* Writes the small linear factors, and divides them out. */
static void put_factors(FormulaWriter writer, mpz_ptr numbers, size_t count) {
    put_factor(writer, numbers, count, (LinearFactor){1, 0});
    for (int64_t slope = 1; slope <= MOST_SLOPE; slope++)
        for (int64_t constant = -MOST_CONSTANT; constant <= MOST_CONSTANT; constant++)
            if (number_gcd(slope, magnitude_of(constant)) == 1)
                put_factor(writer, numbers, count, (LinearFactor){slope, constant});
}

/* Writes a sum that is not zero as a product, without its sign; for 1, nothing. */
static void put_product(FormulaWriter writer, const CoefficientBasis *basis, mpz_srcptr numbers,
                        size_t count) {
    INTEGER(content);
    for (size_t i = 0; i < count; i++)
        mpz_gcd(content, content, &numbers[i]);
    bool has_number = mpz_cmp_u64(content, 1) != 0;
    if (has_number)
        put_magnitude(writer, content);
    mpz_mul_i64(content, content, mpz_sgn(&numbers[count - 1]));
    mpz_ptr rest = integers_new(count);
    for (size_t i = 0; i < count; i++)
        mpz_divexact(&rest[i], &numbers[i], content);
    if (basis_is_powers(basis) && count > 1)
        put_factors(writer, rest, count);
    size_t length = polynomial_length(rest, count);
    if (polynomial_length(rest, length - 1) == 0) {
        put_element(writer, basis, length - 1, has_number);
    } else {
        text_append(writer.text, "(");
        put_sum(writer, basis, rest, length);
        text_append(writer.text, ")");
    }
    integers_free(rest, count);
}

static void write_polynomial(FormulaWriter writer, mpz_srcptr numbers, size_t count,
                             mpz_srcptr denominator) {
    text_append(writer.text, "a(n) = ");
    if (mpz_sgn(&numbers[count - 1]) < 0)
        put_minus(writer);
    if (count == 1) {
        put_magnitude(writer, numbers);
        return;
    }
    Text product = {0};
    put_product((FormulaWriter){&product, writer.tex}, basis_at(0), numbers, count);
    const char *string = text_string(&product);
    bool is_fraction = mpz_cmp_u64(denominator, 1) != 0;
    bool is_one_bracket = *string == '(' && strchr(string, ')') == string + product.length - 1;
    bool is_bare = is_one_bracket && (is_fraction ? writer.tex : mpz_sgn(&numbers[count - 1]) > 0);
    put(writer, "", is_fraction ? "\\frac{" : "");
    text_append_bytes(writer.text, string + is_bare, product.length - (is_bare ? 2 : 0));
    if (is_fraction) {
        put(writer, "/", "}{");
        put_magnitude(writer, denominator);
        put(writer, "", "}");
    }
    text_clear(&product);
}

void formula_text_of_polynomial(Guess *guess, mpz_srcptr numbers, size_t count,
                                mpz_srcptr denominator) {
    write_polynomial((FormulaWriter){&guess->formula, false}, numbers, count, denominator);
    write_polynomial((FormulaWriter){&guess->tex, true}, numbers, count, denominator);
}

static void put_term(FormulaWriter writer, const Relation *relation, size_t shift) {
    mpz_srcptr numbers = relation_coefficient(relation, shift);
    size_t before = writer.text->length;
    put_product(writer, relation->ansatz.basis, numbers,
                polynomial_length(numbers, relation->ansatz.width));
    if (writer.text->length > before)
        put(writer, "·", "\\,");
    if (shift == 0)
        text_append(writer.text, "a(n)");
    else
        put(writer, phrase("a(n−%zu)", shift).text, phrase("a(n-%zu)", shift).text);
}

static void write_relation(FormulaWriter writer, const Relation *relation, int64_t from,
                           const Terms *terms) {
    Ansatz ansatz = relation->ansatz;
    put_term(writer, relation, 0);
    text_append(writer.text, ansatz.order > 0 ? " = " : " = 0");
    bool begun = false;
    for (size_t shift = 1; shift <= ansatz.order; shift++) {
        mpz_srcptr numbers = relation_coefficient(relation, shift);
        size_t length = polynomial_length(numbers, ansatz.width);
        if (length == 0)
            continue;
        if (mpz_sgn(&numbers[length - 1]) > 0)
            put(writer, begun ? " − " : "−", begun ? " - " : "-");
        else if (begun)
            text_append(writer.text, " + ");
        put_term(writer, relation, shift);
        begun = true;
    }
    if (from == terms->first + (int64_t)ansatz.order)
        return;
    put(writer, " for n ≥ ", " \\quad \\text{for } n \\ge ");
    if (from < 0)
        put_minus(writer);
    text_printf(writer.text, "%" PRIdMAX, imaxabs(from));
}

/* The powers of the ratio that the first term holds go into the exponent. */
static void write_geometric(FormulaWriter writer, mpz_srcptr ratio, const Terms *terms) {
    INTEGER(factor);
    mpz_set(factor, terms->values);
    int64_t offset = -terms->first;
    for (; mpz_cmpabs(ratio, MPZ_OF(1)) > 0 && mpz_divisible_p(factor, ratio); offset++)
        mpz_divexact(factor, factor, ratio);
    text_append(writer.text, "a(n) = ");
    if (mpz_sgn(factor) < 0)
        put_minus(writer);
    if (!integer_is_unit(factor)) {
        put_magnitude(writer, factor);
        put(writer, "·", " \\cdot ");
    }
    if (mpz_sgn(ratio) < 0)
        put(writer, "(−", "(-");
    put_magnitude(writer, ratio);
    text_append(writer.text, mpz_sgn(ratio) < 0 ? ")" : "");
    if (offset == 0)
        put(writer, "ⁿ", "^n");
    else
        put(writer,
            phrase("ⁿ%s%s", offset < 0 ? "⁻" : "⁺", phrase_superscript(imaxabs(offset)).text).text,
            phrase("^{n%+" PRId64 "}", offset).text);
}

void formula_text_of_relation(Guess *guess, const Relation *relation, const Terms *terms) {
    write_relation((FormulaWriter){&guess->formula, false}, relation, guess->from, terms);
    write_relation((FormulaWriter){&guess->tex, true}, relation, guess->from, terms);
    if (guess->kind != GUESS_C_FINITE || guess->order != 1 || guess->from != terms->first + 1 ||
        mpz_cmp_u64(relation->numbers, 1) != 0 || mpz_sgn(terms->values) == 0)
        return;
    INTEGER(ratio);
    mpz_neg(ratio, relation_coefficient(relation, 1));
    write_geometric((FormulaWriter){&guess->closed_form, false}, ratio, terms);
    write_geometric((FormulaWriter){&guess->closed_form_tex, true}, ratio, terms);
}
