/* An exact sweep takes the walk past the last total that is unlike its class. From there it moves
 * round a cycle of residues. The series of the steps from each residue obeys
 *
 *     G(x) = (1 + t) × the sum of P(step = f) G(x + f),
 *
 * with G = 1 on a target. That is a linear system for each term, and all have the same matrix. */
#include "sim/dice/residues.h"

#include <assert.h>

#include "sim/dice/sweep.h"

static const char ACTIVITY[] = "Solving for the residues";

typedef struct {
    const Walk *walk;
    const Progress *progress;
    int period, size;
    int open[LARGEST_MODULUS]; /* the `size` residues that are not targets */
    mpz_ptr weights, lengths;  /* of the steps folded onto the cycle; those times their steps */
    mpz_ptr matrix;
    mpz_t determinant;
} ResidueChain;

static void chain_init(ResidueChain *cycle, const Walk *walk, const Progress *progress) {
    int period = (int)walk->distant.period, size = 0;
    assert(period > 0 && period <= LARGEST_MODULUS);
    *cycle = (ResidueChain){walk, progress, period, .weights = integers_new(period),
                            .lengths = integers_new(period)};
    for (int x = 0; x < period; x++)
        if (!walk->distant.classes[x])
            cycle->open[size++] = x;
    cycle->size = size;
    for (int step = 1; step <= walk->longest; step++) {
        mpz_add(&cycle->weights[step % period], &cycle->weights[step % period],
                &walk->weights[step]);
        mpz_addmul_u64(&cycle->lengths[step % period], &walk->weights[step], step);
    }
    mpz_init_set_u64(cycle->determinant, 1);
    cycle->matrix = integers_new(size * size);
    for (int x = 0; x < size; x++) {
        mpz_ptr row = &cycle->matrix[x * size];
        for (int z = 0; z < size; z++)
            mpz_neg(&row[z], &cycle->weights[(cycle->open[z] - cycle->open[x] + period) % period]);
        mpz_add(&row[x], &row[x], walk->weight);
    }
}

static void chain_clear(ResidueChain *cycle) {
    integers_free(cycle->weights, cycle->period);
    integers_free(cycle->lengths, cycle->period);
    integers_free(cycle->matrix, cycle->size * cycle->size);
    mpz_clear(cycle->determinant);
}

/* Bareiss's elimination, in which every division is exact. The matrix is an M-matrix, so no pivot
 * is zero. The multipliers stay below the diagonal. */
static bool eliminate(ResidueChain *cycle) {
    int size = cycle->size;
    for (int k = 0; k < size; k++) {
        mpz_srcptr pivots = &cycle->matrix[k * size];
        for (int x = k + 1; x < size; x++) {
            mpz_ptr row = &cycle->matrix[x * size];
            for (int z = k + 1; z < size; z++) {
                mpz_mul(&row[z], &row[z], &pivots[k]);
                mpz_submul(&row[z], &row[k], &pivots[z]);
                mpz_divexact(&row[z], &row[z], cycle->determinant);
            }
            if (!progress_report(cycle->progress, ACTIVITY, (double)k / size))
                return false;
        }
        mpz_set(cycle->determinant, &pivots[k]);
    }
    return true;
}

/* Turns a right side, with a value for each residue, into the solution times the determinant. */
static bool substitute(const ResidueChain *cycle, mpz_ptr values) {
    int size = cycle->size;
    mpz_srcptr matrix = cycle->matrix;
    for (int k = 0; k < size; k++) {
        for (int x = k + 1; x < size; x++) {
            mpz_ptr value = &values[cycle->open[x]];
            mpz_mul(value, value, &matrix[k * size + k]);
            mpz_submul(value, &matrix[x * size + k], &values[cycle->open[k]]);
            if (k)
                mpz_divexact(value, value, &matrix[(k - 1) * size + k - 1]);
        }
        if (!progress_report(cycle->progress, ACTIVITY, 1))
            return false;
    }
    for (int x = size - 1; x >= 0; x--) {
        mpz_ptr value = &values[cycle->open[x]];
        mpz_mul(value, value, cycle->determinant);
        for (int z = x + 1; z < size; z++)
            mpz_submul(value, &matrix[x * size + z], &values[cycle->open[z]]);
        mpz_divexact(value, value, &matrix[x * size + x]);
    }
    return true;
}

/* Solves for the right side that is the weighted sum of `ahead` one step on. `values` starts as
 * zeros, and stays so on the targets. */
static bool solve(const ResidueChain *cycle, mpz_srcptr weights, mpz_srcptr ahead, mpz_ptr values) {
    for (const int *x = cycle->open; x < cycle->open + cycle->size; x++)
        for (int step = 0; step < cycle->period; step++)
            mpz_addmul(&values[*x], &weights[step], &ahead[(*x + step) % cycle->period]);
    return substitute(cycle, values);
}

/* Adds the sum over the residues of an arrival's term times `values` over `denominator`. */
static void add_rest(const ResidueChain *cycle, mpz_srcptr arrivals, mpz_srcptr values,
                     mpz_srcptr denominator, mpq_ptr sum) {
    RATIONAL(rest);
    for (int x = 0; x < cycle->period; x++)
        mpz_addmul(mpq_numref(rest), &arrivals[x * SERIES_TERMS], &values[x]);
    mpz_set(mpq_denref(rest), denominator);
    mpq_canonicalize(rest);
    mpq_add(sum, sum, rest);
}

/* Adds to the lower ends what the arrivals on each residue have still to come. */
static bool add_moments(const ResidueChain *cycle, mpz_srcptr arrivals, mpz_srcptr unit,
                        Binomials *steps) {
    int period = cycle->period;
    mpz_ptr terms = integers_new(SERIES_TERMS * period);
    for (int x = 0; x < period; x++)
        mpz_set_u64(&terms[x], 1);
    INTEGER(denominator);
    mpz_set(denominator, unit);
    bool going = true;
    for (int j = 0; going && j < SERIES_TERMS; j++) {
        mpz_ptr values = &terms[j * period];
        going = j == 0 || solve(cycle, cycle->weights, values - period, values);
        for (int i = 0; i + j < SERIES_TERMS; i++)
            add_rest(cycle, arrivals + i, values, denominator, steps->terms[i + j].low);
        mpz_mul(denominator, denominator, cycle->determinant);
    }
    integers_free(terms, SERIES_TERMS * period);
    return going;
}

static bool add_last_step(const ResidueChain *cycle, mpz_srcptr arrivals, mpz_srcptr unit,
                          mpq_ptr last_step) {
    mpz_ptr stops = integers_new(cycle->period), values = integers_new(cycle->period);
    for (int x = 0; x < cycle->period; x++)
        mpz_set_u64(&stops[x], cycle->walk->distant.classes[x]);
    bool going = solve(cycle, cycle->lengths, stops, values);
    INTEGER(denominator);
    mpz_mul(denominator, unit, cycle->determinant);
    add_rest(cycle, arrivals, values, denominator, last_step);
    integers_free(stops, cycle->period);
    integers_free(values, cycle->period);
    return going;
}

bool residues_solve(const Walk *walk, Binomials *steps, Interval *last_step,
                    const Progress *progress) {
    ResidueChain cycle;
    chain_init(&cycle, walk, progress);
    INTEGER(unit);
    sweep_exact_unit(walk, walk->distant.from + walk->shortest, unit);
    Sweep sweep;
    sweep_init(&sweep, walk, SERIES_TERMS, unit);
    sweep_follow_last_step(&sweep);
    bool going = sweep_run(&sweep, walk->distant.from, 0, progress) && eliminate(&cycle);
    mpz_ptr arrivals = integers_new(cycle.period * SERIES_TERMS);
    for (int step = 0; going && step < walk->longest; step++)
        sweep_step_and_take(&sweep, &arrivals[(sweep.distance + 1) % cycle.period * SERIES_TERMS]);
    for (int j = 0; j < SERIES_TERMS; j++)
        rational_set_ratio(steps->terms[j].low, sweep.stopped[j], unit);
    going = going && add_moments(&cycle, arrivals, unit, steps);
    for (int j = 0; j < SERIES_TERMS; j++)
        mpq_set(steps->terms[j].high, steps->terms[j].low);
    if (going && last_step) {
        rational_set_ratio(last_step->low, sweep.last_step, unit);
        going = add_last_step(&cycle, arrivals, unit, last_step->low);
        mpq_set(last_step->high, last_step->low);
    }
    integers_free(arrivals, cycle.period * SERIES_TERMS);
    sweep_clear(&sweep);
    chain_clear(&cycle);
    return going;
}

double residues_cost(const Walk *walk) {
    double size = (double)walk->distant.period, from = (double)walk->distant.from;
    return size * size * size *
               cost_of_multiplication(size * (double)integer_bits(walk->weight) / 4) +
           from * stream_cost(walk, SERIES_TERMS + 1, sweep_exact_bits(walk, from));
}
