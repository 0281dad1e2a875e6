/* The game followed roll by roll. */
#pragma once

#include "sim/dice/collector.h"
#include "sim/dice/walk.h"

typedef struct {
    const Walk *walk;
    int64_t bits; /* of the fixed point, or 0 for exact whole numbers */
    uint64_t rolls;
    mpz_t unit;       /* stands for 1 */
    mpz_t unfinished; /* the chance of needing more rolls */
    mpz_t escaped;    /* the part of that which is past the last target */
    uint64_t error;   /* in units, of each of those two */
    bool over;        /* nothing more can stop */
    double seconds;   /* the cost so far */

    /* The chances of being still in play at the distances from `first` on; for a collector, the
     * current powers of the terms. */
    mpz_ptr masses;
    uint64_t first;
    size_t count, capacity;
    Kernel kernel;
    int least_step, spread;
    Sieve sieve;
    PowerSum powers;
} Survival;

/* These return false if cancelled. Either way the survival must be cleared. */
bool survival_init(Survival *survival, const Walk *walk, int64_t bits, const Progress *progress);
bool survival_roll(Survival *survival, const char *activity, double done, const Progress *progress);
void survival_clear(Survival *survival);

void survival_chance(const Survival *survival, mpq_ptr unfinished);
/* The exact chances of needing more than 0 .. rolls rolls, or NULL if cancelled. */
mpq_ptr survival_list(const Walk *walk, size_t rolls, const Progress *progress);
/* The expected seconds for survival_list; infinite if it would not fit in memory. */
double survival_list_cost(const Walk *walk, size_t rolls);

/* Whose rolls are counted, when several players each play the game. */
typedef enum { ROLE_ALONE, ROLE_SLOWEST, ROLE_FASTEST, ROLES } Role;

/* The chance that this role is unfinished, from that of one player. */
void role_unfinished(mpq_ptr result, mpq_srcptr one, Role role, int players);
double role_unfinished_nearly(double one, Role role, int players);
