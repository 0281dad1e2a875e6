#include "sim/dice/collector.h"

#include <math.h>

#include "sim/base/memory.h"
#include "sim/base/sort.h"
#include "sim/dice/options.h"

enum { MOST_LOADED_FACES = 20, MOST_EXACT_TERMS = 20000, MOST_RACE_PRODUCTS = 60000 };

static const double MOST_EXACT_BITS = 1e6;
static const char ACTIVITY[] = "Summing over sets of faces";

void power_sum_clear(PowerSum *sum) {
    for (size_t i = 0; i < sum->count; i++)
        mpz_clears(sum->terms[i].base, sum->terms[i].factor, NULL);
    free(sum->terms);
    *sum = (PowerSum){0};
}

static PowerTerm *add_term(PowerSum *sum) {
    PowerTerm *term = &APPEND(sum->terms, sum->count, sum->capacity);
    mpz_inits(term->base, term->factor, NULL);
    return term;
}

/* Adds a term. No base already in the sum may be greater than `base`. */
static void append(PowerSum *sum, mpz_srcptr base, mpz_srcptr factor, int sign) {
    bool same = sum->count && mpz_cmp(sum->terms[sum->count - 1].base, base) == 0;
    PowerTerm *term = same ? &sum->terms[sum->count - 1] : add_term(sum);
    mpz_set(term->base, base);
    (sign > 0 ? mpz_add : mpz_sub)(term->factor, term->factor, factor);
    if (mpz_sgn(term->factor) == 0) {
        mpz_clears(term->base, term->factor, NULL);
        sum->count--;
    }
}

double collector_term_count(const Die *die) {
    return fmin(ldexp(1, die->face_count - 1) * 2, mpz_get_d(die->total));
}

bool collector_check(const Die *die, Error *error) {
    if (die->face_count <= MOST_LOADED_FACES || mpz_cmp_u64(die->total, MOST_EXACT_TERMS) <= 0)
        return true;
    error_set(
        error, STATUS_PAST_LIMIT,
        "under all-faces a loaded die may have at most %d faces, unless its weights add up to "
        "%s or less; this one has %d",
        MOST_LOADED_FACES, phrase_count(MOST_EXACT_TERMS).text, die->face_count);
    return error_blame(error, &OPTION_DIE);
}

/* Multiplies by x^weight - 1, where the exponents of x are the bases. */
static bool take_face(PowerSum *sum, mpz_srcptr weight, const Progress *progress) {
    INTEGER(base);
    PowerSum next = {0};
    const PowerTerm *terms = sum->terms;
    bool going = true;
    for (size_t with = 0, without = 0; going && with < sum->count; with++) {
        mpz_add(base, terms[with].base, weight);
        for (; without < sum->count && mpz_cmp(terms[without].base, base) <= 0; without++)
            append(&next, terms[without].base, terms[without].factor, -1);
        append(&next, base, terms[with].factor, 1);
        going = with % 4096 || progress_report(progress, ACTIVITY, -1);
    }
    power_sum_clear(sum);
    *sum = next;
    return going;
}

/* Expands minus the product of (x^weight - 1) over the faces. */
bool collector_survival(const Die *die, PowerSum *survival, const Progress *progress) {
    mpz_set_i64(add_term(survival)->factor, -1);
    bool going = true;
    for (int face = 0; going && face <= die->largest; face++)
        if (die_has_face(die, face))
            going = take_face(survival, &die->weights[face], progress);
    /* The last term is -1^t, which the 1 in "1 - chance of having finished" cancels. */
    if (survival->count) {
        PowerTerm *last = &survival->terms[--survival->count];
        mpz_clears(last->base, last->factor, NULL);
    }
    return going;
}

/* The sum over t of C(t, j - 1) r^t is r^(j - 1) / (1 - r)^j. The fraction is not reduced. */
static void term_moment(const PowerTerm *term, mpz_srcptr denominator, int j, mpq_ptr moment) {
    mpz_pow_u64(mpq_numref(moment), term->base, j - 1);
    mpz_mul(mpq_numref(moment), mpq_numref(moment), term->factor);
    mpz_mul(mpq_numref(moment), mpq_numref(moment), denominator);
    mpz_sub(mpq_denref(moment), denominator, term->base);
    mpz_pow_u64(mpq_denref(moment), mpq_denref(moment), j);
}

/* Sums each half recursively, which keeps most of the fractions short. */
static bool sum_exactly(const PowerTerm *terms, size_t count, mpz_srcptr denominator, int j,
                        mpq_ptr sum, const Progress *progress) {
    mpq_set_u64(sum, 0, 1);
    if (count == 1) {
        term_moment(terms, denominator, j, sum);
        mpq_canonicalize(sum);
    }
    if (count <= 1)
        return true;
    RATIONAL(rest);
    if (!sum_exactly(terms, count / 2, denominator, j, sum, progress) ||
        !sum_exactly(terms + count / 2, count - count / 2, denominator, j, rest, progress))
        return false;
    mpq_add(sum, sum, rest);
    return count < 64 || progress_report(progress, ACTIVITY, -1);
}

static bool sum_nearly(const PowerSum *survival, mpz_srcptr denominator, int j, int64_t bits,
                       Interval *moment, const Progress *progress) {
    INTEGER(sum);
    INTEGER(error);
    INTEGER(unit);
    RATIONAL(term);
    for (size_t i = 0; i < survival->count; i++) {
        term_moment(&survival->terms[i], denominator, j, term);
        mpz_mul_2exp(mpq_numref(term), mpq_numref(term), gmp_count(bits));
        mpz_tdiv_q(mpq_numref(term), mpq_numref(term), mpq_denref(term));
        mpz_add(sum, sum, mpq_numref(term));
        double done = (j - 1 + (double)i / (double)survival->count) / HIGHEST_MOMENT;
        if (i % 256 == 0 && !progress_report(progress, ACTIVITY, done))
            return false;
    }
    mpz_set_u64(error, survival->count);
    integer_set_power_of_two(unit, bits);
    interval_set_fixed(moment, sum, error, error, unit);
    return true;
}

static bool sum_moment(const Die *die, const PowerSum *sum, int j, int64_t bits, Interval *moment,
                       const Progress *progress) {
    if (sum->count > MOST_EXACT_TERMS ||
        (double)sum->count * (double)integer_bits(die->total) >= MOST_EXACT_BITS / 3)
        return sum_nearly(sum, die->total, j, bits + 24, moment, progress);
    bool done = sum_exactly(sum->terms, sum->count, die->total, j, moment->low, progress);
    mpq_set(moment->high, moment->low);
    return done;
}

bool collector_moments(const Die *die, int64_t bits, Binomials *rolls, const Progress *progress) {
    PowerSum survival = {0};
    bool going = collector_survival(die, &survival, progress);
    mpq_set_u64(rolls->terms[0].low, 1, 1);
    mpq_set_u64(rolls->terms[0].high, 1, 1);
    for (int j = 1; going && j < SERIES_TERMS; j++)
        going = sum_moment(die, &survival, j, bits, &rolls->terms[j], progress);
    power_sum_clear(&survival);
    return going;
}

/* sum -= scale × other */
static void subtract_scaled(PowerSum *sum, const PowerSum *other, mpz_srcptr scale) {
    PowerSum next = {0};
    INTEGER(factor);
    for (size_t i = 0, j = 0; i < sum->count || j < other->count;) {
        if (j == other->count ||
            (i < sum->count && mpz_cmp(sum->terms[i].base, other->terms[j].base) <= 0)) {
            append(&next, sum->terms[i].base, sum->terms[i].factor, 1);
            i++;
        } else {
            mpz_mul(factor, other->terms[j].factor, scale);
            append(&next, other->terms[j++].base, factor, -1);
        }
    }
    power_sum_clear(sum);
    *sum = next;
}

/* The sum over the sets of faces, with the signs of inclusion and exclusion, of the mean face of
 * the first of the set to show. `faces` has each term of `sets` times its faces' weighted sum. */
bool collector_last_roll(const Die *die, int64_t bits, Interval *mean, const Progress *progress) {
    if (mpz_cmp_u64(die->total, die->face_count) == 0) {
        die_mean(die, mean->low);
        mpq_set(mean->high, mean->low);
        return true;
    }
    PowerSum sets = {0}, faces = {0};
    mpz_set_i64(add_term(&sets)->factor, -1);
    INTEGER(scale);
    bool going = true;
    for (int face = 0; going && face <= die->largest; face++) {
        if (!die_has_face(die, face))
            continue;
        going = take_face(&faces, &die->weights[face], progress);
        mpz_mul_u64(scale, &die->weights[face], face);
        subtract_scaled(&faces, &sets, scale);
        going = going && take_face(&sets, &die->weights[face], progress);
    }
    going = going && sum_moment(die, &faces, 1, bits, mean, progress);
    RATIONAL(share);
    mpq_set_z(share, die->total);
    mpq_inv(share, share);
    interval_scale(mean, mean, share);
    power_sum_clear(&sets);
    power_sum_clear(&faces);
    return going;
}

double collector_moments_cost(const Die *die, int64_t bits) {
    return collector_term_count(die) * 60 * cost_of_addition((double)bits);
}

static int compare_bases(const void *a, const void *b) {
    return mpz_cmp(((const PowerTerm *)a)->base, ((const PowerTerm *)b)->base);
}

static void multiply(PowerSum *product, const PowerSum *by) {
    PowerSum all = {0};
    for (size_t i = 0; i < product->count; i++) {
        for (size_t j = 0; j < by->count; j++) {
            PowerTerm *term = add_term(&all);
            mpz_mul(term->base, product->terms[i].base, by->terms[j].base);
            mpz_mul(term->factor, product->terms[i].factor, by->terms[j].factor);
        }
    }
    power_sum_clear(product);
    if (all.count)
        sort_stably(all.terms, all.count, sizeof *all.terms, compare_bases);
    for (size_t i = 0; i < all.count; i++)
        append(product, all.terms[i].base, all.terms[i].factor, 1);
    power_sum_clear(&all);
}

/* The chance that the fastest of j players is unfinished is the j-th power of one player's, which
 * is again a sum of powers. The slowest follows by inclusion and exclusion over the players. */
bool collector_race(const Die *die, int players, mpq_ptr fastest, mpq_ptr slowest) {
    if (collector_term_count(die) > MOST_EXACT_TERMS)
        return false;
    PowerSum survival = {0}, power = {0};
    collector_survival(die, &survival, NULL);
    PowerTerm *one = add_term(&power);
    mpz_set_u64(one->base, 1);
    mpz_set_u64(one->factor, 1);
    INTEGER(denominator);
    RATIONAL(ways);
    mpq_set_i64(ways, -1, 1);
    mpq_set_u64(slowest, 0, 1);
    double bits = 0;
    bool fits = true;
    for (int j = 1; j <= players && fits; j++) {
        mpz_pow_u64(denominator, die->total, j);
        fits = (uint64_t)power.count * survival.count <= MOST_RACE_PRODUCTS;
        if (fits)
            multiply(&power, &survival);
        bits += (double)power.count * (double)integer_bits(denominator);
        fits = fits && bits <= MOST_EXACT_BITS / 2 &&
               sum_exactly(power.terms, power.count, denominator, 1, fastest, NULL);
        rational_scale(ways, ways, j - 1 - players, j);
        rational_add_product(slowest, ways, fastest);
    }
    power_sum_clear(&survival);
    power_sum_clear(&power);
    return fits;
}
