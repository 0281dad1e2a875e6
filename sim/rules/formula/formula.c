#include "sim/rules/formula/formula.h"

#include <assert.h>
#include <string.h>

#include "sim/base/names.h"
#include "sim/base/number.h"
#include "sim/base/utf8.h"

typedef struct {
    const char *name;
    Instruction does;
} Function;

static const Function FUNCTIONS[] = {
    {"ceil", {amount_ceiling}},
    {"ceiling", {amount_ceiling}},
    {"floor", {amount_floor}},
    {"round", {amount_round}},
    {"abs", {amount_absolute}},
    {"sqrt", {amount_square_root}},
    {"cbrt", {amount_cube_root}},
    {"ln", {amount_log}},
    {"log", {amount_log}},
    {"log2", {amount_log2}},
    {"log10", {amount_log10}},
    {"min", {.binary = amount_least}},
    {"max", {.binary = amount_greatest}},
    {"mod", {.binary = amount_remainder}},
    {"pow", {.binary = amount_power}},
};

/* What is written on paper, and the same as it is typed. */
static const struct {
    uint32_t character;
    const char *typed;
} SPELLINGS[] = {
    {U'⌈', " ceil("}, {U'⌉', ")"}, {U'⌊', " floor("}, {U'⌋', ")"}, {U'√', " sqrt "},
    {U'×', "*"},      {U'·', "*"}, {U'⋅', "*"},       {U'÷', "/"}, {U'²', "^2"},
    {U'³', "^3"},     {U'₂', "2"}, {'[', "("},        {']', ")"},
};

typedef struct {
    const char *at;
    Formula *formula;
    Error *error;
} FormulaReader;

static bool read_sum(FormulaReader *reader);
static bool read_signed(FormulaReader *reader);

static bool is_letter(char character) {
    return character >= 'a' && character <= 'z';
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static char peek(FormulaReader *reader) {
    reader->at += strspn(reader->at, " ");
    return *reader->at;
}

static bool accept(FormulaReader *reader, const char *token) {
    if (!peek(reader) || strncmp(reader->at, token, strlen(token)) != 0)
        return false;
    reader->at += strlen(token);
    return true;
}

static bool refuse(FormulaReader *reader, const char *expected) {
    if (!peek(reader))
        return error_set(reader->error, STATUS_BAD_INPUT, "the formula ends where %s should come",
                         expected);
    return error_set(reader->error, STATUS_BAD_INPUT, "expected %s at %s", expected,
                     phrase_quoted(reader->at).text);
}

static bool emit(FormulaReader *reader, Instruction instruction) {
    Formula *formula = reader->formula;
    assert(formula->count < COUNT_OF(formula->instructions));
    formula->instructions[formula->count++] = instruction;
    return true;
}

static bool emit_binary(FormulaReader *reader, Amount (*binary)(Amount, Amount)) {
    return emit(reader, (Instruction){.binary = binary});
}

static bool read_closing(FormulaReader *reader) {
    return accept(reader, ")") || refuse(reader, "a closing bracket");
}

static bool read_number(FormulaReader *reader) {
    int length = (int)strspn(reader->at, "0123456789.");
    Fraction number;
    if (!number_read_fraction(phrase("%.*s", length, reader->at).text, &number, reader->error))
        return false;
    reader->at += length;
    return emit(reader, (Instruction){.constant = {number.numerator, number.denominator}});
}

static bool read_atom(FormulaReader *reader);

static bool read_call(FormulaReader *reader, const Function *function) {
    if (function->does.unary)
        return read_atom(reader) && emit(reader, function->does);
    if (!accept(reader, "("))
        return refuse(reader, "an opening bracket");
    if (!read_sum(reader))
        return false;
    if (peek(reader) != ',')
        return refuse(reader, "a comma and a second number");
    while (accept(reader, ","))
        if (!read_sum(reader) || !emit(reader, function->does))
            return false;
    return read_closing(reader);
}

static bool read_name(FormulaReader *reader) {
    int length = 0;
    while (is_letter(reader->at[length]) || is_digit(reader->at[length]))
        length++;
    Phrase name = phrase("%.*s", length, reader->at);
    reader->at += length;
    if (strcmp(name.text, "h") == 0)
        return emit(reader, (Instruction){.is_variable = true});
    Nearest nearest = {.typed = name.text};
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        if (strcmp(name.text, FUNCTIONS[i].name) == 0)
            return read_call(reader, &FUNCTIONS[i]);
        if (length > 2)
            nearest_consider(&nearest, FUNCTIONS[i].name);
    }
    return error_set(reader->error, STATUS_BAD_INPUT,
                     "%s is unknown: a formula has h, the height of the pile, and ceil, floor, "
                     "round, abs, sqrt, cbrt, ln, log2, log10, min, max and mod%s",
                     phrase_quoted(name.text).text, nearest_hint(&nearest, "").text);
}

static bool read_atom(FormulaReader *reader) {
    if (accept(reader, "("))
        return read_sum(reader) && read_closing(reader);
    if (is_digit(*reader->at) || *reader->at == '.')
        return read_number(reader);
    if (is_letter(*reader->at))
        return read_name(reader);
    return refuse(reader, "a number, h or a function");
}

static bool read_power(FormulaReader *reader) {
    if (!read_atom(reader))
        return false;
    if (accept(reader, "^") || accept(reader, "**"))
        return read_signed(reader) && emit_binary(reader, amount_power);
    return true;
}

static bool read_signed(FormulaReader *reader) {
    if (accept(reader, "-"))
        return read_signed(reader) && emit(reader, (Instruction){amount_negate});
    return read_power(reader);
}

static bool read_product(FormulaReader *reader) {
    bool read = read_signed(reader);
    while (read) {
        if (accept(reader, "//"))
            read = read_signed(reader) && emit_binary(reader, amount_divide) &&
                   emit(reader, (Instruction){amount_floor});
        else if (accept(reader, "/"))
            read = read_signed(reader) && emit_binary(reader, amount_divide);
        else if (accept(reader, "%") || accept(reader, "mod"))
            read = read_signed(reader) && emit_binary(reader, amount_remainder);
        else if (accept(reader, "*") || is_letter(*reader->at) || *reader->at == '(')
            read = read_signed(reader) && emit_binary(reader, amount_multiply);
        else
            break;
    }
    return read;
}

static bool read_sum(FormulaReader *reader) {
    bool read = read_product(reader);
    while (read && (peek(reader) == '+' || peek(reader) == '-')) {
        bool adds = *reader->at++ == '+';
        read = read_product(reader) && emit_binary(reader, adds ? amount_add : amount_subtract);
    }
    return read;
}

static void append_as_typed(Text *plain, uint32_t character) {
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        if (SPELLINGS[i].character == character) {
            text_append(plain, SPELLINGS[i].typed);
            return;
        }
    }
    bool capital = character >= 'A' && character <= 'Z';
    utf8_append(plain, utf8_is_space(character) ? ' ' : character + capital * ('a' - 'A'));
}

static void skip_left_side(FormulaReader *reader) {
    const char *start = reader->at;
    if (!(accept(reader, "σ(h)") || accept(reader, "sigma(h)")) || !accept(reader, "="))
        reader->at = start;
}

bool formula_read(Formula *formula, const char *text, Error *error) {
    Text plain = {0};
    while (*text && plain.length <= LONGEST_FORMULA)
        append_as_typed(&plain, utf8_plain(utf8_next(&text)));
    FormulaReader reader = {text_string(&plain), formula, error};
    formula->count = 0;
    skip_left_side(&reader);
    bool read = plain.length > LONGEST_FORMULA
                    ? error_set(error, STATUS_PAST_LIMIT,
                                "a formula may have %d characters, and a list only whole numbers",
                                LONGEST_FORMULA)
                    : read_sum(&reader) && (!peek(&reader) || refuse(&reader, "an operator"));
    text_clear(&plain);
    return read;
}

Amount formula_at(const Formula *formula, int64_t h) {
    Amount stack[LONGEST_FORMULA];
    size_t depth = 0;
    for (size_t i = 0; i < formula->count; i++) {
        const Instruction *instruction = &formula->instructions[i];
        if (instruction->unary) {
            assert(depth >= 1);
            stack[depth - 1] = instruction->unary(stack[depth - 1]);
        } else if (instruction->binary) {
            assert(depth >= 2);
            depth--;
            stack[depth - 1] = instruction->binary(stack[depth - 1], stack[depth]);
        } else {
            stack[depth++] = instruction->is_variable ? amount_whole(h) : instruction->constant;
        }
    }
    assert(depth == 1);
    return stack[0];
}
