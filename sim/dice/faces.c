#include "sim/dice/faces.h"

enum { MOST_WEIGHT_BITS = 1024, FARTHEST_VALUE = 1000000000 };

Faces faces_new(int64_t least, int count) {
    return (Faces){least, count, integers_new(count)};
}

Faces faces_constant(int64_t value) {
    Faces faces = faces_new(value, 1);
    mpz_set_u64(faces.weights, 1);
    return faces;
}

void faces_clear(Faces *faces) {
    integers_free(faces->weights, faces->count);
    *faces = (Faces){0};
}

int64_t faces_largest(const Faces *faces) {
    return faces->least + faces->count - 1;
}

bool faces_too_large(Error *error) {
    return error_set(error, STATUS_PAST_LIMIT, "the largest face may be at most %s",
                     phrase_count(LARGEST_FACE).text);
}

bool faces_negative(Error *error) {
    return error_set(error, STATUS_BAD_INPUT, "the die has a negative face; faces are 0 or more");
}

static void replace(Faces *faces, Faces next) {
    faces_clear(faces);
    *faces = next;
}

bool faces_trim(Faces *faces, Error *error) {
    int first = 0, end = faces->count;
    while (first < end && !mpz_sgn(&faces->weights[first]))
        first++;
    while (first < end && !mpz_sgn(&faces->weights[end - 1]))
        end--;
    if (first == end)
        return error_set(error, STATUS_BAD_INPUT, "the die is empty: it has no face that can show");
    Faces trimmed = faces_new(faces->least + first, end - first);
    for (int i = first; i < end; i++)
        mpz_swap(&trimmed.weights[i - first], &faces->weights[i]);
    replace(faces, trimmed);
    return true;
}

static bool check_weights(const Faces *faces, Error *error) {
    for (int i = 0; i < faces->count; i++)
        if (integer_bits(&faces->weights[i]) > MOST_WEIGHT_BITS)
            return error_set(error, STATUS_PAST_LIMIT,
                             "the weights of this sum pass 2^%d; use fewer dice", MOST_WEIGHT_BITS);
    return true;
}

static bool check_span(int64_t least, int64_t largest, Error *error) {
    if (largest > FARTHEST_VALUE || largest - least > LARGEST_FACE)
        return faces_too_large(error);
    return least >= -FARTHEST_VALUE || faces_negative(error);
}

static int64_t apply(int64_t left, char operation, int64_t right) {
    if (operation == '+' || operation == '-')
        return operation == '+' ? left + right : left - right;
    return operation == '*' ? left * right : left / right;
}

bool faces_combine(Faces *left, char operation, const Faces *right, Error *error) {
    int64_t least = INT64_MAX, largest = INT64_MIN;
    for (int j = 0; j < right->count; j++) {
        if (!mpz_sgn(&right->weights[j]))
            continue;
        if (operation == '/' && right->least + j == 0)
            return error_set(error, STATUS_BAD_INPUT, "the die could divide by zero");
        int64_t from = apply(left->least, operation, right->least + j);
        int64_t to = apply(faces_largest(left), operation, right->least + j);
        least = MIN(least, MIN(from, to));
        largest = MAX(largest, MAX(from, to));
    }
    if (!check_span(least, largest, error))
        return false;
    Faces result = faces_new(least, (int)(largest - least + 1));
    for (int j = 0; j < right->count; j++)
        for (int i = 0; i < left->count && mpz_sgn(&right->weights[j]); i++)
            mpz_addmul(&result.weights[apply(left->least + i, operation, right->least + j) - least],
                       &left->weights[i], &right->weights[j]);
    replace(left, result);
    return check_weights(left, error);
}

static bool add_to_zero(Faces *faces, mpz_srcptr weight, Error *error) {
    int64_t least = MIN(faces->least, 0), largest = MAX(faces_largest(faces), 0);
    if (!check_span(least, largest, error))
        return false;
    Faces wider = faces_new(least, (int)(largest - least + 1));
    for (int i = 0; i < faces->count; i++)
        mpz_swap(&wider.weights[faces->least - least + i], &faces->weights[i]);
    mpz_add(&wider.weights[-least], &wider.weights[-least], weight);
    replace(faces, wider);
    return check_weights(faces, error);
}

/* Horner's rule in the die. A lesser count is scaled by the outcomes of the dice that it lacks. */
bool faces_roll(Faces *count, const Faces *die, Error *error) {
    if (count->least < 0)
        return error_set(error, STATUS_BAD_INPUT, "a number of dice cannot be negative");
    if (faces_largest(count) > LARGEST_FACE)
        return error_set(error, STATUS_PAST_LIMIT, "a sum may have at most %s dice",
                         phrase_count(LARGEST_FACE).text);
    INTEGER(outcomes);
    INTEGER(weight);
    for (int i = 0; i < die->count; i++)
        mpz_add(outcomes, outcomes, &die->weights[i]);
    Faces sum = faces_constant(0);
    mpz_set(sum.weights, &count->weights[count->count - 1]);
    bool rolled = true;
    for (int64_t dice = faces_largest(count) - 1; rolled && dice >= 0; dice--) {
        rolled = faces_combine(&sum, '+', die, error);
        if (rolled && dice >= count->least && mpz_sgn(&count->weights[dice - count->least])) {
            mpz_pow_u64(weight, outcomes, faces_largest(count) - dice);
            mpz_mul(weight, weight, &count->weights[dice - count->least]);
            rolled = add_to_zero(&sum, weight, error);
        }
    }
    replace(count, sum);
    return rolled;
}
