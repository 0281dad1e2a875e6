/* Elimination in whole numbers would swell to the size of the determinants, whereas a true relation
 * has small numbers. So it is done modulo primes, and the Chinese remainder theorem joins the
 * results until they give fractions that pass the exact check. */
#include "sim/guess/null_space.h"

#include <string.h>

#include "sim/base/memory.h"

/* The least prime above 2²⁷, so that a row can take 2⁹ products before it must be reduced. */
enum { FIRST_PRIME = 134217757 };

/* The columns run through the shifts of the first element of the basis, then of the second. */
typedef struct {
    size_t columns, rank;
    uint32_t prime;
    uint32_t *rows; /* row i begins with a 1 in column i, or is all 0 */
} Echelon;

static uint64_t inverse_of(uint64_t value, uint64_t prime) {
    uint64_t inverse = 1;
    for (uint64_t power = prime - 2; power > 0; power /= 2, value = value * value % prime)
        if (power % 2)
            inverse = inverse * value % prime;
    return inverse;
}

static void add_row(Echelon *echelon, uint64_t *row) {
    size_t columns = echelon->columns;
    uint32_t prime = echelon->prime;
    for (size_t i = 0; i < columns; i++) {
        uint32_t leading = row[i] % prime, *pivot = &echelon->rows[i * columns];
        if (leading == 0)
            continue;
        if (pivot[i] == 0) {
            uint64_t inverse = inverse_of(leading, prime);
            for (size_t j = i; j < columns; j++)
                pivot[j] = row[j] % prime * inverse % prime;
            echelon->rank++;
            return;
        }
        uint64_t factor = prime - leading;
        for (size_t j = i + 1; j < columns; j++)
            row[j] += factor * pivot[j];
    }
}

/* Stops as soon as the rank is full. The caller frees `rows`. */
static Echelon eliminate(Ansatz ansatz, const Terms *terms, uint32_t prime) {
    size_t columns = ansatz_size(ansatz), shifts = ansatz.order + 1;
    Echelon echelon = {columns, 0, prime, memory_new(columns * columns, sizeof(uint32_t))};
    uint64_t *row = memory_new(columns, sizeof *row);
    uint64_t *residues = memory_new(terms->count, sizeof *residues);
    INTEGER(value);
    for (size_t index = 0; index < terms->count && echelon.rank < columns; index++) {
        residues[index] = mpz_fdiv_u64(&terms->values[index], prime);
        if (index < ansatz.order)
            continue;
        for (size_t element = 0; element < ansatz.width; element++) {
            basis_value(value, ansatz.basis, element, terms->first + (int64_t)index);
            uint64_t factor = mpz_fdiv_u64(value, prime);
            for (size_t shift = 0; shift < shifts; shift++)
                row[element * shifts + shift] = factor * residues[index - shift];
        }
        add_row(&echelon, row);
    }
    free(residues);
    free(row);
    return echelon;
}

size_t null_space_dimension(Ansatz ansatz, const Terms *terms) {
    Echelon echelon = eliminate(ansatz, terms, FIRST_PRIME);
    free(echelon.rows);
    return echelon.columns - echelon.rank;
}

/* Fills `vector` up to the first column that depends on those before it, where it is 1, and returns
 * that column. With none, returns the number of columns. */
static size_t solve_modulo(uint64_t *vector, Ansatz ansatz, const Terms *terms, uint32_t prime) {
    Echelon echelon = eliminate(ansatz, terms, prime);
    size_t columns = echelon.columns, last = 0;
    while (last < columns && echelon.rows[last * columns + last] != 0)
        last++;
    for (size_t i = last + 1; last < columns && i-- > 0;) {
        uint64_t sum = 0;
        for (size_t j = i + 1; j <= last; j++)
            sum += echelon.rows[i * columns + j] * vector[j];
        vector[i] = i == last ? 1 : (prime - sum % prime) % prime;
    }
    free(echelon.rows);
    return last;
}

/* A null vector, known modulo a product of primes. */
typedef struct {
    mpz_ptr residues;
    mpz_t modulus;
    size_t last, primes;
} LiftedVector;

/* An unlucky prime shows a dependence too early. It is passed over; or, if a later prime shows that
 * all so far were unlucky, they are forgotten. */
static bool lift(LiftedVector *lifted, const uint64_t *vector, size_t last, uint32_t prime) {
    if (last < lifted->last)
        return false;
    if (last > lifted->last) {
        for (size_t i = 0; i <= last; i++)
            mpz_set_u64(&lifted->residues[i], 0);
        mpz_set_u64(lifted->modulus, 1);
        lifted->last = last;
        lifted->primes = 0;
    }
    uint64_t inverse = inverse_of(mpz_fdiv_u64(lifted->modulus, prime), prime);
    for (size_t i = 0; i <= last; i++) {
        uint64_t change = vector[i] + prime - mpz_fdiv_u64(&lifted->residues[i], prime);
        mpz_addmul_u64(&lifted->residues[i], lifted->modulus, change * inverse % prime);
    }
    mpz_mul_u64(lifted->modulus, lifted->modulus, prime);
    lifted->primes++;
    return true;
}

/* Of the fraction with this residue whose numerator is at most `bound`, by Euclid's algorithm. */
static void find_denominator(mpz_ptr denominator, mpz_srcptr residue, mpz_srcptr modulus,
                             mpz_srcptr bound) {
    INTEGER(remainder);
    INTEGER(earlier);
    INTEGER(earlier_denominator);
    INTEGER(quotient);
    mpz_set(earlier, modulus);
    mpz_mod(remainder, residue, modulus);
    mpz_set_u64(denominator, 1);
    while (mpz_cmp(remainder, bound) > 0) {
        mpz_fdiv_qr(quotient, earlier, earlier, remainder);
        mpz_swap(earlier, remainder);
        mpz_addmul(earlier_denominator, quotient, denominator);
        mpz_swap(earlier_denominator, denominator);
    }
}

/* False if more primes are needed. */
static bool reconstruct(Relation *relation, const LiftedVector *lifted) {
    INTEGER(half);
    INTEGER(bound);
    INTEGER(scale);
    INTEGER(scaled);
    INTEGER(denominator);
    mpz_fdiv_q_2exp(half, lifted->modulus, 1);
    mpz_sqrt(bound, half);
    mpz_set_u64(scale, 1);
    for (size_t i = 0; i < lifted->last; i++) {
        mpz_mul(scaled, scale, &lifted->residues[i]);
        find_denominator(denominator, scaled, lifted->modulus, bound);
        mpz_mul(scale, scale, denominator);
        if (mpz_cmp(scale, bound) > 0)
            return false;
    }
    size_t shifts = relation->ansatz.order + 1;
    for (size_t i = 0; i <= lifted->last; i++) {
        mpz_ptr number = &relation_coefficient(relation, i % shifts)[i / shifts];
        mpz_mul(number, scale, &lifted->residues[i]);
        mpz_mod(number, number, lifted->modulus);
        if (mpz_cmp(number, half) > 0)
            mpz_sub(number, number, lifted->modulus);
    }
    return true;
}

static bool holds(const Relation *relation, const Terms *terms, const Progress *progress,
                  bool *going) {
    for (size_t index = relation->ansatz.order; index < terms->count; index++) {
        *going = progress_report(progress, GUESS_ACTIVITY, -1);
        if (!*going || !relation_holds_at(relation, terms, index))
            return false;
    }
    return true;
}

bool null_space_find(Relation *relation, Ansatz ansatz, const Terms *terms,
                     const Progress *progress) {
    size_t columns = ansatz_size(ansatz);
    uint64_t *vector = memory_new(columns, sizeof *vector);
    LiftedVector lifted = {integers_new(columns)};
    mpz_init_set_u64(lifted.modulus, 1);
    relation_init(relation, ansatz);
    INTEGER(prime);
    bool going = true, found = false;
    for (mpz_set_u64(prime, FIRST_PRIME); going && !found; mpz_nextprime(prime, prime)) {
        size_t last = solve_modulo(vector, ansatz, terms, (uint32_t)mpz_get_u64(prime));
        if (last == columns)
            break;
        going = progress_report(progress, GUESS_ACTIVITY, -1);
        /* Reconstruction is dear, so it is tried each time that the primes have doubled. */
        if (going && lift(&lifted, vector, last, (uint32_t)mpz_get_u64(prime)) &&
            (lifted.primes & (lifted.primes - 1)) == 0)
            found = reconstruct(relation, &lifted) && holds(relation, terms, progress, &going);
    }
    if (!found)
        relation_clear(relation);
    mpz_clear(lifted.modulus);
    integers_free(lifted.residues, columns);
    free(vector);
    return going;
}
