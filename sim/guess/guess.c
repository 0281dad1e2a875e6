#include "sim/guess/guess.h"

#include <string.h>

#include "sim/base/memory.h"
#include "sim/guess/evidence.h"
#include "sim/guess/formula_text.h"
#include "sim/guess/null_space.h"
#include "sim/guess/polynomial.h"

enum {
    /* What a first-order recurrence with two-term coefficients needs. */
    TERMS_FOR_EVERY_KIND = 1 + 3 + GUESS_LEAST_SPARE,
    /* Past this, it is quicker to rule out the largest forms first, and all within them. */
    FEW_UNKNOWNS = 24,
};

static bool find_polynomial(Guess *guess, const Terms *terms) {
    size_t most = MIN(terms->count - GUESS_LEAST_SPARE, GUESS_MOST_UNKNOWNS);
    mpz_ptr numbers = integers_new(most);
    INTEGER(denominator);
    size_t count = polynomial_fit(numbers, denominator, most, terms);
    if (count > 0) {
        *guess = (Guess){.kind = GUESS_POLYNOMIAL,
                         .terms = terms->count,
                         .degree = count - 1,
                         .unknowns = count,
                         .spare = terms->count - count,
                         .from = terms->first,
                         .next_count = GUESS_NEXT_TERMS};
        formula_text_of_polynomial(guess, numbers, count, denominator);
    }
    RATIONAL(next);
    for (size_t i = 0; i < guess->next_count; i++) {
        mpz_ptr value = mpq_numref(next);
        polynomial_at(value, numbers, count, terms->first + (int64_t)(terms->count + i));
        mpz_divexact(value, value, denominator);
        rational_write(&guess->next[i], next);
    }
    integers_free(numbers, most);
    return count > 0;
}

typedef struct {
    Ansatz ansatz;
    bool is_ruled_out;
} GuessCandidate;

/* The forms of one kind that the terms can test, fewest unknowns first. */
typedef struct {
    GuessKind kind;
    const Terms *terms;
    const Progress *progress;
    GuessCandidate *candidates;
    size_t count, capacity;
} GuessSearch;

static bool can_test(Ansatz ansatz, const Terms *terms) {
    size_t unknowns = ansatz_unknowns(ansatz);
    return ansatz.width <= ansatz.basis->most_width && unknowns <= ansatz.basis->most_unknowns &&
           ansatz.order + unknowns + GUESS_LEAST_SPARE <= terms->count;
}

static void list_candidates(GuessSearch *search) {
    for (size_t size = 2; size <= MIN(search->terms->count, GUESS_MOST_UNKNOWNS + 1); size++)
        for (size_t shifts = 2; shifts <= size; shifts++)
            for (size_t i = 0; size % shifts == 0 && basis_at(i); i++) {
                Ansatz ansatz = {basis_at(i), shifts - 1, size / shifts};
                if (ansatz.basis->kind == search->kind &&
                    ansatz.width >= ansatz.basis->least_width &&
                    basis_suits(ansatz.basis, search->terms) && can_test(ansatz, search->terms))
                    APPEND(search->candidates, search->count, search->capacity) =
                        (GuessCandidate){ansatz};
            }
}

/* A relation of the inner form is also one of the outer. */
static bool is_within(Ansatz inner, Ansatz outer) {
    return inner.basis == outer.basis && inner.order <= outer.order && inner.width <= outer.width;
}

static bool screen_largest(GuessSearch *search) {
    for (size_t i = search->count; i-- > 0;) {
        Ansatz ansatz = search->candidates[i].ansatz;
        if (search->candidates[i].is_ruled_out ||
            can_test((Ansatz){ansatz.basis, ansatz.order + 1, ansatz.width}, search->terms) ||
            can_test((Ansatz){ansatz.basis, ansatz.order, ansatz.width + 1}, search->terms))
            continue;
        if (!progress_report(search->progress, GUESS_ACTIVITY, 1 - (double)i / search->count))
            return false;
        if (null_space_dimension(ansatz, search->terms) > 0)
            continue;
        for (size_t j = 0; j <= i; j++)
            search->candidates[j].is_ruled_out |= is_within(search->candidates[j].ansatz, ansatz);
    }
    return true;
}

/* If the relation is not worth a guess, every larger form would only find it again. */
static bool try_candidate(Guess *guess, GuessSearch *search, size_t index) {
    Ansatz ansatz = search->candidates[index].ansatz;
    Relation relation = {0};
    if (!progress_report(search->progress, GUESS_ACTIVITY, (double)index / search->count) ||
        !null_space_find(&relation, ansatz, search->terms, search->progress))
        return false;
    if (relation.numbers && !evidence_weigh(guess, &relation, search->terms))
        for (size_t i = index; i < search->count; i++)
            search->candidates[i].is_ruled_out |= is_within(ansatz, search->candidates[i].ansatz);
    relation_clear(&relation);
    return true;
}

/* False if cancelled. */
static bool find_recurrence(Guess *guess, GuessSearch search) {
    list_candidates(&search);
    bool going = true, is_screened = false;
    for (size_t i = 0; going && i < search.count && guess->kind == GUESS_NONE; i++) {
        if (!is_screened && ansatz_unknowns(search.candidates[i].ansatz) > FEW_UNKNOWNS) {
            going = screen_largest(&search);
            is_screened = true;
        }
        if (going && !search.candidates[i].is_ruled_out)
            going = try_candidate(guess, &search, i);
    }
    free(search.candidates);
    return going;
}

bool guess_find(Guess *guess, const Terms *terms, const Progress *progress, Error *error) {
    if (terms->count > MOST_TERMS)
        return error_set(error, STATUS_PAST_LIMIT, "a guess takes at most %d terms", MOST_TERMS);
    if (terms->first < -MOST_FIRST_INDEX || terms->first > MOST_FIRST_INDEX)
        return error_set(error, STATUS_PAST_LIMIT, "the first n must be within %s of 0",
                         phrase_count(MOST_FIRST_INDEX).text);
    guess->terms = terms->count;
    if (terms->count <= GUESS_LEAST_SPARE || find_polynomial(guess, terms))
        return true;
    for (GuessKind kind = GUESS_C_FINITE; kind <= GUESS_C2_FINITE && !guess->kind; kind++)
        if (!find_recurrence(guess, (GuessSearch){kind, terms, progress}))
            return error_cancelled(error);
    return true;
}

void guess_clear(Guess *guess) {
    text_clear(&guess->formula);
    text_clear(&guess->tex);
    text_clear(&guess->closed_form);
    text_clear(&guess->closed_form_tex);
    for (size_t i = 0; i < GUESS_NEXT_TERMS; i++)
        text_clear(&guess->next[i]);
    *guess = (Guess){0};
}

const char *guess_kind_name(GuessKind kind) {
    static const char *const names[] = {NULL, "polynomial", "c-finite", "holonomic", "c2-finite"};
    return names[kind];
}

/* Whether there were too few terms to try every kind, and none was found. */
static bool guess_lacks_terms(const Guess *guess) {
    return guess->kind == GUESS_NONE && guess->terms < TERMS_FOR_EVERY_KIND;
}

Phrase guess_verdict(const Guess *guess) {
    Phrase terms = phrase_of(guess->terms, "term");
    if (guess_lacks_terms(guess))
        return phrase("Too few terms for a guess: there %s %zu, and most formulas need %d or more",
                      guess->terms == 1 ? "is" : "are", guess->terms, TERMS_FOR_EVERY_KIND);
    if (guess->kind == GUESS_NONE)
        return phrase("No formula was found for these %s%s", terms.text,
                      guess->terms < MOST_TERMS ? "; they are too few to test a longer one" : "");
    return phrase("A guess from %s, with %s to spare%s", terms.text,
                  phrase_of(guess->spare, "equation").text,
                  strchr(guess->formula.bytes, 'F') ? "; F is the Fibonacci sequence" : "");
}
