#include "sim/dice/die.h"

#include <inttypes.h>
#include <string.h>

#include "sim/dice/typed.h"

enum { LONGEST_DIE = 20000, MOST_WEIGHT_BITS = 1024, FARTHEST_FACE = 1000000 };

/* The weights of the values least .. least + count - 1; the first and last are not zero. */
typedef struct {
    int64_t least;
    int count;
    mpz_ptr weights;
} Faces;

typedef struct {
    const char *cursor;
    Text name;
    Error *error;
} DieReader;

static Faces faces_new(int64_t least, int count) {
    return (Faces){least, count, integers_new(count)};
}

static void faces_clear(Faces *faces) {
    integers_free(faces->weights, faces->count);
    *faces = (Faces){0};
}

static bool face_too_large(Error *error) {
    return error_set(error, STATUS_PAST_LIMIT, "the largest face may be at most %s",
                     phrase_count(LARGEST_FACE).text);
}

static bool face_negative(Error *error) {
    return error_set(error, STATUS_BAD_INPUT, "the die has a negative face; faces are 0 or more");
}

static bool expected(DieReader *reader, const char *what) {
    return error_set(reader->error, STATUS_BAD_INPUT,
                     "expected %s %s; a die looks like d6, 2d6+1 or d{1..5,6:3}", what,
                     typed_place(reader->cursor).text);
}

/* One of 4, 1..5, 6:3 and 1..5:2, added to the weights of -LARGEST_FACE .. LARGEST_FACE. */
static bool read_entry(DieReader *reader, Faces *all) {
    int64_t first, last, weight = 1;
    if (!typed_take_whole(&reader->cursor, &first))
        return expected(reader, "a whole-number face");
    text_printf(&reader->name, "%" PRId64, last = first);
    if (typed_take(&reader->cursor, "..")) {
        if (!typed_take_whole(&reader->cursor, &last) || last < first)
            return expected(reader, "a range to end on a larger face");
        text_printf(&reader->name, "..%" PRId64, last);
    }
    if (typed_take(&reader->cursor, ":")) {
        if (!typed_take_whole(&reader->cursor, &weight) || *reader->cursor == '.')
            return expected(reader, "a whole-number weight");
        text_printf(&reader->name, ":%" PRId64, weight);
    }
    if (weight < 0)
        return error_set(reader->error, STATUS_BAD_INPUT, "a weight cannot be negative");
    if (weight > HEAVIEST_FACE)
        return error_set(reader->error, STATUS_PAST_LIMIT, "a weight may be at most 10^12");
    if (first < -LARGEST_FACE)
        return face_negative(reader->error);
    if (last > LARGEST_FACE)
        return face_too_large(reader->error);
    for (int64_t i = first - all->least; i <= last - all->least; i++)
        mpz_add_ui(&all->weights[i], &all->weights[i], weight);
    return true;
}

static bool trim(const Faces *all, Faces *faces, Error *error) {
    int first = 0, end = all->count;
    while (first < end && !mpz_sgn(&all->weights[first]))
        first++;
    while (first < end && !mpz_sgn(&all->weights[end - 1]))
        end--;
    if (first == end)
        return error_set(error, STATUS_BAD_INPUT, "the die is empty: it has no face that can show");
    *faces = faces_new(all->least + first, end - first);
    for (int i = first; i < end; i++)
        mpz_set(&faces->weights[i - first], &all->weights[i]);
    return true;
}

static bool read_list(DieReader *reader, const char *closer, Faces *faces) {
    Faces all = faces_new(-LARGEST_FACE, 2 * LARGEST_FACE + 1);
    bool read = true;
    for (const char *mark = "{"; read; mark = ",") {
        if (*closer ? typed_take(&reader->cursor, closer) : !*reader->cursor)
            break;
        text_append(&reader->name, mark);
        read = *reader->cursor ? read_entry(reader, &all) : expected(reader, closer);
        if (!typed_take(&reader->cursor, ","))
            typed_take(&reader->cursor, ";");
    }
    text_append(&reader->name, "}");
    read = read && trim(&all, faces, reader->error);
    faces_clear(&all);
    return read;
}

/* What follows the d. */
static bool read_faces(DieReader *reader, Faces *faces) {
    if (typed_take(&reader->cursor, "{"))
        return read_list(reader, "}", faces);
    if (typed_take(&reader->cursor, "["))
        return read_list(reader, "]", faces);
    int64_t sides = 100;
    if (!typed_take(&reader->cursor, "%") && !typed_take_whole(&reader->cursor, &sides))
        return expected(reader, "the number of faces");
    if (sides < 0)
        return face_negative(reader->error);
    if (sides == 0)
        return error_set(reader->error, STATUS_BAD_INPUT, "the die is empty: d0 has no faces");
    if (sides > LARGEST_FACE + 1)
        return face_too_large(reader->error);
    text_printf(&reader->name, "%" PRId64, sides);
    *faces = faces_new(1, (int)sides);
    for (int i = 0; i < faces->count; i++)
        mpz_set_ui(&faces->weights[i], 1);
    return true;
}

static bool add_die(Faces *sum, const Faces *die, int sign, Error *error) {
    if (sum->count + die->count - 2 > LARGEST_FACE)
        return face_too_large(error);
    int64_t least = sign > 0 ? die->least : -(die->least + die->count - 1);
    Faces next = faces_new(sum->least + least, sum->count + die->count - 1);
    for (int i = 0; i < sum->count; i++)
        for (int j = 0; j < die->count; j++)
            mpz_addmul(&next.weights[i + j], &sum->weights[i],
                       &die->weights[sign > 0 ? j : die->count - 1 - j]);
    faces_clear(sum);
    *sum = next;
    for (int i = 0; i < sum->count; i++)
        if (integer_bits(&sum->weights[i]) > MOST_WEIGHT_BITS)
            return error_set(error, STATUS_PAST_LIMIT,
                             "the weights of this sum pass 2^%d; use fewer dice", MOST_WEIGHT_BITS);
    return true;
}

/* A constant, or some dice. */
static bool read_term(DieReader *reader, Faces *sum, int sign) {
    int64_t count = 1;
    bool counted = typed_take_whole(&reader->cursor, &count);
    if (count < 0)
        return expected(reader, "one sign, not two,");
    if (count > FARTHEST_FACE)
        return sign > 0 ? face_too_large(reader->error) : face_negative(reader->error);
    if (!typed_take(&reader->cursor, "d")) {
        text_printf(&reader->name, "%" PRId64, count);
        sum->least += sign * count;
        return counted || expected(reader, "a die or a number");
    }
    if (count > LARGEST_FACE)
        return error_set(reader->error, STATUS_PAST_LIMIT, "a sum may have at most %s dice",
                         phrase_count(LARGEST_FACE).text);
    if (count != 1)
        text_printf(&reader->name, "%" PRId64, count);
    text_append(&reader->name, "d");
    Faces die = {0};
    bool read = read_faces(reader, &die);
    for (int64_t i = 0; read && i < count; i++)
        read = add_die(sum, &die, sign, reader->error);
    faces_clear(&die);
    return read;
}

static bool read_sum(DieReader *reader, Faces *sum) {
    *sum = faces_new(0, 1);
    mpz_set_ui(sum->weights, 1);
    for (bool first = true; *reader->cursor; first = false) {
        int sign = typed_take(&reader->cursor, "-") ? -1 : 1;
        if (sign > 0 && !first && !typed_take(&reader->cursor, "+"))
            return expected(reader, "+ or -");
        if (sign < 0 || !first)
            text_append(&reader->name, sign < 0 ? "-" : "+");
        if (!read_term(reader, sum, sign))
            return false;
    }
    return true;
}

static bool read_any(DieReader *reader, Faces *faces) {
    const char *text = reader->cursor;
    if (!*text)
        return error_set(reader->error, STATUS_BAD_INPUT, "the die is empty; try d6");
    if (strlen(text) > LONGEST_DIE)
        return error_set(reader->error, STATUS_PAST_LIMIT, "a die may have at most %s characters",
                         phrase_count(LONGEST_DIE).text);
    if (!text[strspn(text, "0123456789")])
        return error_set(reader->error, STATUS_BAD_INPUT,
                         "%s is a number, not a die; did you mean d%.6s?", phrase_quoted(text).text,
                         text);
    if (strchr(text, 'd'))
        return read_sum(reader, faces);
    text_append(&reader->name, "d");
    bool read = strchr("{[", *text) ? read_faces(reader, faces) : read_list(reader, "", faces);
    return read && (!*reader->cursor || expected(reader, "nothing more"));
}

static bool make_die(Die *die, const Faces *faces, Error *error) {
    int64_t largest = faces->least + faces->count - 1;
    if (faces->least < 0)
        return face_negative(error);
    if (largest > LARGEST_FACE)
        return face_too_large(error);
    if (largest == 0)
        return error_set(error, STATUS_BAD_INPUT, "every face is zero, so the total never moves");
    *die = (Die){.largest = (int)largest, .weights = integers_new(largest + 1)};
    mpz_inits(die->total, die->common, NULL);
    for (int i = 0; i < faces->count; i++)
        mpz_gcd(die->common, die->common, &faces->weights[i]);
    for (int i = 0; i < faces->count; i++) {
        mpz_ptr weight = &die->weights[faces->least + i];
        mpz_divexact(weight, &faces->weights[i], die->common);
        mpz_add(die->total, die->total, weight);
        die->face_count += mpz_sgn(weight);
    }
    return true;
}

bool die_read(Die *die, const char *text, Error *error) {
    Text tidy = {0};
    typed_tidy(&tidy, text);
    DieReader reader = {.cursor = text_string(&tidy), .error = error};
    Faces faces = {0};
    bool read = read_any(&reader, &faces) && make_die(die, &faces, error);
    if (read)
        die->name = reader.name;
    else
        text_clear(&reader.name);
    faces_clear(&faces);
    text_clear(&tidy);
    return read;
}

void die_clear(Die *die) {
    text_clear(&die->name);
    integers_free(die->weights, die->largest + 1);
    mpz_clears(die->total, die->common, NULL);
}

bool die_has_face(const Die *die, int face) {
    return face <= die->largest && mpz_sgn(&die->weights[face]);
}

double die_chance(const Die *die, int face) {
    RATIONAL(chance);
    rational_set_ratio(chance, &die->weights[face], die->total);
    return mpq_get_d(chance);
}

void die_mean(const Die *die, mpq_ptr mean) {
    INTEGER(sum);
    for (int face = 1; face <= die->largest; face++)
        mpz_addmul_ui(sum, &die->weights[face], face);
    rational_set_ratio(mean, sum, die->total);
}

void die_write(Text *text, const int64_t *weights, int largest) {
    const char *mark = "d{";
    for (int first = 0, last = 0; first <= largest; first = ++last) {
        while (last < largest && weights[last + 1] == weights[first])
            last++;
        if (first == 1 && last == largest && !weights[0]) {
            text_printf(text, "d%d", largest);
            return;
        }
        if (!weights[first])
            continue;
        text_printf(text, "%s%d", mark, first);
        if (last > first)
            text_printf(text, "..%d", last);
        if (weights[first] != 1)
            text_printf(text, ":%" PRId64, weights[first]);
        mark = ",";
    }
    text_append(text, "}");
}
