#include "sim/dice/renewal.h"

enum { TABLE = SERIES_TERMS * SERIES_TERMS };

/* λ solves (1 + t) F(1/λ - 1) = 1, where F is the series of one step's length. Each round of the
 * iteration makes one more term right. A is the residue there. */
static void solve(Renewal *renewal) {
    const Walk *walk = renewal->walk;
    mpq_ptr moments = rationals_new(SERIES_TERMS + 1);
    INTEGER(sum);
    INTEGER(binomial);
    for (int j = 0; j <= SERIES_TERMS; j++) {
        mpz_set_u64(sum, 0);
        for (int step = 1; step <= walk->longest; step++) {
            integer_set_binomial(binomial, step, j);
            mpz_addmul(sum, binomial, &walk->weights[step]);
        }
        rational_set_ratio(&moments[j], sum, walk->weight);
    }
    SERIES(goal);
    SERIES(root);
    SERIES(value);
    series_set_line(&goal, 1, 1);
    series_invert(&goal, &goal);
    for (int j = 1; j < SERIES_TERMS; j++) {
        series_compose(&value, moments, &root);
        mpq_sub(root.terms[j], goal.terms[j], value.terms[j]);
        mpq_div(root.terms[j], root.terms[j], &moments[1]);
    }
    for (int j = 0; j < SERIES_TERMS; j++)
        rational_scale(&moments[j], &moments[j + 1], j + 1, 1);
    series_compose(&value, moments, &root);
    series_invert(&value, &value);
    mpq_set_u64(root.terms[0], 1, 1);
    series_invert(&renewal->growth, &root);
    series_multiply(&value, &value, &renewal->growth);
    series_multiply(&renewal->amplitude, &value, &goal);
    mpq_set_u64(renewal->growth.terms[0], 0, 1);
    rationals_free(moments, SERIES_TERMS + 1);
}

static void tabulate_powers(Renewal *renewal) {
    mpq_ptr table = rationals_new(TABLE);
    SERIES(power);
    series_set_line(&power, 1, 0);
    for (int i = 0; i < renewal->terms; i++) {
        for (int j = 0; j < renewal->terms; j++) {
            mpq_set(&table[i * SERIES_TERMS + j], power.terms[j]);
            mpz_lcm(renewal->denominator, renewal->denominator, mpq_denref(power.terms[j]));
        }
        series_multiply(&power, &power, &renewal->growth);
    }
    for (int i = 0; i < TABLE; i++) {
        mpz_divexact(&renewal->powers[i], renewal->denominator, mpq_denref(&table[i]));
        mpz_mul(&renewal->powers[i], &renewal->powers[i], mpq_numref(&table[i]));
    }
    rationals_free(table, TABLE);
}

void renewal_init(Renewal *renewal, const Walk *walk, int terms) {
    *renewal = (Renewal){.walk = walk, .terms = terms, .powers = integers_new(TABLE)};
    series_init(&renewal->amplitude);
    series_init(&renewal->growth);
    mpz_init_set_u64(renewal->denominator, 1);
    solve(renewal);
    tabulate_powers(renewal);
}

void renewal_clear(Renewal *renewal) {
    series_clear(&renewal->amplitude);
    series_clear(&renewal->growth);
    integers_free(renewal->powers, TABLE);
    mpz_clear(renewal->denominator);
}

/* The numerators of λ^distance, by the binomial theorem. */
static mpz_ptr power_of_root(const Renewal *renewal, mpz_srcptr distance) {
    mpz_ptr power = integers_new(renewal->terms);
    INTEGER(binomial);
    for (int i = 0; i < renewal->terms; i++) {
        mpz_bin_u64(binomial, distance, i);
        for (int j = i; j < renewal->terms; j++)
            mpz_addmul(&power[j], binomial, &renewal->powers[i * SERIES_TERMS + j]);
    }
    return power;
}

void renewal_advance(const Renewal *renewal, mpz_ptr series, mpz_srcptr distance) {
    mpz_ptr power = power_of_root(renewal, distance);
    INTEGER(sum);
    for (int j = renewal->terms - 1; j > 0; j--) {
        mpz_set_u64(sum, 0);
        for (int i = 0; i < j; i++)
            mpz_addmul(sum, &series[i], &power[j - i]);
        mpz_tdiv_q(sum, sum, renewal->denominator);
        mpz_add(&series[j], &series[j], sum);
    }
    integers_free(power, renewal->terms);
}

void renewal_amplify(const Renewal *renewal, mpz_ptr result, mpz_srcptr series) {
    INTEGER(denominator);
    INTEGER(factor);
    mpz_set_u64(denominator, 1);
    for (int j = 0; j < renewal->terms; j++) {
        mpz_lcm(denominator, denominator, mpq_denref(renewal->amplitude.terms[j]));
        mpz_set_u64(&result[j], 0);
        for (int i = 0; i <= j; i++) {
            mpz_divexact(factor, denominator, mpq_denref(renewal->amplitude.terms[i]));
            mpz_mul(factor, factor, mpq_numref(renewal->amplitude.terms[i]));
            mpz_addmul(&result[j], factor, &series[j - i]);
        }
        mpz_tdiv_q(&result[j], &result[j], denominator);
    }
}

/* U is 1 at the start and 0 before it; both U and A λ^n obey the recurrence from there on. */
void renewal_start_deviation(const Renewal *renewal, Stream *stream, int64_t bits) {
    stream_init(stream, renewal->walk, renewal->terms);
    INTEGER(distance);
    for (int at = 1 - renewal->walk->longest; at <= 0; at++) {
        mpz_set_i64(distance, at);
        mpz_ptr power = power_of_root(renewal, distance), value = stream_next(stream);
        SERIES(main);
        for (int j = 0; j < renewal->terms; j++)
            rational_set_ratio(main.terms[j], &power[j], renewal->denominator);
        series_multiply(&main, &main, &renewal->amplitude);
        rational_add_whole(main.terms[0], main.terms[0], at == 0 ? -1 : 0);
        for (int j = 0; j < renewal->terms; j++) {
            mpz_mul_2exp(&value[j], mpq_numref(main.terms[j]), gmp_count(bits));
            mpz_tdiv_q(&value[j], &value[j], mpq_denref(main.terms[j]));
            mpz_neg(&value[j], &value[j]);
        }
        integers_free(power, renewal->terms);
    }
}

/* Each deviation is a weighted mean of the window before it, so a window bounds all that follow,
 * and rounding has moved none by more than a unit a distance. */
bool renewal_bound(const Walk *walk, uint64_t *distance, int64_t bits, mpq_ptr bound,
                   const Progress *progress) {
    enum { GUARD = 56 };
    Renewal renewal;
    Stream stream;
    renewal_init(&renewal, walk, 1);
    renewal_start_deviation(&renewal, &stream, bits + GUARD);
    uint64_t at = 0, batch = stream_batch(walk, 1, (double)bits);
    bool going = true;
    for (int quiet = 0; going && at < *distance && quiet < walk->longest;) {
        quiet = integer_bits(stream_next(&stream)) < GUARD ? quiet + 1 : 0;
        going = ++at % batch || progress_report(progress, "Bounding the tail", -1);
    }
    *distance = at;
    INTEGER(greatest);
    for (int age = 0; age < walk->longest; age++)
        if (mpz_cmpabs(stream_past(&stream, age), greatest) > 0)
            mpz_abs(greatest, stream_past(&stream, age));
    mpz_add_u64(greatest, greatest, at + 1);
    /* A few bits of the bound are enough, and keep later fractions short. */
    int64_t spare = MAX(integer_bits(greatest) - 16, 0);
    mpz_cdiv_q_2exp(greatest, greatest, gmp_count(spare));
    mpq_set_z(bound, greatest);
    mpq_div_2exp(bound, bound, gmp_count(bits + GUARD - spare));
    stream_clear(&stream);
    renewal_clear(&renewal);
    return going;
}
