/* The one way to a picture, for the window and every export alike:
 *
 *     built_scene_build(&built, &(Build){.scene = &scene}, &error);
 *     Frame frame = stage_frame(kit, &built, time, width, height);
 *     stage_draw(&frame, &list);
 */
#pragma once

#include "render/markup/markup.h"
#include "render/views/view.h"

/* A model with a scene that it was built for. Zeroed, it shows nothing. */
typedef struct {
    Scene scene;
    const Model *model; /* held */
} BuiltScene;

/* Where `build` names no horizon, an endless game gets this many moves. */
enum { USUAL_HORIZON = 100 };

/* Replaces what `built` held; on failure leaves it alone. */
bool built_scene_build(BuiltScene *built, const Build *build, Error *error);
void built_scene_set(BuiltScene *built, const Scene *scene, const Model *model);
void built_scene_clear(BuiltScene *built);
Timeline built_scene_timeline(const BuiltScene *built);

void built_scene_add_finding(const BuiltScene *built, Findings *findings);

/* Whether one model serves both. */
bool scenes_build_alike(const Scene *a, const Scene *b);

/* What one thread needs for drawing: fonts, and each view's cache. */
typedef struct DrawKit DrawKit;

DrawKit *draw_kit_new(void);
void draw_kit_free(DrawKit *kit);
Fonts *draw_kit_fonts(const DrawKit *kit);

/* The frame at rest. It borrows from `kit` and `built`; the caller may go on to set `pace`,
 * `loop`, `steady`, `camera`, `earlier` and `blend`. */
Frame stage_frame(DrawKit *kit, const BuiltScene *built, double time, double width, double height);

/* The same scene, time and size, with no change under way. */
Frame frame_at_rest(const Frame *frame);

/* Adds the picture, its words and its marks to `list`. The background, `frame->theme->stage`, is
 * left to the back end. */
void stage_draw(const Frame *frame, DrawList *list);
/* These draw parts of that: all but the marks; the scene's own words and images. */
void stage_draw_unmarked(const Frame *frame, DrawList *list);
void stage_draw_words(const Frame *frame, DrawList *list);
/* Only the view's part. */
void stage_draw_picture(const Frame *frame, DrawList *list);
/* Those that the scene's words and marks use. */
LiveValues stage_live_values(const Frame *frame);

/* Appends one of the scene's words, such as its title or notes, without markup. */
void stage_write_words(const Frame *frame, const Option *option, Text *text);

/* A scene shows in spite of these faults. Each blames its option, and the byte at fault. */
/* An image or a sound that cannot be used. */
bool scene_check_files(const Scene *scene, Error *error);
/* That, bad markup, or a mark that cannot be read. `checked` is the step before, if each step of a
 * list is being checked; or NULL. */
bool scene_check_words(const Scene *scene, const Scene *checked, Error *error);
/* Those, or a mark on something that is not there. */
bool stage_check(const Frame *frame, Error *error);
bool stage_text_overflows(const Frame *frame);

void reaction_init(Reaction *reaction, const Scene *scene);
void reaction_clear(Reaction *reaction);
