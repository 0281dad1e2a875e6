/* What the Cycles, Graph and Depths views share: one deterministic game, played to its cycle. */
#pragma once

#include "render/parts/showing.h"
#include "render/views/view.h"
#include "sim/dynamics/trace.h"

/* As table_check_rule, but offers a view that suits the rule. */
bool orbit_check_rule(const Rule *rule, const char *what, Error *error);

/* A TRACE_CYCLE, which the build may know already. NULL on failure. */
const Trace *orbit_trace(const Build *build, const Game *game, Error *error);

/* Goes round the cycle for ever, unless the scene sets the number of moves. */
Timeline orbit_timeline(const Scene *scene, uint64_t tail, uint64_t period);
/* The same, but it stops on reaching a fixed point. */
Timeline orbit_timeline_to_rest(const Scene *scene, uint64_t tail, uint64_t period);

/* The time, easing from each move to the next; in whole moves if they are too fast for that. */
double orbit_eased_time(const Frame *frame);

/* Whether the stage is so narrow for its type that sentences must be cut to phrases. */
bool orbit_is_terse(const Frame *frame);

/* For a view's `next_fall`: the last whole move before it. */
double orbit_next_fall(const Frame *frame, const Trace *trace, TraceCursor *cursor);

/* Reads a REFERENT_POSITION as a position of this game's rule and cards. */
bool orbit_read_position(const Game *game, const Referent *referent, Position *position,
                         Error *error);
/* The other way. Returns false if the position is too long for a mark to name. */
bool orbit_name_position(const Game *game, const Position *position, Referent *referent);

/* These ask for `position` to be played: in this view, and in the Play view. */
void orbit_play_from(const Rule *rule, const Position *position, Reaction *reaction);
void orbit_open_in_play(const Rule *rule, const Position *position, Reaction *reaction);
