#include "sim/dice/series.h"

void series_init(Series *series) {
    for (int j = 0; j < SERIES_TERMS; j++)
        mpq_init(series->terms[j]);
}

void series_clear(Series *series) {
    for (int j = 0; j < SERIES_TERMS; j++)
        mpq_clear(series->terms[j]);
}

void series_set_line(Series *series, int64_t constant, int64_t slope) {
    for (int j = 2; j < SERIES_TERMS; j++)
        mpq_set_u64(series->terms[j], 0, 1);
    mpq_set_i64(series->terms[0], constant, 1);
    mpq_set_i64(series->terms[1], slope, 1);
}

static void swap(Series *a, Series *b) {
    for (int j = 0; j < SERIES_TERMS; j++)
        mpq_swap(a->terms[j], b->terms[j]);
}

void series_multiply(Series *result, const Series *a, const Series *b) {
    SERIES(product);
    for (int j = 0; j < SERIES_TERMS; j++)
        for (int i = 0; i <= j; i++)
            rational_add_product(product.terms[j], a->terms[i], b->terms[j - i]);
    swap(result, &product);
}

void series_invert(Series *result, const Series *a) {
    SERIES(inverse);
    mpq_inv(inverse.terms[0], a->terms[0]);
    for (int j = 1; j < SERIES_TERMS; j++) {
        for (int i = 0; i < j; i++)
            rational_add_product(inverse.terms[j], inverse.terms[i], a->terms[j - i]);
        mpq_div(inverse.terms[j], inverse.terms[j], a->terms[0]);
        mpq_neg(inverse.terms[j], inverse.terms[j]);
    }
    swap(result, &inverse);
}

void series_compose(Series *result, mpq_srcptr coefficients, const Series *inner) {
    SERIES(sum);
    for (int j = SERIES_TERMS - 1; j >= 0; j--) {
        series_multiply(&sum, &sum, inner);
        mpq_add(sum.terms[0], sum.terms[0], &coefficients[j]);
    }
    swap(result, &sum);
}

void binomials_init(Binomials *binomials) {
    for (int j = 0; j < SERIES_TERMS; j++)
        interval_init(&binomials->terms[j]);
}

void binomials_clear(Binomials *binomials) {
    for (int j = 0; j < SERIES_TERMS; j++)
        interval_clear(&binomials->terms[j]);
}
