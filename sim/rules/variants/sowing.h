/* Sowing the first pile over those after it, which is the move of both dual and owari. */
#pragma once

#include "sim/rules/rule.h"

bool sowing_step(const Turn *turn, const Position *position, Position *next, Error *error);
/* Card by card, from the top of the pile; the same in either style. */
void sowing_explain(const Turn *turn, const Position *position, MoveStyle style, Move *move);
