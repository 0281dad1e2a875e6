/* Exact moments for a target that is a residue class. */
#pragma once

#include "sim/base/progress.h"
#include "sim/dice/walk.h"

/* The binomial moments of the number of steps. Returns false if cancelled. */
bool residues_solve(const Walk *walk, Binomials *steps, const Progress *progress);
/* The expected running time of residues_solve, in seconds. */
double residues_cost(const Walk *walk);
