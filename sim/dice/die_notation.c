#include "sim/dice/die_notation.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "sim/dice/typed.h"

enum { LONGEST_DIE = 20000, FARTHEST_NUMBER = 1000000, DEEPEST_NESTING = 16 };

typedef struct {
    const char *cursor;
    Text *name;
    size_t dice; /* read so far; brackets that add none hold a plain number */
    int depth;
    Error *error;
} DieReader;

static bool read_sum(DieReader *reader, Faces *sum);
static bool read_roll(DieReader *reader, Faces *faces);
static bool read_list(DieReader *reader, const char *closer, Faces *faces);

static bool is_next(const DieReader *reader, const char *mark) {
    return typed_take(&(const char *){reader->cursor}, mark);
}

/* Steps past the mark, and keeps it in the name. */
static bool take(DieReader *reader, const char *mark) {
    bool taken = typed_take(&reader->cursor, mark);
    text_append(reader->name, taken ? mark : "");
    return taken;
}

/* The part of AnyDice, or of another dice roller, that begins here; or NULL. */
static const char *unsupported_feature(const char *text) {
    static const char *const FEATURES[][2] = {
        {"output", "more than one output"},
        {"function", "functions"},
        {"loop", "loops"},
        {"set ", "settings"},
        {"if ", "conditions"},
        {"<", "comparisons"},
        {">", "comparisons"},
        {"=", "comparisons"},
        {"!=", "comparisons"},
        {"!", "exploding dice"},
        {"k", "keeping or dropping dice"},
        {"^", "powers"},
        {"@", "picking from a roll"},
        {"#", "counting dice"},
    };
    for (size_t i = 0; i < COUNT_OF(FEATURES); i++)
        if (typed_take(&text, FEATURES[i][0]))
            return FEATURES[i][1];
    if (*text == '[')
        return "functions";
    size_t letters = strspn(text, "abcdefghijklmnopqrstuvwxyz_");
    return letters && text[letters] == ':' ? "variables" : NULL;
}

static bool expected(DieReader *reader, const char *what) {
    const char *feature = unsupported_feature(reader->cursor);
    if (feature)
        return error_set(reader->error, STATUS_BAD_INPUT,
                         "there is no support for %s, %s; give the faces and their weights, as in "
                         "d{1..5,6:3}",
                         feature, typed_place(reader->cursor).text);
    return error_set(reader->error, STATUS_BAD_INPUT,
                     "expected %s %s; a die looks like d6, 2d6+1 or d{1..5,6:3}", what,
                     typed_place(reader->cursor).text);
}

static bool descend(DieReader *reader) {
    return ++reader->depth <= DEEPEST_NESTING ||
           error_set(reader->error, STATUS_BAD_INPUT, "the brackets go more than %d deep",
                     DEEPEST_NESTING);
}

static bool check_faces(DieReader *reader, int64_t least, int64_t largest) {
    if (least < -LARGEST_FACE)
        return faces_negative(reader->error);
    return largest <= LARGEST_FACE || faces_too_large(reader->error);
}

static Faces faces_range(int64_t first, int64_t last) {
    Faces faces = faces_new(first, (int)(last - first + 1));
    for (int i = 0; i < faces.count; i++)
        mpz_set_u64(&faces.weights[i], 1);
    return faces;
}

/* 4, 1..5, an inner list, or a die, which stands for each of its values once. */
static bool read_values(DieReader *reader, Faces *values) {
    if (typed_take(&reader->cursor, "{"))
        return read_list(reader, "}", values);
    int64_t first = 0, last;
    const char *after = reader->cursor;
    bool is_number = typed_take_whole(&after, &first);
    if (first >= 0 && typed_take(&after, "d")) {
        if (!read_roll(reader, values))
            return false;
        for (int i = 0; i < values->count; i++)
            mpz_set_u64(&values->weights[i], mpz_sgn(&values->weights[i]));
        return check_faces(reader, values->least, faces_largest(values));
    }
    if (!is_number)
        return expected(reader, "a whole-number face");
    reader->cursor = after;
    text_printf(reader->name, "%" PRId64, last = first);
    if (take(reader, "..")) {
        if (!typed_take_whole(&reader->cursor, &last) || last < first)
            return expected(reader, "a range to end on a larger face");
        text_printf(reader->name, "%" PRId64, last);
    }
    if (!check_faces(reader, first, last))
        return false;
    *values = faces_range(first, last);
    return true;
}

static bool read_weight(DieReader *reader, int64_t *weight) {
    if (!take(reader, ":"))
        return true;
    if (!typed_take_whole(&reader->cursor, weight) || *reader->cursor == '.')
        return expected(reader, "a whole-number weight");
    text_printf(reader->name, "%" PRId64, *weight);
    if (*weight < 0)
        return error_set(reader->error, STATUS_BAD_INPUT, "a weight cannot be negative");
    return *weight <= HEAVIEST_FACE ||
           error_set(reader->error, STATUS_PAST_LIMIT, "a weight may be at most 10^12");
}

static bool read_entry(DieReader *reader, Faces *all) {
    Faces values = {0};
    int64_t weight = 1;
    bool read = read_values(reader, &values) && read_weight(reader, &weight);
    for (int i = 0; read && i < values.count; i++)
        mpz_addmul_u64(&all->weights[values.least + i - all->least], &values.weights[i], weight);
    faces_clear(&values);
    /* AnyDice would subtract in {1-6}, and a person may mean a range. */
    return read && (*reader->cursor != '-' || reader->cursor[-1] == ' ' ||
                    expected(reader, "a comma, or .. for a range,"));
}

static bool read_list(DieReader *reader, const char *closer, Faces *faces) {
    *faces = faces_new(-LARGEST_FACE, 2 * LARGEST_FACE + 1);
    bool read = descend(reader);
    for (const char *mark = "{"; read; mark = ",") {
        if (*closer ? typed_take(&reader->cursor, closer) : !*reader->cursor)
            break;
        text_append(reader->name, mark);
        read = *reader->cursor ? read_entry(reader, faces) : expected(reader, closer);
        if (!typed_take(&reader->cursor, ","))
            typed_take(&reader->cursor, ";");
        if (!typed_take(&reader->cursor, "and "))
            typed_take(&reader->cursor, "& ");
    }
    text_append(reader->name, "}");
    reader->depth--;
    return read && faces_trim(faces, reader->error);
}

/* What follows an opening bracket. */
static bool read_bracketed(DieReader *reader, Faces *faces) {
    bool read = descend(reader) && read_sum(reader, faces);
    reader->depth--;
    return read && (take(reader, ")") || expected(reader, ")"));
}

static bool number_faces(DieReader *reader, int64_t sides, Faces *faces) {
    if (sides < 0)
        return faces_negative(reader->error);
    if (sides == 0)
        return error_set(reader->error, STATUS_BAD_INPUT, "the die is empty: d0 has no faces");
    if (sides > LARGEST_FACE + 1)
        return faces_too_large(reader->error);
    faces_clear(faces);
    *faces = faces_range(1, sides);
    return true;
}

/* [1,2,2] is a list, and [highest 1 of 2d6] a call. */
static bool take_square_list(DieReader *reader) {
    const char *after = reader->cursor;
    if (!typed_take(&after, "[") || islower((unsigned char)after[*after == ' ']))
        return false;
    reader->cursor = after;
    return true;
}

/* What follows the d. */
static bool read_faces(DieReader *reader, Faces *faces) {
    size_t dice = ++reader->dice;
    if (typed_take(&reader->cursor, "{"))
        return read_list(reader, "}", faces);
    if (take_square_list(reader))
        return read_list(reader, "]", faces);
    if (take(reader, "("))
        return read_bracketed(reader, faces) &&
               (reader->dice > dice || number_faces(reader, faces->least, faces));
    int64_t sides = 100;
    if (!typed_take(&reader->cursor, "%") && !typed_take_whole(&reader->cursor, &sides))
        return expected(reader, "the number of faces");
    text_printf(reader->name, "%" PRId64, sides);
    return number_faces(reader, sides, faces);
}

/* A number or a bracket. Before a d it counts the dice, and may be left out. */
static bool read_operand(DieReader *reader, Faces *faces) {
    if (take(reader, "("))
        return read_bracketed(reader, faces);
    int64_t number = 1;
    if (is_next(reader, "-") ||
        (!typed_take_whole(&reader->cursor, &number) && !is_next(reader, "d")))
        return expected(reader, "a die or a number");
    if (number > FARTHEST_NUMBER)
        return faces_too_large(reader->error);
    if (number != 1 || !is_next(reader, "d"))
        text_printf(reader->name, "%" PRId64, number);
    *faces = faces_constant(number);
    return true;
}

static bool read_roll(DieReader *reader, Faces *faces) {
    if (!read_operand(reader, faces))
        return false;
    if (!take(reader, "d"))
        return true;
    Faces die = {0};
    bool read = read_faces(reader, &die) && faces_roll(faces, &die, reader->error);
    faces_clear(&die);
    if (read && *reader->cursor == 'd')
        return error_set(reader->error, STATUS_BAD_INPUT,
                         "a second d, %s, could drop dice or roll so many; for the latter write "
                         "(d4)d6, and for a sum d4+d6",
                         typed_place(reader->cursor).text);
    return read;
}

static bool read_signed(DieReader *reader, Faces *faces) {
    if (!take(reader, "-"))
        return read_roll(reader, faces);
    Faces roll = {0};
    *faces = faces_constant(0);
    bool read = read_roll(reader, &roll) && faces_combine(faces, '-', &roll, reader->error);
    faces_clear(&roll);
    return read;
}

/* Operands joined by either of two operations, from left to right. */
static bool read_chain(DieReader *reader, Faces *result, const char *const operations[2],
                       bool (*read_one)(DieReader *, Faces *)) {
    bool read = read_one(reader, result);
    while (read) {
        const char *operation = operations[is_next(reader, operations[1])];
        if (!take(reader, operation))
            break;
        Faces right = {0};
        read = read_one(reader, &right) && faces_combine(result, *operation, &right, reader->error);
        faces_clear(&right);
    }
    return read;
}

static bool read_product(DieReader *reader, Faces *product) {
    return read_chain(reader, product, (const char *const[]){"*", "/"}, read_signed);
}

static bool read_sum(DieReader *reader, Faces *sum) {
    return read_chain(reader, sum, (const char *const[]){"+", "-"}, read_product);
}

static bool mentions_dice(const char *text) {
    for (const char *at = text; (at = strchr(at, 'd')); at++)
        if (at - text < 2 || strncmp(at - 2, "and ", 4) != 0)
            return true;
    return false;
}

static bool read_any(DieReader *reader, Faces *faces) {
    const char *text = reader->cursor;
    if (!*text)
        return error_set(reader->error, STATUS_BAD_INPUT, "the die is empty; try d6");
    if (!text[strspn(text, "0123456789")])
        return error_set(reader->error, STATUS_BAD_INPUT,
                         "%s is a number, not a die; did you mean d%.6s?", phrase_quoted(text).text,
                         text);
    bool is_list = strchr("{[", *text);
    if (!is_list && mentions_dice(text))
        return read_sum(reader, faces) && (!*reader->cursor || expected(reader, "+ or -"));
    text_append(reader->name, "d");
    bool read = is_list ? read_faces(reader, faces) : read_list(reader, "", faces);
    return read && (!*reader->cursor || expected(reader, "nothing more"));
}

/* Blanks out AnyDice's \comments\, and the `named "…"` of an output. */
static void blank_remarks(Text *text) {
    for (char *at = text->bytes; at && *at; at++) {
        const char *after = at;
        bool is_name = *at == 'n' && typed_take(&after, "named") && typed_take(&after, "\"");
        const char *end = is_name ? strchr(after, '"') : *at == '\\' ? strchr(at + 1, '\\') : NULL;
        if (end)
            memset(at, ' ', (size_t)(end - at) + 1);
    }
}

bool die_notation_read(const char *typed, Faces *faces, Text *name, Error *error) {
    Text program = {0}, tidy = {0};
    typed_tidy(&program, typed);
    bool read = program.length <= LONGEST_DIE ||
                error_set(error, STATUS_PAST_LIMIT, "a die may have at most %s characters",
                          phrase_count(LONGEST_DIE).text);
    if (read) {
        blank_remarks(&program);
        const char *rest = text_string(&program);
        rest += strspn(rest, " ");
        typed_take(&rest, "output");
        typed_tidy(&tidy, rest);
        typed_drop_full_stop(&tidy);
        read = read_any(&(DieReader){text_string(&tidy), name, .error = error}, faces);
    }
    text_clear(&program);
    text_clear(&tidy);
    return read;
}
