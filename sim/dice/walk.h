/* One game: a die, a target and a start, classified before anything is summed.
 *
 * The total moves in strides, the greatest common divisor of the faces, and a distance counts
 * strides from the start. A step is a roll that is not a zero. docs/methods/dice.md has the
 * mathematics. */
#pragma once

#include "sim/dice/die.h"
#include "sim/dice/distant.h"
#include "sim/dice/kernel.h"
#include "sim/dice/series.h"

typedef enum {
    WALK_COLLECTOR, /* stops when every face has shown */
    WALK_RESIDUE,   /* moves among finitely many residues */
    WALK_STEADY,    /* has one length of step, and so stops at `reach` */
    WALK_BARRIER,   /* stops by `reach` whatever is rolled */
    WALK_ESCAPING,  /* has no target beyond `reach`, and may miss them all */
    WALK_ENDLESS,   /* stops surely, but no bound on the total is known */
} WalkKind;

typedef struct {
    Die die;
    Target target;
    uint64_t start, stride;
    bool starts_on_target; /* that is not a hit, but rolling a zero there is */

    int shortest, longest;  /* step */
    mpz_ptr weights;        /* of the steps 0 .. longest; that of 0 is zero */
    mpz_t weight;           /* their sum */
    Kernel kernel, lengths; /* the second has each weight times its step */
    mpq_t density; /* 1 / the mean step: the chance of visiting a far distance, ignoring targets */

    WalkKind kind;
    mpz_t reach;
    int finite_moments; /* of the number of rolls, from the mean up to HIGHEST_MOMENT */
    int proved_moments; /* how many of those are proved to be finite */
    Distant distant;
    const Sequence *sequence; /* the most frequent, if the distant targets are sequences; or NULL */
} Walk;

/* An error blames the option `die` or `target`. */
Walk *walk_new(const char *die, const char *target, uint64_t start, Error *error);
void walk_free(Walk *walk);

uint64_t walk_total(const Walk *walk, uint64_t distance);
double walk_mean_step(const Walk *walk);
/* Whether it is endless on targets that grow by a factor. */
bool walk_is_geometric(const Walk *walk);
/* Whether the least of so many independent players' rolls has this moment. */
bool walk_has_moment(const Walk *walk, int moment, int players);
/* Whether it is proved not to. */
bool walk_proves_infinite(const Walk *walk, int moment, int players);
/* For a geometric walk: roughly the α for which the chance of passing a total x falls as x^-α. */
double walk_tail_exponent(const Walk *walk);
/* Whether it is in the end a walk round a cycle of residues that is short enough to solve. */
bool walk_has_cycle(const Walk *walk);

/* Turns the binomial moments of the number of steps into those of the number of rolls. */
void walk_count_rolls(const Walk *walk, Binomials *binomials);
