/* What makes a web page live: the viewer that scripts/web builds, its controls, and the lecture's
 * steps, images and fonts for it. */
#pragma once

#include "app/io/web/font_subsets.h"
#include "app/io/web/packed_steps.h"

/* What the viewer will need of the stills. Zeroed, there have been none. */
typedef struct {
    PageImage *images;
    size_t image_count, image_capacity;
    FontSubsets fonts;
} ViewerNeeds;

bool web_viewer_is_built(void);

void viewer_needs_clear(ViewerNeeds *needs);
/* `still` is tidied. */
void viewer_needs_add(ViewerNeeds *needs, const DrawList *still);

/* Appends all that goes at the end of the page's body. */
void web_viewer_write(const Lecture *lecture, const ViewerNeeds *needs, Text *html);
