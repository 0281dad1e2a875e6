/* A lecture click by click, for the exports that have a page for each. */
#pragma once

#include "app/io/export/job.h"

/* What one click shows. It is valid until the visitor returns. */
typedef struct {
    const BuiltScene *built;  /* its still (still.h) is the stage at the end of the click */
    const BuiltScene *before; /* likewise for the click before; NULL for the first */
    Span span;                /* the moves that the click plays */
    size_t index;             /* among all the clicks, from 0 */
    size_t step;              /* in the export's list, for job_blame */
    size_t scene;             /* its number in the lecture, from 1 */
    size_t click;             /* within that scene, from 1 */
    bool opens_scene, closes_scene;
    bool opens_step; /* false for the later clicks of a scene without steps */
} Slide;

typedef bool (*SlideVisitor)(void *context, const Slide *slide);

/* Refuses too many clicks in one scene, or in all. */
bool slides_check_count(size_t clicks, size_t total, Error *error);

/* "2.3" for the third click of the second scene, and "2" if that has only one. */
Phrase slide_number(const Slide *slide);

/* Builds `count` steps from `first`, and visits their clicks in order. It reports progress as
 * `activity`, and stops at a cancel, at an error or when the visitor returns false. All have the
 * size of the first, and those of one scene have one layout. */
bool slides_visit(Job *job, size_t first, size_t count, const char *activity, SlideVisitor visit,
                  void *context);

/* Appends one of the slide's words, such as its title or notes, with no markup and with its live
 * values. */
void slide_write_words(Job *job, const Slide *slide, const Option *option, Text *text);
