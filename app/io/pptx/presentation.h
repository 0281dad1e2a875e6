/* A PowerPoint presentation whose slides are pictures and clips. It knows nothing of scenes. */
#pragma once

#include "app/io/pptx/package.h"
#include "render/scene/output_values.h"
#include "render/scene/theme.h"

/* The format's sides are from 1 to 56 inches. */
enum { MOST_SLIDE_ASPECT = 56 };

typedef struct {
    Package package;
    Size size; /* in the format's units, of which an inch has 914,400 */
    size_t slide_count, section_count;
    Text sections;
} Presentation;

/* Its words are plain text. */
typedef struct {
    const char *title, *description, *notes;
    const char *section; /* the name of one that begins here, or NULL; the first slide needs one */
    const Text *still;   /* a PNG */
    const char *clip;    /* the path of an MP4 that ends on the still; or NULL */
    double clip_seconds;
    const Text *poster; /* a PNG of the clip's beginning; NULL if that is the still before */
} PresentationSlide;

/* `shape` is that of the pictures. Slides that the user adds later get the theme's colours.
 * Temporary files go beside `path`. Always end with presentation_clear. */
bool presentation_open(Presentation *presentation, const char *path, Size shape, const Theme *theme,
                       Error *error);
void presentation_clear(Presentation *presentation);

bool presentation_add_slide(Presentation *presentation, const PresentationSlide *slide,
                            Error *error);
/* To an empty open file, once there is a slide. */
bool presentation_write(Presentation *presentation, const char *title, SafeFile *file,
                        const Progress *progress, Error *error);
