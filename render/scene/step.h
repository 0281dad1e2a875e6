/* A step is one click of a lecture. It is a whole Scene: it holds what it inherits, and also the
 * little that it must know of the steps around it, so that its picture depends on it alone. */
#pragma once

#include "render/scene/scene.h"
#include "sim/base/text.h"

extern const Option OPTION_TO;

/* These are in no table, and the lecture keeps them up to date.
 * STEP_CONTINUES is set in every step of a scene but the first.
 * STEP_FROM is the route to the moment at which the step begins; only a scene with steps has it.
 * STEP_FULL_TEXT is the text with all that later steps reveal, if they do.
 * STEP_SPACIOUS is set throughout a lecture that has `text` anywhere.
 * STEP_MARK_LIVES has a line for each mark: the routes to its first and last moments, with a
 * semicolon between them.
 * STEP_ROOM_CAPTION is a longer caption of another step, for which room is kept. */
extern const Option STEP_CONTINUES, STEP_FROM, STEP_FULL_TEXT, STEP_SPACIOUS, STEP_MARK_LIVES,
    STEP_ROOM_CAPTION;
extern const Option *const STEP_LINKS[];

/* Only the exports that have a page a click set these (render/views/steady.h).
 * STEP_STEADY keeps the framing that the game has at the scene's opening, as steps do.
 * STEP_ROOM_MARKS are the marks of other steps, for which room is kept. */
extern const Option STEP_STEADY, STEP_ROOM_MARKS;

bool step_continues(const Scene *step);
/* Whether its scene has steps or a `to`. Otherwise it plays through its range. */
bool scene_is_stepped(const Scene *scene);
void step_take_links(Scene *step, const Scene *source);
/* Takes out what the next step does not inherit. */
void step_keep_inherited(Scene *step);

/* Only a model can say when `end`, `phase` and `fall` are, so a step's moment is kept as a route:
 * the values of `to` that lead there, as in "3 phase*2 +1". */
typedef enum { LEG_MOMENT, LEG_END, LEG_MOVES, LEG_PHASES, LEG_FALLS } LegKind;

typedef struct {
    LegKind kind;
    double amount;
} Leg;

enum { LONGEST_ROUTE = 600 };

/* Reads the leg at the cursor, and steps past it. False at the end of the route. */
bool route_next_leg(const char **cursor, Leg *leg);
/* Adds the step's `to`, if it has one. */
void route_add_step(Text *route, const Scene *step);
/* Each replaces `route`: with the way to the step's first moment, or to its last. */
void step_first_route(const Scene *step, Text *route);
void step_last_route(const Scene *step, Text *route);
/* How far an endless game must be played for the step, as far as numbers tell. */
double step_last_named_move(const Scene *step);
bool step_names_end(const Scene *step);
