#include "sim/guess/evidence.h"

#include "sim/guess/formula_text.h"
#include "sim/guess/null_space.h"

/* Whole terms seldom go on in fractions, and a fit that is an accident nearly always does. */
enum { LEAST_SPARE_IN_DOUBT = 2 * GUESS_LEAST_SPARE };

/* The index after the last term that the relation leaves open, since c₀ is 0 there. Factors that
 * only excuse a term from the relation are cancelled. */
static size_t first_determined(Relation *relation, const Terms *terms) {
    size_t from = relation->ansatz.order;
    INTEGER(leading);
    for (size_t index = from; index < terms->count; index++) {
        int64_t n = terms->first + (int64_t)index;
        relation_coefficient_at(leading, relation, 0, n);
        if (mpz_sgn(leading) == 0) {
            from = index + 1;
            relation_cancel_root(relation, n);
        }
    }
    return from;
}

/* Where many terms are 0, many equations are 0 = 0, and the rest may only just fix the numbers that
 * the relation uses; only of a(n) = 0 is a zero a test. A term that is excused at the start costs
 * an unknown, or any sequence whose last few terms agree would be "constant from there on". */
static int64_t spare_tests(const Relation *relation, const Terms *terms, size_t from) {
    size_t order = relation->ansatz.order;
    int64_t spare = 1 - (int64_t)(from - order);
    for (size_t i = 0; i < ansatz_size(relation->ansatz); i++)
        spare -= mpz_sgn(&relation->numbers[i]) != 0;
    for (size_t index = from; index < terms->count; index++)
        spare += order == 0 || relation_is_tested_at(relation, terms, index);
    return spare;
}

static size_t dimension_from(Ansatz ansatz, const Terms *terms, size_t from) {
    size_t skipped = from - ansatz.order;
    Terms rest = {terms->values + skipped, terms->count - skipped,
                  .first = terms->first + (int64_t)skipped};
    return null_space_dimension(ansatz, &rest);
}

/* Whether the later equations leave a number free, which the first is simply used up to fix. Then
 * they confirm only something simpler, as the sevens of 3, 1, 4, 7, 7, 7, 7, 7, 7 do. */
static bool bends_to_first_term(Ansatz ansatz, const Terms *terms, size_t from) {
    return dimension_from(ansatz, terms, from + 1) > dimension_from(ansatz, terms, from);
}

static void write_next_terms(Guess *guess, const Relation *relation, const Terms *terms) {
    size_t order = relation->ansatz.order;
    mpq_ptr values = rationals_new(order + GUESS_NEXT_TERMS);
    for (size_t i = 0; i < order; i++)
        mpq_set_z(&values[i], &terms->values[terms->count - order + i]);
    RATIONAL(coefficient);
    for (size_t i = 0; i < GUESS_NEXT_TERMS; i++) {
        int64_t n = terms->first + (int64_t)(terms->count + i);
        mpq_ptr next = &values[order + i];
        for (size_t shift = 1; shift <= order; shift++) {
            relation_coefficient_at(mpq_numref(coefficient), relation, shift, n);
            rational_add_product(next, coefficient, next - shift);
        }
        relation_coefficient_at(mpq_numref(coefficient), relation, 0, n);
        if (mpq_sgn(coefficient) == 0) {
            guess->caution = "It leaves one of the next terms open, since the coefficient of a(n) "
                             "is 0 there.";
            break;
        }
        mpq_div(next, next, coefficient);
        mpq_neg(next, next);
        if (mpz_cmp_u64(mpq_denref(next), 1) != 0)
            guess->caution = "Its next terms are not all whole numbers.";
        rational_write(&guess->next[guess->next_count++], next);
    }
    rationals_free(values, order + GUESS_NEXT_TERMS);
}

bool evidence_weigh(Guess *guess, Relation *relation, const Terms *terms) {
    Ansatz tried = relation->ansatz;
    size_t from = first_determined(relation, terms);
    relation_trim(relation);
    Ansatz used = relation->ansatz;
    int64_t spare = (int64_t)(terms->count - tried.order - ansatz_unknowns(tried));
    int64_t tests = spare_tests(relation, terms, from);
    spare = MIN(spare, tests);
    if (spare < GUESS_LEAST_SPARE || bends_to_first_term(used, terms, from))
        return false;
    Guess found = {.kind = used.width > 1 ? used.basis->kind : GUESS_C_FINITE,
                   .terms = terms->count,
                   .order = used.order,
                   .degree = basis_is_powers(used.basis) ? used.width - 1 : 0,
                   .unknowns = ansatz_unknowns(tried),
                   .spare = (size_t)spare,
                   .from = terms->first + (int64_t)from};
    write_next_terms(&found, relation, terms);
    if (found.caution && spare < LEAST_SPARE_IN_DOUBT) {
        guess_clear(&found);
        return false;
    }
    if (used.order == 0)
        found.caution = "It says only that the terms end in zeros.";
    formula_text_of_relation(&found, relation, terms);
    *guess = found;
    return true;
}
