#include "sim/dice/polynomial_notation.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "sim/dice/typed.h"

enum { TERMS = HIGHEST_DEGREE + 1, DEEPEST_NESTING = 16, MOST_BITS = 60 };

/* The functions below read into `value`, which is TERMS coefficients that start as zeros. */
typedef struct {
    const char *cursor;
    char letter; /* the variable, once it has been seen */
    int depth;
    Error *error;
} PolynomialReader;

static bool read_sum(PolynomialReader *reader, mpq_ptr value);

static bool too_large(Error *error) {
    return error_set(error, STATUS_PAST_LIMIT, "a number in a polynomial may be at most 10^18");
}

static bool check_size(mpq_srcptr value, Error *error) {
    for (int i = 0; i < TERMS; i++)
        if (integer_bits(mpq_numref(&value[i])) > MOST_BITS ||
            integer_bits(mpq_denref(&value[i])) > MOST_BITS)
            return too_large(error);
    return true;
}

static int degree_of(mpq_srcptr value) {
    int degree = HIGHEST_DEGREE;
    while (degree && !mpq_sgn(&value[degree]))
        degree--;
    return degree;
}

static bool multiply(mpq_ptr value, mpq_srcptr factor, Error *error) {
    if (degree_of(value) + degree_of(factor) > HIGHEST_DEGREE)
        return error_set(error, STATUS_PAST_LIMIT, "the degree of a polynomial may be at most %d",
                         HIGHEST_DEGREE);
    for (int i = HIGHEST_DEGREE; i >= 0; i--) {
        mpq_mul(&value[i], &value[i], factor);
        for (int j = 1; j <= i; j++)
            rational_add_product(&value[i], &value[i - j], &factor[j]);
    }
    return check_size(value, error);
}

static bool read_decimal(PolynomialReader *reader, mpq_ptr value) {
    bool pointed = false;
    for (const char **at = &reader->cursor;
         isdigit((unsigned char)**at) || (**at == '.' && !pointed); ++*at) {
        if (**at == '.') {
            pointed = true;
            continue;
        }
        mpz_mul_u64(mpq_numref(value), mpq_numref(value), 10);
        mpz_add_u64(mpq_numref(value), mpq_numref(value), **at - '0');
        mpz_mul_u64(mpq_denref(value), mpq_denref(value), pointed ? 10 : 1);
        if (!check_size(value, reader->error))
            return false;
    }
    mpq_canonicalize(value);
    return true;
}

static bool read_bracket(PolynomialReader *reader, mpq_ptr value) {
    const char *closing = *reader->cursor == '(' ? ")" : *reader->cursor == '[' ? "]" : "}";
    reader->cursor++;
    if (++reader->depth > DEEPEST_NESTING)
        return error_set(reader->error, STATUS_BAD_INPUT, "the brackets are nested too deeply");
    if (!read_sum(reader, value))
        return false;
    reader->depth--;
    return typed_take(&reader->cursor, closing) ||
           error_set(reader->error, STATUS_BAD_INPUT, "expected %s %s", closing,
                     typed_place(reader->cursor).text);
}

static bool read_atom(PolynomialReader *reader, mpq_ptr value) {
    if (typed_take(&reader->cursor, "½")) {
        mpq_set_u64(value, 1, 2);
        return true;
    }
    char next = *reader->cursor;
    if (isdigit((unsigned char)next) || (next == '.' && isdigit((unsigned char)reader->cursor[1])))
        return read_decimal(reader, value);
    if (next && strchr("([{", next))
        return read_bracket(reader, value);
    if (!next || !strchr(POLYNOMIAL_LETTERS, next) || (reader->letter && next != reader->letter))
        return error_set(reader->error, STATUS_BAD_INPUT,
                         "expected a number or %c %s; a polynomial has one variable, as in n^2+1",
                         reader->letter ? reader->letter : 'n', typed_place(reader->cursor).text);
    reader->letter = *reader->cursor++;
    mpq_set_u64(&value[1], 1, 1);
    return true;
}

/* The value of a superscript digit, or -1. */
static int take_superscript(const char **cursor) {
    for (int digit = 0; digit < 10; digit++)
        if (typed_take(cursor, phrase_superscript(digit).text))
            return digit;
    return -1;
}

static bool refuse_exponent(Error *error) {
    return error_set(error, STATUS_BAD_INPUT,
                     "an exponent must be a whole number, as in n^2; for 2^n write powers:2");
}

/* Gives 1 if there is none. */
static bool read_exponent(PolynomialReader *reader, uint64_t *exponent) {
    *exponent = 1;
    if (typed_take(&reader->cursor, "ⁿ"))
        return refuse_exponent(reader->error);
    if (!typed_take(&reader->cursor, "^") && !typed_take(&reader->cursor, "**")) {
        for (int count = 0, digit; (digit = take_superscript(&reader->cursor)) >= 0; count++)
            *exponent = MIN((count ? 10 * *exponent : 0) + digit, MOST_BITS + 1);
        return true;
    }
    mpq_ptr value = rationals_new(TERMS);
    bool negative = typed_take(&reader->cursor, "-"), read = negative || read_atom(reader, value);
    if (read && (negative || degree_of(value) || mpq_sgn(value) < 0 ||
                 mpz_cmp_u64(mpq_denref(value), 1) != 0))
        read = refuse_exponent(reader->error);
    *exponent = MIN(mpz_get_u64(mpq_numref(value)), MOST_BITS + 1);
    rationals_free(value, TERMS);
    return read;
}

static bool read_power(PolynomialReader *reader, mpq_ptr value) {
    mpq_ptr base = rationals_new(TERMS);
    uint64_t exponent = 0;
    bool read = read_atom(reader, base) && read_exponent(reader, &exponent);
    mpq_set_u64(value, 1, 1);
    for (uint64_t i = 0; read && i < exponent; i++)
        read = multiply(value, base, reader->error);
    rationals_free(base, TERMS);
    return read && (exponent <= MOST_BITS || too_large(reader->error));
}

static bool invert(mpq_ptr divisor, Error *error) {
    if (degree_of(divisor))
        return error_set(error, STATUS_BAD_INPUT,
                         "a polynomial can be divided only by a number, as in n(n+1)/2");
    if (!mpq_sgn(divisor))
        return error_set(error, STATUS_BAD_INPUT, "this polynomial would divide by zero");
    mpq_inv(divisor, divisor);
    return true;
}

/* A letter or a bracket multiplies with no sign. A number does not, since n2 may be a pasted n². */
static bool take_times(const char **cursor) {
    return typed_take(cursor, "*") || typed_take(cursor, "·") || typed_take(cursor, "×") ||
           typed_take(cursor, "⋅") || (**cursor && strchr("([{" POLYNOMIAL_LETTERS, **cursor));
}

static bool read_product(PolynomialReader *reader, mpq_ptr value) {
    bool read = read_power(reader, value);
    while (read) {
        bool divides = typed_take(&reader->cursor, "/") || typed_take(&reader->cursor, "÷");
        if (!divides && !take_times(&reader->cursor))
            break;
        mpq_ptr factor = rationals_new(TERMS);
        read = read_power(reader, factor) && (!divides || invert(factor, reader->error)) &&
               multiply(value, factor, reader->error);
        rationals_free(factor, TERMS);
    }
    return read;
}

static bool read_sum(PolynomialReader *reader, mpq_ptr value) {
    bool read = true;
    for (bool first = true; read; first = false) {
        bool adds = typed_take(&reader->cursor, "+"), subtracts = typed_take(&reader->cursor, "-");
        if (!adds && !subtracts && !first)
            break;
        mpq_ptr term = rationals_new(TERMS);
        read = read_product(reader, term);
        for (int i = 0; i < TERMS; i++)
            (subtracts ? mpq_sub : mpq_add)(&value[i], &value[i], &term[i]);
        read = read && check_size(value, reader->error);
        rationals_free(term, TERMS);
    }
    return read;
}

bool polynomial_read(Polynomial *polynomial, const char *text, Error *error) {
    *polynomial = (Polynomial){0};
    PolynomialReader reader = {text, .error = error};
    mpq_ptr value = rationals_new(TERMS);
    bool read = read_sum(&reader, value);
    if (read && *reader.cursor)
        read = error_set(error, STATUS_BAD_INPUT,
                         "expected + - * / or ^ %s, in a polynomial such as n^2+1",
                         typed_place(reader.cursor).text);
    read = read && polynomial_init(polynomial, value, error);
    /* What is written must read back, and it is written over one denominator. */
    for (int i = 0; read && i <= polynomial->degree; i++)
        read = integer_bits(&polynomial->numerators[i]) <= MOST_BITS || too_large(error);
    rationals_free(value, TERMS);
    return read;
}

static void write_term(Text *text, mpz_srcptr coefficient, int power, bool typeset) {
    RATIONAL(size);
    mpz_abs(mpq_numref(size), coefficient);
    if (!power || mpq_cmp_z(size, MPZ_OF(1)) != 0)
        rational_write(text, size);
    text_append(text, power ? "n" : "");
    if (power > 1)
        text_append(text, (typeset ? phrase_superscript(power) : phrase("^%d", power)).text);
}

void polynomial_write(Text *text, const Polynomial *polynomial, bool typeset) {
    bool divided = polynomial->denominator > 1;
    const char *space = typeset ? " " : "", *minus = typeset ? "−" : "-";
    text_append(text, divided ? "(" : "");
    for (int power = polynomial->degree; power >= 0; power--) {
        int sign = mpz_sgn(&polynomial->numerators[power]);
        if (!sign)
            continue;
        if (power < polynomial->degree)
            text_printf(text, "%s%s%s", space, sign < 0 ? minus : "+", space);
        else
            text_append(text, sign < 0 ? minus : "");
        write_term(text, &polynomial->numerators[power], power, typeset);
    }
    if (divided)
        text_printf(text, ")/%" PRIu64, polynomial->denominator);
}
