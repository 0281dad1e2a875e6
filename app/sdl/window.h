/* The window's life, from opening to quitting. */
#pragma once

#include "app/io/lecture_source.h"
#include "render/scene/output.h"

typedef struct {
    const Scene *scene; /* from the flags; it overrides the file or the lecture */
    LectureSource source;
    const char *recording; /* to open in the Export panel; or NULL */
    bool shows_faults;     /* of the scene file, since there is no terminal to show them */
    Size size;             /* or zero */
    double scale;          /* or 0 */
    bool offers_tour;      /* if this user has never been offered it */
    bool present, speaker;
    int display;         /* for the stage of a talk, from 1; or 0 */
    bool uses_cache;     /* for the films that it exports */
    bool reports_frames; /* print a summary of frame times on quitting */
} WindowOptions;

/* A first scene that is refused at once is refused before any window shows, unless the window shows
 * faults: then it fails on closing, if it never had a picture. */
bool window_run(const WindowOptions *options, Error *error);
