/* Edits that go straight into the list, with no Update: words, marks and the style. */
#pragma once

#include "app/core/scene_list.h"

/* Whether an edit of this option goes straight into the current step, with no Update. */
bool option_is_written_directly(const Option *option);
/* The scene that such edits go into: the current step, or the stage if there is no list. */
const Scene *scene_list_written(const SceneList *scenes);
/* Empty text unsets the option, and the style and the talk's length reach every step. `stroke` is
 * as in a Change. On failure nothing changes. */
bool scene_list_write(SceneList *scenes, const Option *option, const char *text, unsigned stroke,
                      Error *error);
/* Puts `changed` in the place of that scene. */
void scene_list_write_step(SceneList *scenes, const Scene *changed, unsigned stroke);

/* As in lecture_correction.h, from the current step. */
bool scene_list_can_correct(const SceneList *scenes, const Option *option);
void scene_list_correct(SceneList *scenes, const Option *option);
/* Adds these lines of marks to the current step, and not to those after it. */
bool scene_list_keep_marks(SceneList *scenes, const char *marks, Error *error);
