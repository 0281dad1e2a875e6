#include "sim/guess/relation.h"

#include "sim/guess/polynomial.h"

void relation_init(Relation *relation, Ansatz ansatz) {
    *relation = (Relation){ansatz, integers_new(ansatz_size(ansatz))};
}

void relation_clear(Relation *relation) {
    if (relation->numbers)
        integers_free(relation->numbers, ansatz_size(relation->ansatz));
    *relation = (Relation){0};
}

void relation_coefficient_at(mpz_ptr value, const Relation *relation, size_t shift, int64_t n) {
    Ansatz ansatz = relation->ansatz;
    mpz_srcptr numbers = relation_coefficient(relation, shift);
    if (basis_is_powers(ansatz.basis)) {
        polynomial_at(value, numbers, ansatz.width, n);
        return;
    }
    INTEGER(element);
    mpz_set_u64(value, 0);
    for (size_t i = 0; i < ansatz.width; i++) {
        basis_value(element, ansatz.basis, i, n);
        mpz_addmul(value, element, &numbers[i]);
    }
}

bool relation_holds_at(const Relation *relation, const Terms *terms, size_t index) {
    INTEGER(sum);
    INTEGER(coefficient);
    for (size_t shift = 0; shift <= relation->ansatz.order; shift++) {
        relation_coefficient_at(coefficient, relation, shift, terms->first + (int64_t)index);
        mpz_addmul(sum, coefficient, &terms->values[index - shift]);
    }
    return mpz_sgn(sum) == 0;
}

bool relation_is_tested_at(const Relation *relation, const Terms *terms, size_t index) {
    INTEGER(coefficient);
    for (size_t shift = 0; shift <= relation->ansatz.order; shift++) {
        relation_coefficient_at(coefficient, relation, shift, terms->first + (int64_t)index);
        if (mpz_sgn(coefficient) != 0 && mpz_sgn(&terms->values[index - shift]) != 0)
            return true;
    }
    return false;
}

static bool vanishes_at(const Relation *relation, int64_t n) {
    INTEGER(coefficient);
    for (size_t shift = 0; shift <= relation->ansatz.order && mpz_sgn(coefficient) == 0; shift++)
        relation_coefficient_at(coefficient, relation, shift, n);
    return mpz_sgn(coefficient) == 0;
}

void relation_cancel_root(Relation *relation, int64_t root) {
    while (basis_is_powers(relation->ansatz.basis) && vanishes_at(relation, root))
        for (size_t shift = 0; shift <= relation->ansatz.order; shift++)
            polynomial_divide(relation_coefficient(relation, shift), relation->ansatz.width,
                              (LinearFactor){1, (int64_t)-root});
}

void relation_trim(Relation *relation) {
    Ansatz old = relation->ansatz, used = {old.basis, 0, 1};
    for (size_t shift = 0; shift <= old.order; shift++) {
        size_t width = polynomial_length(relation_coefficient(relation, shift), old.width);
        used.order = width > 0 ? shift : used.order;
        used.width = MAX(used.width, width);
    }
    size_t leading = polynomial_length(relation->numbers, old.width);
    int64_t sign = leading > 0 ? mpz_sgn(&relation->numbers[leading - 1]) : 1;
    Relation trimmed;
    relation_init(&trimmed, used);
    for (size_t shift = 0; shift <= used.order; shift++)
        for (size_t i = 0; i < used.width; i++)
            mpz_mul_i64(&relation_coefficient(&trimmed, shift)[i],
                        &relation_coefficient(relation, shift)[i], sign);
    relation_clear(relation);
    *relation = trimmed;
}
