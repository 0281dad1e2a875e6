#pragma once

#include "sim/census/methods.h"

/* Walks backward from the necklaces, and stores no position. */
extern const CensusMethod CENSUS_BY_WALKING;
