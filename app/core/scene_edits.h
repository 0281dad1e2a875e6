/* What the user does to the list of scenes and steps. Each edit is a step of undo, and the stage
 * follows it. */
#pragma once

#include "app/core/step_writing.h"

/* What an edit acts on: the current step, or all of its scene. For a scene without steps the two
 * are the same. */
typedef enum { SCOPE_STEP, SCOPE_SCENE } EditScope;

/* Within the limits of a lecture. */
bool scene_list_can_add(const SceneList *scenes, EditScope scope);
/* The stage with its moment, as a new scene or step after the current one. A step needs a scene,
 * which is made first if there is no list. */
void scene_list_add(SceneList *scenes);
void scene_list_add_step(SceneList *scenes);
void scene_list_add_text_slide(SceneList *scenes);

/* Puts the stage with its moment in the current step's place. */
void scene_list_update(SceneList *scenes);
/* Whether that would change the step. */
bool scene_list_can_update(const SceneList *scenes);

bool scene_list_can_duplicate(const SceneList *scenes, EditScope scope);
void scene_list_duplicate(SceneList *scenes, EditScope scope);
void scene_list_remove(SceneList *scenes, EditScope scope);
/* To the place of the step `to`, or of its scene. A step stays within its own scene. */
void scene_list_move(SceneList *scenes, EditScope scope, size_t to);

/* Adds a mark on something that the stage shows now. A mark appears as its step begins, so it may
 * take a new step, which becomes the current one. */
bool scene_list_add_mark(SceneList *scenes, const char *mark, Error *error);
