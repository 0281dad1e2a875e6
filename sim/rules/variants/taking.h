/* Moves in which each pile of a partition gives some cards and all of them make one new pile. */
#pragma once

#include "sim/rules/rule.h"

extern const Option OPTION_P, OPTION_Q;

/* A rule sets those that it has as options. */
typedef struct {
    Fraction p, q;
} TakingParams;

void taking_set_params(Params *params, TakingParams own);

static inline const TakingParams *taking_params(const Params *params) {
    return params->own;
}

/* How many cards a pile of this height offers. */
typedef uint32_t (*Offer)(const Params *params, uint32_t pile);

/* ⌈qh⌉, in integers. */
uint32_t taking_proportion(const Params *params, uint32_t pile);

/* Every card offered is taken. */
void taking_step(Offer offer, const Params *params, const Position *position, Position *next);
void taking_explain(Offer offer, const Params *params, const Position *position, MoveStyle style,
                    Move *move);

/* Each card offered is taken with probability p. */
void taking_random_step(Offer offer, const Turn *turn, const Position *position, Position *next);
void taking_random_explain(Offer offer, const Turn *turn, const Position *position, MoveStyle style,
                           Move *move);
bool taking_outcomes(Offer offer, const Params *params, const Position *position,
                     VisitOutcome visit, void *context);
