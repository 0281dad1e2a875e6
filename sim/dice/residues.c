/* The walk moves round a cycle of residues, numbered so that the target is 0. One linear system
 * gives the mean steps H(x) from each x to 0. The cycle looks the same from everywhere, so the mean
 * number of visits to z on the way is (H(x) + H(-z) - H(x - z)) / size, and the higher moments
 * follow from that without another system. */
#include "sim/dice/residues.h"

typedef struct {
    int size;
    mpz_ptr weights; /* of the steps, folded onto the cycle */
    mpz_ptr means;   /* H, over `determinant` */
    mpz_t determinant;
} ResidueChain;

static int wrap(const ResidueChain *cycle, int residue) {
    return (residue + cycle->size) % cycle->size;
}

/* Bareiss's elimination, in which every division is exact. The matrix is an M-matrix, so no pivot
 * is zero. Row x has the unknowns 1 .. size - 1 and then its right side. */
static bool eliminate(ResidueChain *cycle, mpz_ptr matrix, const Progress *progress) {
    int size = cycle->size, width = size + 1;
    for (int k = 1; k < size; k++) {
        mpz_srcptr pivots = &matrix[k * width];
        for (int x = k + 1; x < size; x++) {
            mpz_ptr row = &matrix[x * width];
            for (int z = k + 1; z <= size; z++) {
                mpz_mul(&row[z], &row[z], &pivots[k]);
                mpz_submul(&row[z], &row[k], &pivots[z]);
                mpz_divexact(&row[z], &row[z], cycle->determinant);
            }
            if (!progress_report(progress, "Solving for the residues", (double)k / size))
                return false;
        }
        mpz_set(cycle->determinant, &pivots[k]);
    }
    return true;
}

static bool solve_means(ResidueChain *cycle, mpz_srcptr weight, const Progress *progress) {
    int size = cycle->size, width = size + 1;
    mpz_ptr matrix = integers_new(size * width);
    for (int x = 1; x < size; x++) {
        mpz_ptr row = &matrix[x * width];
        for (int z = 1; z < size; z++)
            mpz_neg(&row[z], &cycle->weights[wrap(cycle, z - x)]);
        mpz_add(&row[x], &row[x], weight);
        mpz_set(&row[size], weight);
    }
    bool done = eliminate(cycle, matrix, progress);
    for (int x = size - 1; done && x > 0; x--) {
        mpz_srcptr row = &matrix[x * width];
        mpz_mul(&cycle->means[x], &row[size], cycle->determinant);
        for (int z = x + 1; z < size; z++)
            mpz_submul(&cycle->means[x], &row[z], &cycle->means[z]);
        mpz_divexact(&cycle->means[x], &cycle->means[x], &row[x]);
    }
    integers_free(matrix, size * width);
    return done;
}

/* The weighted sum of `values` one step on from x. */
static void look_ahead(const ResidueChain *cycle, mpz_srcptr values, int x, mpz_ptr sum) {
    mpz_set_ui(sum, 0);
    for (int step = 0; step < cycle->size; step++)
        mpz_addmul(sum, &cycle->weights[step], &values[wrap(cycle, x + step)]);
}

/* B(j, x), the binomial moment from x, sums the mean of B(j - 1) one step on over the visits before
 * 0. This multiplies the common denominator by weight × size × determinant. */
static bool raise_moment(const ResidueChain *cycle, mpz_ptr moments, const Progress *progress) {
    mpz_ptr ahead = integers_new(cycle->size);
    INTEGER(visits);
    bool going = true;
    for (int z = 1; z < cycle->size; z++)
        look_ahead(cycle, moments, z, &ahead[z]);
    for (int x = 0; going && x < cycle->size; x++) {
        mpz_set_ui(&moments[x], 0);
        for (int z = 1; z < cycle->size; z++) {
            mpz_add(visits, &cycle->means[x], &cycle->means[wrap(cycle, -z)]);
            mpz_sub(visits, visits, &cycle->means[wrap(cycle, x - z)]);
            mpz_addmul(&moments[x], visits, &ahead[z]);
        }
        going = progress_report(progress, "Solving for the residues", 1);
    }
    integers_free(ahead, cycle->size);
    return going;
}

bool residues_solve(const Walk *walk, Binomials *steps, const Progress *progress) {
    int first, size = walk_residue_period(walk, &first);
    ResidueChain cycle = {size, integers_new(size), integers_new(size)};
    mpz_init_set_ui(cycle.determinant, 1);
    for (int step = 1; step <= walk->longest; step++)
        mpz_add(&cycle.weights[step % size], &cycle.weights[step % size], &walk->weights[step]);
    mpz_ptr moments = integers_new(size);
    for (int x = 0; x < size; x++)
        mpz_set_ui(&moments[x], 1);
    INTEGER(sum);
    INTEGER(denominator);
    RATIONAL(ahead);
    RATIONAL(moment);
    mpz_set(denominator, walk->weight);
    bool going = solve_means(&cycle, walk->weight, progress);
    /* The start may be on the target, so the first step is handled separately. */
    for (int j = 0; going && j < SERIES_TERMS; j++) {
        mpq_set(moment, ahead);
        look_ahead(&cycle, moments, wrap(&cycle, -first), sum);
        rational_set_ratio(ahead, sum, denominator);
        mpq_add(moment, moment, ahead);
        interval_set_exact(&steps->terms[j], moment);
        going = j == HIGHEST_MOMENT || raise_moment(&cycle, moments, progress);
        mpz_mul(denominator, denominator, walk->weight);
        mpz_mul(denominator, denominator, cycle.determinant);
        mpz_mul_ui(denominator, denominator, size);
    }
    integers_free(moments, size);
    integers_free(cycle.weights, size);
    integers_free(cycle.means, size);
    mpz_clear(cycle.determinant);
    return going;
}

double residues_cost(const Walk *walk) {
    int first;
    double size = walk_residue_period(walk, &first);
    return size * size * size *
           cost_of_multiplication(size * (double)integer_bits(walk->weight) / 4);
}
