/* What Play, Cycles and Graph share, so that a statistic and a filter look and work alike. */
#pragma once

#include "render/parts/legend.h"
#include "render/views/view.h"
#include "sim/script/options.h"
#include "sim/statistics/search.h"

/* For a layout, which must be able to ease from an earlier scene that has no model. */
static inline bool scene_has_statistic(const Scene *scene) {
    return *settings_text(scene, &OPTION_STATISTIC);
}

static inline bool scene_has_filter(const Scene *scene) {
    return *settings_text(scene, &OPTION_WHERE);
}

/* As query_new, but gives `previous` again if that serves. It may be NULL. */
const Query *build_query(const Build *build, const Game *game, const Query *previous, Error *error);

/* For the stage: "−3", "1,275", "11/2", "≈ 1.4142". */
Phrase value_phrase(ScriptNumber value);
/* A script's text for a legend or a sentence, in at most so many characters. */
Phrase query_part_name(const QueryPart *part, size_t most);

/* The least and the greatest of some values. Zeroed, it has none. */
typedef struct {
    bool any;
    ScriptNumber least, most;
} ValueRange;

void value_range_add(ValueRange *range, ScriptNumber value);
/* On the theme's ramp; its middle if all values are one. */
Colour value_colour(const Theme *theme, const ValueRange *range, double value);

/* A match has this colour and, since no meaning rests on colour alone, a mark. */
Colour match_colour(const Theme *theme);
/* A tick in a disc; a plain disc if it is tiny. */
void match_draw_mark(const Frame *frame, DrawList *list, Point centre, double radius);
/* Lights a framed diagram: a tint and an outline, with the mark on its top left corner. Draw it
 * after the frame and before the cards. */
void match_draw_frame(const Frame *frame, DrawList *list, Tile tile);
/* That mark alone, to go over another outline. */
void match_draw_corner(const Frame *frame, DrawList *list, Tile tile);
/* The mark and `label` on one line from `at`, within `width`. With no list it only measures.
 * Returns the width used. */
double match_draw_key(const Frame *frame, DrawList *list, Point at, double width,
                      const char *label);

/* "12 of 385 positions match", "No match in 385 positions". */
Phrase matches_phrase(uint64_t matches, uint64_t positions);

/* Rows of a view's commands. `applies` should say whether there is a match to go to. */
#define COMMAND_PREVIOUS_MATCH(run, applies)                                                       \
    { "previous-match", "Previous match", "Shift+M", true, run, applies }
#define COMMAND_NEXT_MATCH(run, applies)                                                           \
    { "next-match", "Next match", "M", true, run, applies }

/* Makes the match after (+1) or before (-1) `from` the start, paused at move 0, and tells the user
 * which it is. Does nothing if there is none. */
void match_select(const Search *search, const Rule *rule, const Position *from, int direction,
                  Reaction *reaction);
