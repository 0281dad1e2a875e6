/* The words above and below a view's picture. */
#pragma once

#include "render/scene/frame.h"

/* Says in words what the picture shows. The scene's own title, if any, takes the first line, and
 * these two then share the second. Draws nothing in a bare scene. */
void headline_draw(const Frame *frame, DrawList *list, const char *heading, const char *detail);
/* About how many characters of detail fit on their line beside this heading. */
size_t headline_room(const Frame *frame, const char *heading);

/* The stage calls these two. */
void caption_draw(const Frame *frame, DrawList *list);
Box headline_remaining_area(const Frame *frame);
