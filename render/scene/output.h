/* The options of a still or a film. They belong to the scene, so that a scene file keeps them. */
#pragma once

#include "render/scene/output_values.h"

extern const Option OPTION_SIZE, OPTION_TRANSPARENT, OPTION_AT, OPTION_CROP, OPTION_FILMSTRIP,
    OPTION_FILMSTRIP_COLUMNS, OPTION_FILMSTRIP_BLANKS, OPTION_FPS, OPTION_RANGE, OPTION_HOLD,
    OPTION_LOOP, OPTION_QUALITY, OPTION_TRANSITION, OPTION_LIVE;
extern const Option *const OUTPUT_OPTIONS[];
/* Those that hold for a whole lecture or recording, where the rest are each scene's own. */
extern const Option *const WHOLE_EXPORT_OPTIONS[];

/* What is being exported, as far as it decides which of these options apply. */
typedef struct Medium {
    const char *label; /* "MP4" */
    bool film, alpha, lossy, titled;
    bool joins_scenes;
    bool series; /* of stills, one for each move */
    bool slides; /* a page for each click */
    bool file_a_click;
    bool clips; /* the slides that move have films of their own */
    bool subtitles;
    bool numbers; /* those that are plotted, with no picture */
    bool handout;
    bool own_pages; /* the pictures are set in a document that gives them their shape */
    bool notes;     /* it carries the speaker's notes */
    bool web_page;
} Medium;

/* Whether what is exported moves: a film, slides with clips, or a live page. */
bool medium_moves(Situation situation);

/* Unsets the options here that do not apply, so that they change nothing. */
void scene_fit_medium(Scene *scene, const Medium *medium);

typedef enum { QUALITY_DRAFT, QUALITY_STANDARD, QUALITY_HIGH } Quality;

Size scene_size(const Scene *scene);
double scene_moment(const Scene *scene);
Span scene_range(const Scene *scene);
/* Where the window opens the scene: at the beginning of its range. */
double scene_opening(const Scene *scene);
/* Makes the scene open at this time, in the window and in a film; and in a still, unless that has
 * another moment of its own. */
void scene_put_opening(Scene *scene, double time);
/* The filmstrip's moves, as single moments and runs of whole steps. Returns how many spans. */
size_t scene_filmstrip(const Scene *scene, Span spans[MOST_FILMSTRIP_PICTURES]);
/* Likewise, those of its moves that are left blank. */
size_t scene_blanks(const Scene *scene, Span spans[MOST_FILMSTRIP_PICTURES]);
/* The latest move that any of these options names by number. */
double scene_last_named_move(const Scene *scene);
/* Whether a still shows the end, alone or in its filmstrip. */
bool scene_still_shows_end(const Scene *scene);
