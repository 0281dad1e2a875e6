/* Stills and films, from scenes or from a recording. */
#pragma once

#include "app/io/format.h"
#include "app/io/lecture.h"
#include "app/io/recording/trim.h"

typedef struct {
    /* One scene, or the steps of a lecture. Each carries its own output options; a film of several
     * takes its size, frame rate, quality and transparency from the first. */
    const Scene *scenes;
    size_t count;
    size_t scenes_before; /* in the lecture that these are part of, for naming them */
    const Model *model;   /* of a lone scene that is already built; or NULL */
    /* If set, this is filmed instead, and the one scene gives only the output options. */
    const Recording *recording;
    Trim trim;
    bool pointer; /* show the recorded pointer */

    const char *path;
    const Format *format;  /* NULL to go by the path */
    bool split;            /* a numbered file a scene, even where one file could hold them all */
    bool steps;            /* a still for each click */
    int handout;           /* of a PDF: A4, with so many pictures a page; or 0 */
    bool uses_cache;       /* of encoded segments, which changes no frame */
    const Settings *flags; /* or NULL; each that a lone scene's model leaves idle gets a note */
    bool is_trial;         /* only to see whether it would be refused: it writes nothing */
    size_t *failed_scene;  /* if not NULL, gets the index of a step that cannot be exported */
    Text *first_path;      /* if not NULL, is set to the first file written */
} Export;

/* Only to be read. */
static inline Lecture export_lecture(const Export *export) {
    return (Lecture){(Scene *)export->scenes, export->count};
}

/* Blocks until done, building the models that it lacks; any thread may call it. Appends to `notes`
 * a line for each thing that the user should know. On failure or cancel no file has changed. */
bool export_run(const Export *export, const Progress *progress, Text *notes, Error *error);

/* What decides which options apply to it. Its format must be set. */
Medium export_medium(const Export *export);

/* Whether `split` would change it, given several scenes. Its format must be set. */
bool export_can_split(const Export *export);
/* Whether it would replace a file; if so `path` is the first such. */
bool export_would_replace(const Export *export, Text *path);
