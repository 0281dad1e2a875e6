/* What the literature says about the depths of the classic game, to compare with a census. */
#pragma once

#include <stdint.h>

/* k(k-1), which no depth exceeds. Proved by Igusa (1985) and Etienne (1991). */
uint64_t known_depth_bound(uint64_t cards);

/* A depth that some start has (Griggs and Ho 1998). They conjecture that it is the greatest. */
uint64_t known_conjectured_depth(uint64_t cards);

/* How many positions of T(k) cards lie at this depth once k is large: 1, 1, 3, 8, 21, 55, ...
 * (Eriksson and Jonsson 2017). */
uint64_t known_staircase_level(uint32_t depth);

/* The same for the basin of the necklace in which beads and empty seats alternate: 2, 1, 3, 7,
 * 15, 33, ... (Pham, arXiv:2208.14496). Neither overflows below depth 40. */
uint64_t known_alternating_level(uint32_t depth);
