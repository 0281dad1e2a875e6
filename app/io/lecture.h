/* Scene files: one scene, or a lecture of several. docs/write/scene-files.md has the format. */
#pragma once

#include "render/scene/scene.h"
#include "sim/base/text.h"

enum { MOST_SCENES = 1000, MOST_STEPS = 10000 };

/* One list of steps (render/scene/step.h), in which a scene without steps counts as one. Each is
 * whole: the lines before the first section are merged into it, and its section's name is its
 * `title`. Zeroed, a lecture is empty. */
typedef struct {
    Scene *scenes;
    size_t count, capacity;
} Lecture;

void lecture_clear(Lecture *lecture);
/* Replaces what `lecture` held. */
void lecture_copy(Lecture *lecture, const Lecture *source);
/* Inserts a copy of `scene` before `index`, which may be the count. */
void lecture_insert(Lecture *lecture, size_t index, const Scene *scene);
void lecture_remove(Lecture *lecture, size_t index);
void lecture_move(Lecture *lecture, size_t from, size_t to);
/* Brings up to date what each step knows of the others. Call it after any change. */
void lecture_link(Lecture *lecture);
/* Its two parts, for a change to only one scene. */
void lecture_link_scene(Scene *steps, size_t count);
void lecture_link_spacing(Lecture *lecture);

/* Whether `step` shows another game than the step before, and so begins at its own opening. */
bool step_starts_afresh(const Scene *before, const Scene *step);

/* The scene that a step belongs to. */
typedef struct {
    size_t number;     /* from 1 */
    size_t first, end; /* its steps */
} SceneSteps;

SceneSteps lecture_scene_of(const Lecture *lecture, size_t step);
size_t lecture_scene_count(const Lecture *lecture);
/* "2" for a scene without steps, "2.3" for the third step of the second. */
Phrase lecture_step_number(const Lecture *lecture, size_t step);

bool lectures_differ(const Lecture *a, const Lecture *b);
/* Flags override the file. Their title and caption stay as typed, unless they ask for markup. */
void lecture_override(Lecture *lecture, const Settings *overrides);
/* Finds the steps of a scene by its number, from 1, or its title; or one step, as in 2.3. */
bool lecture_find(const Lecture *lecture, const char *which, SceneSteps *found, Error *error);

/* Finds the first fault that scene_check_words does. The lecture shows in spite of it. */
bool lecture_check_words(const Lecture *lecture, size_t *faulty_step, Error *error);
/* Whether the title or the caption looks different with markup than without. */
bool scene_words_need_markup(const Scene *scene);

/* Both give at least one scene. On failure `lecture` is as it was, and the error names the file,
 * the line and the cause. `text` is UTF-8, such as a built-in lecture. */
bool lecture_parse(Lecture *lecture, const char *text, const char *name, Error *error);
/* `note` is as for text_read_file. */
bool lecture_read(Lecture *lecture, const char *path, Phrase *note, Error *error);
/* For an error met in step `index` of that file: names the line that set the option at fault, if
 * one did. */
bool lecture_blame_line(const char *path, size_t index, Error *error);

/* Appends text that parses to the same scenes. What all share comes before the first section. */
void lecture_format(const Lecture *lecture, Text *text);
bool lecture_write(const Lecture *lecture, const char *path, Error *error);

/* Appends a command that opens this scene. */
void scene_command_line(const Scene *scene, Text *text);
