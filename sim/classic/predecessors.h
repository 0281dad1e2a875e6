/* The classic move, backward. These implement Rule.predecessors and Rule.explain_garden. */
#pragma once

#include "sim/rules/rule.h"

bool classic_predecessors(const Params *params, const Position *position, Visit visit,
                          void *context);
void classic_explain_garden(const Position *position, Text *why);
