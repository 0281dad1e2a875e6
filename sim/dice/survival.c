#include "sim/dice/survival.h"

#include <math.h>

#include "sim/base/memory.h"

static const double MOST_BYTES = 1.5e9;

/* The terms of a collector cancel, so they carry extra bits. */
static int64_t power_bits(const Survival *survival) {
    return survival->bits ? survival->bits + survival->walk->die.face_count + 40 : 0;
}

static void make_room(Survival *survival, size_t count) {
    size_t before = survival->capacity;
    RESERVE(survival->masses, survival->capacity, count);
    for (size_t i = before; i < survival->capacity; i++)
        mpz_init(&survival->masses[i]);
    survival->count = count;
}

static int least_step(const Walk *walk) {
    return die_has_face(&walk->die, 0) ? 0 : walk->shortest;
}

static void make_kernel(const Walk *walk, Kernel *kernel) {
    int least = least_step(walk), count = walk->longest - least + 1;
    mpz_ptr weights = integers_new(count);
    for (int i = 0; i < count; i++)
        mpz_set(&weights[i], &walk->die.weights[(least + i) * walk->stride]);
    kernel_init(kernel, weights, count);
    integers_free(weights, count);
}

bool survival_init(Survival *survival, const Walk *walk, int64_t bits, const Progress *progress) {
    *survival = (Survival){walk, bits, .sieve = {.target = &walk->target}};
    survival->least_step = least_step(walk);
    survival->spread = walk->longest - survival->least_step;
    make_kernel(walk, &survival->kernel);
    mpz_inits(survival->unit, survival->unfinished, survival->escaped, NULL);
    integer_set_power_of_two(survival->unit, bits);
    mpz_set(survival->unfinished, survival->unit);
    bool collects = walk->kind == WALK_COLLECTOR;
    if (collects && !collector_survival(&walk->die, &survival->powers, progress))
        return false;
    make_room(survival, collects ? survival->powers.count : 1);
    for (size_t i = 0; i < survival->count; i++)
        integer_set_power_of_two(&survival->masses[i], collects ? power_bits(survival) : bits);
    return true;
}

void survival_clear(Survival *survival) {
    integers_free(survival->masses, survival->capacity);
    kernel_clear(&survival->kernel);
    sieve_clear(&survival->sieve);
    power_sum_clear(&survival->powers);
    mpz_clears(survival->unit, survival->unfinished, survival->escaped, NULL);
}

typedef struct {
    const char *activity;
    double done;
    const Progress *progress;
} SurvivalProgress;

static bool goes_on(const SurvivalProgress *reporter, size_t index) {
    return index % 128 || progress_report(reporter->progress, reporter->activity, reporter->done);
}

static bool roll_collector(Survival *survival, const SurvivalProgress *reporter) {
    mpz_set_u64(survival->unfinished, 0);
    for (size_t i = 0; i < survival->count; i++) {
        mpz_ptr power = &survival->masses[i];
        mpz_mul(power, power, survival->powers.terms[i].base);
        if (survival->bits)
            mpz_tdiv_q(power, power, survival->walk->die.total);
        mpz_addmul(survival->unfinished, power, survival->powers.terms[i].factor);
        if (!goes_on(reporter, i))
            return false;
    }
    mpz_tdiv_q_2exp(survival->unfinished, survival->unfinished,
                    gmp_count(power_bits(survival) - survival->bits));
    survival->error = survival->bits ? 2 : 0;
    survival->over = survival->walk->die.face_count == 1;
    return true;
}

static bool convolve(Survival *survival, const SurvivalProgress *reporter) {
    const Kernel *kernel = &survival->kernel;
    size_t before = survival->count;
    make_room(survival, before + survival->spread);
    survival->first += survival->least_step;
    INTEGER(sum);
    for (size_t i = survival->count; i-- > 0;) {
        mpz_set_u64(sum, 0);
        for (int term = 0; term < kernel->term_count; term++)
            if (i - kernel->lags[term] < before)
                kernel_add_term(kernel, term, sum, &survival->masses[i - kernel->lags[term]]);
        mpz_swap(&survival->masses[i], sum);
        if (!goes_on(reporter, i))
            return false;
    }
    for (int pass = 0; pass < kernel->differences; pass++) {
        for (size_t i = 1; i < survival->count; i++) {
            mpz_add(&survival->masses[i], &survival->masses[i], &survival->masses[i - 1]);
            if (!goes_on(reporter, i))
                return false;
        }
    }
    return true;
}

static void fold_residues(Survival *survival) {
    size_t period = (size_t)survival->walk->distant.period;
    for (; survival->count > period; survival->count--) {
        mpz_ptr last = &survival->masses[survival->count - 1];
        mpz_add(last - period, last - period, last);
    }
    survival->first %= period;
}

static void trim(Survival *survival) {
    while (survival->count && !mpz_sgn(&survival->masses[survival->count - 1]))
        survival->count--;
    size_t empty = 0;
    while (empty < survival->count && !mpz_sgn(&survival->masses[empty]))
        empty++;
    for (size_t i = empty; empty && i < survival->count; i++)
        mpz_swap(&survival->masses[i - empty], &survival->masses[i]);
    survival->count -= empty;
    survival->first += empty;
    survival->over = survival->count == 0;
}

static bool roll_walker(Survival *survival, const SurvivalProgress *reporter) {
    const Walk *walk = survival->walk;
    if (!convolve(survival, reporter))
        return false;
    if (walk->kind == WALK_RESIDUE)
        fold_residues(survival);
    uint64_t reach = walk->kind == WALK_ESCAPING ? mpz_get_u64(walk->reach) : UINT64_MAX;
    for (size_t i = 0; i < survival->count; i++) {
        mpz_ptr mass = &survival->masses[i];
        if (survival->bits)
            mpz_tdiv_q(mass, mass, walk->die.total);
        uint64_t at = survival->first + i;
        if (walk->kind == WALK_RESIDUE ? walk->distant.classes[at % walk->distant.period]
                                       : sieve_has(&survival->sieve, walk_total(walk, at)))
            mpz_sub(survival->unfinished, survival->unfinished, mass);
        else if (at >= reach)
            mpz_add(survival->escaped, survival->escaped, mass);
        else
            continue;
        mpz_set_u64(mass, 0);
    }
    survival->error += survival->bits ? survival->count : 0;
    trim(survival);
    return true;
}

static double cost_of_roll(const Walk *walk, const Kernel *kernel, double count, double bits) {
    double additions =
        walk->kind == WALK_COLLECTOR ? walk->die.face_count / 64.0 : kernel->additions;
    return 1e-6 + count * (additions + 4) * cost_of_addition(bits);
}

bool survival_roll(Survival *survival, const char *activity, double done,
                   const Progress *progress) {
    const Walk *walk = survival->walk;
    SurvivalProgress reporter = {activity, done, progress};
    survival->rolls++;
    if (survival->over)
        return true;
    if (!survival->bits) {
        mpz_mul(survival->unit, survival->unit, walk->die.total);
        mpz_mul(survival->unfinished, survival->unfinished, walk->die.total);
        mpz_mul(survival->escaped, survival->escaped, walk->die.total);
    }
    survival->seconds +=
        cost_of_roll(walk, &survival->kernel, (double)(survival->count + survival->spread),
                     (double)integer_bits(survival->unit));
    return walk->kind == WALK_COLLECTOR ? roll_collector(survival, &reporter)
                                        : roll_walker(survival, &reporter);
}

void survival_chance(const Survival *survival, mpq_ptr unfinished) {
    rational_set_ratio(unfinished, survival->unfinished, survival->unit);
}

mpq_ptr survival_list(const Walk *walk, size_t rolls, const Progress *progress) {
    mpq_ptr list = rationals_new(rolls + 1);
    Survival survival;
    bool going = survival_init(&survival, walk, 0, progress);
    for (size_t roll = 0; going && roll <= rolls; roll++) {
        survival_chance(&survival, &list[roll]);
        double done = pow((double)roll / (double)(rolls + 1), 3);
        going = roll == rolls || survival_roll(&survival, "Counting the ways", done, progress);
    }
    survival_clear(&survival);
    if (!going)
        rationals_free(list, rolls + 1);
    return going ? list : NULL;
}

double survival_list_cost(const Walk *walk, size_t rolls) {
    int spread = walk->longest - least_step(walk);
    double widest = INFINITY, seconds = 0;
    if (walk->kind == WALK_RESIDUE)
        widest = (double)walk->distant.period;
    else if (walk->kind != WALK_ENDLESS)
        widest = mpz_get_d(walk->reach);
    Kernel kernel;
    make_kernel(walk, &kernel);
    for (size_t roll = 1; roll <= rolls; roll++) {
        double count = walk->kind == WALK_COLLECTOR ? collector_term_count(&walk->die)
                                                    : fmin((double)roll * spread, widest) + spread;
        double bits = (double)roll * (double)integer_bits(walk->die.total);
        seconds += cost_of_roll(walk, &kernel, count, bits) + 20 * cost_of_multiplication(bits);
        if (count * bits / 8 > MOST_BYTES)
            seconds = INFINITY;
    }
    kernel_clear(&kernel);
    return seconds;
}

void role_unfinished(mpq_ptr result, mpq_srcptr one, Role role, int players) {
    mpq_set(result, one);
    if (role == ROLE_SLOWEST)
        rational_complement(result, result);
    if (role != ROLE_ALONE)
        rational_power(result, result, players);
    if (role == ROLE_SLOWEST)
        rational_complement(result, result);
}

double role_unfinished_nearly(double one, Role role, int players) {
    if (role == ROLE_ALONE || one >= 1)
        return fmin(one, 1);
    return role == ROLE_FASTEST ? pow(one, players) : -expm1(players * log1p(-one));
}
