/* Editing a lecture's list. A step is stored whole, but is edited as the lines that a file would
 * have for it: what it inherits follows the step before, and what it changes stays its own. Each
 * function leaves the lecture linked, and those that return an index give where the step now is. */
#pragma once

#include "app/io/lecture.h"

/* Puts `changed` in place of the step. The later steps of its scene inherit the changes. */
void lecture_change_step(Lecture *lecture, size_t index, const Scene *changed);
/* After the step at `index`, in its scene. */
size_t lecture_add_step(Lecture *lecture, size_t index, const Scene *step);
/* For these two the scene has several steps, and `to` is one of them. A first step's own lines are
 * its text, marks and caption; the rest belongs to the scene. */
size_t lecture_remove_step(Lecture *lecture, size_t index);
size_t lecture_move_step(Lecture *lecture, size_t index, size_t to);

/* These act on the whole scene of the step at `index`. The first also takes an empty lecture. */
size_t lecture_add_scene(Lecture *lecture, size_t index, const Scene *scene);
size_t lecture_duplicate_scene(Lecture *lecture, size_t index);
size_t lecture_remove_scene(Lecture *lecture, size_t index);
/* To the place of the scene that has the step `to`. */
size_t lecture_move_scene(Lecture *lecture, size_t index, size_t to);

/* A few words on what the step changes: "to move 3, + text". */
Phrase lecture_step_summary(const Lecture *lecture, size_t index);
