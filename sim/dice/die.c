#include "sim/dice/die.h"

#include <inttypes.h>

static bool make_die(Die *die, const Faces *faces, Error *error) {
    int64_t largest = faces_largest(faces);
    if (faces->least < 0)
        return faces_negative(error);
    if (largest > LARGEST_FACE)
        return faces_too_large(error);
    if (largest == 0)
        return error_set(error, STATUS_BAD_INPUT, "every face is zero, so the total never moves");
    *die = (Die){.largest = (int)largest, .weights = integers_new((size_t)largest + 1)};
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
    Text name = {0};
    Faces faces = {0};
    bool read = die_notation_read(text, &faces, &name, error) && make_die(die, &faces, error);
    if (read)
        die->name = name;
    else
        text_clear(&name);
    faces_clear(&faces);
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
        mpz_addmul_u64(sum, &die->weights[face], face);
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
